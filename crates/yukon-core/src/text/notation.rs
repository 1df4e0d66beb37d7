//! Reads cards and moves.

use std::str::FromStr;

use super::{Fault, excerpt, first_word, forms, plain};
use crate::{Card, Column, ColumnMove, Move, Rules, Target, TypedMove};

impl FromStr for Card {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Card, Fault> {
        match Card::split_from(plain(text).trim()) {
            Some((card, "")) => Ok(card),
            _ => Err(Fault::NotACard(excerpt(text))),
        }
    }
}

impl Card {
    /// Reads one card or several, spelt in any way that a table may spell them.
    ///
    /// ```
    /// use yukon_core::Card;
    ///
    /// assert_eq!(Card::read_all("ace of spades, d10")?, ["AS".parse()?, "TD".parse()?]);
    /// # Ok::<(), yukon_core::Fault>(())
    /// ```
    pub fn read_all(text: &str) -> Result<Vec<Card>, Fault> {
        forms::cards(&plain(text)).ok_or_else(|| Fault::NotACard(excerpt(text)))
    }
}

impl Target {
    /// Reads a target from the front of plain text, and returns what follows it.
    fn split_from(text: &str) -> Option<(Target, &str)> {
        let ends_here = |rest: &str| rest.is_empty() || rest.starts_with(' ');
        if let Some((card, rest)) = Card::split_from(text) {
            return ends_here(rest).then_some((Target::Card(card), rest));
        }
        let word = first_word(text);
        let target = match word {
            "E" | "e" => Target::Empty,
            "F" | "f" => Target::Foundation,
            _ if word.len() == 1 => Target::Column(Column::from_number(word.parse().ok()?)?),
            _ => return None,
        };
        Some((target, &text[word.len()..]))
    }
}

impl TypedMove {
    /// Reads a move from the front of plain text, and returns what follows it. In a list of moves
    /// `8H 5C` is two of them, so there a card after a mere space is a target only if it fits by
    /// the list's rules.
    pub(crate) fn split_from(text: &str, list: Option<Rules>) -> Option<(TypedMove, &str)> {
        let (card, rest) = Card::split_from(text)?;
        let after_gap = rest.trim_start_matches([' ', '-', '>']);
        let gap = &rest[..rest.len() - after_gap.len()];
        let has_dash = gap.contains(['-', '>']);
        let may_stand_alone = !has_dash && (rest.is_empty() || list.is_some() && !gap.is_empty());
        let fits = |host| list.unwrap_or_default().fits(card, host);
        let (target, rest) = match Target::split_from(after_gap) {
            Some((Target::Card(host), _)) if may_stand_alone && !fits(host) => (None, rest),
            Some((target, rest)) => (Some(target), rest),
            None if may_stand_alone => (None, rest),
            None => return None,
        };
        Some((TypedMove { card, target }, rest))
    }
}

impl FromStr for TypedMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<TypedMove, Fault> {
        match TypedMove::split_from(plain(text).trim(), None) {
            Some((typed, "")) => Ok(typed),
            _ => Err(Fault::NotAMove(excerpt(text))),
        }
    }
}

impl FromStr for ColumnMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<ColumnMove, Fault> {
        let read = |text: &str| {
            let (number, rest) = text.split_at_checked(1)?;
            let from = Column::from_number(number.parse().ok()?)?;
            let after_gap = rest.trim_start_matches([' ', '-', '>']);
            // `24` is a deal, and `2f` can be nothing else.
            let is_apart =
                after_gap.len() < rest.len() || after_gap.starts_with(char::is_alphabetic);
            match Target::split_from(after_gap)? {
                (target, "") if is_apart => Some(ColumnMove { from, target }),
                _ => None,
            }
        };
        read(plain(text).trim()).ok_or_else(|| Fault::NotAMove(excerpt(text)))
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Move, Fault> {
        let TypedMove { card, target } = text.parse()?;
        let target = target.ok_or_else(|| Fault::NotAMove(excerpt(text)))?;
        Ok(Move { card, target })
    }
}
