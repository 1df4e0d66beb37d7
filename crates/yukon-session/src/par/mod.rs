//! Par: how the coach does on the cards of a game that has ended. It sees no face-down card.

mod score;
mod search;

use std::cmp::Ordering;

use yukon_library::GameId;
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::messages::{Command, FollowUp};
use crate::say;
use crate::words::Words;
pub(crate) use score::{Aids, Score};
use search::ParSearch;

/// That of the game that ended last.
#[derive(Default)]
pub(crate) struct Par(Option<(GameId, Score, Aids)>);

/// Whether the game is won, stuck or given up, with moves that could be set against another's.
pub(crate) fn has_ended(game: &Game) -> bool {
    let is_over = || game.facts.first_result().is_some() || game.table().is_stuck();
    let has_moves = game.facts.won.is_some() || game.moves().len() > 0;
    game.id.is_stored() && game.knows_every_card() && has_moves && is_over()
}

/// Whether its end is what the player is looking at, as it is not once they play on.
pub(crate) fn shows_its_end(cx: &Context, game: &Game) -> bool {
    let is_as_given_up = game.facts.is_lost() && Some(game.facts.played) <= game.facts.loss();
    let is_at_end = || game.table().is_won() || game.table().is_stuck() || is_as_given_up;
    has_ended(game) && (is_at_end() || game.facts.challenge.is_some() && cx.has_returned_to(game))
}

pub(crate) fn search(cx: &mut Context) -> OrRefusal<ParSearch> {
    let game = cx.current_game()?;
    if !has_ended(&game) {
        return cx.refuse("not-finished");
    }
    let tries = cx.library.read_tries_of(&game);
    Ok(ParSearch::new(game, tries))
}

impl Par {
    pub fn follow_up(&self, cx: &Context, game: &Game) -> Option<FollowUp> {
        let is_due = self.aids(game).is_none() && shows_its_end(cx, game);
        let key = || format!("par {}", game.id);
        is_due.then(|| FollowUp { key: key(), command: Command::Par, after_ms: 0 })
    }

    pub fn keep(&mut self, cx: &mut Context, search: ParSearch, coach: Score) {
        let aids = Aids::among(&search.tries.conclude(&mut cx.library), &search.game);
        self.0 = Some((search.game.id, coach, aids));
    }

    /// What the player had in this game, once its par is known.
    pub fn aids(&self, game: &Game) -> Option<Aids> {
        let (_, _, aids) = self.0.as_ref().filter(|(id, ..)| *id == game.id)?;
        Some(aids.and_those_of(game))
    }

    /// How the player's score stands to the coach's.
    pub fn sentence(&self, words: &Words, game: &Game, ours: &Score) -> Option<String> {
        let (aids, (_, coach, _)) = (self.aids(game)?, self.0.as_ref()?);
        let (count, par) = (ours.own_moves.len(), coach.own_moves.len());
        // The coach takes no move back.
        let had_more = aids.any() || game.facts.undone;
        Some(match (ours.won, coach.won, count.cmp(&par)) {
            (false, false, _) => say!(words, "par-both-lost"),
            (false, true, _) => say!(words, "par-coach-won", par = par),
            (true, true, _) if game.facts.saw_solution() => say!(words, "par-coach-won", par = par),
            (true, false, _) if had_more => say!(words, "par-coach-lost"),
            (true, false, _) => say!(words, "par-only-you-won"),
            (true, true, Ordering::Less) if !had_more => {
                say!(words, "par-beaten", count = count, par = par)
            }
            (true, true, Ordering::Equal) if !had_more => say!(words, "par-matched", par = par),
            (true, true, _) => say!(words, "par-both-won", count = count, par = par),
        })
    }
}
