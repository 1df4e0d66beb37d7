//! The unfinished answer to a request.

use super::Session;
use super::reply::Reply;
use crate::context::OrRefusal;
use crate::messages::Message;
use crate::work::Work;

/// A reply, or the work that one needs first.
pub enum Answer {
    /// The reply.
    Now(Box<Reply>),
    /// Advance it, then hand it to [`Session::conclude`].
    Later(Job),
}

/// It needs no [`Session`] to advance, so a front end may move it to another thread, run several, or
/// drop it.
pub struct Job {
    /// The position that it is about, if it is about the game in play.
    pub(super) stamp: Option<String>,
    pub(super) echo: Echo,
    work: Box<dyn FnMut() -> Option<Ending> + Send>,
    ending: Option<Ending>,
}

type Ending = Box<dyn FnOnce(&mut Session) -> OrRefusal<Reply> + Send>;

/// What a reply says about its own request.
#[derive(Default)]
pub(super) struct Echo {
    pub id: Option<serde_json::Value>,
    pub notices: Vec<Message>,
}

impl Job {
    /// `end` makes the reply from the work and what it found.
    pub(super) fn new<W: Work, R: Into<Reply>>(
        stamp: Option<String>,
        work: W,
        end: impl FnOnce(&mut Session, W, W::Found) -> OrRefusal<R> + Send + 'static,
    ) -> Job {
        let mut pending = Some((work, end));
        let work = move || -> Option<Ending> {
            let found = pending.as_mut()?.0.advance()?;
            let (work, end) = pending.take()?;
            Some(Box::new(|session| end(session, work, found).map(R::into)))
        };
        Job { stamp, echo: Echo::default(), work: Box::new(work), ending: None }
    }

    /// Works for a few milliseconds. It is true once the job is ready to conclude.
    pub fn advance(&mut self) -> bool {
        self.ending = self.ending.take().or_else(&mut self.work);
        self.ending.is_some()
    }

    pub(super) fn finish(mut self, session: &mut Session) -> OrRefusal<Reply> {
        loop {
            if let Some(ending) = self.ending.take().or_else(&mut self.work) {
                return ending(session);
            }
        }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Now(Box::new(reply))
    }
}
