//! Runs of consecutive deals.

use std::fmt;
use std::str::FromStr;

use super::Deal;
use crate::{Fault, excerpt};

/// Consecutive deals with both ends included: `1..1000`, `russian:pysol:32000..41999`.
///
/// ```
/// let range: yukon_core::DealRange = "pysol:ms5..7".parse()?;
/// assert_eq!(range.count(), 3);
/// assert_eq!(range.iter().last(), Some("pysol:ms7".parse()?));
/// # Ok::<(), yukon_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealRange {
    first: Deal,
    last: u128,
}

impl DealRange {
    /// How many deals the range holds.
    pub fn count(self) -> u128 {
        self.last - self.first.number + 1
    }

    /// Whether this deal is one of them.
    pub fn contains(self, deal: Deal) -> bool {
        Deal { number: self.first.number, ..deal } == self.first
            && (self.first.number..=self.last).contains(&deal.number)
    }

    /// The deals in order.
    pub fn iter(self) -> impl Iterator<Item = Deal> {
        (self.first.number..=self.last).map(move |number| Deal { number, ..self.first })
    }
}

impl From<Deal> for DealRange {
    fn from(first: Deal) -> DealRange {
        DealRange { first, last: first.number }
    }
}

impl fmt::Display for DealRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

impl FromStr for DealRange {
    type Err = Fault;

    fn from_str(text: &str) -> Result<DealRange, Fault> {
        let not_a_range = || Fault::NotARange(excerpt(text));
        let (first, last) = text.split_once("..").ok_or_else(not_a_range)?;
        if first.is_empty() || last.is_empty() || last.starts_with('.') {
            return Err(not_a_range());
        }
        let first: Deal = first.parse()?;
        let last = Deal::read(last, first.numbering, first.rules)?;
        if (last.numbering, last.rules) != (first.numbering, first.rules)
            || last.number < first.number
        {
            return Err(not_a_range());
        }
        Ok(DealRange { first, last: last.number })
    }
}
