//! An arrangement of the 52 cards from which a game starts.

use std::fmt;

use crate::{Card, CardSet, Column, Fault, Foundations, Rules, Suit};

/// The cards of one column, each part most buried first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    /// The cards that lie face down.
    pub face_down: Vec<Card>,
    /// The cards that lie face up on them.
    pub face_up: Vec<Card>,
}

/// An arrangement of the 52 cards, before any turn-up or forced Ace. It displays as board text,
/// and is read from it.
///
/// ```
/// use yukon_core::Layout;
///
/// let text = "Foundations: KC KD JH KS\n<KH> QH\n-\n-\n-\n-\n-\n-\n";
/// let layout: Layout = text.parse()?;
/// assert_eq!(layout.to_string(), text);
/// assert_eq!(layout.start().table().legal_moves(), ["QH-F".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) piles: [Pile; 7],
    pub(crate) foundations: Foundations,
    pub(crate) unknown: CardSet,
    pub(crate) rules: Rules,
}

impl Layout {
    /// Checks that the columns and the foundations hold each card once. The game is Yukon.
    pub fn new(piles: [Pile; 7], foundations: Foundations) -> Result<Layout, Fault> {
        let mut seen: CardSet = Card::all().filter(|&card| foundations.holds(card)).collect();
        let mut doubled = None;
        for &card in piles.iter().flat_map(|pile| pile.face_down.iter().chain(&pile.face_up)) {
            doubled = doubled.or(seen.contains(card).then_some(card));
            seen.insert(card);
        }
        let missing = seen.complement();
        match doubled {
            Some(card) => Err(Fault::Doubled { card, lines: None, missing }),
            None if !missing.is_empty() => Err(Fault::Missing { cards: missing, unknown: 0 }),
            None => {
                Ok(Layout { piles, foundations, unknown: CardSet::default(), rules: Rules::Yukon })
            }
        }
    }

    /// The same cards, for a game by these rules.
    pub fn under(self, rules: Rules) -> Layout {
        Layout { rules, ..self }
    }

    /// Which game is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// One column's cards.
    pub fn pile(&self, column: Column) -> &Pile {
        &self.piles[column.index()]
    }

    /// The foundations.
    pub fn foundations(&self) -> Foundations {
        self.foundations
    }

    /// The layout in which the column's uppermost `<??>` is known to be `card`. It is `None` if
    /// the column has no unknown card, or if the place of `card` is known already.
    pub fn naming(&self, column: Column, card: Card) -> Option<Layout> {
        let face_down = self.pile(column).face_down.iter();
        let stand_in = face_down.copied().rfind(|&other| self.unknown.contains(other))?;
        if !self.unknown.contains(card) {
            return None;
        }
        let mut named = self.clone();
        for other in named.piles.iter_mut().flat_map(|pile| &mut pile.face_down) {
            if *other == stand_in {
                *other = card;
            } else if *other == card {
                *other = stand_in;
            }
        }
        named.unknown.remove(card);
        Some(named.deduced())
    }

    /// A lone unknown card can only be the one that is missing.
    pub(crate) fn deduced(mut self) -> Layout {
        if self.unknown.len() == 1 {
            self.unknown = CardSet::default();
        }
        self
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules != Rules::default() {
            writeln!(f, "Rules: {}", self.rules)?;
        }
        if self.foundations.count() > 0 {
            f.write_str("Foundations:")?;
            for top in Suit::ALL.into_iter().filter_map(|suit| self.foundations.top(suit)) {
                write!(f, " {top}")?;
            }
            writeln!(f)?;
        }
        for pile in &self.piles {
            let face_down = pile.face_down.iter().map(|&card| match self.unknown.contains(card) {
                true => "<??>".to_owned(),
                false => format!("<{card}>"),
            });
            let words: Vec<_> = face_down.chain(pile.face_up.iter().map(Card::to_string)).collect();
            match words.is_empty() {
                true => writeln!(f, "-")?,
                false => writeln!(f, "{}", words.join(" "))?,
            }
        }
        Ok(())
    }
}
