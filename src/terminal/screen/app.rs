//! The full-screen game's state, and how each reply changes it.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use yukon_core::Card;
use yukon_game::protocol::{Command, Event, GameState, Reply, Status, Verdict, View};
use yukon_game::{Answer, Settings, Words, clock_face, say};

use super::Wakening;
use super::draw::{CELEBRATION, Shown};
use super::mouse::{Echo, Grip};
use super::palette::Abilities;
use super::panel::Panel;
use super::picking::Cursor;
use super::spelling::Spelling;
use super::thinker::{Finished, Job};
use crate::local_player::LocalPlayer;

const FRAME: Duration = Duration::from_millis(33);
/// How long "show me" rests on each move. Cards going home need less of a look.
const SHOWN_MOVE: Duration = Duration::from_millis(650);
const SHOWN_MOVE_HOME: Duration = Duration::from_millis(120);
/// A key restarts the clock once it has less than this left to run.
const CLOCK_RESERVE_MS: u64 = 60_000;

/// A win that is being played out.
pub struct Showing {
    /// The moves to come, the next one last.
    moves: Vec<String>,
    next_at: Instant,
}

pub struct App {
    player: LocalPlayer,
    sender: Sender<Wakening>,
    pub abilities: Abilities,
    pub view: View,
    pub game: GameState,
    pub settings: Settings,
    /// When `game` was told, from which its clock runs on.
    told_at: Instant,
    pub message: String,
    pub is_refusal: bool,
    /// Warnings, which stay until the next move.
    pub notices: Vec<String>,
    pub panel: Option<Panel>,
    pub typed: String,
    pub picked: Option<Card>,
    pub cursor: Option<Cursor>,
    pub grip: Option<Grip>,
    /// When the input in hand arrived, which a slow disk does not change.
    pub input_at: Instant,
    pub echoes: Vec<Echo>,
    pub spelling: Spelling,
    pub just_turned: Vec<Card>,
    pub showing: Option<Showing>,
    pub celebrating_since: Option<Instant>,
    /// The id of the game under review, unless it is the one in play.
    pub reviewed: Option<String>,
    pub sign: Option<Verdict>,
    /// What the player asked for and is waiting on.
    pub question: Option<Job>,
    sign_job: Option<Job>,
    pub shown: Shown,
    pub has_quit: bool,
}

impl App {
    pub fn new(
        player: LocalPlayer,
        opening: Reply,
        abilities: Abilities,
        sender: Sender<Wakening>,
    ) -> Result<App> {
        let mut app = App {
            player,
            sender,
            abilities,
            view: opening.view.clone().context("no game to show")?,
            game: GameState::default(),
            settings: Settings::default(),
            told_at: Instant::now(),
            message: String::new(),
            is_refusal: false,
            notices: Vec::new(),
            panel: None,
            typed: String::new(),
            picked: None,
            cursor: None,
            grip: None,
            input_at: Instant::now(),
            echoes: Vec::new(),
            spelling: Spelling::default(),
            just_turned: Vec::new(),
            showing: None,
            celebrating_since: None,
            reviewed: None,
            sign: None,
            question: None,
            sign_job: None,
            shown: Shown::default(),
            has_quit: false,
        };
        app.take(opening);
        if app.view.moves == 0 && app.view.status == Status::Playing && !app.view.can_finish {
            app.message = say!(app.words(), "screen-welcome");
        }
        Ok(app)
    }

    pub fn words(&self) -> &Words {
        self.player.words()
    }

    pub fn win_sentence(&self) -> String {
        say!(self.words(), "won", count = self.view.moves, time = clock_face(self.game.elapsed_ms))
    }

    pub fn send(&mut self, command: Command) {
        // Keys that follow a new deal are meant for it, and finding one takes a moment at most.
        let must_wait = matches!(command, Command::New(_));
        match self.player.handle(command) {
            Answer::Later(thought) if !must_wait => {
                self.question = Some(Job::start(thought, self.sender.clone()));
            }
            answer => {
                let reply = self.player.wait_for(answer);
                self.take(reply);
            }
        }
    }

    pub fn conclude(&mut self, finished: Finished) {
        if self.question.take_if(|job| job.made(&finished)).is_some() {
            let reply = self.player.conclude(finished.thought);
            self.take(reply);
        } else if self.sign_job.take_if(|job| job.made(&finished)).is_some() {
            let reply = self.player.conclude(finished.thought);
            self.sign = reply.verdict;
            self.take(Reply { say: None, ..reply });
        }
    }

    /// The playing time, and how much longer the clock will run.
    pub fn clock(&self) -> (u64, u64) {
        let run = (self.told_at.elapsed().as_millis() as u64).min(self.game.runs_for_ms);
        (self.game.elapsed_ms.saturating_add(run), self.game.runs_for_ms - run)
    }

    /// Any input shows that the player is here.
    pub fn keep_clock_running(&mut self) {
        if self.game.in_progress && self.clock().1 < CLOCK_RESERVE_MS {
            self.send(Command::Clock { running: true });
        }
    }

    /// When the picture next changes by itself. With nothing moving, the game sleeps.
    pub fn next_tick(&self) -> Option<Instant> {
        let now = Instant::now();
        let (elapsed, runs_for) = self.clock();
        let second = (runs_for > 0).then(|| now + Duration::from_millis(1000 - elapsed % 1000));
        let frame = self.celebrating_since.map(|_| now + FRAME);
        let figures = matches!(self.panel, Some(Panel::Won(None))).then_some(now + FRAME);
        let step = self.showing.as_ref().map(|showing| showing.next_at);
        [second, frame, figures, step].into_iter().flatten().min()
    }

    pub fn tick(&mut self) {
        self.celebrating_since.take_if(|since| since.elapsed() > CELEBRATION);
        // The statistics of a long history take a while, so the win is shown first.
        if matches!(self.panel, Some(Panel::Won(None))) && self.shown.is_win {
            self.send(Command::Stats);
        }
        if let Some(mut showing) = self.showing.take_if(|showing| showing.next_at <= Instant::now())
            && let Some(step) = showing.moves.pop()
        {
            self.send(Command::Move { step, auto: None, turned: None });
            if !self.is_refusal {
                self.show(showing.moves);
            }
        }
    }

    fn show(&mut self, moves: Vec<String>) {
        let Some(next) = moves.last() else { return };
        let rest = if next.ends_with("-F") { SHOWN_MOVE_HOME } else { SHOWN_MOVE };
        self.aim(next);
        self.showing = Some(Showing { moves, next_at: Instant::now() + rest });
    }

    fn take(&mut self, reply: Reply) {
        let wants_sign = reply
            .settings
            .as_ref()
            .is_some_and(|new| new.live_verdict && !self.settings.live_verdict);
        if let Some(settings) = reply.settings {
            self.settings = settings;
        }
        let mut has_changed = false;
        if let (Some(view), Some(game)) = (reply.view, reply.game) {
            has_changed = game.stamp != self.game.stamp;
            (self.view, self.game, self.told_at) = (view, game, Instant::now());
        }
        if has_changed {
            self.start_afresh(&reply.events);
        }
        self.notices.extend(reply.notices.into_iter().map(|notice| notice.message));
        if let Some(error) = reply.error {
            (self.message, self.is_refusal) = (error.message, true);
            if error.code == "unknown-card" {
                self.message += &format!(" {}", say!(self.words(), "typed-name-the-card"));
            }
        } else if let Some(say) = reply.say {
            (self.message, self.is_refusal) = (say, false);
        }
        if let Some(step) = reply.hint.and_then(|hint| hint.step) {
            self.aim(&step);
        }
        if let Some(solution) = reply.solution {
            self.show(solution.into_iter().rev().collect());
        }
        if let Some(stats) = reply.stats {
            let is_win = matches!(self.panel, Some(Panel::Won(_)));
            self.panel =
                Some(if is_win { Panel::Won(Some(stats)) } else { Panel::Statistics(stats, 0) });
        }
        if let Some(games) = reply.history {
            self.panel = Some(Panel::History(games, 0));
        }
        if let (Some(preview), Some(Panel::Review(review))) = (reply.preview, &mut self.panel) {
            review.preview = preview;
        }
        if let Some(review) = reply.review {
            self.open_review(review);
        }
        if (has_changed || wants_sign) && self.settings.live_verdict {
            self.ask_for_sign();
        }
    }

    /// Drops all that was about the position before.
    fn start_afresh(&mut self, events: &[Event]) {
        (self.picked, self.grip, self.showing, self.celebrating_since) = (None, None, None, None);
        (self.question, self.sign_job, self.sign) = (None, None, None);
        (self.message, self.is_refusal) = (String::new(), false);
        // Keys typed ahead must not sweep away a warning that has not been on the screen.
        self.notices.drain(..self.shown.notices.min(self.notices.len()));
        self.shown.notices = 0;
        self.cursor = self.cursor.map(|cursor| Cursor { from_top: 0, ..cursor });
        let turned = |event: &Event| match event {
            Event::TurnedUp { card, .. } => card.parse().ok(),
            _ => None,
        };
        self.just_turned = events.iter().filter_map(turned).collect();
        if events.contains(&Event::Won) {
            self.panel = Some(Panel::Won(None));
            self.celebrating_since = self.settings.animations.then(Instant::now);
        } else if matches!(self.panel, Some(Panel::Review(_) | Panel::Won(_))) {
            self.panel = None;
        }
    }

    fn ask_for_sign(&mut self) {
        match self.player.handle(Command::Verdict) {
            Answer::Later(thought) => {
                self.sign_job = Some(Job::start(thought, self.sender.clone()))
            }
            Answer::Now(reply) => self.take(*reply),
        }
    }
}
