//! Works through many deals on all cores, in order and in constant memory.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

/// How many chunks each job may be ahead of the output, so that one slow deal idles no core.
const CHUNKS_AHEAD: usize = 64;
/// Quick work shows no progress bar at all.
const BAR_DELAY: Duration = Duration::from_millis(300);

pub struct Batch {
    pub jobs: Option<u16>,
    pub total: u128,
    /// How many items a job takes at a time: enough that handing them over costs little.
    pub chunk: usize,
}

impl Batch {
    /// Gives each chunk's results to `take`, in order. After Ctrl-C it fails as `Interrupted`,
    /// and what was taken is the start of the list.
    pub fn run<Item: Send + 'static, Done: Send + 'static>(
        &self,
        mut items: impl Iterator<Item = Item>,
        work: impl Fn(Item) -> Done + Send + Sync + Copy + 'static,
        mut take: impl FnMut(Vec<Done>) -> io::Result<()>,
    ) -> Result<()> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, usize::from))
            .build()?;
        let bar = ProgressBar::new(self.total.try_into().unwrap_or(u64::MAX)).with_style(
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?,
        );
        let (began, mut finished) = (Instant::now(), 0);
        let mut waiting = VecDeque::new();
        while !interrupted.load(Ordering::Relaxed) {
            while waiting.len() < CHUNKS_AHEAD * pool.current_num_threads() {
                let chunk: Vec<_> = items.by_ref().take(self.chunk).collect();
                if chunk.is_empty() {
                    break;
                }
                let (sender, receiver) = mpsc::sync_channel(1);
                pool.spawn_fifo(move || {
                    drop(sender.send(chunk.into_iter().map(work).collect::<Vec<_>>()))
                });
                waiting.push_back(receiver);
            }
            let Some(oldest) = waiting.front() else { return Ok(()) };
            match oldest.recv_timeout(Duration::from_millis(100)) {
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => bail!("a job stopped without an answer"),
                Ok(results) => {
                    waiting.pop_front();
                    finished += results.len() as u64;
                    if began.elapsed() < BAR_DELAY {
                        take(results)?;
                    } else {
                        bar.suspend(|| take(results))?;
                        bar.set_position(finished);
                    }
                }
            }
        }
        Err(io::Error::from(io::ErrorKind::Interrupted).into())
    }
}
