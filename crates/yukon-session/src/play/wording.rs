//! What happened on the table, and what a card could do, in sentences.

use yukon_core::{Card, Column, Event, Move, Place, Refusal, Table, Target};
use yukon_library::game::Game;

use crate::messages::{Message, Status, is_settled};
use crate::say;
use crate::words::{Words, clock_face};

/// A longer run of cards going home is counted rather than listed.
const MOST_CARDS_NAMED: usize = 4;

pub(crate) fn narration(words: &Words, events: &[Event]) -> String {
    let goes_home = |event: &Event| matches!(event, Event::WentHome { .. });
    let sentence = |run: &[Event]| match run[0] {
        Event::Moved { card, load, to, host, .. } => {
            let target = host.map_or(Target::Column(to), Target::Card);
            say!(words, "moved", step = words.step(Move { card, target }), count = load)
        }
        Event::TurnedUp { card, column } => {
            say!(words, "turned-up", card = words.card(card), column = column.number())
        }
        Event::WentHome { .. } if run.len() > MOST_CARDS_NAMED => {
            say!(words, "many-went-home", count = run.len())
        }
        Event::WentHome { .. } => {
            let cards = run.iter().filter_map(|event| match event {
                Event::WentHome { card, .. } => Some(*card),
                _ => None,
            });
            say!(words, "went-home", cards = words.cards(cards), count = run.len())
        }
    };
    let runs = events.chunk_by(|first, second| goes_home(first) && goes_home(second));
    words.sentences(runs.map(sentence))
}

/// That the game is won or stuck, if it is. A puzzle has ends of its own.
pub(crate) fn ending(words: &Words, game: &Game) -> Option<String> {
    match Status::of(game.table()) {
        _ if game.puzzle().is_some() => None,
        Status::Won => {
            let time = clock_face(game.facts.elapsed_ms);
            let won = say!(words, "won", count = game.moves().len(), time = time);
            let daily = game.daily.filter(|_| game.facts.counts());
            let done = daily.map(|day| say!(words, "daily-done", date = words.date(day)));
            Some(words.sentences([won].into_iter().chain(done)))
        }
        Status::Stuck if game.follows_real_cards() => Some(say!(words, "real-game-over")),
        Status::Stuck if game.moves().len() == 0 => Some(say!(words, "stuck-as-dealt")),
        Status::Stuck => Some(words.dead_end(game.table())),
        Status::Playing => None,
    }
}

/// Like [`Words::refusal`], with what the card needs, or its choices if it has several.
pub(crate) fn refusal_on(words: &Words, table: &Table, refusal: Refusal) -> Message {
    let mut refused = words.refusal(refusal);
    refused.message = match refusal {
        Refusal::DoesNotFit(card, _) => need(words, table, card),
        Refusal::NotAKing(card) => {
            words.sentences([refused.message, words.need(table.rules(), card)])
        }
        Refusal::NoMove(card) => prospects(words, table, card),
        Refusal::SeveralMoves(card) => {
            return with_choices(words, refused, &table.moves_of(card));
        }
        _ => refused.message,
    };
    refused
}

/// What a card needs where it lies.
fn need(words: &Words, table: &Table, card: Card) -> String {
    let name = words.card(card);
    match (is_settled(table, card), table.rules().hosts(card).next()) {
        (true, None) => say!(words, "king-is-settled", card = name),
        (true, Some(host)) => say!(words, "needs-card", card = name, target = words.card(host)),
        (false, _) => words.need(table.rules(), card),
    }
}

/// A refusal, with the moves that could be meant if there are any.
pub(crate) fn with_choices(words: &Words, mut refused: Message, moves: &[Move]) -> Message {
    if !moves.is_empty() {
        let moves = Vec::from_iter(moves.iter().map(Move::to_string)).join(", ");
        refused.message += &format!(" {}", say!(words, "refusal-choices", moves = moves));
    }
    refused
}

/// Where a card can go, and where the cards that it could lie on are.
pub(crate) fn prospects(words: &Words, table: &Table, card: Card) -> String {
    let own_column = match table.place(card) {
        Place::Home => return words.refusal(Refusal::AlreadyHome(card)).message,
        Place::FaceDown => return words.refusal(Refusal::FaceDown(card)).message,
        Place::FaceUp(column, _) => column,
    };
    let rules = table.rules();
    let whereabouts = |host: Card| {
        let name = words.card(host);
        Some(match table.place(host) {
            Place::Home => say!(words, "host-home", card = name),
            // Twins are not named in what a card needs, so they are counted instead.
            Place::FaceDown
                if rules.hosts(card).all(|other| other.rank() == host.rank())
                    && rules.hosts(card).count() > 1 =>
            {
                return None;
            }
            Place::FaceDown => say!(words, "host-face-down", card = name),
            Place::FaceUp(column, _) if column == own_column => {
                say!(words, "host-same-column", card = name)
            }
            Place::FaceUp(column, 0) => {
                say!(words, "host-free", card = name, column = column.number())
            }
            Place::FaceUp(column, load) => {
                say!(words, "host-buried", card = name, column = column.number(), count = load)
            }
        })
    };
    let mut sentences = vec![need(words, table, card)];
    sentences.extend(rules.hosts(card).filter_map(whereabouts));
    let face_down = rules.hosts(card).count() + 1 - sentences.len();
    sentences.extend((face_down > 0).then(|| say!(words, "hosts-face-down", count = face_down)));
    for step in table.moves_of(card) {
        match step.target {
            Target::Foundation => {
                sentences.insert(0, say!(words, "can-go-home", card = words.card(card)))
            }
            Target::Empty => sentences.push(say!(words, "column-is-empty")),
            _ => {}
        }
    }
    words.sentences(sentences)
}

/// The card turns up once these face-up Aces have gone home.
pub(crate) fn which_card_under(words: &Words, column: Column, aces: Vec<Card>) -> Message {
    let (cards, column) = (words.cards(aces.into_iter().rev()), column.number());
    let message = say!(words, "turns-up-under", cards = cards, column = column);
    Message { code: "unknown-card", message }
}

pub(crate) fn not_turned_up(words: &Words, table: &Table, card: Card) -> Message {
    ruled_out(words, "not-turned-up", table, card)
}

pub(crate) fn ruled_out(words: &Words, id: &str, table: &Table, card: Card) -> Message {
    let place = match table.place(card) {
        Place::FaceUp(column, _) => Some(say!(words, "seen-in-column", column = column.number())),
        Place::Home => Some(say!(words, "seen-at-home")),
        Place::FaceDown => None,
    };
    let refusal = say!(words, id, card = words.card(card));
    let message = words.sentences([refusal].into_iter().chain(place));
    Message { code: "not-turned-up", message }
}
