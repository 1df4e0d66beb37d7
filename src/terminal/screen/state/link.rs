//! The line to the game: what it said last, and what it is still thinking about.

use std::time::Instant;

use anyhow::{Context, Result};
use yukon_session::protocol::{Command, GameState, Reply, Situation, View};
use yukon_session::{Answer, Settings, Words};

use super::worker::{Courier, Finished, Worker};
use crate::local_session::LocalSession;
use crate::terminal::follow_ups::FollowUps;

/// Who waits for a reply. Each has one worker at most, and a newer one replaces it.
#[derive(Clone, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// The player too, for other cards, which no later key calls off.
    Dealer,
    Panel,
    /// The follow-up with this key.
    Game(String),
}

pub struct Link {
    session: LocalSession,
    courier: Courier,
    pub view: View,
    pub game: GameState,
    pub settings: Settings,
    pub situation: Situation,
    /// When `game` was told, from which its clock runs on.
    told_at: Instant,
    workers: Vec<(Asker, Worker)>,
    pub follow_ups: FollowUps,
}

impl Link {
    pub fn new(session: LocalSession, opening: &Reply, courier: Courier) -> Result<Link> {
        let (view, situation) =
            opening.view.clone().zip(opening.situation.clone()).context("no game to show")?;
        Ok(Link {
            session,
            courier,
            view,
            game: opening.game.clone().context("no game to show")?,
            settings: Settings::default(),
            situation,
            told_at: Instant::now(),
            workers: Vec::new(),
            follow_ups: FollowUps::default(),
        })
    }

    pub fn words(&self) -> &Words {
        self.session.words()
    }

    pub fn daily(&self) -> Command {
        self.session.daily(None)
    }

    /// The reply, unless it needs a job and will come by the courier.
    pub fn send(&mut self, asker: &Asker, command: Command) -> Option<Reply> {
        match self.session.handle(command) {
            Answer::Now(reply) => Some(*reply),
            Answer::Later(job) => {
                self.forget(asker);
                self.workers.push((asker.clone(), Worker::start(job, &self.courier)));
                None
            }
        }
    }

    /// The reply that a job leads to, if anyone still waits for it.
    pub fn conclude(&mut self, finished: Finished) -> Option<(Asker, Reply)> {
        let place = self.workers.iter().position(|(_, worker)| worker.made(&finished))?;
        Some((self.workers.remove(place).0, self.session.conclude(finished.job)))
    }

    pub fn is_thinking_for(&self, asker: &Asker) -> bool {
        self.workers.iter().any(|(other, _)| other == asker)
    }

    pub fn forget(&mut self, asker: &Asker) {
        self.workers.retain(|(other, _)| other != asker);
    }

    /// Takes over what a reply says of the game.
    pub fn adopt(&mut self, reply: &Reply) {
        if let Some(settings) = &reply.settings {
            self.settings = settings.clone();
        }
        let (Some(view), Some(game), Some(situation)) =
            (&reply.view, &reply.game, &reply.situation)
        else {
            return;
        };
        (self.view, self.game, self.situation) = (view.clone(), game.clone(), situation.clone());
        self.told_at = Instant::now();
        self.follow_ups.update(&situation.follow_ups);
        self.workers.retain(|(asker, _)| match asker {
            Asker::Game(key) => self.follow_ups.lists(key),
            _ => true,
        });
    }

    /// The playing time, and how much longer the clock will run, in milliseconds.
    pub fn clock(&self) -> (u64, u64) {
        let run = (self.told_at.elapsed().as_millis() as u64).min(self.game.runs_for_ms);
        (self.game.elapsed_ms.saturating_add(run), self.game.runs_for_ms - run)
    }
}
