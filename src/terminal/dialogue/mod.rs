//! The game as a dialogue, one line in and a few out, for screen readers and pipes.
//!
//! Like the screen it has three floors: `state`, `input` that yields actions, and `describe`, which
//! only reads.

mod calendar;
mod describe;
mod input;
mod review;
mod state;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use yukon_core::excerpt;
use yukon_session::protocol::{Calendar, Command, Event, NewGame, Preview, Reply, Review};
use yukon_session::{GameId, Words, say};

use crate::game_argument::past_game;
use crate::lines::read_line;
use crate::local_session::LocalSession;
use crate::report;
use crate::terminal::question::Question;
use input::{Action, Reading};
use state::{List, State, Told};

const LONGEST_LINE: usize = 4096;
const PAGE_ROWS: usize = 20;

struct Dialogue {
    state: State,
    /// Whether a person is typing, who can be asked a question.
    is_interactive: bool,
    unwritten: Vec<String>,
}

pub fn run(session: LocalSession, opening: Reply) -> Result<()> {
    let state = State::new(session, &opening)?;
    let unwritten = describe::reply(state.words(), &opening, None);
    let mut dialogue = Dialogue { state, is_interactive: io::stdin().is_terminal(), unwritten };
    dialogue.follow_daily_win(&opening);
    dialogue.say("plain-welcome");
    let conversed = dialogue.converse();
    dialogue.ask(Command::Clock { running: false });
    let conversed = conversed.and_then(|()| dialogue.write());
    // Closing the window is a way to quit, though reading and writing then fail.
    let has_hung_up = dialogue.is_interactive && !io::stdin().is_terminal();
    Ok(conversed.or_else(|error| if has_hung_up { Ok(()) } else { Err(error) })?)
}

impl Dialogue {
    fn converse(&mut self) -> io::Result<()> {
        let mut keyboard = io::stdin().lock();
        loop {
            self.write()?;
            if let Some(reply) = self.state.follow_up() {
                self.overhear(reply);
                continue;
            }
            if self.is_interactive && self.state.pasted.is_none() {
                write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
            }
            let line = read_line(&mut keyboard, LONGEST_LINE)?.unwrap_or("quit".to_owned());
            if self.gather(line.trim_end()) {
                continue;
            }
            self.hear_the_background(false);
            match input::action(line.trim(), &self.state) {
                Action::Quit => return Ok(()),
                action => self.perform(action, line.trim()),
            }
        }
    }

    fn write(&mut self) -> io::Result<()> {
        self.unwritten.drain(..).try_for_each(|line| writeln!(io::stdout(), "{line}"))
    }

    fn say(&mut self, message: &str) {
        self.unwritten.push(say!(self.state.words(), message));
    }

    /// Adds a line to the game that is being pasted. An empty line or a command opens that game.
    fn gather(&mut self, line: &str) -> bool {
        let Some(mut text) = self.state.pasted.take() else { return false };
        // A copy of the screen may have an empty line in it, above its keys.
        let is_within_screen = (text.contains("╮ ") || text.contains("+ +"))
            && !text.contains("qq ")
            && !text.ends_with("\n\n");
        let belongs = match input::action(line.trim(), &self.state) {
            Action::PasteFrom | Action::Unknown | Action::Send(Command::Move { .. }) => true,
            // A bare number is an empty column.
            Action::Read(Reading::Column(_)) => true,
            _ if line.is_empty() => is_within_screen,
            _ => line.trim_start().starts_with('#') || line.ends_with('.'),
        };
        if belongs && text.len() <= yukon_core::MAX_INPUT_BYTES {
            text.extend([line, "\n"]);
        }
        match belongs {
            true => self.state.pasted = Some(text),
            false => self.send(Command::Visit(NewGame { text: Some(text), ..NewGame::default() })),
        }
        belongs || line.is_empty()
    }

    fn perform(&mut self, action: Action, line: &str) {
        let unconfirmed = self.state.unconfirmed.take();
        // The question stands while the player looks about, or names a card that it cannot be.
        let stands = matches!(
            action,
            Action::Answer(_)
                | Action::Read(_)
                | Action::Say(_)
                | Action::Unknown
                | Action::Send(Command::Pick { .. })
        );
        let withdrawn = self.state.question.take_if(|_| !stands);
        match action {
            Action::Answer(command) => self.send(command),
            Action::Send(command) => self.send_or_confirm(command),
            Action::Yes => unconfirmed.into_iter().for_each(|command| self.send(command)),
            Action::WithGame(row, command) => match self.game_in_row(&row) {
                Ok(id) => self.send_or_confirm(command(Some(id))),
                Err(error) => self.unwritten.push(error.to_string()),
            },
            Action::GoToLine(row) => match self.listed(&[List::Lines], &row) {
                Some(Some(line)) => {
                    self.send(Command::GoToLine { line });
                    self.unwritten.extend(describe::reading(&self.state, Reading::Board));
                }
                _ => self.say("plain-no-such-line"),
            },
            Action::Read(reading) => {
                let ends_pause = self.state.is_paused() && reading.shows_cards();
                self.send(if ends_pause {
                    Command::Pause { paused: false }
                } else {
                    Command::View
                });
                self.hear_the_background(matches!(reading, Reading::Status));
                self.unwritten.extend(describe::reading(&self.state, reading));
            }
            Action::ReadReview(part) => match &self.state.review {
                Some((told, _)) => {
                    self.unwritten.extend(review::part(self.state.words(), told, part))
                }
                None => self.say("plain-no-review"),
            },
            Action::Moment(number) => {
                let game = self.state.reviewed.clone();
                self.follow(number, |review, row| {
                    Some(Command::Preview { game, at: review.moments.get(row)?.at })
                });
            }
            Action::Undone(number) => {
                self.follow(number, |review, row| Some(review.undone.get(row)?.command.clone()));
            }
            Action::List(list) => self.read_page(list, Vec::new()),
            Action::More => match self.state.listed.take() {
                Some((list, ids)) => self.read_page(list, ids),
                None => self.say("plain-no-more"),
            },
            Action::Settings(command) => {
                let reply = self.ask(command);
                let settings = reply.settings.iter().filter(|_| reply.ok);
                self.unwritten
                    .extend(settings.flat_map(|it| report::settings(self.state.words(), it)));
            }
            Action::Calendar(at) => self.read_calendar(at, calendar::month),
            Action::Share(at) => self.read_calendar(at, calendar::result),
            Action::Pause => {
                if let Some(told) = Told::of(&self.state.ask(Command::Pause { paused: true })) {
                    self.state.told = told;
                }
                self.unwritten.extend(describe::reading(&self.state, Reading::Status));
            }
            Action::Paste | Action::PasteFrom => {
                let first = matches!(action, Action::PasteFrom).then(|| format!("{line}\n"));
                self.state.pasted = Some(first.unwrap_or_default());
                self.say("plain-pasting");
            }
            Action::Say(message) => self.say(message),
            Action::Unknown => {
                self.unwritten.push(say!(
                    self.state.words(),
                    "plain-unknown",
                    text = excerpt(line)
                ));
            }
            Action::Nothing if unconfirmed.is_some() => self.say("plain-kept"),
            Action::Nothing if withdrawn.is_some() => self.say("plain-cancelled"),
            Action::Nothing | Action::Quit => {}
        }
        if self.state.question.is_some() {
            self.say("plain-name-the-card");
        }
        if self.state.question.as_ref().and_then(Question::not_listed).is_some() {
            self.say("plain-not-listed");
        }
    }

    /// Sends the command for the row with this number in a list of the last review.
    fn follow(&mut self, number: usize, command: impl FnOnce(&Review, usize) -> Option<Command>) {
        let Some((review, _)) = &self.state.review else { return self.say("plain-no-review") };
        match number.checked_sub(1).and_then(|row| command(review, row)) {
            Some(command) => self.send(command),
            None => self.say("plain-no-such-row"),
        }
    }

    /// A person is asked before a game is given up. A script is told afterwards.
    fn send_or_confirm(&mut self, command: Command) {
        let leaves = matches!(command, Command::New(_)) && self.state.told.game.in_progress;

        if self.is_interactive && (leaves || matches!(command, Command::GiveUp { .. })) {
            self.state.unconfirmed = Some(command);
            return self.say("plain-confirm");
        }
        self.send(command);
    }

    fn send(&mut self, command: Command) {
        if let Command::Review { game } = &command {
            self.state.reviewed.clone_from(game);
        }
        let reads_plan = matches!(command, Command::Plan { step: 0 });
        if matches!(command, Command::StatsOf { .. }) {
            // The last game may still be being graded.
            self.hear_the_background(true);
        }
        let first_line = self.unwritten.len();
        let asked = Question::may_follow(&command).then(|| command.clone());
        let reply = self.ask(command);
        let Told { view, game, .. } = &self.state.told;
        if let Some(question) = asked.and_then(|it| Question::of(it, &reply, view, &game.named)) {
            self.state.question = Some(question);
        }
        if reads_plan {
            let plan = describe::plan(self.state.words(), &reply);
            self.unwritten.splice(first_line..first_line, plan);
        }
        self.follow_daily_win(&reply);
        if reply.events.is_empty() && reply.preview().is_none() {
            // Looking at the table is playing too.
            self.ask(Command::Clock { running: true });
        }
    }

    fn follow_daily_win(&mut self, reply: &Reply) {
        if reply.events.contains(&Event::Won) && self.state.told.view.daily.is_some() {
            self.read_calendar(None, calendar::after_win);
        }
    }

    fn read_calendar(&mut self, at: Option<String>, read: fn(&Words, &Calendar) -> Vec<String>) {
        if let Some(calendar) = self.ask(Command::Calendar { at }).calendar() {
            self.unwritten.extend(read(self.state.words(), calendar));
        }
    }

    fn ask(&mut self, command: Command) -> Reply {
        let command = match command {
            // A person is told beforehand that it is help. A script is told afterwards.
            Command::Review { game } if self.is_interactive => {
                Command::ReviewLine { game, line: None, ask: Some(true), why: None }
            }
            other => other,
        };
        let reply = self.state.ask(command);
        self.tell(reply)
    }

    fn tell(&mut self, reply: Reply) -> Reply {
        self.unwritten.extend(describe::reply(self.state.words(), &reply, Some(&self.state.told)));
        if let Some(told) = Told::of(&reply) {
            if told.game.stamp != self.state.told.game.stamp {
                (self.state.review, self.state.reviewed, self.state.question) = (None, None, None);
                self.state.slide = None;
            }
            self.state.told = told;
        }
        if reply.say.is_some() || !reply.events.is_empty() {
            self.state.slide = None;
        }
        if let Some(preview @ Preview { review, cursor, .. }) = reply.preview() {
            self.state.slide = Some(preview.clone());
            let review = review.clone().or(self.state.review.take().map(|(it, _)| it));
            self.state.review = review.map(|review| (review, cursor.at));
        }
        reply
    }

    fn hear_the_background(&mut self, wait: bool) {
        while let Some(reply) = self.state.conclude(wait) {
            self.overhear(reply);
        }
    }

    /// Takes a reply that nobody asked for. If another window has changed the game, that waits
    /// for the player's next command, which was typed for the position that they know.
    fn overhear(&mut self, mut reply: Reply) {
        if reply.game.as_ref().is_some_and(|game| game.stamp != self.state.told.game.stamp) {
            reply.notices.retain(|notice| notice.code != "caught-up");
            reply = Reply { notices: reply.notices, ..Reply::default() };
        }
        self.tell(Reply { error: None, ..reply });
    }

    /// Reads out the rows that follow those with these ids.
    fn read_page(&mut self, list: List, mut ids: Vec<String>) {
        // One row more tells whether there is another page.
        let (skip, limit) = (Some(ids.len()), Some(PAGE_ROWS + 1));
        let (command, if_empty, commands) = match list {
            List::PastGames => {
                (Command::History { skip, limit }, "stats-empty", "plain-history-commands")
            }
            List::UnfinishedGames => (
                Command::Unfinished { skip, limit },
                "unfinished-none",
                "plain-unfinished-commands",
            ),
            List::Lines => (
                Command::Lines { game: None, skip, limit },
                "typed-no-lines",
                "plain-lines-commands",
            ),
        };
        let reply = self.ask(command);
        let rows = describe::rows(&reply);
        for (id, text) in rows.iter().take(PAGE_ROWS) {
            ids.push(id.clone());
            self.unwritten.push(format!("{}. {text}", ids.len()));
        }
        self.say(match rows.len() {
            0 if ids.is_empty() => if_empty,
            0 => "plain-no-more",
            _ => commands,
        });
        if rows.len() > PAGE_ROWS {
            self.say("plain-more");
        }
        self.state.listed = Some((list, ids));
    }

    /// What has this number in the last list, if that was one of these.
    fn listed(&self, lists: &[List], row: &str) -> Option<Option<String>> {
        let (_, ids) = self.state.listed.as_ref().filter(|(list, _)| lists.contains(list))?;
        Some(row.parse::<usize>().ok().and_then(|row| ids.get(row.checked_sub(1)?).cloned()))
    }

    /// A number means what it meant when it was read out, and else what it does in the history.
    fn game_in_row(&mut self, row: &str) -> Result<GameId> {
        match (self.listed(&[List::UnfinishedGames], row), self.listed(&[List::PastGames], row)) {
            (Some(None), _) => anyhow::bail!(say!(self.state.words(), "no-such-game")),
            (Some(Some(id)), _) | (_, Some(Some(id))) => Ok(id.into()),
            _ => past_game(&mut self.state.session, row),
        }
    }
}
