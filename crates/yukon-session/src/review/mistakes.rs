//! The moments that a review judged mistakes, kept to be faced again as puzzles.

use yukon_coach::Grade;
use yukon_library::puzzles::{Mistake, as_listed};

use super::account::{Account, Moment, MomentCause};
use crate::context::Context;

/// A game that went badly wrong teaches more by its first few mistakes than by all.
const MOST_FROM_A_GAME: usize = 3;

pub(super) fn keep(cx: &mut Context, account: &Account) {
    if account.game.id.is_stored() {
        let mistakes =
            account.moments.iter().filter_map(|it| mistake(account, it)).take(MOST_FROM_A_GAME);
        cx.library.add_to_logbook(mistakes.flat_map(|it| it.entries(cx.now.ms)).collect());
    }
}

fn mistake(account: &Account, moment: &Moment) -> Option<Mistake> {
    let decision = account.decision(moment.at())?;
    let is_telling = match moment.kind {
        MomentCause::Loss => decision.grade.is_bad(),
        MomentCause::Risk => decision.grade >= Grade::Mistake,
        MomentCause::LuckyRisk => false,
    };
    let (position, played, better) =
        (moment.before.clone(), moment.played, *decision.better.first()?);
    let offered =
        moment.plan.iter().take(1).map(|&it| as_listed(it)).filter(|&it| it != better).collect();
    let is_puzzle = is_telling && position.unknown().is_empty() && better != as_listed(played);
    is_puzzle.then_some(Mistake { position, played, better, offered })
}
