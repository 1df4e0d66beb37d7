//! The calendar of dailies, and a daily's result, as people read them.

use yukon_library::Help;
use yukon_library::daily::Daily;
use yukon_library::date::Day;

use super::messages::{Calendar, CalendarDay, DayState};
use super::results::{Dailies, DayResult};
use crate::messages::{Action, Command, Figure};
use crate::say;
use crate::words::{Words, clock_face};

pub(crate) fn calendar(words: &Words, dailies: &Dailies, next_daily: String) -> Calendar {
    let (Daily { rules, day: chosen }, today) = (dailies.chosen, dailies.today);
    let (first, last) = dailies.month().into_inner();
    let at =
        |day: i32| (0..=today.0).contains(&day).then(|| format!("{}:{}", rules.key(), Day(day)));
    let (streak, best_streak) = (dailies.streak(), dailies.best_streak());
    let (won, won_late) = (dailies.count(DayState::Won), dailies.count(DayState::WonLate));
    let figure = |(name, count): (&'static str, u32)| Figure {
        name,
        label: say!(words, &format!("calendar-{name}")),
        value: count.to_string(),
    };
    let figures = [("streak", streak), ("best-streak", best_streak), ("all-won", won + won_late)];
    let trophies = dailies.trophies();
    let figures = figures.into_iter().chain((trophies > 0).then_some(("trophies", trophies)));
    let trophy = dailies.has_trophy(chosen).then(|| say!(words, "calendar-trophy"));
    let standing = match dailies.state(chosen) {
        DayState::WonLate => say!(words, "daily-won-late"),
        _ => say!(words, "daily-streak", count = streak),
    };
    let standing = words.sentences(trophy.clone().into_iter().chain([standing]));
    let to_come = dailies.to_come.map(|day| say!(words, "daily-to-come", date = words.date(day)));
    let (date, week_starts) = (first.date(), usize::from(words.first_weekday));
    Calendar {
        rules,
        today: today.to_string(),
        streak,
        best_streak,
        won,
        won_late,
        trophies,
        trophy,
        days: (first.0..=last.min(today).0)
            .map(|day| calendar_day(words, dailies, Day(day)))
            .collect(),
        chosen: (chosen.0 - first.0) as usize,
        length: (last.0 - first.0 + 1) as usize,
        first_weekday: (7 + date.weekday().to_monday_zero_offset() as usize - week_starts) % 7,
        earlier: at(first.0 - 1),
        later: at(last.0 + 1),
        title: say!(words, "calendar-title", game = words.game_name(rules)),
        month: say!(words, "local-month", month = date.month(), year = date.year()),
        weekdays: say!(words, "local-weekdays")
            .split(' ')
            .cycle()
            .skip(week_starts)
            .take(7)
            .map(str::to_owned)
            .collect(),
        figures: figures.map(figure).collect(),
        after_win: match (&to_come, dailies.state(today)) {
            (Some(sentence), _) => sentence.clone(),
            (None, DayState::Won) => words.sentences([standing, next_daily.clone()]),
            (None, DayState::Open) => words.sentences([standing, say!(words, "daily-is-ready")]),
            _ => standing,
        },
        to_come,
        next_daily,
    }
}

pub(crate) fn next_daily(words: &Words, in_ms: u64, knows_zone: bool) -> String {
    let minutes = in_ms.div_ceil(60_000);
    let id = if knows_zone { "daily-next" } else { "daily-next-utc" };
    let wait = say!(words, "daily-wait", hours = minutes / 60, minutes = minutes % 60);
    say!(words, id, wait = wait)
}

fn calendar_day(words: &Words, dailies: &Dailies, day: Day) -> CalendarDay {
    let (daily, result) = (Daily { day, ..dailies.chosen }, dailies.result(day));
    let state = dailies.state(day);
    let (state_id, offer_id) = match state {
        DayState::Won => ("calendar-won", "daily-see"),
        DayState::WonLate => ("calendar-won-late", "daily-see"),
        DayState::Unfinished => ("calendar-unfinished", "offer-continue"),
        DayState::Missed => ("calendar-missed", "daily-play"),
        DayState::Open => ("calendar-open", "daily-play"),
    };
    let mut details = vec![say!(words, state_id)];
    if let Some(DayResult { game, tries, .. }) = result {
        details.push(say!(words, "move-count", count = game.moves));
        details.push(clock_face(game.facts.elapsed_ms));
        details.extend((*tries > 1).then(|| say!(words, "daily-try", number = *tries)));
        let accuracy = game.facts.accuracy();
        details.extend(accuracy.map(|it| say!(words, "accuracy", accuracy = it.round())));
    }
    let (when, mut details) = (words.date(day), details.join(" · "));
    let win = result.filter(|result| result.game.facts.won.is_some());
    let mut share = Vec::new();
    if let Some(win) = win {
        let (title, help) = (words.game_name(daily.rules), help_had(words, win));
        let run = dailies.run_to(day);
        share.push(say!(words, "daily-share-title", game = title, date = &when));
        share.extend([details.clone(), help.clone()]);
        share.extend((run > 1).then(|| say!(words, "daily-share-streak", count = run)));
        details = format!("{details} · {help}");
    }
    let command = match win {
        Some(win) => Command::OpenWin { game: win.game.id.clone() },
        None => Command::for_deal(&daily.to_string()),
    };
    let mut offer = words.offer(Action::Continue, command);
    (offer.label, offer.main) = (say!(words, offer_id), win.is_none());
    CalendarDay {
        date: day.to_string(),
        state,
        helped: result.is_some_and(|result| !result.help.is_empty()),
        deal: daily.to_string(),
        when,
        details,
        offer,
        share,
    }
}

/// All that made a win easier, or that nothing did.
fn help_had(words: &Words, win: &DayResult) -> String {
    let facts = &win.game.facts;
    let kinds = [Help::Hint, Help::Verdict, Help::Solution].map(Help::name);
    let given = kinds.into_iter().filter(|&kind| win.help.contains(kind));
    // A later release may know of other kinds.
    let has_other = win.help.iter().any(|kind| !kinds.contains(&kind.as_str()));
    let aids = given.chain(has_other.then_some("other")).chain(facts.inherited.then_some("file"));
    let aids = Vec::from_iter(aids.map(|kind| say!(words, &format!("daily-help-{kind}"))));
    match (aids.is_empty(), facts.undone) {
        (true, false) => say!(words, "daily-no-help-or-undo"),
        (true, true) => say!(words, "daily-no-help"),
        (false, _) => say!(words, "daily-help", kinds = words.list(aids)),
    }
}
