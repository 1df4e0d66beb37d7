//! What the dialogue remembers between one line and the next.

use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use yukon_game::protocol::{
    self, Command, GameState, Offer, PromptKind, Reply, Request, Review, Situation, View,
};
use yukon_game::{Answer, Thought, Words};

use crate::local_player::LocalPlayer;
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
    pub player: LocalPlayer,
    pub told: Told,
    /// The list that was read out last, and the id of each row so far.
    pub listed: Option<(List, Vec<String>)>,
    /// The id of the game that `at` and `from` refer to, unless it is the one in play.
    pub reviewed: Option<String>,
    /// The last review and the place in it, until the game moves on.
    pub review: Option<(Review, usize)>,
    /// A command that gives a game up, and waits for a yes.
    pub unconfirmed: Option<Command>,
    /// A command that waits for the name of a card.
    pub question: Option<Question>,
    /// The lines so far of a game that is being pasted.
    pub pasted: Option<String>,
    /// The keys of the situation's follow-ups that have been sent.
    followed: Vec<String>,
    background: Vec<JoinHandle<Box<Thought>>>,
}

impl State {
    pub fn new(player: LocalPlayer, opening: &Reply) -> Result<State> {
        Ok(State {
            player,
            told: Told::of(opening).context("no game to show")?,
            listed: None,
            reviewed: None,
            review: None,
            unconfirmed: None,
            question: None,
            pasted: None,
            followed: Vec::new(),
            background: Vec::new(),
        })
    }

    pub fn words(&self) -> &Words {
        self.player.words()
    }

    /// Sends a command about the position that was last told.
    pub fn ask(&mut self, command: Command) -> Reply {
        let answer =
            self.player.handle(Request { command, seen: Some(self.told.game.stamp.clone()) });
        self.player.wait_for(answer)
    }

    pub fn is_showing_a_win(&self) -> bool {
        let prompt = self.told.situation.prompt.as_ref();
        prompt.is_some_and(|prompt| prompt.kind == PromptKind::Showing)
    }

    pub fn offer(&self, action: protocol::Action) -> Option<&Offer> {
        self.told.situation.prompt.as_ref()?.offers.iter().find(|offer| offer.action == action)
    }

    /// The reply to the next follow-up that needs no timer. Only the live verdict and the coach are
    /// waited for: the rest may read every stored game.
    pub fn follow_up(&mut self) -> Option<Reply> {
        let listed = &self.told.situation.follow_ups;
        self.followed.retain(|key| listed.iter().any(|follow_up| follow_up.key == *key));
        for follow_up in listed {
            let is_timed = match follow_up.command {
                Command::ShowNext => true,
                // Its delay is for an animation, and there is none here.
                Command::Grade { .. } => false,
                _ => follow_up.after_ms > 0,
            };
            if is_timed || self.followed.contains(&follow_up.key) {
                continue;
            }
            self.followed.push(follow_up.key.clone());
            match self.player.handle(follow_up.command.clone()) {
                Answer::Later(mut thought)
                    if !matches!(follow_up.command, Command::Sign | Command::Advise) =>
                {
                    self.background.push(thread::spawn(move || {
                        while !thought.advance() {}
                        thought
                    }));
                }
                answer => return Some(self.player.wait_for(answer)),
            }
        }
        None
    }

    /// The reply to a thought in the background, if one is ready or `wait` says to wait for it.
    pub fn conclude(&mut self, wait: bool) -> Option<Reply> {
        let ready = self.background.iter().position(|thread| wait || thread.is_finished())?;
        Some(self.player.conclude(self.background.remove(ready).join().ok()?))
    }
}
