//! How PySolFC numbers cards, deals and games.

use yukon_core::{Card, Deal, Rank, Rules, Suit};

use super::heap::Value;
use crate::Location;
use crate::tableau::Tableau;

/// An `ms` number is saved with bit 1000 set, which takes this many bytes or digits.
const MS_BYTES: usize = 126;
const MS_DIGITS: usize = 302;
/// Plain numbers below this one are saved as `ms` numbers.
const FIRST_TWISTER_NUMBER: u128 = 32_000;

pub(super) fn id_of(rules: Rules) -> usize {
    match rules {
        Rules::Yukon => 19,
        Rules::Russian => 20,
        Rules::Alaska => 186,
    }
}

pub(super) fn card_with_id(id: usize) -> Option<Card> {
    let suit = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].get(id / 13).copied()?;
    Some(Card::new(Rank::new((id % 13) as u8 + 1)?, suit))
}

/// The deal that a saved number stands for, in a game that starts from these cards. A custom
/// layout has none.
pub(super) fn deal(saved: Value, start: &Tableau, at: Location) -> Option<Deal> {
    // Arithmetic that wraps at 128 bits drops the flags and keeps the number.
    let shift_in =
        |base: u128| move |high: u128, low: u8| high.wrapping_mul(base).wrapping_add(low.into());
    let (number, is_ms) = match saved {
        Value::Int(number) => (number.try_into().ok()?, false),
        Value::Long(bytes) => {
            (bytes.iter().copied().rfold(0, shift_in(256)), bytes.len() == MS_BYTES)
        }
        Value::Digits(digits) => (
            digits.iter().map(|digit| digit - b'0').fold(0, shift_in(10)),
            digits.len() == MS_DIGITS,
        ),
        _ => return None,
    };
    let numbered = |kind| {
        format!("pysol:{kind}{number}").parse::<Deal>().ok().map(|deal| deal.under(start.rules))
    };
    // Older versions save an `ms` number without its mark, so only the cards can tell.
    let has_ms_cards = || Some(numbered("ms")?.layout().start() == start.layout(at).ok()?.start());
    let needs_ms = number >= FIRST_TWISTER_NUMBER && (is_ms || has_ms_cards() == Some(true));
    numbered(if needs_ms { "ms" } else { "" })
}

/// PySolFC has over a thousand games. These are the best known, and Yukon's closest relatives.
pub(super) fn game_with_id(id: usize) -> String {
    let title = match id {
        2 => "Klondike",
        8 => "FreeCell",
        11 => "Spider",

        27 => "Odessa",

        271 => "Double Yukon",
        272 => "Triple Yukon",
        339 => "Moosehide",
        387 => "Roslin",
        447 => "Australian Patience",
        826 => "Yukonic Plague",
        925 => "Yukon Cells",
        _ => return format!("PySolFC #{id}"),
    };
    title.to_owned()
}
