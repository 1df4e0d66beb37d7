//! A month of dailies to choose from, the streak, and the chosen day's result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use yukon_session::protocol::{Calendar, CalendarDay, Command, DayState, Reply};
use yukon_session::say;

use super::frame::{Focus, Text, boxed, note, tabulated};
use super::{Context, Panel};
use crate::columns::{gap, padded};
use crate::month::{SIGNS, day_line, result, sign, weeks};
use crate::terminal::screen::action::{Action, Binding, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, width_of, wrapped};

const COPY: Key = Key::Char('c');
const CELL: usize = 5;
const GRID_WIDTH: usize = 7 * CELL;
const WIDTH: usize = 60;
/// The month's name and the days of the week.
const HEAD_ROWS: usize = 2;
/// The box keeps its size from day to day and from month to month.
const MOST_WEEKS: usize = 6;
const RESULT_ROWS: usize = 5;

#[derive(Default)]
pub struct Month {
    calendar: Option<Calendar>,
    /// How many days a step went past the edge of the month before.
    overshoot: isize,
    /// The day whose result was copied. In a low window, only its key can say so.
    copied: Option<String>,
}

impl Month {
    fn day(&self) -> Option<&CalendarDay> {
        self.calendar.as_ref().and_then(|calendar| calendar.days.get(calendar.chosen))
    }

    fn play(&self) -> Option<Action> {
        Some(Action::Send(self.day()?.offer.command.clone()))
    }

    /// Moves by some days, and asks for another month if that leaves this one.
    fn step(&mut self, days: isize) -> Option<Action> {
        let calendar = self.calendar.as_mut()?;
        let (wanted, count) = (calendar.chosen as isize + days, calendar.days.len() as isize);
        let (at, overshoot) = match wanted {
            ..0 => (calendar.earlier.clone(), wanted + 1),
            _ if wanted >= count => (calendar.later.clone(), wanted - count),
            _ => (None, 0),
        };
        if at.is_none() {
            calendar.chosen = wanted.clamp(0, count - 1) as usize;
            return None;
        }
        self.overshoot = overshoot;
        Some(Action::Ask(Command::Calendar { at }))
    }
}

impl Panel for Month {
    fn request(&self) -> Option<Command> {
        // A game's name alone means today, so that today stays chosen through midnight.
        let at = self.calendar.as_ref().zip(self.day()).map(|(calendar, day)| {
            if day.date == calendar.today {
                calendar.rules.key().to_owned()
            } else {
                day.deal.clone()
            }
        });
        Some(Command::Calendar { at })
    }

    fn follows_the_clock(&self) -> bool {
        true
    }

    fn receive(&mut self, reply: &Reply) {
        self.calendar = reply.calendar().cloned();
        if let Some(calendar) = &mut self.calendar {
            let wanted = calendar.chosen.saturating_add_signed(std::mem::take(&mut self.overshoot));
            calendar.chosen = wanted.min(calendar.days.len() - 1);
        }
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let mut keys = Vec::new();
        if let (Some(calendar), Some(day), Some(action)) = (&self.calendar, self.day(), self.play())
        {
            let label = day.offer.label.clone();
            keys.push(Binding { key: Key::Enter, label, action, is_enabled: true });
            let label = if self.copied.as_ref() == Some(&day.deal) {
                "key-copied"
            } else {
                "key-copy-result"
            };
            let copy = Binding::new(words, COPY, label, Action::InPanel(PanelInput::Key(COPY, 0)));
            keys.extend((!day.share.is_empty()).then_some(copy));
            for (sign, label, at) in
                [('<', "key-earlier", &calendar.earlier), ('>', "key-later", &calendar.later)]
            {
                let turn = Action::Ask(Command::Calendar { at: at.clone() });
                keys.extend(at.as_ref().map(|_| Binding::new(words, Key::Char(sign), label, turn)));
            }
        }
        keys.push(Binding::close(words));
        keys
    }

    fn handle(&mut self, input: PanelInput, context: Context) -> Option<Action> {
        let calendar = self.calendar.as_mut()?;
        let (chosen, count) = (calendar.chosen as isize, calendar.days.len() as isize);
        match input {
            PanelInput::Click(day) if std::mem::replace(&mut calendar.chosen, day) == day => {
                self.play()
            }
            PanelInput::Key(COPY, _) => {
                let day = calendar.days.get(calendar.chosen).filter(|day| !day.share.is_empty())?;
                self.copied = Some(day.deal.clone());
                Some(Action::Copy(result(context.words, day).join("\n"), "screen-result-prints"))
            }
            PanelInput::Key(Key::Char('#'), _) => Some(Action::Close),
            PanelInput::Key(key, _) => self.step(match key {
                Key::Left => -1,
                Key::Right => 1,
                Key::Up => -7,
                Key::Down => 7,
                Key::Home => -chosen,
                Key::End => count - 1 - chosen,
                Key::PageUp => -1 - chosen,
                Key::PageDown => count - chosen,
                _ => 0,
            }),
            _ => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, Context { words, .. }: Context) {
        let (Some(calendar), Some(day)) = (&self.calendar, self.day()) else {
            return note(canvas, room, "key-calendar", "screen-thinking");
        };
        let mut text = grid(canvas, calendar);
        for (line, more) in text.iter_mut().zip(beside(canvas, calendar)) {
            line.push_span(" ".repeat((GRID_WIDTH + 2).saturating_sub(width_of(line))));
            line.spans.extend(more.spans);
        }
        let about = match result(words, day) {
            lines if lines.is_empty() => vec![day_line(day)],
            lines => lines,
        };
        let mut about = Vec::from_iter(about.iter().flat_map(|line| wrapped(line, WIDTH)));
        about.resize(about.len().max(RESULT_ROWS), Line::default());
        let rule = Line::styled("─".repeat(WIDTH), canvas.palette.idle);
        text.extend([rule.clone()].into_iter().chain(about).chain([rule]));
        text.extend(wrapped(&calendar.next_daily, WIDTH));
        // The arrows choose a day here, so a low window cannot scroll.
        text.truncate(usize::from(room.height.saturating_sub(2)));
        let inside = boxed(canvas, room, "key-calendar", text, Focus::Scrolled(0));
        for at in 0..calendar.days.len() {
            let place = calendar.first_weekday + at;
            let (x, y) = ((place % 7 * CELL) as u16, (HEAD_ROWS + place / 7) as u16);
            let cell = Rect::new(inside.x + x, inside.y + y, CELL as u16, 1);
            canvas.shown.hotspots.push((cell.intersection(inside), Hotspot::Row(at)));
        }
    }
}

fn grid(canvas: &Canvas, calendar: &Calendar) -> Text {
    let palette = canvas.palette;
    let cell = |place: Option<usize>| {
        let Some(at) = place else { return Span::raw(" ".repeat(CELL)) };
        let state = calendar.days.get(at).map(|day| day.state);
        let style = match state {
            Some(DayState::Won) => palette.good.bold(),
            Some(DayState::WonLate) => palette.good,
            Some(DayState::Unfinished) => palette.key,
            Some(_) => palette.bar,
            None => palette.idle,
        };
        let (number, sign) = (at + 1, state.map_or(' ', sign));
        match at == calendar.chosen {
            true => Span::styled(format!("[{number:>2}{sign}]"), style.reversed()),
            false => Span::styled(format!(" {number:>2}{sign} "), style),
        }
    };
    let names =
        String::from_iter(calendar.weekdays.iter().map(|name| padded(&format!(" {name}"), CELL)));
    let margin = gap(&calendar.month, GRID_WIDTH);
    let month =
        Span::styled(format!("{}{}", &margin[..margin.len() / 2], calendar.month), palette.key);
    let mut text = vec![month.into(), names.into()];
    text.extend(weeks(calendar).into_iter().map(|week| week.into_iter().map(cell).collect()));
    text.resize(HEAD_ROWS + MOST_WEEKS, Line::default());
    text
}

/// Whose dailies these are, the streaks, and what the signs mean.
fn beside(canvas: &Canvas, calendar: &Calendar) -> Text {
    let (words, palette) = (canvas.words, canvas.palette);
    let figures = calendar.figures.iter().map(|it| (it.label.clone(), it.value.clone()));
    let legend = SIGNS.map(|(state, sign, id)| {
        let style = if state == DayState::Unfinished { palette.key } else { palette.good };
        Line::from(vec![Span::styled(format!("{sign} "), style), say!(words, id).into()])
    });
    let title = Span::styled(calendar.title.clone(), palette.key).into();
    [vec![title], tabulated(canvas, figures.collect()), vec![Line::default()], legend.into()]
        .concat()
}
