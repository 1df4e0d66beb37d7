//! The game as a dialogue, one line in and a few out, for screen readers and pipes.

mod describe;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use yukon_core::{Card, TypedMove, excerpt};
use yukon_game::protocol::{Command, Event, ExportFormat, NewGame, Reply, Status, View};
use yukon_game::{Words, clock_face, say};

use super::RULES;
use super::typed::typed_move;
use crate::game_argument::{new_deal, past_game};
use crate::lines::read_line;
use crate::local_player::LocalPlayer;
use crate::report;

const LONGEST_LINE: usize = 4096;
const GAMES_LISTED: usize = 20;

struct Dialogue {
    player: LocalPlayer,
    view: Option<View>,
    in_progress: bool,
    /// The rest of the win that is being shown, the next move last.
    solution: Vec<String>,
    /// The id of the game that `at` and `from` refer to, unless it is the one in play.
    reviewed: Option<String>,
}

pub fn run(player: LocalPlayer, opening: Reply) -> Result<()> {
    let mut dialogue =
        Dialogue { player, view: None, in_progress: false, solution: Vec::new(), reviewed: None };
    dialogue.tell(opening)?;
    write([say!(dialogue.words(), "plain-welcome")])?;
    let mut input = io::stdin().lock();
    loop {
        if input.is_terminal() {
            write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
        }
        let line = read_line(&mut input, LONGEST_LINE)?.unwrap_or("quit".to_owned());
        if ["quit", "exit", "q"].contains(&line.trim().to_lowercase().as_str()) {
            return dialogue.ask(Command::Clock { running: false });
        }
        dialogue.obey(line.trim())?;
    }
}

fn write(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    Ok(lines.into_iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

impl Dialogue {
    fn words(&self) -> &Words {
        self.player.words()
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        // Cards may be named as the dialogue names them.
        let in_notation = |text: String, card| {
            text.replace(&self.words().card(card).to_lowercase(), &card.to_string())
        };
        let typed = Card::all().fold(line.to_lowercase(), in_notation);
        let lower = typed.to_lowercase();
        let parts: Vec<_> = lower.split_whitespace().collect();
        let at: Option<usize> = parts.last().and_then(|number| number.parse().ok());
        let command = match parts[..] {
            [] | ["next"] if !self.solution.is_empty() => return self.show_next(),
            ["stop"] => {
                self.solution.clear();
                return write([say!(self.words(), "stopped")]);
            }
            [] => return Ok(()),
            ["help" | "?"] => return write([say!(self.words(), "plain-help")]),
            ["rules"] => return write(RULES.map(|id| say!(self.words(), id))),
            ["board" | "look" | "show" | "b"] => return self.describe(describe::board),
            ["moves" | "legal" | "m"] => return self.describe(describe::moves),
            ["home" | "foundations"] => {
                return self.describe(|words, view| vec![describe::home(words, view)]);
            }
            ["column", _] | [_] if matches!(at, Some(1..=7)) => {
                return self
                    .describe(|words, view| vec![describe::column(words, view, at.unwrap_or(1))]);
            }
            ["status" | "time"] => return self.status(),
            ["settings" | "set"] => {
                return self.settings(Command::Settings { change: Default::default() });
            }
            ["set", name, value] => return self.settings(report::change_setting(name, value)),
            ["review", number] => return self.with_past(number, |game| Command::Review { game }),
            ["open", number] => return self.with_past(number, |game| Command::Open { game }),
            ["review"] => {
                self.reviewed = None;
                Command::Review { game: None }
            }
            ["at", _] if at.is_some() => {
                Command::Preview { game: self.reviewed.clone(), at: at.unwrap_or(0) }
            }
            ["from", _] if at.is_some() => {
                Command::PlayOn { game: self.reviewed.clone(), at: at.unwrap_or(0) }
            }
            ["where" | "find", ref card @ ..] if !card.is_empty() => {
                Command::Pick { card: card.concat() }
            }
            ["undo" | "u"] => Command::Undo,
            ["redo" | "r"] => Command::Redo,
            ["restart"] => Command::Restart,
            ["finish" | "f"] => Command::Finish,
            ["new" | "deal"] => Command::New(NewGame::default()),
            ["daily"] => new_deal("daily"),
            ["deal" | "new", ref deal @ ..] => new_deal(&deal.concat()),
            ["back"] => Command::Open { game: None },
            ["hint" | "h"] => Command::Hint,
            ["verdict" | "winnable"] => Command::Verdict,
            ["rewind"] => Command::Rewind,
            ["solution" | "solve"] | ["show", "me"] => Command::Solution,
            ["stats"] => Command::Stats,
            ["history"] => Command::History { skip: None, limit: Some(GAMES_LISTED) },
            ["record"] => Command::Export { format: ExportFormat::Record, game: None },
            ["pause"] => {
                return self.ask(Command::Clock { running: false }).and_then(|()| self.status());
            }
            [first, ..]
                if first.chars().all(char::is_alphabetic)
                    && first.parse::<TypedMove>().is_err() =>
            {
                return write([say!(self.words(), "plain-unknown", text = excerpt(line))]);
            }
            _ => typed_move(&typed),
        };
        self.ask(command)
    }

    fn ask(&mut self, command: Command) -> Result<()> {
        let leaves = matches!(command, Command::New(_)) && self.in_progress;
        let pauses = matches!(command, Command::Clock { .. });
        let reply = self.player.ask(command);
        let (has_left, has_moved) = (leaves && reply.ok, !reply.events.is_empty());
        self.tell(reply)?;
        if !pauses && !has_moved {
            // Looking at the table is playing too.
            let woken = self.player.ask(Command::Clock { running: true });
            self.tell_warnings(&woken)?;
        }
        write(has_left.then(|| say!(self.words(), "plain-left")))
    }

    fn tell_warnings(&self, reply: &Reply) -> Result<()> {
        write(reply.notices.iter().chain(&reply.error).map(|notice| &notice.message))
    }

    fn tell(&mut self, reply: Reply) -> Result<()> {
        self.tell_warnings(&reply)?;
        write(&reply.say)?;
        let words = self.words().clone();
        if reply.error.is_some_and(|error| error.code == "unknown-card") {
            write([say!(words, "typed-name-the-card")])?;
        }
        write(reply.text.iter().flat_map(|text| text.lines()))?;
        write(reply.preview.iter().flat_map(|view| describe::board(&words, view)))?;
        write(reply.review.iter().flat_map(|review| describe::review(&words, review)))?;
        write(reply.stats.iter().flat_map(|stats| describe::statistics(&words, stats)))?;
        write(reply.history.iter().flat_map(|games| describe::history(&words, games)))?;
        if let Some(solution) = reply.solution.filter(|moves| !moves.is_empty()) {
            self.solution = solution.into_iter().rev().collect();
            write([say!(words, "plain-showing")])?;
        }
        let Some(view) = reply.view else { return Ok(()) };
        self.in_progress = reply.game.is_some_and(|game| game.in_progress);
        let could_finish = self.view.as_ref().is_some_and(|view| view.can_finish);
        let is_dealt = reply.events.contains(&Event::Dealt);
        if is_dealt {
            self.reviewed = None;
            write(describe::board(&words, &view))?;
        }
        if view.can_finish && (is_dealt || !could_finish) && self.solution.is_empty() {
            write([say!(words, "plain-can-finish")])?;
        }
        let has_changed = !reply.events.is_empty();
        if has_changed {
            self.solution.clear();
        }
        let status = view.status;
        self.view = Some(view);
        match status {
            Status::Playing
                if has_changed && reply.settings.is_some_and(|settings| settings.live_verdict) =>
            {
                let verdict = self.player.ask(Command::Verdict);
                self.tell(verdict)
            }
            Status::Won | Status::Stuck if has_changed => write([say!(words, "plain-game-over")]),
            _ => Ok(()),
        }
    }

    fn show_next(&mut self) -> Result<()> {
        let step = self.solution.pop().unwrap_or_default();
        let rest = self.solution.clone();
        let reply = self.player.ask(Command::Move { step, auto: None, turned: None });
        let was_played = reply.ok;
        self.tell(reply)?;
        self.solution = if was_played { rest } else { Vec::new() };
        Ok(())
    }

    fn describe(&mut self, lines: impl Fn(&Words, &View) -> Vec<String>) -> Result<()> {
        self.ask(Command::View)?;
        write(self.view.iter().flat_map(|view| lines(self.words(), view)))
    }

    fn status(&mut self) -> Result<()> {
        let reply = self.player.ask(Command::View);
        self.tell_warnings(&reply)?;
        write(reply.view.zip(reply.game).map(|(view, game)| {
            let title = self.words().title(view.deal.as_deref(), view.daily.as_deref());
            say!(
                self.words(),
                "plain-status",
                title = title,
                count = view.moves,
                time = clock_face(game.elapsed_ms)
            )
        }))
    }

    fn settings(&mut self, command: Command) -> Result<()> {
        let reply = self.player.ask(command);
        self.tell_warnings(&reply)?;
        write(reply.settings.iter().flat_map(|settings| report::settings(self.words(), settings)))
    }

    fn with_past(
        &mut self,
        number: &str,
        command: impl Fn(Option<String>) -> Command,
    ) -> Result<()> {
        match past_game(&mut self.player, number) {
            Ok(id) => {
                self.reviewed = Some(id);
                self.ask(command(self.reviewed.clone()))
            }
            Err(error) => write([error]),
        }
    }
}
