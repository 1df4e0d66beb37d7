//! What is said of each moment, and which one a review opens at.

use yukon_coach::Grade;
use yukon_core::Event;
use yukon_library::game::Choice;

use super::account::{Account, Moment, MomentCause};
use super::accuracy::Accuracy;
use super::warning::Warning;
use crate::why::lesson::lesson;
use crate::why::teller::{Teller, Told, tell};
use crate::why::truth::{CoachsMove, Loss, Truth};
use crate::words::Words;

/// The place that mattered most, and the paragraphs for it. The first is the lesson.
pub(super) fn opening(words: &Words, account: &Account) -> (usize, Vec<Told>) {
    let (truth, count) = (&account.line.truth, account.line.steps.len());
    let mut teller = Teller::new(words);
    match truth {
        Truth::Lost(loss) => return (loss.at, of_loss(words, account, loss)),
        Truth::NeverWinnable => {
            tell!(teller, "luck-deal");
            let lesson = lesson(words, truth, account.proof.as_ref());
            return (0, lesson.into_iter().chain([teller.finish()]).collect());
        }
        Truth::Winnable if account.game.table().is_won() => {
            tell!(teller, "review-won", count = count)
        }
        Truth::Winnable => tell!(teller, "review-winnable"),
        Truth::Unknown if account.game.knows_every_card() => tell!(teller, "review-undecided"),
        Truth::Unknown => tell!(teller, "review-unknown-cards"),
    }
    let accuracy = Accuracy::of(account);
    let weight = |moment: &&Moment| {
        let points: usize = moment.places.iter().map(|&at| accuracy.of_moves[at]).sum();
        (moment.kind == MomentCause::Risk, points)
    };
    if let Some((from, loss)) = lost_try(account) {
        tell!(teller, "review-lost-try", number = loss.at + 1, step = loss.played);
        // Those cards may not lie here as they lay in the try.
        let told = teller.finish();
        return (
            from,
            vec![Told { cards: if from == loss.at { told.cards } else { Vec::new() }, ..told }],
        );
    }
    if let Some(moment) = account.moments.iter().max_by_key(weight) {
        return (moment.at(), of_risk(teller, account, moment));
    }
    if account.is_complete
        && accuracy.tenths.is_some()
        && accuracy.of_tries.iter().all(|&it| it == 0)
    {
        tell!(teller, "review-no-risk");
    }
    match luckiest(account).filter(|_| account.game.table().is_won()) {
        Some((at, card)) => {
            tell!(teller, "review-best-card", card = card, number = at + 1);
            (at + 1, vec![teller.finish()])
        }
        None => (if account.game.table().is_won() { 0 } else { count }, vec![teller.finish()]),
    }
}

/// The first earlier try that was lost after it left the moves in effect, and where it left them.
pub(super) fn lost_try(account: &Account) -> Option<(usize, &Loss)> {
    account.tries.iter().find_map(|it| {
        let from = super::account::shared(&it.steps, &account.line.steps);
        Some((from, it.truth.loss().filter(|loss| loss.at >= from)?))
    })
}

pub(super) fn of_moment(words: &Words, account: &Account, moment: &Moment) -> Vec<Told> {
    match account.line.truth.loss().filter(|_| moment.kind == MomentCause::Loss) {
        Some(loss) => of_loss(words, account, loss),
        None => of_risk(Teller::new(words), account, moment),
    }
}

fn of_loss(words: &Words, account: &Account, loss: &Loss) -> Vec<Told> {
    let lesson = lesson(words, &account.line.truth, None);
    let Some(graded) = account.line.graded.get(loss.at) else { return Vec::from_iter(lesson) };
    let mut teller = Teller::new(words);
    match (account.warning_of_loss(loss), loss.coach) {
        (Some(warning), _) => {
            tell!(teller, "seen-it");
            teller = warning.tell(teller, loss.before.table());
        }
        _ if graded.choice == Choice::Advised => tell!(teller, "luck-hint"),
        (None, Some(CoachsMove::Same)) => tell!(teller, "luck-same"),
        (None, Some(CoachsMove::Loses)) => tell!(teller, "luck-best-loses"),
        (None, _) => tell!(teller, "luck-no-warning"),
    }
    lesson.into_iter().chain([teller.finish()]).collect()
}

fn of_risk(mut headline: Teller, account: &Account, moment: &Moment) -> Vec<Told> {
    let (mut teller, table, decision) =
        (Teller::new(headline.words), moment.before.table(), account.decision(moment.at()));
    let is_grave = decision.is_some_and(|it| it.grade >= Grade::Mistake);
    let id = if is_grave { "review-very-risky" } else { "review-risky" };
    tell!(headline, id, number = moment.at() + 1, step = moment.played);
    let warning = decision.and_then(|it| Warning::of(table, moment.played, it, None));
    match warning {
        _ if moment.kind == MomentCause::LuckyRisk => {
            tell!(teller, "review-better-loses", step = moment.plan[0])
        }
        Some(Warning::Dig(column, count)) => {
            tell!(
                teller,
                "review-better-digs",
                step = moment.plan[0],
                column = column.number(),
                count = count
            );
        }
        Some(warning @ (Warning::Aimless | Warning::AllKnown)) => {
            teller = warning.tell(teller, table);
            tell!(teller, "review-better", step = moment.plan[0]);
        }
        Some(warning) => {
            if let Some(card) = warning.rival() {
                tell!(teller, "review-took-place", card = card);
            }
            teller = warning.tell(teller, table);
        }
        None => tell!(teller, "review-better", step = moment.plan[0]),
    }
    vec![headline.finish(), teller.finish()]
}

/// The card whose turning over raised the coach's chance most, and the place before that.
fn luckiest(account: &Account) -> Option<(usize, yukon_core::Card)> {
    let lucks = account.line.graded.iter().map(|it| it.decision.luck).enumerate();
    let (at, _) = lucks.filter(|&(_, luck)| luck > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut position = account.game.record_of(account.game.moves().take(at)).position().clone();
    position.play(account.line.steps[at].played).ok()?.into_iter().find_map(|event| match event {
        Event::TurnedUp { card, .. } => Some((at, card)),
        _ => None,
    })
}
