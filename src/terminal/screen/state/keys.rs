//! The keys that are on offer now. The bar shows these, and the keyboard obeys them.

use yukon_session::protocol::{Command, Status};

use super::State;
use crate::terminal::screen::action::{Action, Binding, COACH, CORRECT, QUIT, Shortcut};
use crate::terminal::screen::event::Key;

impl State {
    /// The open panel's keys. There are none if the table has the keyboard.
    pub fn panel_keys(&self) -> Vec<Binding> {
        self.panel().map(|panel| panel.keys(self.context())).unwrap_or_default()
    }

    /// What the game offers for whatever stands.
    pub fn offers(&self) -> Vec<Binding> {
        let offers = self.prompt().into_iter().flat_map(|prompt| &prompt.offers);
        let contest = self.link.situation.contest.iter().filter(|_| !self.is_paused());
        let offers = offers.chain(contest.flat_map(|contest| &contest.offer));
        let mut offers = Vec::from_iter(offers.filter_map(Binding::of_offer));
        if !self.link.game.named.is_empty() {
            let correct = Action::Send(Command::Correct { card: None, turned: None });
            offers.push(Binding::new(self.words(), CORRECT, "key-correct", correct));
        }
        let game = &self.link.game;
        let is_playing = self.link.view.status == Status::Playing;
        let is_offered = offers.iter().any(|offer| offer.key == COACH);
        if is_playing && !is_offered && (game.coached || game.can_amend && !game.knows_every_card) {
            let label = if game.coached { "key-stop-coach" } else { "key-coach" };
            let switch = Action::Send(Command::Coach { on: !game.coached });
            offers.push(Binding::new(self.words(), COACH, label, switch));
        }
        if self.hand.cursor.is_some() || self.hand.card.is_some() {
            // Enter and the arrows pick, move and put down now.
            for offer in &mut offers {
                offer.key = match offer.key {
                    Key::Enter => Key::Char('y'),
                    Key::Left if self.is_showing_a_plan() => Key::Char('<'),
                    Key::Right if self.is_showing_a_plan() => Key::Char('>'),
                    key => key,
                };
            }
        }
        offers
    }

    /// The keys for the rest of the bar, most useful first: a narrow window drops the last ones.
    pub fn everyday_keys(&self) -> Vec<Binding> {
        let game = &self.link.game;
        let offers = self.offers();
        let [first, last] = match (self.link.view.status, offers.len()) {
            _ if self.is_paused() => ["", ""],
            _ if self.is_showing_a_win() => ["m", ""],
            (Status::Won, _) if self.link.view.daily.is_some() => ["#m", "i"],
            (Status::Won, _) => ["im", "d"],
            (_, 0) => ["urhn?m", "wbsvdi"],
            (_, 1) => ["urh?m", "n"],
            _ => ["um", ""],
        };
        let lines = if game.lines > 1 { "e" } else { "" };
        let letters = |letters: &'static str| letters.chars().map(Key::Char);
        let keys = letters(first).chain([QUIT]).chain(letters(lines)).chain(letters(last));
        let binding = |Shortcut { key, label, action, .. }| {
            let label = match label {
                "key-verdict" => "key-verdict-short",
                "key-lines" => "key-lines-short",
                _ => label,
            };
            let is_enabled = match key {
                Key::Char('u') => game.can_undo,
                Key::Char('r') => game.can_redo,
                _ => true,
            };
            Binding { is_enabled, ..Binding::new(self.words(), key, label, action()) }
        };
        keys.filter(|&key| offers.iter().all(|offer| offer.key != key))
            .filter_map(Shortcut::of)
            .map(binding)
            .collect()
    }
}
