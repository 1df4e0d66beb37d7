//! Finds a few fatal steps, of which a win would need one.

use crate::best_case::{BestCase, Step};

/// A best case that cannot win without one of these fatal steps.
#[derive(Clone)]
pub struct Fork {
    pub best_case: BestCase,
    pub fatal: Vec<Step>,
}

/// Lets fatal steps pass as harmless, one at a time, for as long as the rest still bar the win.
pub struct Narrowing {
    pub foresight: usize,
    fork: Fork,
    narrowest: Fork,
    excused: Vec<Step>,
    needed: Vec<Step>,
}

impl Fork {
    fn of(mut best_case: BestCase, foresight: usize, excused: &[Step]) -> Option<Fork> {
        let fatal = best_case.widen_with_care(foresight, excused);
        (!best_case.wins()).then_some(Fork { best_case, fatal })
    }
}

impl Narrowing {
    /// There is none if the best case wins without a fatal step.
    pub fn new(best_case: BestCase, foresight: usize) -> Option<Narrowing> {
        let fork = Fork::of(best_case, foresight, &[])?;
        let (excused, needed) = Default::default();
        Some(Narrowing { foresight, narrowest: fork.clone(), fork, excused, needed })
    }

    /// Tries to excuse one more step, or gives the narrowest fork.
    pub fn advance(&mut self) -> Option<&Fork> {
        let Some(&step) = self.fork.fatal.iter().find(|step| !self.needed.contains(step)) else {
            return Some(&self.narrowest);
        };
        self.excused.push(step);
        match Fork::of(self.fork.best_case.clone(), self.foresight, &self.excused) {
            Some(fork) => self.fork = fork,
            None => self.needed.extend(self.excused.pop()),
        }
        if self.fork.fatal.len() < self.narrowest.fatal.len() {
            self.narrowest = self.fork.clone();
        }
        None
    }

    pub fn finish(mut self) -> Fork {
        while self.advance().is_none() {}
        self.narrowest
    }
}
