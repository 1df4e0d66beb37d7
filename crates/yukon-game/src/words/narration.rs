//! What happened on the table, in sentences.

use yukon_core::{Event, Move, Rules, Table, Target};

use super::{Words, clock_face};
use crate::game::Game;
use crate::protocol::Status;
use crate::say;

/// A longer run of cards going home is counted rather than listed.
const MOST_CARDS_NAMED: usize = 4;

impl Words {
    /// A move as part of a sentence: `8♥ onto 9♠`.
    pub fn step(&self, step: Move) -> String {
        let card = self.card(step.card);
        match step.target {
            Target::Card(host) => say!(self, "step-onto", card = card, host = self.card(host)),
            Target::Empty => say!(self, "step-empty", card = card),
            Target::Column(column) => {
                say!(self, "step-column", card = card, column = column.number())
            }
            Target::Foundation => say!(self, "step-home", card = card),
        }
    }

    /// What to call a game, apart from its rules: `Deal 172`.
    pub fn title(&self, deal: Option<&str>, daily: Option<&str>) -> String {
        match (deal.map(|deal| Rules::split_prefix(deal).1), daily) {
            (Some(deal), Some(date)) => say!(self, "title-daily", deal = deal, date = date),
            (Some(deal), None) => say!(self, "title-deal", deal = deal),
            (None, _) => say!(self, "title-board"),
        }
    }

    pub(crate) fn introduction(&self, game: &Game) -> String {
        let (deal, daily) = game.names();
        let (rules, count) = (game.table().rules(), game.moves().len());
        let title = match game.puzzle() {
            Some(_) => self.game_title(game),
            None => self.titled(rules, self.title(deal.as_deref(), daily.as_deref())),
        };
        let mut sentences = vec![say!(self, "introduction", title = title, count = count)];
        sentences
            .extend((rules != Rules::Yukon && count == 0).then(|| self.under(rules, "in-short")));
        sentences.join(" ")
    }

    pub(crate) fn narration(&self, events: &[Event]) -> String {
        let goes_home = |event: &Event| matches!(event, Event::WentHome { .. });
        let sentence = |run: &[Event]| match run[0] {
            Event::Moved { card, load, to, host, .. } => {
                let target = host.map_or(Target::Column(to), Target::Card);
                say!(self, "moved", step = self.step(Move { card, target }), count = load)
            }
            Event::TurnedUp { card, column } => {
                say!(self, "turned-up", card = self.card(card), column = column.number())
            }
            Event::WentHome { .. } if run.len() > MOST_CARDS_NAMED => {
                say!(self, "many-went-home", count = run.len())
            }
            Event::WentHome { .. } => {
                let cards = run.iter().filter_map(|event| match event {
                    Event::WentHome { card, .. } => Some(*card),
                    _ => None,
                });
                say!(self, "went-home", cards = self.cards(cards), count = run.len())
            }
        };
        let runs = events.chunk_by(|first, second| goes_home(first) && goes_home(second));
        Vec::from_iter(runs.map(sentence)).join(" ")
    }

    /// That the game is won or stuck, if it is. A puzzle has ends of its own.
    pub(crate) fn ending(&self, game: &Game) -> Option<String> {
        match Status::of(game.table()) {
            _ if game.puzzle().is_some() => None,
            Status::Won => {
                let time = clock_face(game.facts.elapsed_ms);
                let won = say!(self, "won", count = game.moves().len(), time = time);
                let daily = game.daily.filter(|_| game.facts.counts());
                let done = daily.map(|day| say!(self, "daily-done", date = self.date(day)));
                Some(Vec::from_iter([won].into_iter().chain(done)).join(" "))
            }
            Status::Stuck if game.follows_real_cards() => Some(say!(self, "real-game-over")),
            Status::Stuck => Some(self.dead_end(game.table())),
            Status::Playing => None,
        }
    }

    pub(crate) fn dead_end(&self, table: &Table) -> String {
        let id = if table.legal_moves().is_empty() { "stuck-no-moves" } else { "stuck-shuttling" };
        self.under(table.rules(), id)
    }
}
