//! Work of many stages, written as one `async` block. No executor runs it: a slice is one poll.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use yukon_core::Position;
use yukon_solver::{Limits, Search, Verdict};

use super::{Work, slice};

pub(crate) struct Sliced<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Sliced<T> {
    pub fn new(stages: impl Future<Output = T> + Send + 'static) -> Sliced<T> {
        Sliced(Box::pin(stages))
    }
}

impl<T: Send + 'static> Work for Sliced<T> {
    type Found = T;

    fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(found) => Some(found),
            Poll::Pending => None,
        }
    }
}

/// Advances a search, once in each slice, until it answers.
pub(crate) async fn until<S, T>(mut search: S, advance: fn(&mut S) -> Option<T>) -> T {
    // The first slice is left out, so that many quick searches do not add up to one long slice.
    let mut has_begun = false;
    poll_fn(|_| {
        let found = std::mem::replace(&mut has_begun, true).then(|| advance(&mut search));
        found.flatten().map_or(Poll::Pending, Poll::Ready)
    })
    .await
}

pub(crate) async fn verdict_on(position: &Position) -> Verdict {
    until(Search::new(position, Limits::in_play()), slice).await
}
