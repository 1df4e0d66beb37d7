//! "Why?": the lesson of a lost game, and its proof for those who ask.

pub(crate) mod lesson;
pub(crate) mod messages;
mod proof;
pub(crate) mod teller;
pub(crate) mod truth;

use yukon_core::Position;
use yukon_library::game::Game;
use yukon_reasons::Reason;

use crate::context::{Context, Done, MOST_OFFERS, OrRefusal, Shown};
use crate::messages::{Action, Command, HiddenCard, Prompt, PromptKind, Verdict};
use crate::say;
use crate::words::Words;
use crate::work::Sliced;
use messages::{Why, WhyKind, WhyPart};
use teller::Told;
use truth::{Proof, Truth};

type Found = (Truth, Option<Proof>);

/// What was found about the position in play, and the part that is shown: 0 for the lesson.
#[derive(Default)]
pub(crate) struct Reasons {
    found: Option<Found>,
    part: usize,
}

/// The question about a game after `at` moves.
pub(crate) fn search(game: &Game, at: usize) -> Sliced<Found> {
    let (start, moves) = (game.start_position(), game.moves().take(at).collect());
    Sliced::new(async move {
        let truth = Truth::find(start.clone(), moves, false).await;
        let proof = truth.prove(start).await;
        (truth, proof)
    })
}

/// The answer about a position that is proved lost, after `at` moves.
pub(crate) fn of_loss(
    words: &Words,
    truth: &Truth,
    proof: &Proof,
    position: &Position,
    at: usize,
) -> Option<Why> {
    let part =
        |Told { text, cards }| WhyPart { hidden: HiddenCard::among(position, &cards), cards, text };
    let WhyPart { cards, text, hidden } = part(lesson::lesson(words, truth, Some(proof))?);
    let steps = proof.steps(words).into_iter().map(part).collect();
    let (kind, cases, links) = match proof.reason {
        Reason::Circle(_) => (WhyKind::Circle, Vec::new(), steps),
        Reason::Cases(_) => (WhyKind::Cases, steps, Vec::new()),
        Reason::NotFound => (WhyKind::Many, Vec::new(), Vec::new()),
    };
    Some(Why {
        verdict: Verdict::Unwinnable,
        cards,
        text,
        kind: Some(kind),
        hidden,
        at,
        cases,
        links,
    })
}

fn answer(words: &Words, game: &Game, at: usize, (truth, proof): &Found) -> Why {
    let record = game.record_of(game.moves().take(at));
    let position = record.position();
    proof.as_ref().and_then(|proof| of_loss(words, truth, proof, position, at)).unwrap_or_else(
        || {
            let (verdict, text) = match truth {
                Truth::Winnable if position.table().is_won() => {
                    (Verdict::Winnable, say!(words, "why-won"))
                }
                Truth::Winnable => (Verdict::Winnable, say!(words, "why-winnable")),
                _ => (Verdict::Unknown, words.no_verdict(game.position()).message),
            };
            let (cards, hidden, cases, links) = Default::default();
            Why { verdict, cards, text, kind: None, hidden, at, cases, links }
        },
    )
}

impl Reasons {
    pub fn tell(&mut self, cx: &mut Context, game: &Game, at: usize, found: Found) -> Done<Why> {
        let why = answer(&cx.words, game, at, &found);
        if why.verdict != Verdict::Unknown {
            cx.peek(game);
        }
        let is_on_table = cx.in_play.stamp() == Some(game.stamp()) && at == game.moves().len();
        if is_on_table && why.verdict == Verdict::Unwinnable {
            cx.learn_start(game, found.0.loss().map_or(Verdict::Unwinnable, |_| Verdict::Winnable));
            cx.shown.set(game, Shown::Why);
            *self = Reasons { found: Some(found), part: 0 };
        }
        Done::saying(why.text.clone()).with(why)
    }

    pub fn go_to_part(&mut self, cx: &mut Context, part: usize) -> OrRefusal {
        let game = cx.attend_to_game()?;
        if !cx.shows(&game, Shown::Why) {
            return cx.refuse("outdated");
        }
        let Some(shown) = self.parts(cx, &game).into_iter().nth(part) else {
            return cx.refuse("no-such-part");
        };
        self.part = part;
        Ok(Done::saying(shown.text))
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let (mut parts, mut choices) = (self.parts(cx, game), cx.ways_back(game));
        let (count, next) = (parts.len(), self.part + 1);
        choices.retain(|(action, _)| !matches!(action, Action::Why | Action::Restart));
        choices
            .splice(..0, (count > 1).then_some((Action::WhyNext, Command::WhyPart { part: next })));
        choices.truncate(MOST_OFFERS);
        let WhyPart { cards, text, hidden } = parts.drain(..).nth(self.part)?;
        let mut prompt = cx.prompt(PromptKind::Why, text, choices);
        prompt.offers[0].enabled = count == 1 || next < count;
        Some(Prompt { cards, hidden, ..prompt })
    }

    /// The lesson, and then the steps of the proof.
    fn parts(&self, cx: &Context, game: &Game) -> Vec<WhyPart> {
        let Some(found) = &self.found else { return Vec::new() };
        let Why { cards, text, hidden, cases, links, .. } =
            answer(&cx.words, game, game.moves().len(), found);
        [vec![WhyPart { cards, text, hidden }], cases, links].concat()
    }
}
