//! "Show me": a winning line, played a move at a time until the player takes over.

use yukon_core::{Move, Target};
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal, Shown};
use crate::messages::{Action, Command, FollowUp, Prompt, PromptKind};
use crate::{play, say};

const PACE_MS: u64 = 800;
/// Cards that only go home need no study.
const HOMEWARD_PACE_MS: u64 = 150;

#[derive(Default)]
pub(crate) struct Showing {
    line: Vec<Move>,
    /// How many of the line's moves have been played.
    played: usize,
    is_paused: bool,
    /// How often it was paused, so that going on is a new follow-up.
    pauses: usize,
}

impl Showing {
    pub fn begin(&mut self, cx: &mut Context, game: &Game, line: Vec<Move>) {
        // Real cards cannot keep up with a win that plays itself.
        *self = Showing { line, is_paused: game.follows_real_cards(), ..Showing::default() };
        cx.shown.set(game, Shown::Win);
    }

    pub fn play_next(&mut self, cx: &mut Context) -> OrRefusal {
        let game = cx.draft()?;
        let Some(step) = self.next_move(cx, &game) else { return cx.refuse("outdated") };
        let done = play::take_turn(cx, game, &[step], false)?;
        self.played += 1;
        let game = cx.current_game()?;
        cx.shown.set(&game, Shown::Win);
        Ok(done)
    }

    pub fn pause(&mut self, cx: &mut Context, is_paused: bool) {
        let _ = cx.attend_to_game();
        (self.is_paused, self.pauses) = (is_paused, self.pauses + 1);
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let step = self.next_move(cx, game)?;
        let (number, count, name) = (self.played + 1, self.line.len(), cx.words.step(step));
        let text = say!(cx.words, "showing", number = number, count = count, step = name);
        let toggle = if self.is_paused { Action::GoOn } else { Action::Pause };
        let choices = vec![
            (toggle, Command::ShowPause { paused: !self.is_paused }),
            (Action::NextMove, Command::ShowNext),
            (Action::Stop, Command::Dismiss),
        ];
        Some(Prompt { step: Some(step), ..cx.prompt(PromptKind::Showing, text, choices) })
    }

    pub fn follow_up(&self, cx: &Context, game: &Game) -> Option<FollowUp> {
        let step = self.next_move(cx, game).filter(|_| !self.is_paused)?;
        let after_ms = if step.target == Target::Foundation { HOMEWARD_PACE_MS } else { PACE_MS };
        let key = format!("show {} {}", game.stamp(), self.pauses);
        Some(FollowUp { key, command: Command::ShowNext, after_ms })
    }

    fn next_move(&self, cx: &Context, game: &Game) -> Option<Move> {
        self.line.get(self.played).copied().filter(|_| cx.shows(game, Shown::Win))
    }
}
