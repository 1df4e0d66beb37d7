//! Runs thoughts off the thread that answers keys.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread;

use yukon_game::Thought;

use super::Wakening;

/// A thought in progress. Dropping it stops the thinking.
pub struct Job {
    ticket: Arc<()>,
}

pub struct Finished {
    pub thought: Box<Thought>,
    ticket: Weak<()>,
}

impl Job {
    pub fn start(mut thought: Box<Thought>, sender: Sender<Wakening>) -> Job {
        let job = Job { ticket: Arc::new(()) };
        let ticket = Arc::downgrade(&job.ticket);
        thread::spawn(move || {
            while ticket.strong_count() > 0 {
                if thought.advance() {
                    let _ = sender.send(Wakening::Thought(Finished { thought, ticket }));
                    return;
                }
            }
        });
        job
    }

    pub fn made(&self, finished: &Finished) -> bool {
        Arc::downgrade(&self.ticket).ptr_eq(&finished.ticket)
    }
}
