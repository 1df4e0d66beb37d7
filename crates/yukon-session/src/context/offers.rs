//! Making a prompt, and the offers that several features share.

use yukon_library::game::Game;

use super::Context;
use crate::messages::{Action, Command, NewGame, Prompt, PromptKind};

pub(crate) const MOST_OFFERS: usize = 4;

pub(crate) type Choice = (Action, Command);

impl Context {
    pub fn prompt(&self, kind: PromptKind, text: String, choices: Vec<Choice>) -> Prompt {
        let offer = |(action, command)| self.words.offer(action, command);
        let mut offers = Vec::from_iter(choices.into_iter().map(offer));
        if let Some(first) = offers.first_mut() {
            // A button that would give the game away does not stand out.
            first.main = !matches!(
                kind,
                PromptKind::Showing
                    | PromptKind::Winnable
                    | PromptKind::WouldPeek
                    | PromptKind::SecondThought
            );
        }
        let (step, dismissible, goal, plan, cards, hidden) = Default::default();
        Prompt { kind, text, step, offers, dismissible, goal, plan, cards, hidden }
    }

    pub fn offer_new_deal(&self) -> Choice {
        let other = Some(self.next_rules()).filter(|&rules| rules != self.settings.rules);
        let deal = other.map(|rules| rules.key().to_owned());
        (Action::New, Command::New(NewGame { deal, ..NewGame::default() }))
    }

    pub fn offer_review(&self) -> Choice {
        (Action::Review, Command::Review { game: None })
    }

    pub fn offer_why(&self) -> Choice {
        (Action::Why, Command::Why { game: None, at: None })
    }

    /// What can be done about a game that has gone wrong.
    pub fn ways_back(&self, game: &Game) -> Vec<Choice> {
        let (new, review, why) = (self.offer_new_deal(), self.offer_review(), self.offer_why());
        let (undo, restart) = ((Action::Undo, Command::Undo), (Action::Restart, Command::Restart));
        if game.moves().len() == 0 {
            [new].into_iter().chain(game.knows_every_card().then_some(why)).collect()
        } else if !game.knows_every_card() && game.follows_real_cards() {
            vec![new, review, undo]
        } else if !game.knows_every_card() {
            vec![undo, review, restart, new]
        } else if self.known_start(game).is_none() || self.was_never_winnable(game) {
            // Undo is always at hand, so it gives up its room.
            vec![why, review, restart, new]
        } else {
            vec![(Action::Rewind, Command::Rewind), review, why, new]
        }
    }
}
