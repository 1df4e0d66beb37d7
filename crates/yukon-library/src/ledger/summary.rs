//! What statistics need to know of one game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Map;
use yukon_core::{Rules, Start};

use crate::GameId;
use crate::date::Day;
use crate::game::{Facts, Game, Help, Moment, Order, cards_digest};

const STAND_IN: &str = "--0";

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub deal: Option<String>,
    pub rules: Rules,
    /// The same for every try of the same cards under the same rules.
    pub cards: u64,
    pub daily: Option<Day>,
    /// How many moves stand for the game: those of its win, or else those in effect.
    pub moves: usize,
    pub facts: Facts,
}

impl Summary {
    pub fn new(
        id: &GameId,
        start: &Start,
        daily: Option<Day>,
        moves: usize,
        facts: Facts,
    ) -> Summary {
        Summary {
            id: id.clone(),
            deal: start.deal().map(|deal| deal.to_string()),
            rules: start.rules(),
            cards: cards_digest(start),
            daily,
            moves: facts.won.map_or(moves, |_| facts.winning_line.split(' ').count()),
            facts: Facts {
                winning_line: String::new(),
                losing_moves: BTreeSet::new(),
                second_thoughts: BTreeSet::new(),
                challenge: None,
                unknown: Map::new(),
                ..facts
            },
        }
    }

    pub fn of(game: &Game) -> Summary {
        Summary::new(
            &game.id,
            game.first_start(),
            game.daily,
            game.moves().len(),
            game.facts.clone(),
        )
    }

    /// The moment that dates the game: its first result, or else its latest change.
    pub fn moment(&self) -> Moment {
        self.facts.first_result().unwrap_or(self.facts.played)
    }

    /// The id for this game when its file comes alone, from a release that wrote none inside.
    pub fn stand_in_id(&self) -> GameId {
        let begun = self.facts.begun.unwrap_or(self.facts.played.order);
        format!("{}-{}{STAND_IN}", begun.at, self.cards % 1_000_000).into()
    }

    pub fn has_stand_in_id(&self) -> bool {
        self.id.stem().is_some_and(|stem| stem.ends_with(STAND_IN))
    }

    /// When the player first saw moves in it, their own or inherited.
    pub fn first_tried(&self) -> Option<Order> {
        self.facts.begun.or(self.facts.inherited.then(|| Order::by_the_clock(self.id.dealt_at())))
    }

    pub fn first_help(&self) -> Option<Order> {
        self.facts.help.values().copied().min()
    }

    pub fn solution_shown(&self) -> Option<Order> {
        self.facts.help.get(Help::Solution.name()).copied()
    }
}
