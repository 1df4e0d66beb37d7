//! Moves, undo and redo.

use yukon_core::{ColumnMove, Fault, MAX_MOVES, Move, Refusal, Table, TypedMove};

use super::in_play::Draft;
use super::{OrRefusal, Player, saying};
use crate::protocol::{Event, Reply};
use crate::say;

impl Player {
    pub(super) fn play(&mut self, text: &str, auto: bool, turned: &[String]) -> OrRefusal {
        let mut game = self.draft()?;
        let step = self.meant_move(game.table(), text)?;
        let turned = self.named_cards(turned)?;
        let named = game.name_turned_cards(step, &turned);
        named.map_err(|card| self.words.not_turned_up(game.table(), card))?;
        if let Err(Refusal::UnknownCard(column)) = game.position().clone().play(step) {
            // Only Aces can lie between the card that moves and one that turns up.
            let aces = game.table().face_up(column).iter().take_while(|&&card| card != step.card);
            return Err(match Vec::from_iter(aces.copied()) {
                aces if aces.is_empty() || !turned.is_empty() => {
                    self.words.which_card(column, &turned, None)
                }
                aces => self.words.which_card_under(column, aces),
            });
        }
        // In a puzzle every move counts, so none is made for the player.
        let auto_home = auto && self.settings.auto_home && game.puzzle().is_none();
        self.take_turn(game, &[step], auto_home)
    }

    /// The move that is typed by its card, or else by its column.
    pub(super) fn meant_move(&self, table: &Table, text: &str) -> OrRefusal<Move> {
        match (text.parse::<TypedMove>(), text.parse::<ColumnMove>()) {
            (Ok(typed), _) => {
                table.resolve(typed).map_err(|refusal| self.words.refusal_on(table, refusal))
            }
            (_, Ok(typed)) => table.resolve_from_column(typed).map_err(|refusal| {
                let refused = self.words.refusal_on(table, refusal);
                self.words.with_choices(refused, &table.moves_from_column(typed))
            }),
            (Err(fault), _) => Err(self.words.read_error(fault)),
        }
    }

    pub(super) fn redo(&mut self) -> OrRefusal {
        let game = self.draft()?;
        match game.next_turn() {
            turn if turn.is_empty() => Err(self.words.message("nothing-to-redo")),
            turn => self.take_turn(game, &turn, false).inspect(|_| self.tell_whole_turn()),
        }
    }

    pub(super) fn finish(&mut self) -> OrRefusal {
        let game = self.draft()?;
        let line = game.table().formality().ok_or_else(|| self.words.message("cannot-finish"))?;
        let reply = self.take_turn(game, &line, false)?;
        self.tell_whole_turn();
        Ok(Reply { say: None, ..reply })
    }

    pub(super) fn undo(&mut self) -> OrRefusal {
        let game = self.draft()?;
        let turn = game.last_turn();
        let &step = turn.first().ok_or_else(|| self.words.message("nothing-to-undo"))?;
        let say = say!(self.words, "undone", step = self.words.step(step));
        let moves = game.moves().len() - turn.len();
        Ok(self.take_back(game, moves, say))
    }

    pub(super) fn restart(&mut self) -> OrRefusal {
        let game = self.draft()?;
        Ok(self.take_back(game, 0, say!(self.words, "restarted")))
    }

    /// Undoes all but the first `moves` moves.
    pub(super) fn take_back(&mut self, mut game: Draft, moves: usize, say: String) -> Reply {
        let undone = game.moves().len().saturating_sub(moves);
        let events = game.follows_real_cards().then(|| game.events_since(moves));
        game.go_back_to(moves);
        self.commit(game);
        self.tell_taken_back(&events.unwrap_or_default());
        Reply { events: vec![Event::Undone { moves: undone }], ..saying(say) }
    }

    pub(super) fn pick(&mut self, name: &str) -> OrRefusal {
        let game = self.attend_to_game()?;
        let card = name.parse().map_err(|fault| self.words.read_error(fault))?;
        Ok(saying(self.words.prospects(game.table(), card)))
    }

    pub(super) fn take_turn(
        &mut self,
        mut game: Draft,
        moves: &[Move],
        auto_home: bool,
    ) -> OrRefusal {
        let shows_plan = self.shows_plan(&game);
        let events = game.play(moves, auto_home).map_err(|refusal| self.words.refusal(refusal))?;
        if game.moves().len() > MAX_MOVES {
            return Err(self.words.read_error(Fault::TooManyMoves));
        }
        self.note_first_move(&mut game);
        self.commit(game);
        if shows_plan {
            self.follow_plan();
        }
        let say = self.words.narration(&events);
        Ok(Reply { events: events.into_iter().map(Event::from).collect(), ..saying(say) })
    }

    pub(super) fn note_first_move(&mut self, game: &mut Draft) {
        if game.facts.begun.is_none() {
            game.facts.begun = Some(match game.facts.uncounted {
                true => self.library.order_at(self.now),
                false => self.library.take_order(self.now),
            });
        }
    }
}
