//! An optional guard: before a blunder, judged from the face-up cards, it asks once.

use yukon_coach::{Decision, Grade, Grading, doubt};
use yukon_core::Move;
use yukon_library::Help;
use yukon_library::game::Game;
use yukon_library::puzzles::as_listed;

use crate::context::{Context, Done, OrRefusal, Shown};
use crate::messages::{Action, Command, Prompt, PromptKind, Typed};
use crate::play;
use crate::review::warning::Warning;
use crate::why::teller::{Teller, Told, tell};
use crate::work::{Sliced, until};

type Blunder = (Move, Decision);

/// The move that the guard last spoke of.
#[derive(Default)]
pub(crate) struct Guard(Option<Blunder>);

/// The work of grading a move. Most need none, and are played at once.
pub(crate) fn check(
    cx: &mut Context,
    step: &Typed<Move>,
) -> OrRefusal<Option<Sliced<Option<Blunder>>>> {
    if !cx.settings.second_thought {
        return Ok(None);
    }
    let game = cx.draft()?;
    let step = as_listed(play::read_move(cx, game.table(), step.clone())?);
    let has_asked = game.facts.second_thoughts.contains(&game.note_of_second_thought(step));
    let is_guarded = game.puzzle().is_none() && game.facts.won.is_none() && !has_asked;
    let grading = is_guarded.then(|| doubt(game.table(), step)).flatten();
    Ok(grading.map(|grading| {
        Sliced::new(async move {
            let decision = until(grading, Grading::advance).await.decisions.pop()?;
            (decision.grade == Grade::Blunder).then_some((step, decision))
        })
    }))
}

impl Guard {
    pub fn speak(&mut self, cx: &mut Context, blunder: Blunder) -> OrRefusal {
        let game = cx.current_game()?;
        let note = game.note_of_second_thought(blunder.0);
        cx.change_facts(&game.id, |facts| facts.second_thoughts.extend([note]));
        cx.note_help(&game, Help::Hint);
        cx.shown.set(&game, Shown::SecondThought);
        self.0 = Some(blunder);
        Ok(Done { say: self.prompt(cx, &game).map(|prompt| prompt.text), ..Done::default() })
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let ((step, decision), table) = (self.0.as_ref()?, game.table());
        let mut teller = Teller::new(&cx.words);
        tell!(teller, "second-thought", step = *step);
        let warning = Warning::of(table, *step, decision, None);
        let goal = warning.as_ref().and_then(Warning::column).map(|column| column.number());
        let Told { text, cards } =
            warning.into_iter().fold(teller, |teller, it| it.tell_before(teller)).finish();
        let anyway = vec![(Action::PlayAnyway, Command::play(*step))];
        Some(Prompt { cards, goal, ..cx.prompt(PromptKind::SecondThought, text, anyway) })
    }
}
