//! Starting a game, and returning to one.

use yukon_core::{Deal, Record};

use super::{Answer, Outcome, Player, saying};
use crate::daily::named_day;
use crate::date::Day;
use crate::game::Game;
use crate::library::PRACTICE;
use crate::protocol::{Event, NewGame, Reply};
use crate::thought::{Dealer, Task};
use crate::{Level, Thought};

impl Player {
    pub(super) fn new_game(&mut self, source: NewGame) -> Outcome<Answer> {
        let NewGame { deal, text, data, practice } = source;
        let mut game = match (deal, text, data) {
            (None, None, None) => return Ok(self.fresh_deal()),
            (Some(deal), None, None) => match named_day(&deal, Day::at(self.now)) {
                Some(day) => return Ok(dealing(Dealer::daily(day))),
                None => {
                    let deal = deal.parse().map_err(|fault| self.words.read_error(fault))?;
                    self.dealt(deal, None)
                }
            },
            (None, Some(text), None) => self.read_game(text.as_bytes())?,
            (None, None, Some(data)) => self.read_game(&data.0)?,
            _ => return Err(self.words.message("one-source")),
        };
        if practice == Some(true) {
            game.id = PRACTICE.to_owned();
            game.facts.uncounted = true;
        }
        Ok(self.begin(game).into())
    }

    pub(super) fn resume(&mut self) -> Outcome<Answer> {
        match self.library.current_game() {
            Some(game) if !game.table().is_won() => Ok(self.put_on_table(game).into()),
            _ => Ok(self.fresh_deal()),
        }
    }

    pub(super) fn open(&mut self, id: Option<String>) -> Outcome {
        let id = id.or_else(|| {
            let bookmark = self.library.bookmark()?;
            let is_ours = self.game.as_ref().is_none_or(|game| game.id == bookmark.current);
            if is_ours { bookmark.previous } else { Some(bookmark.current) }
        });
        let id = id.ok_or_else(|| self.words.message("no-earlier-game"))?;
        let game = self.stored_game(&id)?;
        self.library.make_current(&game.id);
        Ok(self.put_on_table(game))
    }

    pub(super) fn dealt(&mut self, deal: Deal, daily: Option<Day>) -> Game {
        let mut game = self.inheriting(&Record::new(deal), &[]);
        game.daily = daily;
        game
    }

    pub(super) fn inheriting(&mut self, record: &Record, undone: &[yukon_core::Move]) -> Game {
        let id = format!("{}-{:06}", self.now, self.dice.roll() % 1_000_000);
        Game::inheriting(id, record, undone)
    }

    /// Makes a new game the current one. The one that it replaces stays in the library.
    pub(super) fn begin(&mut self, game: Game) -> Reply {
        let reply = self.put_on_table(game);
        self.commit();
        reply
    }

    fn put_on_table(&mut self, game: Game) -> Reply {
        let say = self.words.introduction(&game);
        if self.game.as_ref().is_none_or(|ours| ours.id != game.id) {
            let _ = self.set_clock(false);
        }
        self.game = Some(game);
        Reply { events: vec![Event::Dealt], ..saying(say) }
    }

    fn fresh_deal(&mut self) -> Answer {
        let level = self.settings.difficulty;
        if self.settings.winnable_only || level != Level::Any {
            return dealing(Dealer::fresh(self.dice.roll(), level));
        }
        let deal = self.dice.deal();
        let game = self.dealt(deal, None);
        self.begin(game).into()
    }
}

fn dealing(dealer: Dealer) -> Answer {
    Thought { stamp: None, task: Task::Deal(dealer) }.into()
}
