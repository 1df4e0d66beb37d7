//! Following steps through the rules. On a board with `<??>`, the steps name the cards as they
//! turn up, as a player at a real table did.

use yukon_core::{Card, Column, Event, Layout, Move, Position, Refusal};

use super::tree::{Step, Tree};

/// A position, and the start as far as its cards are known there.
#[derive(Clone, Debug)]
pub struct Replay {
    pub layout: Layout,
    pub position: Position,
    /// Whether steps record the cards that they turn up.
    names_cards: bool,
    /// The way here, kept only while a card may still be named.
    moves: Vec<Move>,
}

impl Replay {
    pub fn new(layout: Layout) -> Replay {
        let position = layout.start();
        Replay { names_cards: !position.unknown().is_empty(), layout, position, moves: Vec::new() }
    }

    /// This start, with the cards that `named` knows filled in.
    pub fn knowing(mut self, named: &Layout) -> Replay {
        let (unknown, still_unknown) = (self.position.unknown(), named.start().unknown());
        let first = self.layout.clone();
        for column in Column::ALL {
            let places = first.pile(column).face_down.iter().zip(&named.pile(column).face_down);
            let blanks = places.rev().filter(|(was, _)| unknown.contains(**was));
            for (_, &card) in blanks.take_while(|(_, now)| !still_unknown.contains(**now)) {
                self.name(column, card);
            }
        }
        self
    }

    /// Plays a move, and gives it as the tree keeps it. A refusal changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(Step, Vec<Event>), Refusal> {
        let played = self.position.table().check(step)?;
        let events = self.position.play(played)?;
        if !self.position.unknown().is_empty() {
            self.moves.push(played);
        }
        let turned = if self.names_cards { turned_up(&events).collect() } else { Vec::new() };
        Ok((Step { played, turned }, events))
    }

    /// The replay after all these steps, if they are legal and turn up what they say.
    pub fn after(mut self, steps: &[Step]) -> Option<Replay> {
        steps.iter().all(|step| self.follow(step)).then_some(self)
    }

    /// Learns that `step` turns up `card`, among others or alone. It is false if it cannot.
    pub fn learn(&mut self, step: Move, card: Card) -> bool {
        match self.position.clone().play(step) {
            Err(Refusal::UnknownCard(column)) => self.name(column, card),
            // The card is known already, perhaps by elimination, and the player may say so.
            known => known.is_ok_and(|events| turned_up(&events).any(|turned| turned == card)),
        }
    }

    /// The part of a tree that the rules accept from here.
    pub fn legal_part(self, tree: &Tree) -> Tree {
        let mut forks = vec![(0, self)];
        let mut on_line: Option<Replay> = None;
        let mut illegal_at = usize::MAX;
        let legal = tree.walk().filter(|&(branch, ways_on)| {
            if branch.depth > illegal_at {
                return false;
            }
            let replay = on_line.take().or_else(|| {
                forks.truncate(forks.partition_point(|&(depth, _)| depth <= branch.depth));
                forks.last().map(|(_, replay)| replay.clone())
            });
            let Some(replay) = replay.and_then(|at| at.after(std::slice::from_ref(&branch.step)))
            else {
                illegal_at = branch.depth;
                return false;
            };
            illegal_at = usize::MAX;
            match ways_on {
                0 => {}
                1 => on_line = Some(replay),
                _ => forks.push((branch.depth + 1, replay)),
            }
            true
        });
        let mut part = Tree::default();
        part.graft(legal.map(|(branch, _)| branch.clone()));
        part
    }

    /// Plays a step, if it is legal and turns up what it says.
    pub fn follow(&mut self, step: &Step) -> bool {
        loop {
            let column = match self.play(step.played) {
                Ok((played, _)) => return played == *step,
                Err(Refusal::UnknownCard(column)) => column,
                Err(_) => return false,
            };
            let unknown = self.position.unknown();
            let next = step.turned.iter().find(|&&card| unknown.contains(card));
            if !next.is_some_and(|&card| self.name(column, card)) {
                return false;
            }
        }
    }

    fn name(&mut self, column: Column, card: Card) -> bool {
        let Some(layout) = self.layout.naming(column, card) else { return false };
        self.position = layout.start();
        self.layout = layout;
        self.moves.iter().all(|&step| self.position.play(step).is_ok())
    }
}

pub(super) fn turned_up(events: &[Event]) -> impl Iterator<Item = Card> {
    events.iter().filter_map(|event| match event {
        Event::TurnedUp { card, .. } => Some(*card),
        _ => None,
    })
}
