//! How well a line of moves did, in figures that do not depend on who or what played its easy moves.

use std::cmp::Reverse;

use yukon_core::{Move, Position, Table, Target};
use yukon_library::game::{Game, Order};
use yukon_library::ledger::Entry;

#[derive(Clone)]
pub(crate) struct Score {
    pub won: bool,
    /// Each with its place among all the moves, from 0. Safe moves home are left out, as is all
    /// that Finish could have played.
    pub own_moves: Vec<(usize, Move)>,
    /// How many cards lay face down before each of those, and at the end.
    pub face_down: Vec<usize>,
    pub home: usize,
}

/// What made a game easier than it is at first sight.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aids {
    /// This try or an earlier one had help, or the game came with moves made elsewhere.
    pub helped: bool,
    pub replay: bool,
}

impl Score {
    pub fn of(game: &Game) -> Score {
        Score::after(game.start_position(), game.moves())
    }

    pub fn after(mut position: Position, moves: impl IntoIterator<Item = Move>) -> Score {
        let (mut own_moves, mut face_down, mut is_decided) = (Vec::new(), Vec::new(), false);
        for (place, step) in moves.into_iter().enumerate() {
            let table = position.table();
            is_decided = is_decided || table.formality().is_some();
            if !is_decided && !is_safe(table, step) {
                // One empty column is as good as another.
                let is_to_a_column = matches!(step.target, Target::Column(_));
                let target = if is_to_a_column { Target::Empty } else { step.target };
                own_moves.push((place, Move { target, ..step }));
                face_down.push(table.unseen().len());
            }
            if position.play(step).is_err() {
                break;
            }
        }
        let table = position.table();
        face_down.push(table.unseen().len());
        Score { won: table.is_won(), own_moves, face_down, home: table.foundations().count() }
    }

    /// The face-down cards at the end.
    pub fn left(&self) -> usize {
        self.face_down.last().copied().unwrap_or(0)
    }

    /// The greater is the better: of wins the shorter, and of losses the one that got further.
    pub fn rank(&self) -> impl Ord + use<> {
        let moves = if self.won { self.own_moves.len() } else { 0 };
        (self.won, Reverse(moves), Reverse(self.left()), self.home)
    }
}

impl Aids {
    /// `tries` are the games of the same cards.
    pub fn among(tries: &[Entry], game: &Game) -> Aids {
        let entry = tries.iter().find(|entry| entry.game.id == game.id);
        let helped = match game.facts.won {
            Some(_) => entry.is_some_and(|entry| entry.is_helped),
            None => tries.iter().any(|it| was_in_time(it.game.first_help(), game)),
        };
        Aids { helped, replay: entry.is_some_and(|entry| entry.is_replay) }.and_those_of(game)
    }

    pub fn and_those_of(self, game: &Game) -> Aids {
        let first_help = game.facts.help_given().map(|(_, order)| order).min();
        let helped =
            first_help.is_some() && game.facts.won.is_some() || was_in_time(first_help, game);
        Aids { helped: self.helped || helped || game.facts.inherited, ..self }
    }

    pub fn any(self) -> bool {
        self.helped || self.replay
    }
}

/// A review of a loss is no help to the moves that were made before it.
fn was_in_time(help: Option<Order>, game: &Game) -> bool {
    help.is_some_and(|help| help <= game.facts.played.order)
}

/// Whether the move would have played itself with `auto_home` on.
fn is_safe(table: &Table, step: Move) -> bool {
    let is_spent = || table.rules().guests(step.card).all(|card| table.foundations().holds(card));
    step.target == Target::Foundation && (table.safe_home_move() == Some(step) || is_spent())
}
