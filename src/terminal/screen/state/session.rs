//! The line to the game: what it said last, and what it is still thinking about.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use yukon_game::protocol::{Command, GameState, Reply, Situation, View};
use yukon_game::{Answer, Settings, Words};

use super::job::{Courier, Finished, Job};
use crate::local_player::LocalPlayer;

/// Who waits for a reply. Each has one job at most, and a newer one replaces it.
#[derive(Clone, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// The player too, for other cards, which no later key calls off.
    Dealer,
    Panel,
    /// The follow-up with this key.
    Game(String),
}

pub struct Session {
    player: LocalPlayer,
    courier: Courier,
    pub view: View,
    pub game: GameState,
    pub settings: Settings,
    pub situation: Situation,
    /// When `game` was told, from which its clock runs on.
    told_at: Instant,
    jobs: Vec<(Asker, Job)>,
    /// When each of the situation's follow-ups is due, unless it has been sent.
    due: Vec<(String, Option<Instant>)>,
}

impl Session {
    pub fn new(player: LocalPlayer, opening: &Reply, courier: Courier) -> Result<Session> {
        let (view, situation) =
            opening.view.clone().zip(opening.situation.clone()).context("no game to show")?;
        Ok(Session {
            player,
            courier,
            view,
            game: GameState::default(),
            settings: Settings::default(),
            situation,
            told_at: Instant::now(),
            jobs: Vec::new(),
            due: Vec::new(),
        })
    }

    pub fn words(&self) -> &Words {
        self.player.words()
    }

    pub fn daily(&self) -> Command {
        self.player.daily(None)
    }

    /// The reply, unless it needs thought and will come by the courier.
    pub fn send(&mut self, asker: &Asker, command: Command) -> Option<Reply> {
        match self.player.handle(command) {
            Answer::Now(reply) => Some(*reply),
            Answer::Later(thought) => {
                self.forget(asker);
                self.jobs.push((asker.clone(), Job::start(thought, &self.courier)));
                None
            }
        }
    }

    /// The reply that a thought leads to, if anyone still waits for it.
    pub fn conclude(&mut self, finished: Finished) -> Option<(Asker, Reply)> {
        let place = self.jobs.iter().position(|(_, job)| job.made(&finished))?;
        Some((self.jobs.remove(place).0, self.player.conclude(finished.thought)))
    }

    pub fn is_thinking_for(&self, asker: &Asker) -> bool {
        self.jobs.iter().any(|(other, _)| other == asker)
    }

    pub fn forget(&mut self, asker: &Asker) {
        self.jobs.retain(|(other, _)| other != asker);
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
        let now = Instant::now();
        (self.view, self.game, self.situation) = (view.clone(), game.clone(), situation.clone());
        self.told_at = now;
        let due = situation.follow_ups.iter().map(|follow_up| {
            let known = self.due.iter().find(|(key, _)| *key == follow_up.key).cloned();
            let at = now + Duration::from_millis(follow_up.after_ms);
            known.unwrap_or((follow_up.key.clone(), Some(at)))
        });
        self.due = due.collect();
        self.jobs.retain(|(asker, _)| match asker {
            Asker::Game(key) => self.due.iter().any(|(listed, _)| listed == key),
            _ => true,
        });
    }

    /// The follow-up to send next, among those that `may_send`: when, its key and its command.
    pub fn next_follow_up(
        &self,
        may_send: impl Fn(&Command) -> bool,
    ) -> Option<(Instant, String, Command)> {
        let listed = self.due.iter().zip(&self.situation.follow_ups);
        let unsent = listed.filter_map(|((_, at), follow_up)| Some(((*at)?, follow_up)));
        let (at, next) =
            unsent.filter(|(_, next)| may_send(&next.command)).min_by_key(|next| next.0)?;
        Some((at, next.key.clone(), next.command.clone()))
    }

    pub fn mark_sent(&mut self, sent: &str) {
        self.due.iter_mut().filter(|(key, _)| key == sent).for_each(|(_, at)| *at = None);
    }

    /// The playing time, and how much longer the clock will run, in milliseconds.
    pub fn clock(&self) -> (u64, u64) {
        let run = (self.told_at.elapsed().as_millis() as u64).min(self.game.runs_for_ms);
        (self.game.elapsed_ms.saturating_add(run), self.game.runs_for_ms - run)
    }
}
