//! The question of which card turns up at a real table, as both terminal games ask it.

use yukon_core::{Card, Suit};
use yukon_game::protocol::{Command, Reply, View};

/// A command that waits for the name of a card.
#[derive(Clone)]
pub struct Question {
    command: Command,
    pub text: String,
    /// The cards that it may be.
    pub choices: Vec<Card>,
}

impl Question {
    /// Whether the reply to this command may be a question.
    pub fn may_follow(command: &Command) -> bool {
        matches!(command, Command::Move { .. } | Command::Correct { .. } | Command::Mend { .. })
    }

    /// The question that a reply asks, if any. `named` are the cards named so far in the game.
    pub fn of(
        mut command: Command,
        reply: &Reply,
        view: &View,
        named: &[String],
    ) -> Option<Question> {
        let text =
            reply.error.as_ref().filter(|error| error.code == "unknown-card")?.message.clone();
        let cards = |names: &[String]| {
            Vec::from_iter(names.iter().filter_map(|it| it.parse::<Card>().ok()))
        };
        let turned = cards(turned_by(&mut command)?);
        let mut named_later = cards(named);
        match &command {
            // A card that was named after the wrong one may be the true one.
            Command::Correct { card: Some(wrong), .. } => {
                let place = named_later.iter().position(|&card| wrong.parse() == Ok(card));
                named_later.drain(..place.map_or(named_later.len(), |place| place + 1));
            }
            _ => named_later.clear(),
        }
        let is_home = |card: Card| {
            view.foundations
                .get(&card.suit().letter())
                .is_some_and(|&top| card.rank().number() <= top)
        };
        let is_unseen = |card: Card| !is_home(card) && !view.picks.contains_key(&card.to_string());
        // Mending begins with the card that turned up although it is on the table.
        let wants_seen =
            matches!(command, Command::Mend { .. }) && turned.iter().all(|&it| is_unseen(it));
        let may_be = |&card: &Card| {
            !turned.contains(&card)
                && (is_unseen(card) != wants_seen || named_later.contains(&card))
        };
        let by_suit =
            Suit::ALL.into_iter().flat_map(|suit| Card::all().filter(move |it| it.suit() == suit));
        Some(Question { command, text, choices: by_suit.filter(may_be).collect() })
    }

    /// The command again, with these cards named too.
    pub fn answered(&self, text: &str) -> Command {
        let mut command = self.command.clone();
        turned_by(&mut command).into_iter().for_each(|turned| turned.extend(card_names(text)));
        command
    }

    /// The command for when the card that turned up is not among the choices.
    pub fn not_listed(&self) -> Option<Command> {
        let Command::Move { step, turned, .. } = self.command.clone() else { return None };
        Some(Command::Mend { step, turned })
    }

    /// The command that corrects the card before the one that this is about, round and round.
    pub fn about_earlier(&self, named: &[String]) -> Option<Command> {
        let Command::Correct { card, .. } = &self.command else { return None };
        let place = named.iter().rposition(|name| card.as_ref().is_none_or(|card| card == name))?;
        let earlier = named.get(place.checked_sub(1).unwrap_or(named.len() - 1));
        Some(Command::Correct { card: earlier.cloned(), turned: None })
    }
}

fn turned_by(command: &mut Command) -> Option<&mut Vec<String>> {
    match command {
        Command::Move { turned, .. }
        | Command::Correct { turned, .. }
        | Command::Mend { turned, .. } => Some(turned.get_or_insert_default()),
        _ => None,
    }
}

/// `7h`, `h7`, `seven of hearts`, or `as 7h` for an Ace and the card beneath it.
pub fn card_names(text: &str) -> Vec<String> {
    match yukon_typed::cards(text) {
        Ok(cards) => cards.iter().map(Card::to_string).collect(),
        Err(_) => {
            text.split([' ', ',']).filter(|name| !name.is_empty()).map(str::to_owned).collect()
        }
    }
}
