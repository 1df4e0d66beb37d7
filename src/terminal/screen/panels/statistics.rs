//! The statistics, and their charts over time.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_core::Rules;
use yukon_session::protocol::{Command, Period, Reply, Statistics};
use yukon_session::say;

use super::frame::{Focus, Text, boxed, note, read_on, tabulated, text_width};
use super::{Context, Panel};
use crate::report::{games_in, standing};
use crate::terminal::screen::action::{Action, Binding, Page, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, chart, wrapped};

const CHART_ROWS: u32 = 7;
const ACCURACY_ROWS: u16 = 5;

#[derive(Default)]
pub struct Figures {
    stats: Option<Statistics>,
    scroll: usize,
}

impl Panel for Figures {
    fn request(&self) -> Option<Command> {
        Some(Command::StatsOf { rules: self.stats.as_ref().map(|stats| stats.rules.into()) })
    }

    fn receive(&mut self, reply: &Reply) {
        self.stats = reply.stats().cloned();
    }

    fn keys(&self, Context { words, rules, .. }: Context) -> Vec<Binding> {
        let list =
            |key, label, page| Binding::new(words, Key::Char(key), label, Action::Open(page));
        let next = self.stats.as_ref().and_then(|stats| {
            let games = games_listed(stats, rules);
            let next = games.iter().cycle().skip_while(|game| **game != stats.rules).nth(1);
            let &rules = next.filter(|_| games.len() > 1)?;
            Some(Action::Ask(Command::StatsOf { rules: Some(rules.into()) }))
        });
        let next = next.map(|ask| Binding::new(words, Key::Right, "key-next-game", ask));
        let lists = [
            list('c', "key-unfinished", Page::UnfinishedGames),
            list('p', "history-title", Page::PastGames),
            Binding::close(words),
        ];
        let focus = self.stats.iter().flat_map(|stats| &stats.focus);
        focus.filter_map(|it| Binding::of_offer(&it.offer)).chain(next).chain(lists).collect()
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let PanelInput::Key(key, most_scroll) = input else { return None };
        read_on(&mut self.scroll, key, most_scroll)
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, context: Context) {
        let Some(stats) = &self.stats else {
            return note(canvas, room, "stats-title", "screen-thinking");
        };
        let rows = stats.figures.iter().map(|figure| (figure.label.clone(), figure.value.clone()));
        let chart = timeline(canvas, stats, text_width(room).min(65));
        let text = [
            tabs(canvas, stats, context.rules),
            wrapped(&context.words.sentences(standing(stats)), text_width(room).min(65)),
            vec![Line::default()],
            tabulated(canvas, rows.collect()),
            vec![Line::default()],
            chart,
        ]
        .concat();
        boxed(canvas, room, "stats-title", text, Focus::Scrolled(self.scroll));
    }
}

/// The games that have figures, the one shown and the one on the table.
fn games_listed(stats: &Statistics, on_table: Rules) -> Vec<Rules> {
    let is_listed = |rules: &Rules| {
        *rules == on_table || *rules == stats.rules || stats.games_played.contains(rules)
    };
    Rules::ALL.iter().copied().filter(is_listed).collect()
}

/// Whoever plays only Yukon needs none.
fn tabs(canvas: &Canvas, stats: &Statistics, on_table: Rules) -> Text {
    let games = games_listed(stats, on_table);
    let tab = |&rules: &Rules| match canvas.words.game_name(rules) {
        name if rules == stats.rules => Span::styled(format!("[{name}] "), canvas.palette.key),
        name => format!(" {name}  ").into(),
    };
    Vec::from_iter((games != [Rules::Yukon]).then(|| games.iter().map(tab).collect()))
}

/// A stacked bar for each period, with its scale, dates and legend.
fn timeline(canvas: &Canvas, stats: &Statistics, width: usize) -> Text {
    let (words, palette) = (canvas.words, canvas.palette);
    let (Some(first), Some(last)) = (stats.timeline.first(), stats.timeline.last()) else {
        return Text::new();
    };
    let kinds = [
        ("█", palette.good, "stats-won-without-help"),
        ("▒", palette.good, "stats-won-with-help"),
        ("░", palette.bad, "stats-lost"),
    ];
    let most = stats.timeline.iter().map(games_in).max().unwrap_or(1);
    let rows = CHART_ROWS.min(most);
    let bar_width = ((width - 5) / stats.timeline.len()).clamp(1, 5);
    let cell = |period: &Period, row: u32| {
        let tops = [
            period.won_without_help,
            period.won_without_help + period.won_with_help,
            games_in(period),
        ];
        let kind = tops.iter().position(|&games| (games * rows).div_ceil(most) > row);
        let (sign, style, _) = kind.map_or((" ", palette.bar, ""), |kind| kinds[kind]);
        Span::styled(in_bar(sign, bar_width), style)
    };
    let mut lines =
        vec![Line::styled(say!(words, "stats-period", count = stats.period_days), palette.key)];
    for row in (0..rows).rev() {
        let scale = if row + 1 == rows { most.to_string() } else { String::new() };
        let bars = stats.timeline.iter().map(|period| cell(period, row));
        lines.push([format!("{scale:>4}│").into()].into_iter().chain(bars).collect());
    }
    let dates = if first == last {
        first.when.clone()
    } else {
        format!("{} → {}", first.when, last.when)
    };
    let dates = Line::from(format!("     {dates}"));
    lines.push(dates.clone());
    let legend = kinds.map(|(sign, style, id)| {
        [Span::styled(sign, style), format!(" {}  ", say!(words, id)).into()]
    });
    lines.push(legend.into_iter().flatten().collect());
    if stats.timeline.iter().any(|period| period.accuracy.is_some()) {
        lines.extend([Line::default(), Line::styled(say!(words, "stats-accuracy"), palette.key)]);
        lines.extend(accuracy(canvas, &stats.timeline, bar_width).into_iter().chain([dates]));
    }
    lines
}

fn accuracy(canvas: &Canvas, periods: &[Period], bar_width: usize) -> Text {
    let line = |(label, row): (String, u16)| {
        let bars = periods.iter().map(|period| {
            let share = period.accuracy.map(|accuracy| f64::from(accuracy) / 100.0);
            let sign = share.map_or(" ", |share| chart::bar(share, ACCURACY_ROWS, row));
            Span::styled(in_bar(sign, bar_width), canvas.palette.good)
        });
        [label.into()].into_iter().chain(bars).collect()
    };
    let scale = chart::scale(ACCURACY_ROWS, |share| (share * 100.0).to_string());
    scale.into_iter().zip(0..).map(line).collect()
}

/// One row of a bar, and the gap after it if there is room for one.
fn in_bar(sign: &str, width: usize) -> String {
    format!("{:<width$}", sign.repeat((width - 1).max(1)))
}
