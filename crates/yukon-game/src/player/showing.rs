//! "Show me": a winning line, played a move at a time until the player takes over.

use super::memory::{Given, Showing};
use super::{OrRefusal, Player, saying};
use crate::game::Game;
use crate::protocol::{Reply, Verdict};
use crate::say;
use crate::thought::HintStage;

impl Player {
    pub(super) fn show_next(&mut self) -> OrRefusal {
        let game = self.draft()?;
        let showing = self.take_showing(&game).ok_or_else(|| self.words.message("outdated"))?;
        let next = Vec::from_iter(showing.line.get(showing.played).copied());
        let reply = self.take_turn(game, &next, false)?;
        self.keep_showing(Showing { played: showing.played + 1, ..showing });
        Ok(reply)
    }

    pub(super) fn pause_showing(&mut self, is_paused: bool) -> Reply {
        if let Some(showing) = self.attend_to_game().ok().and_then(|game| self.take_showing(&game))
        {
            self.keep_showing(Showing { is_paused, pauses: showing.pauses + 1, ..showing });
        }
        Reply::default()
    }

    /// Puts away help or, if none stands, what was said on arriving. Putting away the coach's hint
    /// stops the coach.
    pub(super) fn dismiss(&mut self) -> Reply {
        let Ok(game) = self.attend_to_game() else { return Reply::default() };
        let is_coaching = self.about_coaching(&game).is_some_and(|prompt| prompt.dismissible);
        match self.memory.help.take(&game) {
            Some(Given::Showing(_)) => return saying(say!(self.words, "stopped")),
            None | Some(Given::Hint(_, HintStage::Move) | Given::Verdict(Verdict::Unknown))
                if is_coaching =>
            {
                return self.switch_coach(false).unwrap_or_default();
            }
            Some(_) => {}
            None => {
                self.memory.arrival.take(&game);
                self.library.offer(None);
            }
        }
        Reply::default()
    }

    /// The win on show, if it has moves left.
    pub(super) fn showing(&self, game: &Game) -> Option<&Showing> {
        match self.memory.help.get(game)? {
            Given::Showing(showing) => Some(showing).filter(|it| it.played < it.line.len()),
            _ => None,
        }
    }

    fn take_showing(&mut self, game: &Game) -> Option<Showing> {
        self.showing(game)?;
        match self.memory.help.take(game)? {
            Given::Showing(showing) => Some(showing),
            _ => None,
        }
    }

    fn keep_showing(&mut self, showing: Showing) {
        if let Some(game) = self.in_play.game().filter(|_| showing.played < showing.line.len()) {
            self.memory.help.set(game, Given::Showing(showing));
        }
    }
}
