//! Makes copies of the program take turns with the files.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

/// A copy that was stopped while it held the lock must not freeze the others for good.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Lock {
    pub(super) folder: PathBuf,
}

impl Lock {
    /// Holds the lock until the result is dropped. Where there can be no lock there can be no
    /// saving either, and that is what the player is told about.
    pub fn hold(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        let file = File::options().append(true).create(true).open(self.folder.join("lock")).ok()?;
        let began = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && began.elapsed() < LONGEST_WAIT
        {
            thread::sleep(Duration::from_millis(1));
        }
        Some(file)
    }
}
