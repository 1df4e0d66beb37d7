//! A pause, which stops the clock and has the front end hide the cards. Anything that the player
//! does at the table ends it.

use crate::context::{Context, Done, OrRefusal};
use crate::messages::{Action, Command, Prompt, PromptKind};
use crate::say;

pub(crate) fn switch(cx: &mut Context, paused: bool) -> OrRefusal {
    if !paused {
        return cx.attend_to_game().map(|_| Done::default());
    }
    let game = cx.current_game()?;
    cx.in_play.pause.set(&game, ());
    cx.set_clock(false);
    Ok(Done::default())
}

pub(crate) fn prompt(cx: &Context) -> Option<Prompt> {
    let go_on = (Action::GoOn, Command::Pause { paused: false });
    let prompt = || cx.prompt(PromptKind::Paused, say!(cx.words, "paused"), vec![go_on]);
    cx.in_play.is_paused().then(prompt)
}
