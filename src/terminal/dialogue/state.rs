//! What the dialogue remembers between one line and the next.

use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use yukon_session::protocol::{
    Command, FollowUp, GameState, Preview, PromptKind, Reply, Request, Review, Situation,
    SlideKind, View,
};
use yukon_session::{Answer, GameId, Job, Words};

use crate::local_session::LocalSession;
use crate::terminal::follow_ups::FollowUps;
use crate::terminal::question::Question;

/// The game as it was last told.
#[derive(Clone)]
pub struct Told {
    pub view: View,
    pub game: GameState,
    pub situation: Situation,
}

impl Told {
    pub fn of(reply: &Reply) -> Option<Told> {
        let (view, game) = reply.view.clone().zip(reply.game.clone())?;
        Some(Told { view, game, situation: reply.situation.clone()? })
    }
}

/// A list that is read out a page at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    PastGames,
    UnfinishedGames,
    Lines,
}

pub struct State {
    pub session: LocalSession,
    pub told: Told,
    /// The list that was read out last, and the id of each row so far.
    pub listed: Option<(List, Vec<String>)>,
    /// The id of the game that `at` and `from` refer to, unless it is the one in play.
    pub reviewed: Option<GameId>,
    /// The last review and the place in it, until the game moves on.
    pub review: Option<(Review, usize)>,
    /// The table of that review that was told last, until the player asks for something else.
    pub slide: Option<Preview>,
    /// A command that gives a game up, and waits for a yes.
    pub unconfirmed: Option<Command>,
    /// A command that waits for the name of a card.
    pub question: Option<Question>,
    /// The lines so far of a game that is being pasted.
    pub pasted: Option<String>,
    follow_ups: FollowUps,
    /// Each job, and whether a reading may have to wait for it.
    background: Vec<(JoinHandle<Job>, bool)>,
}

impl State {
    pub fn new(session: LocalSession, opening: &Reply) -> Result<State> {
        Ok(State {
            session,
            told: Told::of(opening).context("no game to show")?,
            listed: None,
            reviewed: None,
            review: None,
            slide: None,
            unconfirmed: None,
            question: None,
            pasted: None,
            follow_ups: FollowUps::default(),
            background: Vec::new(),
        })
    }

    pub fn words(&self) -> &Words {
        self.session.words()
    }

    /// Sends a command about the position that was last told.
    pub fn ask(&mut self, command: Command) -> Reply {
        let answer =
            self.session.handle(Request { command, seen: Some(self.told.game.stamp.clone()) });
        self.session.wait_for(answer)
    }

    pub fn is_showing_a_win(&self) -> bool {
        let prompt = self.told.situation.prompt.as_ref();
        prompt.is_some_and(|prompt| prompt.kind == PromptKind::Showing)
    }

    pub fn is_paused(&self) -> bool {
        let prompt = self.told.situation.prompt.as_ref();
        prompt.is_some_and(|prompt| prompt.kind == PromptKind::Paused)
    }

    /// The table that is read out: one that a review has wandered to, or else the one in play.
    pub fn view(&self) -> &View {
        let is_a_detour =
            |it: &&Preview| !matches!(it.cursor.kind, SlideKind::Place | SlideKind::Moment);
        self.slide.as_ref().filter(is_a_detour).map_or(&self.told.view, |it| &it.preview)
    }

    /// The reply to the next follow-up that needs no timer. Only those that say something are
    /// waited for.
    pub fn follow_up(&mut self) -> Option<Reply> {
        self.follow_ups.update(&self.told.situation.follow_ups);
        // These delays are for an animation, and there is none here.
        let needs_no_timer = |it: &FollowUp| {
            it.after_ms == 0 || matches!(it.command, Command::Grade { .. } | Command::Prepare)
        };
        while let Some((_, FollowUp { key, command, .. })) = self.follow_ups.next(needs_no_timer) {
            self.follow_ups.mark_sent(&key);
            let is_waited_for = matches!(command, Command::Sign | Command::Advise | Command::Par);
            let is_read = command != Command::Prepare;
            match self.session.handle(command) {
                Answer::Later(mut job) if !is_waited_for => {
                    let thread = thread::spawn(move || {
                        while !job.advance() {}
                        job
                    });
                    self.background.push((thread, is_read));
                }
                answer => return Some(self.session.wait_for(answer)),
            }
        }
        None
    }

    /// The reply to a job in the background, if one is ready or `wait` says to wait for it.
    pub fn conclude(&mut self, wait: bool) -> Option<Reply> {
        let ready = self
            .background
            .iter()
            .position(|(thread, is_read)| wait && *is_read || thread.is_finished())?;
        Some(self.session.conclude(self.background.remove(ready).0.join().ok()?))
    }
}
