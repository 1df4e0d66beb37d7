//! Runs thoughts off the thread that answers keys.

use std::sync::{Arc, Weak};
use std::thread;

use yukon_game::Thought;

/// Hands a finished thought back to the thread that answers keys.
pub type Courier = Arc<dyn Fn(Finished) + Send + Sync>;

/// A thought in progress. Dropping it stops the thinking.
pub struct Job {
    ticket: Arc<()>,
}

pub struct Finished {
    pub thought: Box<Thought>,
    ticket: Weak<()>,
}

impl Job {
    pub fn start(mut thought: Box<Thought>, courier: &Courier) -> Job {
        let job = Job { ticket: Arc::new(()) };
        let (ticket, courier) = (Arc::downgrade(&job.ticket), courier.clone());
        thread::spawn(move || {
            while ticket.strong_count() > 0 {
                if thought.advance() {
                    return courier(Finished { thought, ticket });
                }
            }
        });
        job
    }

    pub fn made(&self, finished: &Finished) -> bool {
        Arc::downgrade(&self.ticket).ptr_eq(&finished.ticket)
    }
}
