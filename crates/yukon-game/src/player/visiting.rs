//! Opening a link, a file or the daily: the game that the player has from there, or a new one.

use std::sync::Arc;

use yukon_core::Table;

use super::{Answer, Player};
use crate::daily::Daily;
use crate::game::{Game, cards_digest};
use crate::protocol::{Reply, Status};
use crate::statistics::Summary;
use crate::thought::{Dealer, Found, LookingBack, Question, Task, Visited, finish};
use crate::{Thought, say};

impl Player {
    pub(super) fn visit_game(&mut self, game: Game) -> Answer {
        if game.puzzle().is_some() {
            return self.begin(game, None).into();
        }
        let question = Question::Tries { cards: cards_digest(game.first_start()) };
        match LookingBack::new(&mut self.library, question) {
            looking if looking.has_reader() => {
                Thought::new(Task::Visit(Visited::Game(game), looking)).into()
            }
            looking => self.end_visit(Visited::Game(game), looking).into(),
        }
    }

    pub(super) fn visit_daily(&mut self, daily: Daily) -> Answer {
        let looking = LookingBack::new(&mut self.library, Question::Dailies { day: daily.day });
        Thought::new(Task::Visit(Visited::Daily(Dealer::daily(daily)), looking)).into()
    }

    /// Resumes the latest game that has all of the visited one's moves, or else begins that.
    pub(super) fn end_visit(&mut self, visited: Visited, looking: LookingBack) -> Reply {
        let mut visited = match visited {
            Visited::Game(game) => game,
            Visited::Daily(mut dealer) => Game::dealt(finish(|| dealer.advance()), dealer.day),
        };
        let daily = Daily::of(&visited).filter(|_| visited.tree().is_empty());
        if let Some(daily) = daily {
            visited.id = daily.first_try_id();
        }
        let mut tries = match looking.conclude(&mut self.library) {
            Found::Games(entries) => Vec::from_iter(entries.into_iter().map(|entry| entry.game)),
            _ => Vec::new(),
        };
        tries.sort_by_key(|game| {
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
        let cards = cards_digest(visited.first_start());
        let has_won = tries.iter().any(|game| game.cards == cards && game.facts.won.is_some());
        self.memory.won_daily = daily.filter(|_| has_won);
        if self.memory.won_daily.is_some() {
            // A try that has no move yet would look as if the daily had been dealt again.
            tries.retain(|game| game.facts.begun.is_some());
        }
        let mut games = tries.iter().rev().filter_map(|game| self.library.game(&game.id));
        let mut found = games.find(|game| game.has_lines_of(&visited));
        let mut is_as_opened = false;
        if !visited.tree().is_empty() {
            let source = visited.clone();
            visited.open_at(&source);
            if let Some(game) = &mut found {
                is_as_opened = game.open_at(&source);
                self.library.save(game);
            }
        }
        match found {
            Some(game) if is_as_opened => self.arrive_at(game, None),
            Some(game) if self.memory.won_daily.is_some() && has_its_own_prompt(game.table()) => {
                let say = Some(say!(self.words, "daily-won-before"));
                Reply { say, ..self.arrive_at(game, Some(visited)) }
            }
            Some(game) if game.facts.begun.is_some() => self.arrive_at(game, Some(visited)),
            Some(game) => self.arrive_at(game, None),
            None => self.begin(visited, None),
        }
    }
}

/// Whether the table's prompt will take the place of the one that says how the game arrived.
fn has_its_own_prompt(table: &Table) -> bool {
    Status::of(table) != Status::Playing || table.formality().is_some()
}
