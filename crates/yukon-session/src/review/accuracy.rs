//! Accuracy: what is left of 100 when each of the player's own first choices has taken its share.
//! A finished game's is kept for the statistics.

use yukon_library::GameId;
use yukon_library::game::{Choice, Game, written};

use super::account::{Account, Graded};
use crate::context::{Context, OrRefusal};
use crate::messages::{Command, FollowUp};
use crate::skill;
use crate::why::truth::Truth;
use crate::work::Sliced;

/// A win's line never changes, so its grade outranks that of any revision.
const THE_WIN: u64 = 1 << 52;
/// A grade of first choices outranks a stored one that counted second tries and shown moves.
const OF_FIRST_CHOICES: u64 = 1 << 51;
/// A game is graded once its end has been shown.
const GRADE_AFTER_MS: u64 = 1000;

pub(super) struct Accuracy {
    /// There is none if the player never had a choice while the game could be won.
    pub tenths: Option<u16>,
    /// The whole points that each move in effect cost. With those of the tries, they are all that was lost.
    pub of_moves: Vec<usize>,
    pub of_tries: Vec<usize>,
}

impl Accuracy {
    pub fn of(account: &Account) -> Accuracy {
        let mut left = 100.0;
        let mut charge = |it: &Graded| {
            let before = left;
            left *= 1.0 - it.own().map_or(0.0, |decision| decision.cost);
            whole(tenths(before)) - whole(tenths(left))
        };
        let of_moves = account.line.graded.iter().map(&mut charge).collect();
        let of_tries =
            account.tries.iter().map(|it| it.graded.iter().map(&mut charge).sum()).collect();
        let had_choice = choices(account, Choice::First) > 0 || left < 100.0;
        Accuracy { tenths: had_choice.then(|| tenths(left)), of_moves, of_tries }
    }
}

fn tenths(accuracy: f32) -> u16 {
    (accuracy * 10.0).round() as u16
}

pub(super) fn whole(tenths: u16) -> usize {
    usize::from(tenths + 5) / 10
}

/// What was stored for the line that stands for a finished game.
pub(crate) fn stored(game: &Game) -> Option<u8> {
    let revision = if game.facts.won.is_some() { THE_WIN } else { game.cursor().revision };
    let (_, tenths) = game.facts.graded.filter(|it| it.0 == revision | OF_FIRST_CHOICES)?;
    Some(whole(tenths?) as u8)
}

/// The figure that a review of the game would show.
pub(crate) async fn of(game: Game) -> Option<u8> {
    Some(whole(Accuracy::of(&Account::of(game, false).await).tenths?) as u8)
}

fn choices(account: &Account, whose: Choice) -> usize {
    let graded = account.tries.iter().chain([&account.line]).flat_map(|line| &line.graded);
    graded.filter(|it| it.took_thought && it.choice == whose).count()
}

pub(crate) fn follow_up(cx: &mut Context) -> Option<FollowUp> {
    let game = cx.library.ungraded().into_iter().next()?;
    let key = format!("grade {game}");
    Some(FollowUp { key, command: Command::Grade { game }, after_ms: GRADE_AFTER_MS })
}

pub(crate) fn search(cx: &mut Context, id: &GameId) -> OrRefusal<Sliced<Account>> {
    let game = cx.game(id).inspect_err(|_| cx.library.set_ungraded(id, false))?;
    Ok(Sliced::new(async move {
        match game.facts.is_unfinished() {
            true => Account {
                measured: skill::measure(&game).await,
                ..Account::glance(game, false).await
            },
            false => Account::of(game.remembered(), false).await,
        }
    }))
}

/// Stores the measure of the player's choices, and the accuracy if the account is of the line that stands for a finished game.
pub(crate) fn keep(cx: &mut Context, account: &Account) {
    let (game, facts) = (&account.game, &account.game.facts);
    let is_bad_luck = match &account.line.truth {
        Truth::Lost(loss) => account.warning_of_loss(loss).is_none(),
        truth => matches!(truth, Truth::NeverWinnable),
    };
    let was_unlucky = is_bad_luck && facts.is_lost() && !account.is_earlier_try;
    skill::keep(cx, game, account.measured.as_ref(), was_unlucky);
    let revision = match facts.won {
        Some(_) => (written(game.steps()) == facts.winning_line).then_some(THE_WIN),
        None => facts.loss().map(|_| game.cursor().revision),
    };
    let Some(revision) = revision.filter(|_| !account.is_earlier_try) else { return };
    cx.library.set_ungraded(&game.id, false);
    // Moves made elsewhere say nothing of this player, and nor do a few among many that were advised.
    let is_telling = choices(account, Choice::First) >= choices(account, Choice::Advised);
    let graded =
        Some((revision | OF_FIRST_CHOICES, Accuracy::of(account).tenths.filter(|_| is_telling)));
    if graded > facts.graded && facts.counts() && !facts.inherited {
        cx.change_facts(&game.id, |facts| facts.graded = facts.graded.max(graded));
    }
}
