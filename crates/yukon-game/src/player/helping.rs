//! Help from the solver and the coach. Each kind leaves its mark on the game.

use std::collections::BTreeSet;

use yukon_core::{Deal, DealRange, Move, Position, Start};

use super::memory::{Given, Showing, Studied};
use super::{Answer, OrRefusal, Player, saying};
use crate::game::{Game, Help, Order, cards_digest};
use crate::library::is_unstored;
use crate::protocol::{Message, Reply, Verdict};
use crate::thought::{Finding, Purpose, Solving, Task, TurningPoint};
use crate::{Thought, say};

impl Player {
    /// The position of a stored game, or of the one in play, for a host that gives help itself.
    /// The game is marked as if the help had been asked for here.
    pub fn consult(&mut self, game: Option<&str>, help: Help) -> Result<Position, Message> {
        let game = self.game_named(game.map(str::to_owned));
        if let Ok(game) = &game {
            self.library.learn_order();
            self.note_help(game, help);
        }
        self.library.store();
        Ok(game?.position().clone())
    }

    /// Marks help that a host gives with these deals, or with these cards, on each of the player's
    /// games of them that is not won.
    pub fn note_help_with(&mut self, deals: &[DealRange], cards: &[Start], help: Help, now: u64) {
        self.now = now;
        let single = deals.iter().filter(|range| range.count() == 1).flat_map(|range| range.iter());
        let starts = single.map(Start::from).chain(cards.iter().cloned());
        let digests = BTreeSet::from_iter(starts.map(|start| cards_digest(&start)));
        for summary in self.library.summaries() {
            let deal = summary.deal.as_ref().and_then(|deal| deal.parse::<Deal>().ok());
            let is_named = digests.contains(&summary.cards)
                || deal.is_some_and(|deal| deals.iter().any(|range| range.contains(deal)));
            let may_lie_so = !cards.is_empty() && summary.facts.is_unfinished();
            let is_open = summary.facts.would_note(help) && (is_named || may_lie_so);
            let Some(game) = is_open.then(|| self.library.game(&summary.id)).flatten() else {
                continue;
            };
            if is_named || digests.contains(&cards_digest(&game.position().layout().into())) {
                self.library.learn_order();
                self.note_help(&game, help);
            }
        }
        self.library.store();
    }

    /// The cards that the game in play began with.
    pub fn start(&self) -> Option<Start> {
        self.in_play.game().map(Game::start)
    }

    pub(super) fn ask_solver(&mut self, purpose: Purpose) -> OrRefusal<Answer> {
        let game = match purpose {
            Purpose::Sign => self.take_up_game()?.clone(),
            _ => self.attend_to_game()?,
        };
        let needs_start = purpose != Purpose::Sign && self.memory.study_of(&game).is_none();
        let start = needs_start.then(|| game.start().layout().start());
        Ok(Thought::about(&game, Task::Solve(Solving::new(game.position(), start, purpose))).into())
    }

    pub(super) fn ask_rewind(&mut self) -> OrRefusal<Answer> {
        let game = self.draft()?;
        let point = TurningPoint::new(game.start().layout().start(), game.moves().collect());
        Ok(Thought::about(&game, Task::Rewind(point)).into())
    }

    pub(super) fn tell_verdict(
        &mut self,
        (found, start): (yukon_solver::Verdict, Option<yukon_solver::Verdict>),
        purpose: Purpose,
    ) -> OrRefusal {
        let (game, verdict) = (self.take_up_game()?.clone(), Verdict::from(&found));
        let line = match found {
            yukon_solver::Verdict::Winnable(line) => Some(line),
            _ => None,
        };
        let line = line.filter(|_| matches!(purpose, Purpose::Solution | Purpose::ShowMe));
        // A puzzle's goal is not to win, so this tells it nothing.
        if let Some(prompt) = self.about_puzzle(&game).filter(|_| purpose == Purpose::Verdict) {
            let say = format!("{} {}", say!(self.words, "puzzle-no-verdict"), prompt.text);
            return Ok(Reply { verdict: Some(verdict), ..saying(say) });
        }
        if verdict != Verdict::Unknown {
            self.note_help(&game, if line.is_some() { Help::Solution } else { Help::Verdict });
        }
        self.memory.sign.set(&game, verdict);
        start.iter().for_each(|start| self.learn_start(&game, start.into()));
        let reply = Reply { verdict: Some(verdict), ..Reply::default() };
        let Some(line) = line else {
            if purpose == Purpose::Sign {
                return Ok(reply);
            }
            self.memory.help.set(&game, Given::Verdict(verdict));
            return Ok(Reply { say: Some(self.verdict_text(&game, verdict)), ..reply });
        };
        let say = Some(say!(self.words, "solution", count = line.len()));
        let solution = Some(line.iter().map(Move::to_string).collect());
        if purpose == Purpose::ShowMe {
            // Real cards cannot keep up with a win that plays itself.
            let is_paused = game.follows_real_cards();
            let showing = Showing { line, played: 0, is_paused, pauses: 0 };
            self.memory.help.set(&game, Given::Showing(showing));
        }
        Ok(Reply { say, solution, ..reply })
    }

    pub(super) fn verdict_text(&self, game: &Game, verdict: Verdict) -> String {
        match verdict {
            Verdict::Winnable if game.table().is_won() => say!(self.words, "hint-won"),
            Verdict::Winnable => say!(self.words, "verdict-winnable"),
            Verdict::Unwinnable if self.start_verdict(game) == Some(Verdict::Unwinnable) => {
                format!(
                    "{} {}",
                    say!(self.words, "verdict-unwinnable"),
                    say!(self.words, "verdict-never")
                )
            }
            Verdict::Unwinnable => say!(self.words, "verdict-unwinnable"),
            Verdict::Unknown => self.words.no_verdict(game.position()).message,
        }
    }

    pub(super) fn rewind(&mut self, finding: Finding) -> OrRefusal {
        let game = self.draft()?;
        let moves = match finding {
            Finding::Unknown => return Err(self.words.no_verdict(game.position())),
            Finding::NeverWinnable => {
                self.learn_start(&game, Verdict::Unwinnable);
                return Err(self.words.message("never-winnable"));
            }
            Finding::Winnable => None,
            Finding::LostAfter { moves, .. } => Some(moves),
        };
        self.note_help(&game, Help::Verdict);
        let reply = match moves {
            None => saying(say!(self.words, "rewind-not-needed")),
            Some(moves) => {
                let mut game = self.draft()?;
                let count = game.moves().len() - moves;
                let losing = game.moves().nth(moves).map(|step| self.words.step(step));
                let say =
                    say!(self.words, "rewound", count = count, step = losing.unwrap_or_default());
                game.note_losing_move(moves);
                self.memory.announced = None;
                self.take_back(game, moves, say)
            }
        };
        Ok(Reply { verdict: Some(Verdict::Winnable), ..reply })
    }

    /// The one place where help is marked.
    pub(super) fn note_help(&mut self, game: &Game, help: Help) {
        if game.facts.would_note(help) {
            let order = match is_unstored(&game.id) {
                true => Order::default(),
                false => self.library.take_order(self.now),
            };
            self.change_facts(&game.id, |facts| {
                facts.help.entry(help.name().to_owned()).or_insert(order);
            });
        }
    }

    /// Whether the game could ever be won, if that has been looked into.
    pub(super) fn start_verdict(&self, game: &Game) -> Option<Verdict> {
        self.memory.study_of(game).map(|study| study.start)
    }

    pub(super) fn learn_start(&mut self, game: &Game, start: Verdict) {
        let is_replay = self.memory.studied.get(&game.id).and_then(|study| study.is_replay);
        let knew_every_card = game.position().unknown().is_empty();
        self.memory.studied.insert(game.id.clone(), Studied { knew_every_card, start, is_replay });
    }
}
