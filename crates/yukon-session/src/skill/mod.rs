//! The player's skill, from the costs of their own first choices, and the habit to work on.

mod measure;
pub(crate) mod messages;

use yukon_coach::Habit;
use yukon_coach::skill::{self, COACH_WINS, WINS_PER_COST};
use yukon_library::game::{Measure, Order};
use yukon_library::ledger::Entry;
use yukon_library::{GameId, Lesson};

use crate::messages::{Action, Command};
use crate::say;
use crate::words::Words;
use measure::lesson_of;
pub(crate) use measure::{Measured, keep, measure};
use messages::{Focus, Skill};

const FEWEST_GAMES: usize = 10;
/// The figure comes from at most twice this many games, and its trend and the habit from runs of this many.
const RUN: usize = 20;
/// So many games after a drill show whether it has helped.
const GAMES_AFTER_A_DRILL: usize = 5;

/// The measured games, oldest first.
pub(crate) struct Record<'a>(Vec<(&'a Entry, &'a Measure)>);

/// A game whose cards the player has seen before says little of how they play unseen ones.
fn telling(entries: &[Entry]) -> impl DoubleEndedIterator<Item = &Entry> {
    entries.iter().filter(|it| {
        !it.is_replay && it.game.deal.is_some() && it.game.facts.are_measurable(it.game.rules)
    })
}

/// Those of the latest games that an earlier release did not measure.
pub(crate) fn unmeasured(entries: &[Entry]) -> Vec<GameId> {
    let latest = telling(entries).rev().take(RUN).map(|it| &it.game);
    let unmeasured = latest.filter(|it| it.facts.measure.is_none() && !it.facts.is_unfinished());
    unmeasured.map(|it| it.id.clone()).collect()
}

fn whole(share: f64) -> u32 {
    (share * 100.0).round() as u32
}

fn estimate(games: &[(&Entry, &Measure)]) -> Option<Skill> {
    let tallies = games.iter().map(|(_, it)| [it.errors, it.stakes].map(measure::chance));
    let [low, wins, high] =
        skill::estimate(&Vec::from_iter(tallies))?.map(|it| f64::from(whole(it.into())) / 100.0);
    (games.len() >= FEWEST_GAMES).then_some(Skill { wins, low, high, games: games.len() })
}

fn latest<T>(games: &[T], count: usize) -> &[T] {
    &games[games.len().saturating_sub(count)..]
}

/// How often a habit was dropped in these games, and the chance that this gave away.
fn lapses(games: &[(&Entry, &Measure)], habit: Lesson) -> (usize, f32) {
    let lapses = games.iter().filter_map(|(_, it)| it.lapses.get(&habit));
    lapses.fold((0, 0.0), |sum, &(count, cost)| {
        (sum.0 + count as usize, sum.1 + measure::chance(cost))
    })
}

impl Record<'_> {
    pub fn of(entries: &[Entry]) -> Record<'_> {
        let measured =
            telling(entries).filter_map(|it| Some((it, it.game.facts.measure.as_ref()?)));
        Record(measured.filter(|(_, measure)| measure.stakes > 0).collect())
    }

    pub fn skill(&self) -> Option<Skill> {
        estimate(latest(&self.0, 2 * RUN))
    }

    /// The figure in a sentence, and then its margin and its trend.
    pub fn in_words(&self, words: &Words) -> Option<(String, String)> {
        let Skill { wins, low, high, games } = self.skill()?;
        let headline = say!(words, "skill", count = whole(wins), coach = whole(COACH_WINS.into()));
        let margin =
            say!(words, "skill-margin", low = whole(low), high = whole(high), count = games);
        let run = RUN.min(self.0.len() / 2);
        let mut runs = self.0.rchunks(run).map(estimate);
        let trend = runs.next().flatten().zip(runs.next().flatten()).map(|(now, before)| {
            // A gap that either margin could explain is no trend.
            let id = match () {
                () if now.low > before.wins && now.wins > before.high => "skill-rising",
                () if now.high < before.wins && now.wins < before.low => "skill-falling",
                () => "skill-steady",
            };
            say!(words, id, before = whole(before.wins), now = whole(now.wins), count = run)
        });
        Some((headline, words.sentences([margin].into_iter().chain(trend))))
    }

    /// How many more games the figure needs.
    pub fn games_to_go(&self) -> usize {
        FEWEST_GAMES.saturating_sub(self.0.len())
    }

    pub fn focus(&self, words: &Words) -> Option<Focus> {
        let games = Some(latest(&self.0, RUN)).filter(|it| it.len() >= FEWEST_GAMES)?;
        let tallies = Habit::ALL.map(|habit| (habit, lapses(games, lesson_of(habit))));
        let (habit, cost) = skill::habit_to_work_on(&tallies, games.len())?;
        let habit = lesson_of(habit);
        let is_unwon = |it: &&(&Entry, _)| it.0.game.facts.won.is_none() || it.0.game.facts.undone;
        let unlucky = games.iter().filter(|(_, measure)| measure.was_unlucky).count();
        // It cannot have cost more games than were lost.
        let most = games.iter().filter(is_unwon).count().saturating_sub(unlucky);
        let wins = most.min((cost * WINS_PER_COST).round() as usize);
        let text = words.sentences([
            say!(words, &format!("focus-{}", habit.name())),
            say!(words, "focus-cost", count = wins, games = games.len()),
            say!(words, "focus-luck", count = unlucky),
        ]);
        Some(Focus { habit, text, offer: words.offer(Action::Drill, Command::drill(habit)) })
    }

    /// Whether the habit that was drilled from this time on is dropped less often since.
    pub fn progress(&self, words: &Words, (drilled_at, habit): (u64, Lesson)) -> Option<String> {
        let begun = |it: &(&Entry, _)| it.0.game.facts.begun.map_or(0, |Order { at, .. }| at);
        let (before, since): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|it| begun(it) < drilled_at);
        let per_ten_games = |games: &[(&Entry, &Measure)]| {
            let games = Some(latest(games, RUN)).filter(|it| it.len() >= GAMES_AFTER_A_DRILL)?;
            Some((10.0 * lapses(games, habit).0 as f32 / games.len() as f32).round() as u32)
        };
        let (before, now) = (per_ten_games(&before)?, per_ten_games(&since)?);
        let id = if 3 * now < 2 * before { "focus-better" } else { "focus-no-better" };
        let title = words.lesson_name(habit);
        (since.len() <= 2 * RUN).then(|| say!(words, id, title = title, before = before, now = now))
    }
}
