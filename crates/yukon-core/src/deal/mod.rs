//! Numbered deals, which match KPat's and PySolFC's card for card.

mod dealing;
mod range;
mod shuffle;

use std::fmt;
use std::str::FromStr;

use crate::signs::{excerpt, plain, strip_word};
use crate::{Fault, Layout, Rules};

pub use range::DealRange;

/// PySolFC's plain numbers below this one are the same deals as its `ms` numbers.
const FIRST_TWISTER_NUMBER: u128 = 32_000;
/// PySolFC pads the numbers that it shows to this many digits. KPat's have at most ten.
const PYSOL_DIGITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Numbering {
    Kpat,
    Pysol,
    PysolMs,
}

impl Numbering {
    fn last(self) -> u128 {
        match self {
            Numbering::Kpat => (1 << 31) - 1,
            Numbering::Pysol => u128::MAX,
            Numbering::PysolMs => (1 << 33) - 1,
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Numbering::Kpat => "",
            Numbering::Pysol => "pysol:",
            Numbering::PysolMs => "pysol:ms",
        }
    }
}

/// A numbered deal: KPat's `172`, or PySolFC's `pysol:32001` or `pysol:ms40000`. Its layout never
/// changes. A number as PySolFC shows it, in twenty digits or with `ms`, needs no `pysol:`. A
/// prefix names another game than Yukon, with the same cards: `russian:172`.
///
/// ```
/// let deal: yukon_core::Deal = "kpat:1".parse()?;
/// assert_eq!(deal.to_string(), "1");
/// assert!(deal.layout().to_string().starts_with("JD\n<2D> 5H QC QD 5C 7S\n"));
/// # Ok::<(), yukon_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    numbering: Numbering,
    number: u128,
    rules: Rules,
}

impl Deal {
    /// KPat's deal of this number, from 1 to 2147483647.
    pub fn kpat(number: u32) -> Option<Deal> {
        Deal::numbered(Numbering::Kpat, number.into())
    }

    /// The KPat deal that any 64 bits stand for: their remainder by 2147483647, plus one.
    pub fn from_seed(seed: u64) -> Deal {
        let numbering = Numbering::Kpat;
        Deal { numbering, number: u128::from(seed) % numbering.last() + 1, rules: Rules::Yukon }
    }

    /// The same cards, for a game by these rules.
    pub fn under(self, rules: Rules) -> Deal {
        Deal { rules, ..self }
    }

    /// Which game is played.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The cards as dealt, before forced Aces.
    pub fn layout(self) -> Layout {
        let layout = match self.numbering {
            Numbering::Kpat => dealing::kpat(shuffle::linear(self.number as u64)),
            Numbering::Pysol if self.number >= FIRST_TWISTER_NUMBER => {
                dealing::pysol(shuffle::twister(self.number))
            }
            _ => dealing::pysol(shuffle::linear(self.number as u64)),
        };
        layout.under(self.rules)
    }

    fn numbered(numbering: Numbering, number: u128) -> Option<Deal> {
        let deal = Deal { numbering, number, rules: Rules::Yukon };
        (1..=numbering.last()).contains(&number).then_some(deal)
    }

    /// Reads a deal, in `numbering` and under `rules` unless it names others.
    fn read(text: &str, numbering: Numbering, rules: Rules) -> Result<Deal, Fault> {
        let cleaned = plain(text);
        let (named_rules, cleaned) = Rules::split_prefix(cleaned.trim());
        let (numbering, digits) = if let Some(rest) = strip_word(cleaned, "pysol:") {
            let rest = rest.trim_start_matches([' ', '#']);
            strip_word(rest, "ms")
                .map_or((Numbering::Pysol, rest), |rest| (Numbering::PysolMs, rest))
        } else if let Some(rest) = strip_word(cleaned, "kpat:") {
            (Numbering::Kpat, rest)
        } else {
            let rest = cleaned.trim_start_matches([' ', '#']);
            match strip_word(rest, "ms") {
                Some(rest) => (Numbering::PysolMs, rest),
                None if numbering == Numbering::Kpat && is_padded(rest) => (Numbering::Pysol, rest),
                None => (numbering, rest),
            }
        };
        let mut digits = digits.trim_start_matches([' ', '#']).to_owned();
        if numbering == Numbering::Pysol && !digits.contains("..") {
            // PySolFC reads its long numbers in groups. A dash is more likely a mistyped range.
            digits.retain(|sign| !" _.".contains(sign));
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Fault::NotADeal(excerpt(text)));
        }
        let deal = digits.parse().ok().and_then(|number| Deal::numbered(numbering, number));
        let deal = deal.map(|deal| deal.under(named_rules.unwrap_or(rules)));
        deal.ok_or_else(|| Fault::NoSuchDeal {
            text: excerpt(text),
            last: numbering.last().to_string(),
        })
    }
}

fn is_padded(number: &str) -> bool {
    number.len() == PYSOL_DIGITS && number.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.rules.prefix(), self.numbering.prefix(), self.number)
    }
}

impl FromStr for Deal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Deal, Fault> {
        Deal::read(text, Numbering::Kpat, Rules::Yukon)
    }
}
