//! Reads cards, moves and the names of games.

use std::str::FromStr;

use crate::{Card, Column, ColumnMove, Fault, Move, Rules, Target, TypedMove, excerpt, plain};

impl FromStr for Card {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Card, Fault> {
        match Card::split_from(plain(text).trim()) {
            Some((card, "")) => Ok(card),
            _ => Err(Fault::NotACard(excerpt(text))),
        }
    }
}

impl Target {
    /// Reads a target from the front of plain text, and returns what follows it.
    fn split_from(text: &str) -> Option<(Target, &str)> {
        let ends_here = |rest: &str| rest.is_empty() || rest.starts_with(' ');
        if let Some((card, rest)) = Card::split_from(text) {
            return ends_here(rest).then_some((Target::Card(card), rest));
        }
        let word = text.split(' ').next()?;
        let target = match word {
            "E" | "e" => Target::Empty,
            "F" | "f" => Target::Foundation,
            _ if word.len() == 1 => Target::Column(Column::from_number(word.parse().ok()?)?),
            _ => return None,
        };
        Some((target, &text[word.len()..]))
    }
}

impl FromStr for TypedMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<TypedMove, Fault> {
        let read = |text: &str| match Card::split_from(text)? {
            (card, "") => Some(TypedMove { card, target: None }),
            (card, rest) => match Target::split_from(rest.trim_start_matches([' ', '-', '>']))? {
                (target, "") => Some(TypedMove { card, target: Some(target) }),
                _ => None,
            },
        };
        read(plain(text).trim()).ok_or_else(|| Fault::NotAMove(excerpt(text)))
    }
}

impl FromStr for Rules {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Rules, Fault> {
        let name = plain(text);
        let is_named = |rules: &Rules| name.trim().eq_ignore_ascii_case(rules.key());
        Rules::ALL.iter().copied().find(is_named).ok_or_else(|| Fault::OtherRules(excerpt(text)))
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
