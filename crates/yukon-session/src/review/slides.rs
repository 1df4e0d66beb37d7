//! Each table that a review shows, with its words and the ways on from it.

use yukon_core::{Card, Move, Position};
use yukon_library::GameId;
use yukon_library::game::Game;

use super::account::{Account, Moment, MomentCause};
use super::accuracy::Accuracy;
use super::messages::{Preview, Slide, SlideKind};
use super::story;
use super::trial::Trial;
use crate::messages::{Action, Arrow, Command, Detour, HiddenCard, Offer, View};
use crate::say;
use crate::why::lesson::lesson;
use crate::why::teller::{Teller, Told, tell};
use crate::why::truth::Truth;
use crate::words::Words;

pub(super) struct Slides<'a> {
    pub words: &'a Words,
    pub game: &'a Game,
    /// There is none if the game is only being stepped through.
    pub account: Option<&'a Account>,
    /// The game as the request named it.
    pub id: Option<GameId>,
    /// Whether playing on needs no other game to be opened.
    pub is_on_table: bool,
    pub is_face_up: bool,
}

impl Slides<'_> {
    /// The game after `at` moves, which must have been played.
    pub fn place(&self, at: usize) -> Preview {
        let record = self.game.record_of(self.game.moves().take(at));
        let (position, next) = (record.position(), self.game.moves().nth(at));
        let moment = self.account.and_then(|account| account.moment(at));
        let opening = self.account.map(|it| story::opening(self.words, it)).filter(|it| it.0 == at);
        let lost_try = self.account.and_then(story::lost_try).filter(|_| opening.is_some());
        let lost_try =
            lost_try.filter(|_| self.account.is_some_and(|it| it.line.truth.loss().is_none()));
        let (kind, told) = match (opening, self.account.zip(moment)) {
            (Some((_, told)), _) => (SlideKind::Moment, told),
            (None, Some((account, moment))) => {
                (SlideKind::Moment, story::of_moment(self.words, account, moment))
            }
            (None, None) => (SlideKind::Place, vec![self.caption(at, next)]),
        };
        let poor = match lost_try {
            Some((_, loss)) => (loss.at == at).then_some(loss.played),
            None => moment.map(|moment| moment.played),
        };
        let mut shown = self.show(kind, at, position, told);
        let slide = &mut shown.cursor;
        slide.poor = poor.map(|step| Arrow::of(position.table(), step));
        slide.arrow =
            next.filter(|_| kind == SlideKind::Place).map(|it| Arrow::of(position.table(), it));
        slide.earlier = at.checked_sub(1).map(|at| self.look(at, self.is_face_up));
        slide.later = next.map(|_| self.look(at + 1, self.is_face_up));

        let advice = moment.filter(|it| {
            !it.plan.is_empty() && it.kind != MomentCause::LuckyRisk && lost_try.is_none()
        });
        let is_proved_here = self.has_proof() && at == self.proof_place();
        let offers = [
            advice
                .filter(|_| position.unknown().is_empty())
                .map(|_| self.detour(Action::TryBetter, Detour::Try { at, moves: Vec::new() })),
            advice.map(|_| self.detour(Action::Watch, Detour::Plan { at, step: 0 })),
            lost_try.and_then(|(_, loss)| self.see_try(loss.played, loss.at)),
            advice.is_none().then(|| self.turn_over(at)),
            is_proved_here
                .then(|| self.detour(Action::Why, Detour::Proof { step: 1 }))
                .or_else(|| self.next_moment(at)),
            Some(self.play_on(at, "offer-play-on")),
        ];
        slide.offers = offers.into_iter().flatten().collect();
        slide.offers[0].main = advice.is_some() || lost_try.is_some();
        shown
    }

    /// The better plan after `step` of its moves.
    pub fn plan(&self, moment: &Moment, step: usize) -> Option<Preview> {
        let (at, count, mut teller) = (moment.at(), moment.plan.len(), Teller::new(self.words));
        let mut position = moment.before.clone();
        // At a real table, the last move may turn over a card that nobody has named.
        moment.plan.get(..step)?.iter().for_each(|&step| drop(position.play(step)));
        let next = moment.plan.get(step).copied();
        match (next, moment.kind) {
            (Some(next), _) => {
                tell!(teller, "plan-step", number = step + 1, count = count, step = next)
            }
            (None, MomentCause::Loss) => tell!(teller, "plan-keeps-win"),
            (None, MomentCause::Risk) => tell!(teller, "plan-safer"),
            (None, MomentCause::LuckyRisk) => tell!(teller, "plan-loses"),
        }
        let mut shown = self.show(SlideKind::Plan, at, &position, vec![teller.finish()]);
        shown.cursor.arrow = next.map(|next| Arrow::of(position.table(), next));
        Some(self.stepping(
            shown,
            step,
            count,
            |step| Detour::Plan { at, step },
            "offer-play-myself",
        ))
    }

    /// The lesson at step 0, and then each step of the proof.
    pub fn proof(&self, step: usize) -> Option<Preview> {
        let account = self.account.filter(|_| self.has_proof())?;
        let (proof, loss, at) =
            (account.proof.as_ref()?, account.line.truth.loss(), self.proof_place());
        let steps = proof.steps(self.words);
        let (told, (position, supposed)) = match step.checked_sub(1) {
            Some(index) => (steps.get(index)?.clone(), proof.table_of(index)),
            None => {
                let position = loss.map_or(&proof.position, |loss| &loss.before).clone();
                (
                    lesson(self.words, &account.line.truth, Some(proof))?,
                    (position, loss.map(|it| it.played)),
                )
            }
        };
        let mut shown = self.show(SlideKind::Proof, at, &position, vec![told]);
        shown.cursor.poor = supposed.map(|step| Arrow::of(position.table(), step));
        let label = if loss.is_some() { "offer-rewind" } else { "offer-play-on" };
        Some(self.stepping(shown, step, steps.len(), |step| Detour::Proof { step }, label))
    }

    /// A wrong move is taken back, so that the player can try another.
    pub fn trial(&self, moment: &Moment, moves: &[Move], trial: Trial) -> Preview {
        let (at, step, mut teller) =
            (moment.at(), *moves.last().unwrap_or(&moment.played), Teller::new(self.words));
        let (id, is_right) = match trial {
            Trial::Begun => ("try-begin", false),
            Trial::AsPlayed => ("try-as-played", false),
            Trial::Loses => ("try-loses", false),
            Trial::Unlucky => ("try-unlucky", false),
            Trial::Risky => ("try-risky", false),
            Trial::Undecided => ("try-undecided", false),
            Trial::GoOn if moment.kind == MomentCause::Loss => ("try-go-on-danger", true),
            Trial::GoOn => ("try-go-on", true),
            Trial::Found if moment.kind == MomentCause::Loss => ("try-keeps-win", true),
            Trial::Found => ("try-safer", true),
        };
        tell!(teller, id, step = step);
        let kept = &moves[..moves.len().saturating_sub(usize::from(!is_right))];
        let mut position = moment.before.clone();
        kept.iter().for_each(|&step| drop(position.play(step)));
        // Lit cards would look like a card in hand.
        let told = Told { cards: Vec::new(), ..teller.finish() };
        let mut shown = self.show(SlideKind::Try, at, &position, vec![told]);
        let (slide, is_found) = (&mut shown.cursor, trial == Trial::Found);
        slide.poor = (!is_right).then(|| Arrow::of(position.table(), step));
        let to = Detour::Try { at, moves: kept.iter().map(|&step| step.into()).collect() };
        slide.attempt = (!is_found).then(|| Command::Walk { game: self.id.clone(), to });
        let offers = [
            Some(self.back_to(at)),
            Some(self.detour(Action::Watch, Detour::Plan { at, step: 0 })),
            self.next_moment(at),
            Some(Offer { main: is_found, ..self.play_on(at, "offer-play-myself") }),
        ];
        slide.offers = offers.into_iter().flatten().collect();
        shown
    }

    fn show(&self, kind: SlideKind, at: usize, position: &Position, told: Vec<Told>) -> Preview {
        let is_named =
            |card: &Card| kind != SlideKind::Place && told.iter().any(|it| it.cards.contains(card));
        let cards = Vec::from_iter(Card::all().filter(is_named));
        let (hidden, text) =
            (HiddenCard::among(position, &cards), told.into_iter().map(|it| it.text).collect());
        let (poor, arrow, earlier, later, attempt, offers) = Default::default();
        let cursor =
            Slide { kind, at, text, cards, hidden, poor, arrow, earlier, later, attempt, offers };
        Preview {
            review: None,
            preview: View::of(self.game, position.table(), at),
            cursor,
            face_down: None,
        }
    }

    /// The buttons keep their places from the first step to the last.
    fn stepping(
        &self,
        mut shown: Preview,
        step: usize,
        last: usize,
        to: impl Fn(usize) -> Detour,
        leave: &str,
    ) -> Preview {
        let (slide, is_last) = (&mut shown.cursor, step == last);
        let earlier =
            Offer { enabled: step > 0, ..self.detour(Action::Earlier, to(step.saturating_sub(1))) };
        let later = Offer {
            enabled: !is_last,
            main: !is_last,
            ..self.detour(Action::WhyNext, to(last.min(step + 1)))
        };
        [slide.earlier, slide.later] =
            [&earlier, &later].map(|it| it.enabled.then(|| it.command.clone()));
        slide.offers = vec![self.back_to(slide.at), earlier, later, self.play_on(slide.at, leave)];
        shown
    }

    fn caption(&self, at: usize, next: Option<Move>) -> Told {
        let mut teller = Teller::new(self.words);
        match next {
            Some(step) => tell!(teller, "review-next", number = at + 1, step = step),
            None => tell!(teller, "review-end"),
        }
        let Some(account) = self.account else { return teller.finish() };
        match (&account.line.truth, Accuracy::of(account).of_moves.get(at)) {
            (Truth::Lost(loss), _) if loss.at < at => tell!(teller, "review-lost-already"),
            (_, Some(&count @ 1..)) if !account.is_earlier_try => {
                tell!(teller, "review-cost", count = count)
            }
            _ => {}
        }
        teller.finish()
    }

    fn has_proof(&self) -> bool {
        self.account
            .and_then(|it| it.proof.as_ref())
            .is_some_and(|it| it.reason != yukon_reasons::Reason::NotFound)
    }

    fn proof_place(&self) -> usize {
        self.account.and_then(|it| it.line.truth.loss()).map_or(0, |loss| loss.at)
    }

    fn look(&self, at: usize, is_face_up: bool) -> Command {
        let game = self.id.clone();
        if is_face_up { Command::FaceUp { game, at } } else { Command::Preview { game, at } }
    }

    fn detour(&self, action: Action, to: Detour) -> Offer {
        self.words.offer(action, Command::Walk { game: self.id.clone(), to })
    }

    fn back_to(&self, at: usize) -> Offer {
        self.words.offer(Action::BackToMoment, self.look(at, false))
    }

    fn turn_over(&self, at: usize) -> Offer {
        let offer = self.words.offer(Action::TurnOver, self.look(at, !self.is_face_up));
        if self.is_face_up {
            Offer { label: say!(self.words, "offer-turn-back"), ..offer }
        } else {
            offer
        }
    }

    /// It goes round at the end.
    fn next_moment(&self, at: usize) -> Option<Offer> {
        let places = self.account?.moments.iter().map(Moment::at);
        let next = places.clone().find(|&it| it > at).or(places.min()).filter(|&it| it != at)?;
        Some(self.words.offer(Action::NextMoment, self.look(next, false)))
    }

    fn see_try(&self, losing: Move, at: usize) -> Option<Offer> {
        let line = self
            .account?
            .tries
            .iter()
            .find(|it| it.truth.loss().is_some_and(|it| (it.played, it.at) == (losing, at)))?;
        let command =
            Command::review(self.id.clone(), Some(yukon_library::game::line_key(&line.steps)));
        Some(Offer {
            label: say!(self.words, "offer-see-try"),
            ..self.words.offer(Action::Review, command)
        })
    }

    fn play_on(&self, at: usize, label: &str) -> Offer {
        let command =
            Command::PlayOn { game: (!self.is_on_table).then(|| self.game.id.clone()), at };
        Offer { label: say!(self.words, label), ..self.words.offer(Action::PlayOn, command) }
    }
}
