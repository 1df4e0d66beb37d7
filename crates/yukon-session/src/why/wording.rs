//! Why a position is lost: a circle, a few cases, or else a contrast with a win.

use yukon_core::{Card, Move, Position, Target};
use yukon_library::game::Game;
use yukon_reasons::{Case, Circle, Lesson, Reason, Remedy};

use super::messages::{Why, WhyKind, WhyPart};
use super::search::Explanation;
use super::teller::{Teller, cards_of};
use crate::messages::Verdict;
use crate::say;
use crate::words::Words;

/// A longer circle is not worth going through card by card.
const MOST_LINKS: usize = 8;

pub(crate) fn why(words: &Words, explanation: &Explanation) -> Why {
    let Explanation { position, at, reason, .. } = explanation;
    let mut teller = Teller::new(words, position, explanation.losing.map(|(_, step)| step));
    let mut sentences = vec![say!(words, "why-peeks"), gist(words, &mut teller, explanation)];
    sentences.push(origin(words, &mut teller, explanation));
    let (kind, cases, links) = match reason {
        Reason::Circle(circle) => (WhyKind::Circle, Vec::new(), links(words, position, circle)),
        Reason::Cases(cases) => (WhyKind::Cases, case_parts(words, position, cases), Vec::new()),
        Reason::NotFound => (WhyKind::Many, Vec::new(), Vec::new()),
    };
    let WhyPart { cards, text, hidden } = teller.finish(sentences.join(" "));
    let (verdict, kind) = (Verdict::Unwinnable, Some(kind));
    Why { verdict, cards, text, kind, hidden, at: *at, cases, links }
}

/// The answer for a position that is not proved lost.
pub(crate) fn why_not(words: &Words, game: &Game, at: usize, verdict: Verdict) -> Why {
    let is_won = at == game.moves().len() && game.table().is_won();
    let text = match verdict {
        Verdict::Winnable if is_won => say!(words, "why-won"),
        Verdict::Winnable => {
            format!("{} {}", say!(words, "why-peeks"), say!(words, "why-winnable"))
        }
        _ => words.no_verdict(game.position()).message,
    };
    let (cards, hidden, cases, links) = Default::default();
    Why { verdict, cards, text, kind: None, hidden, at, cases, links }
}

/// The reason as a paragraph of the review, which has told of the losing move already.
pub(crate) fn reason_in_review(words: &Words, explanation: &Explanation) -> Option<String> {
    let mut teller = Teller::new(words, &explanation.position, None);
    let gist = gist(words, &mut teller, explanation);
    Some(match &explanation.reason {
        Reason::Circle(circle) => with_size(words, gist, &teller, circle),
        Reason::Cases(_) => gist,
        Reason::NotFound => return None,
    })
}

/// One or two sentences.
fn gist(words: &Words, teller: &mut Teller, explanation: &Explanation) -> String {
    match &explanation.reason {
        Reason::Circle(circle) => {
            let closing = explanation.losing.filter(|_| explanation.is_original);
            teller.story(circle, closing.map(|(_, step)| step.card))
        }
        Reason::Cases(cases) => dilemma(words, teller, cases),
        Reason::NotFound => say!(words, "why-many"),
    }
}

/// What closed the circle, or else lost the game.
fn origin(words: &Words, teller: &mut Teller, explanation: &Explanation) -> String {
    let circle = match &explanation.reason {
        Reason::Circle(circle) if explanation.is_original => Some(circle),
        _ => None,
    };
    let Some((number, step)) = explanation.losing else {
        let Some(Circle { waits, .. }) = circle else { return say!(words, "why-never") };
        let card = words.card(waits[0].card);
        return say!(words, "why-closed-at-start", count = waits.len(), card = card);
    };
    let played = teller.step(step);
    if let Some(count) = circle.map(|circle| circle.waits.len()) {
        return say!(words, "why-closed", number = number, step = played, count = count);
    }
    match explanation.remedy.as_ref().filter(|remedy| teller.has_room_for(&cards_of(remedy.key))) {
        Some(remedy) => {
            teller.step(remedy.key);
            let lesson = lesson(words, step, remedy);
            say!(words, "why-contrast", number = number, step = played, lesson = lesson)
        }
        None => say!(words, "why-lost-by", number = number, step = played),
    }
}

fn dilemma(words: &Words, teller: &mut Teller, cases: &[Case]) -> String {
    let mut firsts = Vec::from_iter(cases.iter().map(|case| case.step));
    firsts.dedup();
    let (need, names) = fork(words, teller, &firsts);
    let outcome = match (cases, &names[..]) {
        ([case @ Case { then: None, .. }], _) => but_then(words, teller, case),
        ([Case { then: Some(then), circle, .. }], _) => {
            say!(
                words,
                "why-and-then",
                step = teller.step(*then),
                card = teller.card(circle.waits[0].card)
            )
        }
        ([one, rest @ ..], _)
            if rest.iter().all(|case| victim(case) == victim(one))
                && teller.has_room_for(&[victim(one)]) =>
        {
            say!(words, "why-same-way", card = teller.card(victim(one)), count = cases.len())
        }
        ([one @ Case { then: None, .. }, other @ Case { then: None, .. }], [first, second]) => {
            let [one, other] = [one, other].map(|case| teller.card(victim(case)));
            say!(words, "why-either-way", first = first, second = second, one = one, other = other)
        }
        _ => say!(words, "why-any-way", count = cases.len()),
    };
    format!("{need} {outcome}")
}

/// What comes of the one move that a win needs: in full if there is room.
fn but_then(words: &Words, teller: &mut Teller, case: &Case) -> String {
    let mut trial = teller.clone();
    let stuck = trial.stuck(&case.circle, Some(case.culprit));
    let sentence = match trial.implied(case) {
        Some(steps) => say!(words, "why-but-first", steps = steps, stuck = stuck),
        None => say!(words, "why-but-then", stuck = stuck),
    };
    if !trial.has_room_for(&[]) {
        return say!(words, "why-but-stuck", card = teller.card(victim(case)));
    }
    *teller = trial;
    sentence
}

/// That a win needs one of these moves, and what to call each of them afterwards.
fn fork(words: &Words, teller: &mut Teller, steps: &[Move]) -> (String, Vec<String>) {
    if let [others @ .., last] = steps
        && !others.is_empty()
        && others.iter().all(|step| step.target == last.target)
        && last.target != Target::Foundation
    {
        let first = Vec::from_iter(others.iter().map(|step| teller.card(step.card))).join(", ");
        let second = teller.card(last.card);
        let need = match last.target {
            Target::Card(host) => {
                say!(words, "why-rivals", first = first, second = second, host = teller.card(host))
            }
            _ => say!(words, "why-rival-kings", first = first, second = second),
        };
        return (need, steps.iter().map(|step| words.card(step.card)).collect());
    }
    let names = Vec::from_iter(steps.iter().map(|&step| teller.step(step)));
    let need = match &names[..] {
        [only] => say!(words, "why-needs-one", step = only),
        [first, second] => say!(words, "why-needs-either", first = first, second = second),
        _ => say!(words, "why-needs-any", steps = names.join(", ")),
    };
    (need, names)
}

fn case_parts(words: &Words, position: &Position, cases: &[Case]) -> Vec<WhyPart> {
    let part = |(index, case): (usize, &Case)| {
        let mut teller = Teller::new(words, position, None);
        let step = teller.step(case.step);
        let moves = match case.then {
            Some(then) => say!(words, "why-two-moves", step = step, then = teller.step(then)),
            None => step,
        };
        let story = teller.story(&case.circle, Some(case.culprit));
        let moves = match teller.implied(case) {
            Some(steps) => say!(words, "why-after-implied", moves = moves, steps = steps),
            None => moves,
        };
        let story = with_size(words, story, &teller, &case.circle);
        teller.finish(match cases.len() {
            1 => say!(words, "why-only-case", moves = moves, story = story),
            count => say!(
                words,
                "why-case",
                number = index + 1,
                count = count,
                moves = moves,
                story = story
            ),
        })
    };
    cases.iter().enumerate().map(part).collect()
}

/// A circle of one card is told in full by its story.
fn links(words: &Words, position: &Position, circle: &Circle) -> Vec<WhyPart> {
    let count = circle.waits.len();
    let part = |(index, wait): (usize, _)| {
        let mut teller = Teller::new(words, position, None);
        let story = teller.link(circle, wait);
        let number = index + 1;
        teller.finish(say!(words, "why-link-number", number = number, count = count, story = story))
    };
    circle
        .waits
        .iter()
        .enumerate()
        .filter(|_| (2..=MOST_LINKS).contains(&count))
        .map(part)
        .collect()
}

/// Owns up to the cards that a story has left out.
fn with_size(words: &Words, story: String, teller: &Teller, circle: &Circle) -> String {
    match circle.waits.len() {
        count if count > teller.told.len() => {
            format!("{story} {}", say!(words, "why-circle", count = count))
        }
        _ => story,
    }
}

/// What a win does in place of the losing move, as part of a sentence.
pub(crate) fn lesson(words: &Words, losing: Move, remedy: &Remedy) -> String {
    let (card, step) = (words.card(remedy.key.card), words.step(remedy.key));
    let lesson = match (remedy.lesson, remedy.key.target) {
        (Lesson::Keeps, Target::Card(host)) => {
            let went_home = losing.target == Target::Foundation;
            let id = if went_home { "lesson-keeps-in-play" } else { "lesson-keeps-host" };
            say!(words, id, host = words.card(host), card = card)
        }
        (Lesson::Keeps, _) => say!(words, "lesson-keeps-column", card = card),
        (Lesson::Elsewhere, Target::Foundation) => say!(words, "lesson-home", card = card),
        (Lesson::Elsewhere, _) => say!(words, "lesson-elsewhere", step = step),
        (Lesson::HostHome, _) => say!(words, "lesson-host-home", card = card),
        (Lesson::First, _) => say!(words, "lesson-first", step = step),
    };
    match remedy.is_in_every_win && matches!(remedy.lesson, Lesson::Keeps | Lesson::Elsewhere) {
        true => say!(words, "lesson-every-win", lesson = lesson),
        false => lesson,
    }
}

/// The card that a case is said to leave stuck.
fn victim(case: &Case) -> Card {
    case.circle.waits[0].card
}
