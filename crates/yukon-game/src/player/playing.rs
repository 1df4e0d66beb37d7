//! Moves, undo and redo.

use yukon_core::{Card, Fault, MAX_MOVES, Move, TypedMove};

use super::{Outcome, Player, saying};
use crate::game::Game;
use crate::protocol::{Event, Message, Reply};
use crate::say;

impl Player {
    pub(super) fn play(&mut self, text: &str, auto: bool, turned: &[String]) -> Outcome {
        let mut game = self.game()?.clone();
        let typed: TypedMove = text.parse().map_err(|fault| self.words.read_error(fault))?;
        let step = game.table().resolve(typed);
        let step = step.map_err(|refusal| self.words.refusal_on(game.table(), refusal))?;
        let turned: Result<Vec<Card>, _> = turned.iter().map(|name| name.parse()).collect();
        let turned = turned.map_err(|fault| self.words.read_error(fault))?;
        game.name_turned_cards(step, &turned).map_err(|card| Message {
            code: "not-turned-up",
            message: say!(self.words, "not-turned-up", card = self.words.card(card)),
        })?;
        self.take_turn(game, &[step], auto && self.settings.auto_home)
    }

    pub(super) fn redo(&mut self) -> Outcome {
        let game = self.game()?.clone();
        let turn = game.turns().get(game.cursor()).cloned();
        let turn = turn.ok_or_else(|| self.words.message("nothing-to-redo"))?;
        self.take_turn(game, &turn, false)
    }

    pub(super) fn finish(&mut self) -> Outcome {
        let game = self.game()?.clone();
        let line = game.table().formality().ok_or_else(|| self.words.message("cannot-finish"))?;
        Ok(Reply { say: None, ..self.take_turn(game, &line, false)? })
    }

    pub(super) fn undo(&mut self) -> Outcome {
        let game = self.game()?;
        let last = game.turns()[..game.cursor()].last().map(|turn| (turn[0], turn.len()));
        let moves = game.moves().count();
        let (step, length) = last.ok_or_else(|| self.words.message("nothing-to-undo"))?;
        let say = say!(self.words, "undone", step = self.words.step(step));
        self.take_back_to(moves - length, say)
    }

    pub(super) fn restart(&mut self) -> Outcome {
        self.take_back_to(0, say!(self.words, "restarted"))
    }

    /// Undoes all but the first `moves` moves.
    pub(super) fn take_back_to(&mut self, moves: usize, say: String) -> Outcome {
        let game = self.game()?;
        let undone = game.moves().count().saturating_sub(moves);
        game.go_back_to_move(moves);
        self.commit();
        Ok(Reply { events: vec![Event::Undone { moves: undone }], ..saying(say) })
    }

    pub(super) fn pick(&mut self, name: &str) -> Outcome {
        let table = self.game()?.table().clone();
        let card = name.parse().map_err(|fault| self.words.read_error(fault))?;
        Ok(saying(self.words.prospects(&table, card)))
    }

    /// Plays a turn in a copy of the game in play, which takes its place if all goes well.
    fn take_turn(&mut self, mut game: Game, moves: &[Move], auto_home: bool) -> Outcome {
        let events = game.play(moves, auto_home).map_err(|refusal| self.words.refusal(refusal))?;
        if game.moves().count() > MAX_MOVES {
            return Err(self.words.read_error(Fault::TooManyMoves));
        }
        game.facts.begun = true;
        self.game = Some(game);
        self.commit();
        let say = self.words.narration(&events);
        Ok(Reply { events: events.into_iter().map(Event::from).collect(), ..saying(say) })
    }
}
