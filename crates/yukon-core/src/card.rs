//! The 52 cards: ranks, suits and colours.

use std::fmt;

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

impl Colour {
    /// The other colour.
    pub fn other(self) -> Colour {
        match self {
            Colour::Black => Colour::Red,
            Colour::Red => Colour::Black,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Colour::Black => "black",
            Colour::Red => "red",
        })
    }
}

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suits in the order that the text formats use.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// The suit's colour.
    pub fn colour(self) -> Colour {
        match self {
            Suit::Clubs | Suit::Spades => Colour::Black,
            Suit::Diamonds | Suit::Hearts => Colour::Red,
        }
    }

    /// `C`, `D`, `H` or `S`.
    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The suit with this letter, in any case, or this symbol.
    pub fn from_char(sign: char) -> Option<Suit> {
        match sign.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' | '❤' => Some(Suit::Hearts),
            'S' | '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }
}

/// A rank, from Ace (1) to King (13). It displays as printed on a card, so a ten is `10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(1);
    /// The highest rank.
    pub const KING: Rank = Rank(13);

    /// The rank with this number, if it is from 1 to 13.
    pub fn new(number: u8) -> Option<Rank> {
        (1..=13).contains(&number).then_some(Rank(number))
    }

    /// 1 for an Ace, up to 13 for a King.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The next rank up. Ranks do not wrap.
    pub fn above(self) -> Option<Rank> {
        Rank::new(self.0 + 1)
    }

    /// The next rank down.
    pub fn below(self) -> Option<Rank> {
        Rank::new(self.0 - 1)
    }

    /// One of `A23456789TJQK`.
    pub fn letter(self) -> char {
        char::from(RANK_LETTERS[usize::from(self.0 - 1)])
    }

    pub(crate) fn split_from(text: &str) -> Option<(Rank, &str)> {
        if let Some(rest) = text.strip_prefix("10") {
            return Some((Rank(10), rest));
        }
        let letter = text.bytes().next()?.to_ascii_uppercase();
        let index = RANK_LETTERS.iter().position(|&known| known == letter)?;
        Some((Rank(index as u8 + 1), &text[1..]))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            10 => f.write_str("10"),
            _ => write!(f, "{}", self.letter()),
        }
    }
}

/// A playing card. It displays as `TH`, and is read from `th`, `10H`, `10♥` and the like.
///
/// ```
/// use yukon_core::{Card, Suit};
///
/// let card: Card = "10♥".parse()?;
/// assert_eq!((card.rank().number(), card.suit()), (10, Suit::Hearts));
/// assert_eq!(card.to_string(), "TH");
/// # Ok::<(), yukon_core::Fault>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Card {
        Card((rank.0 - 1) * 4 + suit as u8)
    }

    /// Every card, in the order of [`Card::index`].
    pub fn all() -> impl Iterator<Item = Card> {
        (0..52).map(Card)
    }

    /// The card at this place in the order AC AD AH AS 2C ... KS.
    pub fn from_index(index: usize) -> Option<Card> {
        (index < 52).then_some(Card(index as u8))
    }

    /// The card's place, from 0 to 51, in the order AC AD AH AS 2C ... KS.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank(self.0 / 4 + 1)
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// The card's colour.
    pub fn colour(self) -> Colour {
        self.suit().colour()
    }

    /// Reads a card from the front of plain text, and returns what follows it.
    pub(crate) fn split_from(text: &str) -> Option<(Card, &str)> {
        let (rank, rest) = Rank::split_from(text)?;
        let mut signs = rest.chars();
        let spaced = rest.starts_with(' ');
        let suit = Suit::from_char(signs.find(|&sign| sign != ' ')?)?;
        let rest = signs.as_str();
        // "10 H" is a card, but "2 Sundays" is not.
        let runs_on = rest.starts_with(char::is_alphanumeric);
        (!(spaced && runs_on)).then_some((Card::new(rank, suit), rest))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
