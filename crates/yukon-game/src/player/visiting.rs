//! Opening a link, a file or the daily: the game that the player has from there, or a new one.

use std::sync::Arc;

use super::{Answer, Player};
use crate::Thought;
use crate::date::Day;
use crate::game::{Game, cards_digest};
use crate::lean;
use crate::protocol::Reply;
use crate::statistics::Summary;
use crate::thought::{Dealer, Found, LookingBack, Question, Task, Visited, finish};

impl Player {
    pub(super) fn visit_game(&mut self, game: Game) -> Answer {
        let question = Question::Tries { cards: cards_digest(game.first_start()) };
        match LookingBack::new(&mut self.library, question) {
            looking if looking.has_reader() => {
                Thought::new(Task::Visit(Visited::Game(game), looking)).into()
            }
            looking => self.end_visit(Visited::Game(game), looking).into(),
        }
    }

    pub(super) fn visit_daily(&mut self, day: Day) -> Answer {
        let looking = LookingBack::new(&mut self.library, Question::Dailies { day });
        Thought::new(Task::Visit(Visited::Daily(Dealer::daily(day)), looking)).into()
    }

    /// Resumes the latest game that has all of the visited one's moves, or else begins that.
    pub(super) fn end_visit(&mut self, visited: Visited, looking: LookingBack) -> Reply {
        let visited = match visited {
            Visited::Game(game) => game,
            Visited::Daily(mut dealer) => {
                let mut game = Game::dealt(finish(|| dealer.advance()), dealer.day);
                // A day's first try has one id everywhere, so that devices' copies of it merge.
                game.id = dealer.day.map(|day| format!("{}-0", day.first_ms())).unwrap_or_default();
                game
            }
        };
        let mut tries = match looking.conclude(&mut self.library) {
            Found::Games(entries) => Vec::from_iter(entries.into_iter().map(|entry| entry.game)),
            Found::Statistics { .. } => Vec::new(),
        };
        lean::sort_by_key(&mut tries, |game| {
            (game.facts.begun.is_some(), !game.facts.is_lost(), game.facts.played)
        });
        // The game on the table comes first, and may be newer than the reading of the others.
        tries.extend(self.in_play.game().map(|game| Arc::new(Summary::of(game))));
        tries.retain(|game| {
            (visited.daily.is_none() || visited.daily == game.daily)
                && (visited.facts.uncounted || !game.facts.uncounted)
                // An opened file is not what a link to the bare deal means, until it is played.
                && (visited.facts.inherited || !game.facts.inherited || game.facts.begun.is_some())
        });
        let mut games = tries.iter().rev().filter_map(|game| self.library.game(&game.id));
        match games.find(|game| game.has_lines_of(&visited)) {
            Some(game) if game.facts.begun.is_some() => self.arrive_at(game, Some(visited)),
            Some(game) => self.arrive_at(game, None),
            None => self.begin(visited, None),
        }
    }
}
