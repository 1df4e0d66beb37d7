//! Which moves get a game anywhere, judged from face-up cards alone.

use std::collections::HashSet;

use crate::{Card, Column, Move, Place, Rules, Table, Target};

impl Table {
    /// A move home that can never cost the game: every card that could lie on the card is home,
    /// so it has no use left in a column. Klondike's wider rules are unsound in Yukon, where even
    /// an Ace needs a host to carry its load away. In Alaska the next higher card could always lie
    /// on it, so there a card is safe when the rest of its suit can follow it home at once.
    pub fn safe_home_move(&self) -> Option<Move> {
        let home = self.foundations;
        let is_safe = |&card: &Card| match self.rules {
            Rules::Yukon | Rules::Russian => self.rules.guests(card).all(|guest| home.holds(guest)),
            Rules::Alaska => self.suit_can_follow(card),
        };
        let uncovered = Column::ALL.into_iter().filter_map(|column| self.uncovered(column));
        let card =
            uncovered.filter(|&card| home.next(card.suit()) == Some(card)).filter(is_safe).min()?;
        Some(Move { card, target: Target::Foundation })
    }

    /// Whether each higher card of the suit is face up, under lower cards of that suit alone. Where
    /// cards build in suit, no other card can lie on these, and they can only be in the way.
    fn suit_can_follow(&self, lowest: Card) -> bool {
        let mut rest = Card::all().filter(|&card| card.suit() == lowest.suit() && card > lowest);
        rest.all(|card| match self.place(card) {
            Place::FaceUp(column, load) => {
                let mut load = self.face_up(column).iter().rev().take(load);
                load.all(|&above| above.suit() == card.suit() && above < card)
            }
            Place::Home | Place::FaceDown => false,
        })
    }

    /// Whether a move only takes a card from one of its hosts to the other, and so can be played
    /// back. In Alaska a King hops between its Queen and an empty column. Every other listed move
    /// changes the game for good.
    pub fn is_hop(&self, step: Move) -> bool {
        let Ok((from, load)) = self.find(step.card) else {
            return false;
        };
        let can_return = match self.face_up(from).iter().rev().nth(load + 1) {
            Some(&beneath) => self.rules.fits(step.card, beneath),
            None => {
                let is_onto_a_card = matches!(step.target, Target::Card(_));
                is_onto_a_card && step.card.fits_in_empty_column() && self.hidden(from) == 0
            }
        };
        step.target != Target::Foundation && can_return
    }

    /// Whether the game is not won and nothing but hops is left, however they are combined.
    pub fn is_stuck(&self) -> bool {
        // A hop changes one of seven uncovered cards for a near one, so the tables are few.
        let mut seen = HashSet::new();
        let mut waiting = vec![self.clone()];
        while let Some(table) = waiting.pop() {
            let moves = table.legal_moves();
            if moves.iter().any(|&step| !table.is_hop(step)) {
                return false;
            }
            let reached = moves.into_iter().filter_map(|hop| table.after(hop).ok()?);
            waiting.extend(reached.map(Table::sorted).filter(|next| seen.insert(next.clone())));
        }
        !self.is_won()
    }

    /// The same table with its columns in a fixed order, since Kings that hop would shuffle them.
    fn sorted(mut self) -> Table {
        for end in 1..7 {
            for right in (1..=end).rev() {
                if self.face_up[right].first() < self.face_up[right - 1].first() {
                    self.face_up.swap(right, right - 1);
                    self.hidden.swap(right, right - 1);
                }
            }
        }
        self
    }

    /// The moves that win, if every card is face up and no thought is needed: playing a safe card
    /// home, or else the first move that is not a hop, sees the game through. Alaska has few safe
    /// cards, so there it is also enough that any card which can go home does.
    pub fn formality(&self) -> Option<Vec<Move>> {
        if self.hidden != [0; 7] || self.is_won() {
            return None;
        }
        match self.rules {
            Rules::Yukon | Rules::Russian => self.played_out(false),
            Rules::Alaska => self.played_out(true).or_else(|| self.played_out(false)),
        }
    }

    fn played_out(&self, home_first: bool) -> Option<Vec<Move>> {
        let mut table = self.clone();
        let mut line = Vec::new();
        while !table.is_won() {
            let step = table.safe_home_move().or_else(|| {
                let forward = table.legal_moves().into_iter().filter(|&step| !table.is_hop(step));
                forward.min_by_key(|step| (step.target == Target::Foundation) != home_first)
            })?;
            table = table.after(step).ok()??;
            line.push(step);
        }
        Some(line)
    }
}
