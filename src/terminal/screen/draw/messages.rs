//! The words under the table: warnings, the latest remark, and what stands.

use ratatui::text::{Line, Span};
use yukon_session::protocol::PromptKind;
use yukon_session::say;

use crate::terminal::screen::paint::{Canvas, wrapped};
use crate::terminal::screen::panels::Scene;
use crate::terminal::screen::state::State;
use crate::terminal::wording::numbered_steps;

/// `marks` are those of the game that the header had no room for.
pub fn lay_out(
    canvas: &Canvas,
    state: &State,
    scene: Option<&Scene>,
    marks: Vec<Span<'static>>,
    width: u16,
) -> Vec<Line<'static>> {
    let (palette, remarks) = (canvas.palette, &state.remarks);
    let warning = state.link.situation.warning.iter().map(|warning| &warning.message);
    let notices = remarks.notices.iter().filter(|notice| !warning.clone().any(|it| it == *notice));
    let alerts = warning.clone().chain(notices).map(|text| (text.clone(), palette.alert));
    let mut paragraphs = Vec::from_iter(alerts);
    if let Some(scene) = scene {
        paragraphs.extend(scene.text.iter().map(|text| (text.clone(), palette.bar)));
    } else {
        paragraphs.push(match () {
            () if state.is_thinking() => (say!(canvas.words, "screen-thinking"), palette.bar),
            () if state.hand.typed.eq_ignore_ascii_case("q") => {
                (say!(canvas.words, "screen-typed-q"), palette.bar)
            }
            () if remarks.greets => (say!(canvas.words, "screen-welcome"), palette.bar),
            () if remarks.is_refusal => (remarks.latest.clone(), palette.alert),
            () => (remarks.latest.clone(), palette.bar),
        });
        let real_moves = state.link.situation.real_moves.clone();
        paragraphs.extend(real_moves.map(|text| (text, palette.good)));
        paragraphs.extend(state.prompt().map(|prompt| {
            let style = match prompt.kind {
                PromptKind::Won
                | PromptKind::PuzzleSolved
                | PromptKind::CanFinish
                | PromptKind::Winnable => palette.good,
                PromptKind::Stuck | PromptKind::PuzzleWrong | PromptKind::Unwinnable => {
                    palette.alert
                }
                _ => palette.bar,
            };
            (prompt.text.clone(), style)
        }));
        let contest = state.link.situation.contest.as_ref();
        paragraphs.extend(contest.map(|contest| (contest.text.clone(), palette.bar)));
        let later = state.prompt().and_then(|prompt| prompt.plan.as_ref()?.arrows.get(1..));
        let later = numbered_steps(canvas.words, later.unwrap_or_default());
        paragraphs.push((later.join(" "), palette.bar));
    }
    paragraphs.retain(|(text, _)| !text.is_empty());
    let lines = paragraphs.into_iter().flat_map(|(text, style)| {
        wrapped(&text, width.into()).into_iter().map(move |line| line.style(style))
    });
    let marks = Line::from_iter(marks.into_iter().flat_map(|mark| [mark, "  ".into()]));
    lines.chain((marks.width() > 0).then_some(marks)).collect()
}
