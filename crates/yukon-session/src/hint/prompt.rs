//! A hint as it stands on the table, and what is offered with it.

use yukon_coach::{Advice, Reason};
use yukon_library::game::Game;

use super::wording::{Stage, hint_text};
use crate::context::{Choice, Context, MOST_OFFERS};
use crate::messages::{Action, Command, Plan, Prompt, PromptKind};
use crate::say;

/// `followed` moves of the plan have been played already.
pub(super) fn of(
    cx: &Context,
    game: &Game,
    advice: &Advice,
    stage: Stage,
    followed: usize,
) -> Option<Prompt> {
    if is_over(game, advice) {
        let text = say!(cx.words, "real-game-over");
        return Some(cx.prompt(PromptKind::Stuck, text, cx.ways_back(game)));
    }
    let (step, text) = (advice.step?, hint_text(&cx.words, game, advice, stage, followed));
    let play = (Action::PlayHint, Command::play(step));
    let at = |action, step| (action, Command::Plan { step });
    let (lit, plan, choices) = match stage {
        Stage::Place => (None, None, vec![(Action::ShowMove, Command::Hint)]),
        Stage::Move if is_dead_end(advice) => (Some(step), None, ways_back_or(cx, game, play)),
        Stage::Move => {
            let whole = (advice.plan.len() > 1).then(|| at(Action::ShowPlan, 0));
            let choices = [Some(play), whole, real_table_offer(game)];
            (Some(step), None, choices.into_iter().flatten().collect())
        }
        Stage::Plan(index) => {
            let choices = vec![
                play,
                at(Action::Earlier, index.saturating_sub(1)),
                at(Action::Later, index + 1),
            ];
            let plan = Plan::of(game.table(), &advice.plan, index, followed);
            ((index == 0).then_some(step), Some(plan), choices)
        }
    };
    let covering = advice.goal.and_then(|goal| game.table().face_up(goal).first());
    let mut prompt = cx.prompt(PromptKind::Hint, text, choices);
    if let Stage::Plan(index) = stage {
        let enabled = [index == 0, index > 0, index + 1 < advice.plan.len()];
        prompt.offers.iter_mut().zip(enabled).for_each(|(offer, enabled)| offer.enabled = enabled);
    }
    Some(Prompt {
        step: lit,
        cards: covering.filter(|_| stage == Stage::Place).into_iter().copied().collect(),
        goal: advice.goal.map(|column| column.number()),
        plan,
        ..prompt
    })
}

pub(super) fn is_dead_end(advice: &Advice) -> bool {
    matches!(advice.reason, Reason::NoWayForward | Reason::NoWayFound)
}

/// Nobody plays a lost game out with real cards.
pub(super) fn is_over(game: &Game, advice: &Advice) -> bool {
    matches!(advice.reason, Reason::NoWayForward | Reason::Stuck) && game.follows_real_cards()
}

/// The ways back from a dead game, with playing it out last.
fn ways_back_or(cx: &Context, game: &Game, play: Choice) -> Vec<Choice> {
    let mut choices = cx.ways_back(game);
    // Undo is always at hand, and the hint needs the room.
    choices.retain(|(action, _)| *action != Action::Undo);
    if choices.len() == MOST_OFFERS {
        choices.retain(|(action, _)| *action != Action::Why);
    }
    [choices, vec![play]].concat()
}

/// The coach's hint takes the place of the prompt that would offer to finish.
fn real_table_offer(game: &Game) -> Option<Choice> {
    match game.is_coached() {
        true => game.table().formality().map(|_| (Action::Finish, Command::Finish)),
        false => game.follows_real_cards().then_some((Action::Coach, Command::Coach { on: true })),
    }
}
