//! Why a position is lost: a circle, a few cases, or else a contrast with a win.

use yukon_core::{Position, Target};
use yukon_reasons::{Case, Circle, Reason};

use super::Words;
use super::waits::Teller;
use crate::game::Game;
use crate::protocol::{Verdict, Why, WhyKind, WhyPart};
use crate::say;
use crate::thought::Explanation;

impl Words {
    pub(crate) fn why(&self, explanation: &Explanation) -> Why {
        let Explanation { position, at, reason, losing, remedy, .. } = explanation;
        let mut teller = Teller::new(self, position);
        let mut sentences = vec![say!(self, "why-peeks"), self.gist(&mut teller, explanation)];
        sentences.push(self.origin(&mut teller, explanation));
        let (kind, cases, links) = match reason {
            Reason::Circle(circle) => (WhyKind::Circle, Vec::new(), self.links(position, circle)),
            Reason::Cases(cases) => (WhyKind::Cases, self.cases(position, cases), Vec::new()),
            Reason::NotFound => {
                if let (Some((_, step)), Some(remedy)) = (losing, remedy) {
                    teller.step(remedy.key);
                    sentences.push(say!(self, "why-contrast", lesson = self.lesson(*step, remedy)));
                }
                (WhyKind::Many, Vec::new(), Vec::new())
            }
        };
        let WhyPart { cards, text, hidden } = teller.finish(sentences.join(" "));
        let (verdict, kind) = (Verdict::Unwinnable, Some(kind));
        Why { verdict, cards, text, kind, hidden, at: *at, cases, links }
    }

    /// The answer for a position that is not proved lost.
    pub(crate) fn why_not(&self, game: &Game, at: usize, verdict: Verdict) -> Why {
        let is_won = at == game.moves().len() && game.table().is_won();
        let text = match verdict {
            Verdict::Winnable if is_won => say!(self, "why-won"),
            Verdict::Winnable => {
                format!("{} {}", say!(self, "why-peeks"), say!(self, "why-winnable"))
            }
            _ => self.no_verdict(game.position()).message,
        };
        let (cards, hidden, cases, links) = Default::default();
        Why { verdict, cards, text, kind: None, hidden, at, cases, links }
    }

    /// The reason as a paragraph of the review, which has told of the losing move already.
    pub(crate) fn reason_in_review(&self, explanation: &Explanation) -> Option<String> {
        let mut teller = Teller::new(self, &explanation.position);
        let gist = self.gist(&mut teller, explanation);
        Some(match &explanation.reason {
            Reason::Circle(circle) => self.with_size(gist, &teller, circle),
            Reason::Cases(_) => gist,
            Reason::NotFound => return None,
        })
    }

    /// One or two sentences.
    fn gist(&self, teller: &mut Teller, explanation: &Explanation) -> String {
        match &explanation.reason {
            Reason::Circle(circle) => {
                teller.story(circle, explanation.losing.map(|(_, step)| step.card))
            }
            Reason::Cases(cases) => self.dilemma(teller, cases),
            Reason::NotFound => say!(self, "why-many"),
        }
    }

    /// What closed the circle, or else lost the game.
    fn origin(&self, teller: &mut Teller, explanation: &Explanation) -> String {
        let count = match &explanation.reason {
            Reason::Circle(circle) if explanation.is_original => Some(circle.waits.len()),
            _ => None,
        };
        let Some((number, step)) = explanation.losing else {
            let at_start = |count: usize| say!(self, "why-closed-at-start", count = count);
            return count.map_or_else(|| say!(self, "why-never"), at_start);
        };
        let step = teller.step(step);
        match count {
            Some(count) => say!(self, "why-closed", number = number, step = step, count = count),
            None if explanation.is_original => {
                say!(self, "why-lost-by", number = number, step = step)
            }
            None => say!(self, "why-lost-earlier", number = number, step = step),
        }
    }

    fn dilemma(&self, teller: &mut Teller, cases: &[Case]) -> String {
        let sentences = match cases {
            [only] => [
                say!(self, "why-needs-one", step = teller.step(only.step)),
                say!(
                    self,
                    "why-but-then",
                    stuck = teller.stuck(&only.circle, Some(only.step.card))
                ),
            ],
            [one, other] => {
                let (need, first, second) = self.fork(teller, one, other);
                let stuck = [one, other].map(|case| case.circle.waits[0].card);
                let [one, other] = stuck.map(|card| teller.card(card));
                let outcome = match stuck[0] == stuck[1] {
                    true => say!(self, "why-same-way", card = one),
                    false => say!(
                        self,
                        "why-either-way",
                        first = first,
                        second = second,
                        one = one,
                        other = other
                    ),
                };
                [need, outcome]
            }
            _ => {
                let steps = Vec::from_iter(cases.iter().map(|case| teller.step(case.step)));
                [say!(self, "why-needs-any", steps = steps.join(", ")), say!(self, "why-any-way")]
            }
        };
        sentences.join(" ")
    }

    /// That a win needs one of two moves, and what to call each of them afterwards.
    fn fork(&self, teller: &mut Teller, one: &Case, other: &Case) -> (String, String, String) {
        if one.step.target != other.step.target || one.step.target == Target::Foundation {
            let (first, second) = (teller.step(one.step), teller.step(other.step));
            let need = say!(self, "why-needs-either", first = &first, second = &second);
            return (need, first, second);
        }
        let (first, second) = (teller.card(one.step.card), teller.card(other.step.card));
        let need = match one.step.target {
            Target::Card(host) => {
                say!(self, "why-rivals", first = first, second = second, host = teller.card(host))
            }
            _ => say!(self, "why-rival-kings", first = first, second = second),
        };
        (need, self.card(one.step.card), self.card(other.step.card))
    }

    fn cases(&self, position: &Position, cases: &[Case]) -> Vec<WhyPart> {
        let part = |(index, case): (usize, &Case)| {
            let mut teller = Teller::new(self, position);
            let step = teller.step(case.step);
            let story = teller.story(&case.circle, Some(case.step.card));
            let story = self.with_size(story, &teller, &case.circle);
            teller.finish(match cases.len() {
                1 => say!(self, "why-only-case", step = step, story = story),
                count => {
                    say!(
                        self,
                        "why-case",
                        number = index + 1,
                        count = count,
                        step = step,
                        story = story
                    )
                }
            })
        };
        cases.iter().enumerate().map(part).collect()
    }

    /// A circle of one card is told in full by its story.
    fn links(&self, position: &Position, circle: &Circle) -> Vec<WhyPart> {
        let count = circle.waits.len();
        let part = |(index, wait): (usize, _)| {
            let mut teller = Teller::new(self, position);
            let story = teller.link(wait);
            let number = index + 1;
            teller.finish(say!(
                self,
                "why-link-number",
                number = number,
                count = count,
                story = story
            ))
        };
        circle.waits.iter().enumerate().filter(|_| count > 1).map(part).collect()
    }

    /// Owns up to the cards that a story has left out.
    fn with_size(&self, story: String, teller: &Teller, circle: &Circle) -> String {
        match circle.waits.len() {
            count if count > teller.told => {
                format!("{story} {}", say!(self, "why-circle", count = count))
            }
            _ => story,
        }
    }
}
