//! Cards that wait for each other.

use yukon_core::Card;

/// Cards that never leave what they lie on, as none of them can be the first to. Each may still
/// be carried about in another card's load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circle {
    /// One for each card, the most telling first. Every card that one waits for has its own.
    pub waits: Vec<Wait>,
}

/// Why a card stays for as long as the rest of its circle does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The card.
    pub card: Card,
    /// Why it cannot go to another column.
    pub need: Need,
    /// Why it cannot go on its Queen either, if it is a King and the rules would let it.
    pub queen: Option<Bar>,
    /// Why it cannot go home: it is buried, or a lower card of its suit is.
    pub home: Burial,
}

/// What a card lacks, to go to another column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// A host. Each is barred.
    Host(Vec<Bar>),
    /// An empty column. These cards, one in each column, keep them all filled.
    Column(Vec<Card>),
    /// Nothing: it is a King at the bottom of a column, and another column is no better.
    Nothing,
}

/// Why a host cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bar {
    /// It is home.
    Home(Card),
    /// It is never uncovered.
    Buried(Burial),
    /// It stays in the load of the card that needs it.
    Carried {
        /// The host.
        host: Card,
        /// The cards that would have to stay for that: the host, and those between the two.
        chain: Vec<Card>,
    },
}

/// A card that is never uncovered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burial {
    /// The card.
    pub card: Card,
    /// The card of the circle that keeps it covered. Any cards between the two are face down.
    pub under: Card,
    /// Whether the buried card is face down.
    pub is_face_down: bool,
}

impl Circle {
    /// Why this card stays, if it is of the circle.
    pub fn wait_of(&self, card: Card) -> Option<&Wait> {
        self.waits.iter().find(|wait| wait.card == card)
    }
}

impl Wait {
    /// Why each of the card's hosts cannot be had.
    pub fn bars(&self) -> &[Bar] {
        match &self.need {
            Need::Host(bars) => bars,
            Need::Column(_) | Need::Nothing => self.queen.as_slice(),
        }
    }

    /// The other cards that keep this one from going to another column.
    pub fn blockers(&self) -> Vec<Card> {
        let mut blockers = Vec::from_iter(self.bars().iter().flat_map(Bar::blockers).copied());
        if let Need::Column(keepers) = &self.need {
            blockers.extend(keepers);
        }
        blockers.retain(|&card| card != self.card);
        blockers.dedup();
        blockers
    }

    /// Whether `other` keeps this card from going to another column: it is in the way, or it is a
    /// host that has gone home.
    pub fn is_barred_by(&self, other: Card) -> bool {
        self.blockers().contains(&other) || self.bars().contains(&Bar::Home(other))
    }

    /// Whether `other` bars this card, or keeps it from going home.
    pub fn is_held_by(&self, other: Card) -> bool {
        self.is_barred_by(other) || self.home.under == other
    }

    /// Whether the card has no wish to move: it is a King at the bottom, or lies on a host that
    /// need not go home before it.
    pub fn is_seated(&self) -> bool {
        let is_on_host = self.bars().iter().any(|bar| bar.is_seat_of(self.card));
        self.need == Need::Nothing || is_on_host && self.home.under != self.card
    }
}

impl Bar {
    /// The host that is barred.
    pub fn host(&self) -> Card {
        match *self {
            Bar::Home(host) | Bar::Carried { host, .. } => host,
            Bar::Buried(burial) => burial.card,
        }
    }

    /// Whether the host is barred only in that this card lies on it already.
    pub fn is_seat_of(&self, card: Card) -> bool {
        matches!(self, Bar::Buried(burial) if burial.under == card && !burial.is_face_down)
    }

    fn blockers(&self) -> &[Card] {
        match self {
            Bar::Home(_) => &[],
            Bar::Buried(burial) => std::slice::from_ref(&burial.under),
            Bar::Carried { chain, .. } => chain,
        }
    }
}
