//! Putting right a real table as it now lies, whichever of its cards was wrongly entered.

use yukon_core::{Card, Column, Layout, Move, Target};

use super::{Game, Replay, Step};
use crate::GameId;
use crate::digest::digest;

impl Game {
    /// Whether it began from a board that tells no more than a player at a real table can see.
    pub fn is_at_a_real_table(&self) -> bool {
        if self.first_start.deal().is_some() || self.puzzle().is_some() {
            return false;
        }
        let start = self.first_start.layout().start();
        // A lone face-down card is known by elimination.
        !start.unknown().is_empty() || start.table().unseen().len() <= 1
    }

    /// Makes this the game that goes on from `old`, whose table it puts right.
    pub fn go_on_from(&mut self, old: &Game) {
        let lacks_moves = self.moves().len() < old.moves().len();
        let (facts, was) = (&mut self.facts, &old.facts);
        facts.inherited |= was.inherited || lacks_moves;
        facts.uncounted |= was.uncounted || was.won.is_some();
        (facts.begun, facts.given_up, facts.elapsed_ms) = (was.begun, was.given_up, was.elapsed_ms);
        (facts.undone, facts.help) = (was.undone, was.help.clone());
        facts.coach_switches = was.coach_switches;
        facts.origin = was.origin.clone().or(Some(old.id.clone()));
        // The same edit on two devices makes one game.
        let edit = digest(&format!("{} {}", old.id, self.first_start.layout()));
        self.id = GameId::new(old.id.dealt_at(), edit % 1_000_000_000_000);
    }

    /// A new game with these moves that lies as `mended` does, if renaming cards is enough for that.
    pub fn renamed_to_match(&self, mended: &Game) -> Option<Game> {
        let (ours, wanted) = (self.table(), mended.table());
        let places = || {
            let columns = Column::ALL.into_iter();
            columns.flat_map(|column| ours.face_up(column).iter().zip(wanted.face_up(column)))
        };
        let real = |card: Card| places().find(|(was, _)| **was == card).map_or(card, |it| *it.1);
        let mut board = String::new();
        for word in self.first_start.layout().to_string().split_inclusive([' ', '\n']) {
            let name = word.trim_end();
            board += &name.parse().map_or_else(|_| name.to_owned(), |it| real(it).to_string());
            board += &word[name.len()..];
        }
        let rename = |Step { played: Move { card, target }, turned }: &Step| {
            let target = match *target {
                Target::Card(host) => Target::Card(real(host)),
                target => target,
            };
            let turned = turned.iter().map(|&card| real(card)).collect();
            Step { played: Move { card: real(*card), target }, turned }
        };
        let line = Vec::from_iter(self.steps().iter().map(rename));
        let mut game = Game::new(board.parse::<Layout>().ok()?.into());
        game.here = Replay::new(game.first_start.layout()).after(&line)?;
        let marks = self.tree.marks(self.steps());
        game.tree.add_marked(&line, |depth| marks[depth]);
        game.point_at(line, usize::MAX);
        (game.table() == wanted).then_some(game)
    }
}
