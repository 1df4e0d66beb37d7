//! The question of which card turns up at a real table, as both terminal games ask it.

use yukon_core::{Card, Suit};
use yukon_session::protocol::{Command, Reply, Typed, View};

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
        named: &[Card],
    ) -> Option<Question> {
        let text =
            reply.error.as_ref().filter(|error| error.code == "unknown-card")?.message.clone();
        let turned = turned_by(&mut command)?.iter().filter_map(|name| name.clone().read().ok());
        let (turned, mut named_later) = (Vec::from_iter(turned), named.to_vec());
        match &command {
            // A card that was named after the wrong one may be the true one.
            Command::Correct { card: Some(wrong), .. } => {
                let place = named_later.iter().position(|&card| wrong.clone().read() == Ok(card));
                named_later.drain(..place.map_or(named_later.len(), |place| place + 1));
            }
            _ => named_later.clear(),
        }
        let is_home = |card: Card| {
            view.foundations
                .get(&card.suit().letter())
                .is_some_and(|&top| card.rank().number() <= top)
        };
        let is_unseen = |card: Card| !is_home(card) && !view.picks.contains_key(&card);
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
    pub fn answered(&self, cards: Vec<Typed<Card>>) -> Command {
        let mut command = self.command.clone();
        turned_by(&mut command).into_iter().for_each(|turned| turned.extend(cards.clone()));
        command
    }

    /// The command for when the card that turned up is not among the choices.
    pub fn not_listed(&self) -> Option<Command> {
        let Command::Move { step, turned, .. } = self.command.clone() else { return None };
        Some(Command::Mend { step, turned })
    }

    /// The command that corrects the card before the one that this is about, round and round.
    pub fn about_earlier(&self, named: &[Card]) -> Option<Command> {
        let Command::Correct { card, .. } = &self.command else { return None };
        let place =
            named.iter().rposition(|&it| card.as_ref().is_none_or(|card| *card == it.into()))?;
        let earlier = named.get(place.checked_sub(1).unwrap_or(named.len() - 1));
        Some(Command::Correct { card: earlier.map(|&card| card.into()), turned: None })
    }
}

fn turned_by(command: &mut Command) -> Option<&mut Vec<Typed<Card>>> {
    match command {
        Command::Move { turned, .. }
        | Command::Correct { turned, .. }
        | Command::Mend { turned, .. } => Some(turned.get_or_insert_default()),
        _ => None,
    }
}

/// `7h`, `h7`, `seven of hearts`, or `as 7h` for an Ace and the card beneath it.
pub fn card_names(text: &str) -> Vec<Typed<Card>> {
    match yukon_typed::cards(text) {
        Ok(cards) => cards.into_iter().map(Typed::Exact).collect(),
        Err(_) => text
            .split([' ', ','])
            .filter(|name| !name.is_empty())
            .map(|name| Typed::Text(name.to_owned()))
            .collect(),
    }
}
