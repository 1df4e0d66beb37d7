//! Which game is dealt: Yukon or a relative.

use yukon_core::{Rules, excerpt};

use super::{OrRefusal, Player};
use crate::daily::Daily;
use crate::protocol::{Action, Command, NewGame, Reply};
use crate::puzzles::{Which, Wish};
use crate::say;

impl Player {
    /// The game of the settings.
    pub(super) fn chosen_rules(&self) -> Rules {
        self.settings.rules.parse().unwrap_or_default()
    }

    pub(super) fn choose_rules(&mut self, rules: Rules) {
        if rules != self.chosen_rules() {
            self.library.change_settings([("rules".to_owned(), rules.key().into())]);
            self.read_settings();
        }
    }

    /// The game with this name, or else the one on the table, or else the chosen one.
    pub(super) fn rules_named(&self, name: Option<&str>) -> OrRefusal<Rules> {
        match (name, self.in_play.game()) {
            (Some(name), _) => name.parse().map_err(|_| self.words.no_such_rules(name)),
            (None, Some(game)) => Ok(game.table().rules()),
            (None, None) => Ok(self.chosen_rules()),
        }
    }

    /// Whoever came to a relative by a link or a number, and has chosen no game, wants more of it.
    pub(super) fn next_rules(&self) -> Rules {
        let has_chosen = self.chosen_rules() != Rules::Yukon || self.memory.chose_rules;
        let on_table = self.in_play.game().filter(|_| !has_chosen);
        on_table.map_or(self.chosen_rules(), |game| game.table().rules())
    }

    /// What a typed deal means to a player who has these rules in mind.
    pub(super) fn look_up(&self, typed: &str, rules: Option<&str>) -> OrRefusal {
        let in_mind = self.rules_named(rules.or(Some(Rules::Yukon.key())))?;
        let (words, (prefixed, rest)) = (&self.words, Rules::split_prefix(typed));
        let (name, rules, title) = match typed.parse() {
            Ok(rules) => (typed.to_owned(), rules, say!(words, "offer-new")),
            Err(_) => {
                let rules = prefixed.unwrap_or(in_mind);
                let title = words.title(Some(&excerpt(rest)), None);
                (format!("{}{rest}", rules.prefix()), rules, title)
            }
        };
        let (action, title) = match (Daily::named(&name, self.today()), Wish::of(&name)) {
            (Some(daily), _) => (Action::Continue, words.daily_title(daily.day)),
            (_, Some(Wish::Numbered(it))) => {
                (Action::Continue, words.puzzle_title(Which::Numbered(it)))
            }
            (_, Some(_)) => (Action::Continue, say!(words, "offer-next-puzzle")),
            (None, None) => (Action::New, title),
        };
        let mut offer = words.offer(action, Command::for_deal(&name));
        offer.label = words.titled(rules, title);
        Ok(Reply { offer: Some(offer), ..Reply::default() })
    }

    pub(super) fn next_deal(&self) -> Command {
        let other = Some(self.next_rules()).filter(|&rules| rules != self.chosen_rules());
        Command::New(NewGame {
            deal: other.map(|rules| rules.key().to_owned()),
            ..NewGame::default()
        })
    }
}
