//! Putting right a card that was wrongly named when it turned up at a real table.

use yukon_core::{Card, Column, Event, Layout, Move, Refusal, Target};

use super::replay::turned_up;
use super::{Game, Replay, Step};

/// Why a card cannot be corrected as asked.
pub enum Uncorrected {
    NotNamed,
    /// This card cannot have turned up there.
    Impossible(Card),
    /// A card in this column has yet to be named.
    Unknown(Column),
}

impl Game {
    /// The cards that the player has named on the way here, in order.
    pub fn named_cards(&self) -> Vec<Card> {
        let mut named = Vec::from_iter(self.steps().iter().flat_map(|step| &step.turned).copied());
        if !named.is_empty() {
            let unknown = self.first_start.layout().start().unknown();
            named.retain(|&card| unknown.contains(card));
            // The last of them is known by elimination.
            named.truncate(unknown.len().saturating_sub(1));
        }
        named
    }

    /// The cards of a line that another line names otherwise, each with its move's number.
    pub fn disputed_cards(&self, line: &[Step]) -> Vec<(usize, Card)> {
        let mut disputed = Vec::new();
        if line.iter().all(|step| step.turned.is_empty()) {
            return disputed;
        }
        let dispute = |other: Vec<Step>| {
            let at = line.iter().zip(&other).position(|(ours, theirs)| ours != theirs)?;
            let mut names = line[at].turned.iter().zip(&other[at].turned);
            let (&card, _) = names.find(|(ours, theirs)| ours != theirs)?;
            (line[at].played == other[at].played).then_some((at + 1, card))
        };
        for found in self.tree.lines().filter_map(dispute) {
            if !disputed.contains(&found) {
                disputed.insert(disputed.partition_point(|it| it.0 <= found.0), found);
            }
        }
        disputed
    }

    /// Each card named on the way here that `earlier` knew as another, with that other.
    pub fn renamed_since(&self, earlier: &Layout) -> Vec<(Card, Card)> {
        let (named, unknown) = (self.named_cards(), earlier.start().unknown());
        let places = Column::ALL.into_iter().flat_map(|column| {
            self.here.layout.pile(column).face_down.iter().zip(&earlier.pile(column).face_down)
        });
        let is_renamed = |&(now, was): &(Card, Card)| {
            now != was && named.contains(&now) && !unknown.contains(was)
        };
        places.map(|(&now, &was)| (now, was)).filter(is_renamed).collect()
    }

    /// Has `cards` turn up in place of `wrong`, and keeps the later moves for as long as they fit.
    /// It gives what the corrected move does. The line as it was stays among those tried.
    pub fn correct(&mut self, wrong: Card, cards: &[Card]) -> Result<Vec<Event>, Uncorrected> {
        let steps = self.steps().to_vec();
        let at = steps.iter().position(|step| step.turned.contains(&wrong));
        let at = at.filter(|_| self.named_cards().contains(&wrong)).ok_or(Uncorrected::NotNamed)?;
        let start = Replay::new(self.first_start.layout());
        let mut replay = start.clone().after(&steps[..at]).ok_or(Uncorrected::NotNamed)?;
        let Step { played, turned } = &steps[at];
        let unknown = replay.position.unknown();
        let earlier = turned.iter().take_while(|&&card| card != wrong);
        let earlier = earlier.filter(|&&card| unknown.contains(card));
        if let Some(&card) = earlier.chain(cards).find(|&&card| !replay.learn(*played, card)) {
            return Err(Uncorrected::Impossible(card));
        }
        let (corrected, events) = replay.play(*played).map_err(|refusal| match refusal {
            Refusal::UnknownCard(column) => Uncorrected::Unknown(column),
            _ => Uncorrected::NotNamed,
        })?;
        // The player moved the real card, whatever it was called.
        let right = turned_up(&events).last().unwrap_or(wrong);
        let real = |card| if card == wrong { right } else { card };
        let mut line = [&steps[..at], &[corrected]].concat();
        for Step { played: Move { card, target }, turned } in steps[at + 1..].iter().cloned() {
            let target = match target {
                Target::Card(host) => Target::Card(real(host)),
                target => target,
            };
            let step = Step { played: Move { card: real(card), target }, turned };
            if !replay.follow(&step) {
                break;
            }
            line.push(step);
        }
        let marks = self.tree.marks(&steps);
        self.here = start.after(&line).ok_or(Uncorrected::NotNamed)?;
        self.tree.add_marked(&line, |depth| marks[depth]);
        let moves = line.len();
        self.point_at(line, moves);
        Ok(events)
    }
}
