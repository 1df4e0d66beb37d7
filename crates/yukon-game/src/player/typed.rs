//! Tables and records as people type them, and what the player is told was read.

use std::cell::Cell;

use yukon_core::{Fault, MAX_INPUT_BYTES, Rules, excerpt};
use yukon_puzzles::Number;
use yukon_typed::Reading;

use super::dailies::deal_of;
use super::{OrRefusal, Player, saying};
use crate::daily::Daily;
use crate::date::Day;
use crate::game::Game;
use crate::protocol::{Message, Reply, View};
use crate::puzzles::Which;
use crate::say;

impl Player {
    /// A text's game. It is a daily if it names one as its deal, or has the date of one whose
    /// cards it holds. It is a puzzle if it names one.
    pub(super) fn read_record(&mut self, text: &str, today: Day) -> OrRefusal<Game> {
        let (named, puzzle) = (Cell::new(None), Cell::new(None));
        let named_start = |name: &str| {
            named.set(Daily::named(name, today));
            puzzle.set(Number::read(name));
            let board = puzzle.get().map(|number| number.puzzle().position.layout().into());
            board.or_else(|| named.get().map(|daily| deal_of(daily).into()))
        };
        let reading =
            yukon_typed::read(text, &named_start).map_err(|it| self.words.typed_error(it))?;
        let dated = reading.daily.as_ref().map(|(line, date)| {
            let fault = Fault::NotADeal(excerpt(&format!("daily:{date}")));
            Day::parse(date).ok_or_else(|| self.words.read_error(fault.on(*line)))
        });
        let (dated, record) = (dated.transpose()?, &reading.record);
        let (mut game, rules) = (Game::inheriting(record, &[]), record.start().rules());
        if let Some(number) = puzzle.get() {
            return Ok(Which::Numbered(number).claim(game));
        }
        self.note_reading(&reading);
        if record.start().deal().is_none() {
            game = game.with_cards_named_in_play().unwrap_or(game);
        }
        game.daily = match (named.get(), dated) {
            (Some(daily), _) => Some(daily.day),
            (None, Some(day)) if record.start().deal() == Some(deal_of(Daily { rules, day })) => {
                Some(day)
            }
            (None, Some(day)) => {
                let message = say!(self.words, "daily-other-deal", date = self.words.date(day));
                self.notices.push(Message { code: "import-warning", message });
                None
            }
            (None, None) => None,
        };
        Ok(game)
    }

    /// What a typed table was read as, for the player to confirm before anything starts.
    pub(super) fn read_table(&self, bytes: &[u8]) -> OrRefusal {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(self.words.read_error(Fault::TooLarge));
        }
        let Reading { record, is_own_form, .. } =
            yukon_typed::read(&yukon_typed::decode(bytes), &|_| None)
                .map_err(|error| self.words.typed_error(error))?;
        if is_own_form || record.start().deal().is_some() {
            return Ok(Reply::default());
        }
        let game = Game::inheriting(&record, &[]);
        let preview = Some(View::of(&game, game.table(), record.moves().len()));
        Ok(Reply { preview, text: Some(record.to_string()), ..saying(self.words.read_as(&record)) })
    }

    /// A table that names no game is Yukon's. That is said if the player may have meant another.
    fn note_reading(&mut self, Reading { record, names_game, is_own_form, .. }: &Reading) {
        if !is_own_form {
            self.notices.push(Message { code: "read-as", message: self.words.read_as(record) });
        }
        let on_table = self.in_play.game().map(|game| game.table().rules());
        let mut likely = on_table.into_iter().chain([self.chosen_rules()]);
        if let Some(rules) = likely.find(|&rules| rules != Rules::Yukon)
            && record.start().deal().is_none()
            && !names_game
        {
            let message = say!(self.words, "table-untitled", game = rules.name());
            self.notices.push(Message { code: "import-warning", message });
        }
    }
}
