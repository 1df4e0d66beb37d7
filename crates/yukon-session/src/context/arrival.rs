//! How a game comes to the table, and the way back to the one that it replaces.

use yukon_library::GameId;
use yukon_library::game::Game;

use super::{Context, Done};
use crate::messages::Event;

#[derive(Default)]
pub(crate) struct Arrival {
    /// What the player visited, if they had the game already and it was resumed.
    pub visited: Option<Game>,
    /// Whether that was a daily of which some try is won.
    pub is_won_daily: bool,
    /// The game in progress that it replaced.
    pub left: Option<GameId>,
    /// Whether that one was given up.
    pub is_loss: bool,
}

impl Context {
    /// Stores a new game and puts it on the table.
    pub fn begin(&mut self, mut game: Game) -> Done {
        if game.id == GameId::default() {
            game.id = GameId::new(self.now.ms, self.random.next() % 1_000_000);
        }
        self.date_change(&mut game);
        let done = self.arrive_at(game.clone(), None);
        self.save(&game);
        done
    }

    pub fn arrive_at(&mut self, game: Game, visited: Option<Game>) -> Done {
        let mut arrival = self.way_back_from(&game);
        arrival.visited = visited.or(arrival.visited);
        if game.id.is_stored() {
            self.arrival.set(&game, arrival);
        }
        self.chose_rules = false;
        let say = self.words.introduction(&game);
        self.put_on_table(game);
        Done { events: vec![Event::Dealt], ..Done::saying(say) }
    }

    /// Whether a link or a file has just led back to this game, which the player had begun.
    pub fn has_returned_to(&self, game: &Game) -> bool {
        self.arrival.get(game).is_some_and(|arrival| arrival.visited.is_some())
    }

    /// Leaving a game unfinished must not keep its choices out of the player's skill.
    fn leave(&mut self, game: &Game, next: &Game) -> Arrival {
        if game.is_measurable() && next.id.is_stored() {
            self.library.set_ungraded(&game.id, true);
        }
        Arrival { left: Some(game.id.clone()), ..Arrival::default() }
    }

    fn way_back_from(&mut self, next: &Game) -> Arrival {
        let Some(ours) = self.in_play.game().filter(|ours| ours.puzzle().is_none()) else {
            // A window that opens on another game, or comes from a puzzle, has left the one that
            // was played last.
            let last = self.library.bookmark().current.filter(|id| *id != next.id);
            let last = last.and_then(|id| self.library.game(&id));
            return last
                .filter(|it| it.facts.is_unfinished())
                .map(|it| self.leave(&it, next))
                .unwrap_or_default();
        };
        let earlier = self.arrival.take(ours).unwrap_or_default();
        if ours.id == next.id {
            earlier
        } else if ours.facts.is_unfinished() {
            self.leave(&ours.clone(), next)
        } else {
            // Passing through a game that was not played keeps the way back.
            let left = earlier.left.filter(|id| *id != next.id);
            Arrival { left, is_loss: earlier.is_loss, ..Arrival::default() }
        }
    }
}
