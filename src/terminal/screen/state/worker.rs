//! Runs jobs off the thread that answers keys.

use std::sync::{Arc, Weak};
use std::thread;

use yukon_session::Job;

/// Hands a finished job back to the thread that answers keys.
pub type Courier = Arc<dyn Fn(Finished) + Send + Sync>;

/// A job in progress. Dropping it stops the thinking.
pub struct Worker {
    ticket: Arc<()>,
}

pub struct Finished {
    pub job: Job,
    ticket: Weak<()>,
}

impl Worker {
    pub fn start(mut job: Job, courier: &Courier) -> Worker {
        let worker = Worker { ticket: Arc::new(()) };
        let (ticket, courier) = (Arc::downgrade(&worker.ticket), courier.clone());
        thread::spawn(move || {
            while ticket.strong_count() > 0 {
                if job.advance() {
                    return courier(Finished { job, ticket });
                }
            }
        });
        worker
    }

    pub fn made(&self, finished: &Finished) -> bool {
        Arc::downgrade(&self.ticket).ptr_eq(&finished.ticket)
    }
}
