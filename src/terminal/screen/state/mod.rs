//! The ground floor: all that the screen knows, and how each action and reply changes it.

mod keys;
mod link;
mod worker;

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::layout::Position;
use yukon_core::{Card, Rules};
use yukon_session::protocol::{Command, Event, FollowUp, Prompt, PromptKind, Reply, Status};
use yukon_session::{Words, say};

pub use worker::{Courier, Finished};

use super::action::{Action, Page};
use super::lanes::{Spot, locate};
use super::paint::celebration;
use super::panels::{self, Context, Panel};
use crate::local_session::{self, LocalSession};
use crate::terminal::question::Question;
use crate::terminal::wording::without_prompt;
use link::{Asker, Link};

const FRAME: Duration = Duration::from_millis(33);
const MINUTE_MS: u64 = 60_000;
/// Input restarts the clock once it has less than this left to run.
const CLOCK_RESERVE_MS: u64 = 60_000;

/// A move in the making, by mouse, arrow keys or typing.
#[derive(Default)]
pub struct Hand {
    pub card: Option<Card>,
    /// Where the pointer has dragged it to.
    pub carried_to: Option<Position>,
    pub cursor: Option<Spot>,
    pub typed: String,
}

/// Words that pass. What stands is in the link's situation.
#[derive(Default)]
pub struct Remarks {
    pub latest: String,
    pub is_refusal: bool,
    pub notices: Vec<String>,
    /// How many of the notices have been on the screen.
    notices_seen: usize,
    pub greets: bool,
    /// How often the page of the words under the table has been turned.
    pub page: usize,
}

pub struct State {
    pub link: Link,
    pub hand: Hand,
    pub remarks: Remarks,
    /// The last one is on top, and closing it brings back the one before.
    panels: Vec<Box<dyn Panel>>,
    /// When the panel on top next asks what the date and time are.
    panel_due: Option<Instant>,
    pub just_turned: Vec<Card>,
    pub celebrating_since: Option<Instant>,
    /// Whether the window is large enough to show the table.
    is_visible: bool,
    pub should_ring: bool,
    pub to_copy: Option<String>,
    pub has_quit: bool,
}

impl Hand {
    pub fn is_busy(&self) -> bool {
        self.card.is_some() || !self.typed.is_empty()
    }
}

impl Remarks {
    fn say(&mut self, text: String) {
        (self.latest, self.is_refusal, self.greets, self.page) = (text, false, false, 0);
    }

    fn clear(&mut self) {
        self.say(String::new());
        // Keys typed ahead must not sweep away a notice that has not been on the screen.
        self.notices.drain(..std::mem::take(&mut self.notices_seen));
    }
}

impl State {
    pub fn new(session: LocalSession, opening: Reply, courier: Courier) -> Result<State> {
        let mut state = State {
            link: Link::new(session, &opening, courier)?,
            hand: Hand::default(),
            remarks: Remarks::default(),
            panels: Vec::new(),
            panel_due: None,
            just_turned: Vec::new(),
            celebrating_since: None,
            is_visible: false,
            should_ring: false,
            to_copy: None,
            has_quit: false,
        };
        state.take(&Asker::Player, opening);
        // A relative is introduced by its own rule instead.
        let is_fresh = state.link.view.moves == 0 && state.prompt().is_none();
        state.remarks.greets = is_fresh && state.context().rules == Rules::Yukon;
        Ok(state)
    }

    pub fn words(&self) -> &Words {
        self.link.words()
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.link.situation.prompt.as_ref()
    }

    pub fn is_showing_a_win(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.kind == PromptKind::Showing)
    }

    pub fn is_paused(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.kind == PromptKind::Paused)
    }

    pub fn is_showing_a_plan(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.plan.is_some())
    }

    pub fn is_thinking(&self) -> bool {
        self.link.is_thinking_for(&Asker::Player) || self.is_dealing()
    }

    pub fn is_dealing(&self) -> bool {
        self.link.is_thinking_for(&Asker::Dealer)
    }

    pub fn panel(&self) -> Option<&dyn Panel> {
        self.panels.last().map(|panel| &**panel)
    }

    pub fn context(&self) -> Context<'_> {
        context_of(&self.link)
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::DealNext => {
                self.apply(Action::Deal(Command::for_deal(self.link.game.next_rules.key())))
            }
            Action::Deal(command @ Command::New(_)) if self.link.game.in_progress => {
                self.apply(Action::Open(Page::GiveUp(command)));
            }
            Action::Send(command) | Action::Deal(command) => {
                let deals =
                    matches!(command, Command::New(_) | Command::Visit(_) | Command::Afresh);
                self.send(if deals { Asker::Dealer } else { Asker::Player }, command);
            }
            Action::Daily => self.apply(Action::Send(self.link.daily())),
            Action::Copy(text, other_way) => {
                self.to_copy = Some(text);
                let words = self.link.words();
                let said = [say!(words, "screen-result-copied"), say!(words, other_way)];
                self.remarks.say(words.sentences(said));
            }
            Action::Ask(command) => {
                self.remarks.page = 0;
                self.send(Asker::Panel, command);
            }
            Action::Open(page) => {
                (self.hand.carried_to, self.hand.typed) = (None, String::new());
                self.panels.push(panels::open(page));
                self.fill_panel();
            }
            Action::Close => {
                self.panels.pop();
                self.fill_panel();
            }
            Action::CloseThen(action) => {
                self.panels.pop();
                self.apply(*action);
                self.fill_panel();
            }
            Action::InPanel(input) => {
                self.remarks.page = 0;
                let context = context_of(&self.link);
                let answer = self.panels.last_mut().and_then(|panel| panel.handle(input, context));
                answer.into_iter().for_each(|action| self.apply(action));
            }
            Action::Pick(card) => {
                self.send(Asker::Player, Command::Pick { card: card.into() });
                self.hand.card = locate(&self.link.view, card).map(|_| card);
            }
            Action::PutBack => {
                let Some(card) = self.hand.card.take() else { return };
                self.hand.carried_to = None;
                let words = self.link.words();
                self.remarks.say(say!(words, "put-back", card = words.card(card)));
            }
            Action::Clear => {
                self.hand = Hand::default();
                self.remarks.clear();
                self.link.forget(&Asker::Player);
            }
            Action::Type(text) => {
                self.remarks.say(String::new());
                (self.hand.typed, self.hand.cursor) = (text, None);
            }
            Action::Drop => (self.hand.card, self.hand.carried_to) = (None, None),
            Action::MoveCursor(spot) => self.hand.cursor = spot,
            Action::Carry(place) => self.hand.carried_to = place,
            Action::ReadOn => self.remarks.page += 1,
            Action::EndCelebration => self.celebrating_since = None,
            Action::Quit => self.has_quit = true,
        }
    }

    pub fn conclude(&mut self, finished: Finished) {
        if let Some((asker, reply)) = self.link.conclude(finished) {
            self.take(&asker, reply);
        }
    }

    /// Notes that a frame is on the screen, and whether it had room for the game.
    pub fn note_frame(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if is_visible {
            self.remarks.notices_seen = self.remarks.notices.len();
        }
    }

    /// Any input at the table shows that the player is here. A panel over it stops the clock.
    pub fn note_presence(&mut self) {
        let Link { view, game, .. } = &self.link;
        let has_begun = (game.can_undo || game.can_redo) && view.status != Status::Won;
        let is_here = self.is_visible && self.panels.is_empty();
        let (is_covered, runs_for) =
            (self.panel().is_some_and(|it| it.scene(self.words()).is_none()), self.link.clock().1);
        if has_begun && is_here && runs_for < CLOCK_RESERVE_MS {
            self.send(Asker::Player, Command::Clock { running: true });
        } else if is_covered && runs_for > 0 {
            self.stop_clock();
        }
    }

    pub fn stop_clock(&mut self) {
        self.send(Asker::Player, Command::Clock { running: false });
    }

    /// When something next happens by itself. With nothing moving, the game sleeps.
    pub fn next_tick(&self) -> Option<Instant> {
        let now = Instant::now();
        let (elapsed, runs_for) = self.link.clock();
        let ticks = runs_for > 0 && !self.link.settings.hide_clock;
        let second = ticks.then(|| now + Duration::from_millis(1000 - elapsed % 1000));
        let frame = self.celebrating_since.map(|_| now + FRAME);
        let follow_up = self.next_follow_up().map(|(at, ..)| at);
        [second, frame, follow_up, self.panel_due].into_iter().flatten().min()
    }

    pub fn tick(&mut self) {
        self.celebrating_since.take_if(|since| since.elapsed() > celebration::LENGTH);
        let is_due = self.panel_due.take_if(|at| *at <= Instant::now()).is_some();
        if is_due && self.panel().is_some_and(Panel::follows_the_clock) {
            self.fill_panel();
        }
        if let Some((at, FollowUp { key, command, .. })) = self.next_follow_up()
            && at <= Instant::now()
        {
            self.link.follow_ups.mark_sent(&key);
            self.send(Asker::Game(key), command);
        }
    }

    /// A win that is being shown waits while the player cannot see it, or is doing something else.
    fn next_follow_up(&self) -> Option<(Instant, FollowUp)> {
        let is_busy = self.hand.is_busy() || self.is_dealing() || !self.panels.is_empty();
        let is_watched = self.is_visible && !is_busy;
        self.link.follow_ups.next(|it| is_watched || it.command != Command::ShowNext)
    }

    fn fill_panel(&mut self) {
        self.remarks.page = 0;
        self.link.forget(&Asker::Panel);
        let rest_of_minute = Duration::from_millis(MINUTE_MS - local_session::now() % MINUTE_MS);
        let follows_the_clock = self.panel().is_some_and(Panel::follows_the_clock);
        self.panel_due = follows_the_clock.then(|| Instant::now() + rest_of_minute);
        if let Some(command) = self.panel().and_then(Panel::request) {
            self.send(Asker::Panel, command);
        }
    }

    fn send(&mut self, asker: Asker, command: Command) {
        let asked = Question::may_follow(&command).then(|| command.clone());
        let Some(reply) = self.link.send(&asker, command) else { return };
        let Link { view, game, .. } = &self.link;
        match asked.and_then(|command| Question::of(command, &reply, view, &game.named)) {
            Some(question) => {
                self.take(&asker, Reply { error: None, ..reply });
                self.ask(question);
            }
            None => self.take(&asker, reply),
        }
    }

    fn ask(&mut self, question: Question) {
        let named = &self.link.game.named;
        let earlier = question.about_earlier(named).filter(|_| named.len() > 1);
        self.panels.pop_if(|panel| panel.is_a_question());
        self.hand.card = None;
        self.remarks.say(String::new());
        self.apply(Action::Open(Page::Naming(question, earlier)));
    }

    fn take(&mut self, asker: &Asker, reply: Reply) {
        let (stamp, language) = (&self.link.game.stamp, &self.link.settings.language);
        let has_moved = reply.game.as_ref().is_some_and(|game| game.stamp != *stamp);
        if reply.settings.as_ref().is_some_and(|settings| settings.language != *language) {
            self.remarks.clear();
        }
        self.link.adopt(&reply);
        if has_moved || !reply.events.is_empty() {
            self.leave_position(&reply.events);
        }
        // Enter takes a hint, so nothing else may be waiting for that key.
        if reply.hint().is_some() && self.hand.carried_to.is_none() && self.hand.typed.is_empty() {
            self.hand = Hand::default();
        }
        for notice in &reply.notices {
            if !self.remarks.notices.contains(&notice.message) {
                self.remarks.notices.push(notice.message.clone());
            }
        }
        match (&reply.error, asker) {
            (Some(_), Asker::Game(_)) => {}
            (Some(error), _) => {
                if *asker == Asker::Panel {
                    self.panels.pop();
                }
                self.remarks.say(error.message.clone());
                self.remarks.is_refusal = true;
                self.should_ring = self.link.settings.sounds;
            }
            // The table now says that a review would be help.
            (None, Asker::Panel) if reply.say.is_some() && reply.preview().is_none() => {
                self.panels.clear();
            }
            (None, Asker::Panel) => {
                self.panels.last_mut().into_iter().for_each(|panel| panel.receive(&reply));
                if let Some(command) = self.panel().and_then(|panel| panel.request_after(&reply)) {
                    self.send(Asker::Panel, command);
                }
            }
            (None, _) => without_prompt(&reply).into_iter().for_each(|say| self.remarks.say(say)),
        }
    }

    /// Drops all that was about the position before.
    fn leave_position(&mut self, events: &[Event]) {
        let cursor = self.hand.cursor.map(|spot| Spot::top_of(spot.lane));
        self.hand = Hand { cursor, typed: std::mem::take(&mut self.hand.typed), ..Hand::default() };
        self.remarks.clear();
        self.link.forget(&Asker::Player);
        let turned = |event: &Event| match event {
            Event::TurnedUp { card, .. } => Some(*card),
            _ => None,
        };
        self.just_turned = events.iter().filter_map(turned).collect();
        self.celebrating_since = None;
        if !events.is_empty() {
            self.panels.clear();
            self.link.forget(&Asker::Panel);
        }
        if events.contains(&Event::Won) {
            self.celebrating_since = self.link.settings.animations.then(Instant::now);
            self.should_ring = self.link.settings.sounds;
            let is_daily = self.link.view.daily.is_some();
            self.apply(Action::Open(Page::Win { is_daily }));
        }
    }
}

fn context_of(link: &Link) -> Context<'_> {
    Context {
        words: link.words(),
        settings: &link.settings,
        situation: &link.situation,
        rules: link.view.rules,
    }
}
