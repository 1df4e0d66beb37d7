//! Yukon and its relatives: their names, and the messages that differ between them.

use yukon_core::{Rules, excerpt};

use super::Words;
use crate::protocol::Message;
use crate::say;

const RULES: [&str; 5] =
    ["rules-goal", "rules-building", "rules-any-card", "rules-turning", "rules-kings"];

impl Words {
    /// A game's name: `Russian`.
    pub fn game_name(&self, rules: Rules) -> String {
        say!(self, &format!("value-{}", rules.key()))
    }

    /// A game's rules, a paragraph each.
    pub fn rules(&self, rules: Rules) -> Vec<String> {
        RULES.iter().map(|id| self.under(rules, id)).collect()
    }

    /// A message without values. Where a game has its own, `ID-russian` stands in for `ID`.
    pub fn under(&self, rules: Rules, id: &str) -> String {
        let own = format!("{id}-{}", rules.key());
        say!(self, if self.bundle.has_message(&own) { &own } else { id })
    }

    /// A title that says which game it is, unless that is Yukon.
    pub fn titled(&self, rules: Rules, title: String) -> String {
        match rules {
            Rules::Yukon => title,
            _ => say!(self, "title-of-game", game = self.game_name(rules), title = title),
        }
    }

    pub(crate) fn no_such_rules(&self, name: &str) -> Message {
        let names = Vec::from_iter(Rules::ALL.iter().map(|rules| rules.key())).join(", ");
        let message = say!(self, "no-such-rules", text = excerpt(name), names = names);
        Message { code: "no-such-rules", message }
    }
}
