//! Help: its marks on a game, which of it is on show, and what it has found out about a start.

use yukon_core::Move;
use yukon_library::Help;
use yukon_library::game::{Game, Order};
use yukon_library::puzzles::as_listed;

use super::Context;
use crate::messages::{Status, Verdict};

/// The help that the player last asked for. Its feature keeps what it says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Hint,
    Verdict(Verdict),
    Win,
    Why,
    /// Not yet help, but the warning that a review would be.
    PeekWarning,
    /// The same, for a verdict.
    VerdictWarning,
    SecondThought,
}

#[derive(Clone, Copy)]
pub(crate) struct KnownStart {
    /// Whether every card was known then.
    pub knew_every_card: bool,
    pub verdict: Verdict,
    /// It is unknown while only the cards have been looked at.
    pub is_replay: Option<bool>,
}

impl Context {
    /// The one place where help is marked.
    pub fn note_help(&mut self, game: &Game, help: Help) {
        if game.facts.would_note(help) {
            let order = match game.id.is_stored() {
                true => self.library.take_order(self.now.ms),
                false => Order::default(),
            };
            self.change_facts(&game.id, |facts| {
                facts.help.entry(help.name().to_owned()).or_insert(order);
            });
        }
    }

    /// Whether looking at the face-down cards would be the game's first help, with no warning given.
    pub fn would_peek_unannounced(&self, game: &Game) -> bool {
        let facts = &game.facts;
        // A record that was only opened is there to be looked at.
        let is_own = !facts.inherited || facts.begun.is_some();
        is_own
            && (game.puzzle().is_some() || !facts.uncounted && facts.first_result().is_none())
            && !facts.is_helped()
            && game.knows_every_card()
            && !self.warned_of_peek.contains(&game.id)
    }

    /// Marks a look at the face-down cards. In mid-game, it tells a player who was not warned.
    pub fn peek(&mut self, game: &Game) {
        if self.would_peek_unannounced(game) && Status::of(game.table()) == Status::Playing {
            self.notices.push(self.words.message("peeked"));
        }
        self.note_help(game, Help::Verdict);
    }

    /// Notes that the player has been given these moves, which are then not theirs to be graded.
    pub fn advise(&mut self, game: &Game, moves: &[Move]) {
        self.advised = (game.id.clone(), moves.iter().copied().map(as_listed).collect());
    }

    /// Whether this is the next of the moves that the player was given.
    pub fn follows_advice(&mut self, game: &Game, step: Move) -> bool {
        let (id, moves) = &mut self.advised;
        // Some may have gone to their foundations by themselves.
        let next = moves.iter().position(|it| !game.table().foundations().holds(it.card));
        let next = next.filter(|&next| *id == game.id && moves[next] == as_listed(step));
        moves.drain(..next.map_or(moves.len(), |next| next + 1));
        next.is_some()
    }

    pub fn shows(&self, game: &Game, shown: Shown) -> bool {
        self.shown.get(game) == Some(&shown)
    }

    /// What is known of the game's start, unless more of its cards have been named since.
    pub fn known_start(&self, game: &Game) -> Option<KnownStart> {
        let known = self.starts.get(&game.id).copied();
        known.filter(|known| known.knew_every_card == game.knows_every_card())
    }

    pub fn was_never_winnable(&self, game: &Game) -> bool {
        self.known_start(game).is_some_and(|start| start.verdict == Verdict::Unwinnable)
    }

    pub fn learn_start(&mut self, game: &Game, verdict: Verdict) {
        let is_replay = self.starts.get(&game.id).and_then(|known| known.is_replay);
        let knew_every_card = game.knows_every_card();
        self.starts.insert(game.id.clone(), KnownStart { knew_every_card, verdict, is_replay });
    }
}
