//! The calendar of dailies, and a daily's result, as people read them.

use super::{Words, clock_face};
use crate::calendar::{Dailies, DayResult};
use crate::daily::Daily;
use crate::date::Day;
use crate::protocol::{Action, Calendar, CalendarDay, Command, DayState, Figure};
use crate::{Help, say};

impl Words {
    pub(crate) fn calendar(&self, dailies: &Dailies, next_daily: String) -> Calendar {
        let (Daily { rules, day: chosen }, today) = (dailies.chosen, dailies.today);
        let (first, last) = dailies.month().into_inner();
        let at = |day: i32| {
            (0..=today.0).contains(&day).then(|| format!("{}:{}", rules.key(), Day(day)))
        };
        let (streak, best_streak) = (dailies.streak(), dailies.best_streak());
        let (won, won_late) = (dailies.count(DayState::Won), dailies.count(DayState::WonLate));
        let figure = |(name, count): (&'static str, u32)| Figure {
            name,
            label: say!(self, &format!("calendar-{name}")),
            value: count.to_string(),
        };
        let figures =
            [("streak", streak), ("best-streak", best_streak), ("all-won", won + won_late)];
        let standing = match dailies.state(chosen) {
            DayState::WonLate => say!(self, "daily-won-late"),
            _ => say!(self, "daily-streak", count = streak),
        };
        let to_come = dailies.to_come.map(|day| say!(self, "daily-to-come", date = self.date(day)));
        let date = first.date();
        Calendar {
            rules: rules.key(),
            today: today.to_string(),
            streak,
            best_streak,
            won,
            won_late,
            days: (first.0..=last.min(today).0).map(|day| self.day(dailies, Day(day))).collect(),
            chosen: (chosen.0 - first.0) as usize,
            length: (last.0 - first.0 + 1) as usize,
            first_weekday: date.weekday().to_monday_zero_offset() as usize,
            earlier: at(first.0 - 1),
            later: at(last.0 + 1),
            title: say!(self, "calendar-title", game = self.game_name(rules)),
            month: say!(
                self,
                "calendar-month",
                month = date.month(),
                year = date.year().to_string()
            ),
            weekdays: say!(self, "calendar-weekdays").split(' ').map(str::to_owned).collect(),
            figures: figures.into_iter().map(figure).collect(),
            after_win: match (&to_come, dailies.state(today)) {
                (Some(sentence), _) => sentence.clone(),
                (None, DayState::Won) => format!("{standing} {next_daily}"),
                (None, DayState::Open) => format!("{standing} {}", say!(self, "daily-is-ready")),
                _ => standing,
            },
            to_come,
            next_daily,
        }
    }

    pub(crate) fn daily_title(&self, day: Day) -> String {
        say!(self, "title-daily-short", date = self.date(day))
    }

    pub(crate) fn next_daily(&self, in_ms: u64, knows_zone: bool) -> String {
        let minutes = in_ms.div_ceil(60_000);
        let id = if knows_zone { "daily-next" } else { "daily-next-utc" };
        let wait = say!(self, "daily-wait", hours = minutes / 60, minutes = minutes % 60);
        say!(self, id, wait = wait)
    }

    fn day(&self, dailies: &Dailies, day: Day) -> CalendarDay {
        let (daily, result) = (Daily { day, ..dailies.chosen }, dailies.result(day));
        let state = dailies.state(day);
        let (state_id, offer_id) = match state {
            DayState::Won => ("calendar-won", "daily-see"),
            DayState::WonLate => ("calendar-won-late", "daily-see"),
            DayState::Unfinished => ("calendar-unfinished", "offer-continue"),
            DayState::Missed => ("calendar-missed", "daily-play"),
            DayState::Open => ("calendar-open", "daily-play"),
        };
        let mut details = vec![say!(self, state_id)];
        if let Some(DayResult { game, tries, .. }) = result {
            details.push(say!(self, "move-count", count = game.moves));
            details.push(clock_face(game.facts.elapsed_ms));
            details.extend((*tries > 1).then(|| say!(self, "daily-try", number = *tries)));
            let accuracy = game.facts.accuracy();
            details.extend(accuracy.map(|it| say!(self, "accuracy", accuracy = it.round())));
        }
        let (when, mut details) = (self.date(day), details.join(" · "));
        let win = result.filter(|result| result.game.facts.won.is_some());
        let mut share = Vec::new();
        if let Some(win) = win {
            let (title, help) = (self.game_name(daily.rules), self.help_had(win));
            let run = dailies.run_to(day);
            share.push(say!(self, "daily-share-title", game = title, date = &when));
            share.extend([details.clone(), help.clone()]);
            share.extend((run > 1).then(|| say!(self, "daily-share-streak", count = run)));
            details = format!("{details} · {help}");
        }
        let command = match win {
            Some(win) => Command::OpenWin { game: win.game.id.clone() },
            None => Command::for_deal(&daily.to_string()),
        };
        let mut offer = self.offer(Action::Continue, command);
        (offer.label, offer.main) = (say!(self, offer_id), win.is_none());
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
    fn help_had(&self, win: &DayResult) -> String {
        let facts = &win.game.facts;
        let kinds = [Help::Hint, Help::Verdict, Help::Solution].map(Help::name);
        let given = kinds.into_iter().filter(|&kind| win.help.contains(kind));
        // A later release may know of other kinds.
        let has_other = win.help.iter().any(|kind| !kinds.contains(&kind.as_str()));
        let aids =
            given.chain(has_other.then_some("other")).chain(facts.inherited.then_some("file"));
        let aids = Vec::from_iter(aids.map(|kind| say!(self, &format!("daily-help-{kind}"))));
        match (aids.is_empty(), facts.undone) {
            (true, false) => say!(self, "daily-no-help-or-undo"),
            (true, true) => say!(self, "daily-no-help"),
            (false, _) => say!(self, "daily-help", kinds = aids.join(", ")),
        }
    }
}
