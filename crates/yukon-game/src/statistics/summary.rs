//! What statistics need to know of one game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Map;
use yukon_core::{Rules, Start};

use crate::date::Day;
use crate::game::{Facts, Game, Help, Moment, Order, cards_digest, dealt_at};

const STAND_IN: &str = "--0";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: String,
    pub deal: Option<String>,
    #[serde(default, with = "by_key", skip_serializing_if = "is_yukon")]
    pub rules: Rules,
    /// The same for every try of the same cards under the same rules.
    pub cards: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// How many moves stand for the game: those of its win, or else those in effect.
    pub moves: usize,
    pub facts: Facts,
}

impl Summary {
    pub fn new(id: &str, start: &Start, daily: Option<Day>, moves: usize, facts: Facts) -> Summary {
        Summary {
            id: id.to_owned(),
            deal: start.deal().map(|deal| deal.to_string()),
            rules: start.rules(),
            cards: cards_digest(start),
            daily,
            moves: facts.won.map_or(moves, |_| facts.winning_line.split(' ').count()),
            facts: Facts {
                winning_line: String::new(),
                losing_moves: BTreeSet::new(),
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
    pub fn stand_in_id(&self) -> String {
        let begun = self.facts.begun.unwrap_or(self.facts.played.order);
        format!("{}-{}{STAND_IN}", begun.at, self.cards % 1_000_000)
    }

    pub fn has_stand_in_id(&self) -> bool {
        self.id.ends_with(STAND_IN)
    }

    /// When the player first saw moves in it, their own or inherited.
    pub fn first_tried(&self) -> Option<Order> {
        self.facts.begun.or(self.facts.inherited.then(|| Order::by_the_clock(dealt_at(&self.id))))
    }

    pub fn first_help(&self) -> Option<Order> {
        self.facts.help.values().copied().min()
    }

    pub fn solution_shown(&self) -> Option<Order> {
        self.facts.help.get(Help::Solution.name()).copied()
    }
}

fn is_yukon(rules: &Rules) -> bool {
    *rules == Rules::Yukon
}

mod by_key {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use yukon_core::Rules;

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(rules.key())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
