//! One position of a reviewed game, and what is said there.

use yukon_coach::Grades;
use yukon_core::{Move, Position, Record};
use yukon_library::game::Game;

use super::decisions;
use super::messages::{Preview, ReviewCursor};
use super::truth::Loss;
use crate::context::{Context, Done, OrRefusal};
use crate::messages::{Command, Message, Plan, View};
use crate::say;
use crate::why::messages::Why;

/// What the latest review found.
pub(super) struct Reviewed {
    /// The game at the end of the line that was reviewed.
    pub game: Game,
    /// If that is a line that was taken back: the game's own stamp then.
    pub beside: Option<String>,
    pub loss: Option<Loss>,
    /// What would have kept the win, once that is known.
    pub remedy: Vec<Move>,
    pub why: Option<Why>,
    pub grades: Option<Grades>,
}

pub(super) fn preview_at(
    cx: &Context,
    reviewed: Option<&Reviewed>,
    game: &Game,
    at: usize,
) -> OrRefusal<Done<Preview>> {
    let record = record_until(cx, game, at)?;
    let say = match record.moves().last() {
        Some(&step) => say!(cx.words, "preview-move", number = at, step = cx.words.step(step)),
        None => say!(cx.words, "preview-start"),
    };
    let position = record.position();
    let preview = View::of(game, position.table(), at);
    let cursor = cursor(cx, reviewed, game, position, at);
    Ok(Done::saying(say).with(Preview { review: None, preview, cursor, face_down: None }))
}

pub(super) fn record_until(cx: &Context, game: &Game, at: usize) -> OrRefusal<Record> {
    let count = game.moves().len();
    if at > count {
        let message = say!(cx.words, "no-such-move", count = count);
        return Err(Message { code: "no-such-move", message });
    }
    Ok(game.record_of(game.moves().take(at)))
}

pub(super) fn is_as_in_play(cx: &Context, game: &Game) -> bool {
    cx.in_play.game().is_some_and(|ours| ours.id == game.id && ours.steps() == game.steps())
}

fn cursor(
    cx: &Context,
    reviewed: Option<&Reviewed>,
    game: &Game,
    position: &Position,
    at: usize,
) -> ReviewCursor {
    let words = &cx.words;
    let losing = reviewed.filter(|it| it.loss.is_some_and(|loss| loss.number == at + 1));
    let grades = reviewed.and_then(|it| it.grades.as_ref());
    // At the losing move, the summary has the solver's word on what was better.
    let decision = grades.filter(|_| losing.is_none()).and_then(|it| it.decisions.get(at));
    let chance = |at: usize| grades?.chances.get(at).copied();
    let better = losing.map(|it| &it.remedy).or(decision.map(|decision| &decision.better));
    let better = better.filter(|plan| !plan.is_empty());
    let why = reviewed.and_then(|it| it.why.as_ref()).filter(|why| why.at == at);
    let plan = better.map(|plan| Plan::of(position, plan, 0));
    let in_plan = || plan.as_ref().map(|plan| plan.hidden(position));
    let hidden = why.map(|why| why.hidden.clone()).or_else(in_plan).unwrap_or_default();
    let next = game.moves().nth(at);
    let id = if losing.is_some() { "review-next-losing" } else { "review-next" };
    let is_on_table = is_as_in_play(cx, game)
        || reviewed.is_some_and(|it| it.beside.is_some() && it.beside == cx.in_play.stamp());
    ReviewCursor {
        at,
        last: game.moves().len(),
        earlier: at.checked_sub(1),
        later: next.map(|_| at + 1),
        text: match next {
            Some(step) => say!(words, id, number = at + 1, step = words.step(step)),
            None => say!(words, "review-end"),
        },
        next_move: next,
        is_losing_move: losing.is_some(),
        better_move: losing.and(better).map(|plan| plan[0]),
        comment: chance(at).map(|before| {
            let way = losing.and_then(|it| decisions::way_to_win(words, &it.remedy));
            let comment = decisions::comment(words, decision, before, chance(at + 1));
            Vec::from_iter([comment].into_iter().chain(way)).join(" ")
        }),
        plan,
        cards: why.map(|why| why.cards.clone()).unwrap_or_default(),
        hidden,
        play_on: Command::PlayOn { game: (!is_on_table).then(|| game.id.clone()), at },
    }
}
