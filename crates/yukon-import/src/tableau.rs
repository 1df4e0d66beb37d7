//! The cards as another program holds them, which the rules have not yet checked.

use yukon_core::{Card, CardSet, Column, Foundations, Layout, Pile, Rules, Target};

use crate::{ImportError, Location};

/// How many of the piles are foundations. Both programs number them before the columns.
pub(crate) const FOUNDATIONS: usize = 4;
pub(crate) const PILES: usize = FOUNDATIONS + Column::ALL.len();
pub(crate) const DECK: usize = 52;

/// What each card lies on, by [`Card::index`], written as the target of a move that puts it there.
pub(crate) type Seats = [Target; DECK];

/// Four foundations in any order of suits, then the seven columns.
#[derive(Clone, Default)]
pub(crate) struct Tableau {
    /// Each pile's cards, most buried first.
    pub piles: [Vec<Card>; PILES],
    pub face_up: CardSet,
    pub rules: Rules,
}

impl Tableau {
    pub fn turn(&mut self, card: Card, face_up: bool) {
        match face_up {
            true => self.face_up.insert(card),
            false => self.face_up.remove(card),
        }
    }

    /// The pile that a card is in, and its height there.
    pub fn find(&self, card: Card) -> Option<(usize, usize)> {
        let mut piles = self.piles.iter().enumerate();
        piles.find_map(|(pile, cards)| Some((pile, cards.iter().position(|&it| it == card)?)))
    }

    /// Moves the cards from `height` up onto another pile.
    pub fn carry(&mut self, from: usize, height: usize, to: usize) {
        let carried = self.piles[from].split_off(height);
        self.piles[to].extend(carried);
    }

    pub fn column(&self, column: Column) -> &[Card] {
        &self.piles[FOUNDATIONS + column.index()]
    }

    pub fn seats(&self) -> Seats {
        seats(|column| self.column(column).iter())
    }

    /// The cards as a layout, if they can be one.
    pub fn layout(&self, at: Location) -> Result<Layout, ImportError> {
        if self.piles.iter().all(Vec::is_empty) {
            return Err(ImportError::NoCards);
        }
        let (foundations, columns) = self.piles.split_at(FOUNDATIONS);
        let tops = Foundations::up_to(foundations.iter().filter_map(|pile| pile.last().copied()));
        let is_built = |pile: &Vec<Card>| {
            let in_place = |(card, rank): (&Card, u8)| {
                card.suit() == pile[0].suit() && card.rank().number() == rank
            };
            pile.iter().zip(1..=u8::MAX).all(in_place)
        };
        if !foundations.iter().all(is_built) || tops.count() != foundations.concat().len() {
            return Err(ImportError::Impossible { at });
        }
        let piles: [Pile; 7] = std::array::from_fn(|index| {
            let cards = &columns[index];
            let hidden = cards.iter().take_while(|&&card| !self.face_up.contains(card)).count();
            Pile { face_down: cards[..hidden].to_vec(), face_up: cards[hidden..].to_vec() }
        });
        let shows = |pile: &Pile| pile.face_up.iter().all(|&card| self.face_up.contains(card));
        let is_stacked_well = piles.iter().all(shows);
        let layout =
            Layout::new(piles, tops).map_err(|fault| ImportError::BadDeck { at, fault })?;
        is_stacked_well.then_some(layout.under(self.rules)).ok_or(ImportError::Impossible { at })
    }
}

/// The seats of the cards in the columns that `cards_of` lists. All other cards are home.
pub(crate) fn seats<'a, I: Iterator<Item = &'a Card>>(cards_of: impl Fn(Column) -> I) -> Seats {
    let mut seats = [Target::Foundation; DECK];
    for column in Column::ALL {
        let mut beneath = Target::Column(column);
        for &card in cards_of(column) {
            seats[card.index()] = std::mem::replace(&mut beneath, Target::Card(card));
        }
    }
    seats
}
