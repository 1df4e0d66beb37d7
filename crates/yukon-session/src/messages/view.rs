//! A position as the player sees it, with all that the rules say about it.

use std::collections::BTreeMap;

use serde::Serialize;
use yukon_core::{Card, Column, Move, Place, Rules, Suit, Table, Target};

use yukon_library::game::Game;

/// A position as the player sees it. It never names a face-down card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// The deal's number, or null for a game that started from a board.
    pub deal: Option<String>,
    /// Which game is played: `yukon`, `russian` or `alaska`.
    pub rules: Rules,
    /// The date whose daily deal this is.
    pub daily: Option<String>,
    /// Whether play can go on.
    pub status: Status,
    /// The seven columns, from the left.
    pub columns: Vec<ColumnView>,
    /// How many cards of each suit are home.
    #[cfg_attr(test, ts(type = "Record<\"C\" | \"D\" | \"H\" | \"S\", number>"))]
    pub foundations: BTreeMap<char, u8>,
    /// Every legal move.
    pub legal: Vec<Move>,
    /// How many moves led here.
    pub moves: usize,
    /// Whether `finish` would win the game.
    pub can_finish: bool,
    /// What picking each face-up card shows.
    #[cfg_attr(test, ts(type = "Record<string, Pick>"))]
    pub picks: BTreeMap<Card, Pick>,
}

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// Every card is home.
    Won,
    /// No move is left, or cards can only hop to and fro.
    Stuck,
}

/// One column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnView {
    /// How many cards lie face down.
    pub hidden: usize,
    /// The face-up cards, most buried first.
    pub cards: Vec<Card>,
}

/// What picking a card up shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pick {
    /// Where the card can go now, best first: a tap plays the first.
    pub destinations: Vec<Destination>,
    /// The face-up cards that it could lie on, buried or not.
    pub hosts: Vec<Card>,
    /// The empty columns, for a King that has a column of its own. Putting it there is no move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    pub idle: Vec<usize>,
}

/// A place where a card can go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Destination {
    /// The move that takes it there.
    #[serde(rename = "move")]
    pub step: Move,
    /// The column, from 1, or null for the foundation.
    pub column: Option<usize>,
}

impl View {
    /// One of the game's positions, which `moves` moves led to.
    pub(crate) fn of(game: &Game, table: &Table, moves: usize) -> View {
        let (deal, daily) = game.names();
        let face_up = Column::ALL.into_iter().flat_map(|column| table.face_up(column));
        View {
            deal,
            rules: table.rules(),
            daily,
            status: Status::of(table),
            columns: Column::ALL.map(|column| ColumnView::of(table, column)).to_vec(),
            foundations: BTreeMap::from_iter(
                Suit::ALL.map(|suit| (suit.letter(), table.foundations().height(suit))),
            ),
            legal: table.legal_moves(),
            moves,
            can_finish: table.formality().is_some(),
            picks: BTreeMap::from_iter(face_up.map(|&card| (card, Pick::of(game, table, card)))),
        }
    }
}

impl Status {
    pub(crate) fn of(table: &Table) -> Status {
        if table.is_won() {
            Status::Won
        } else if table.is_stuck() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }
}

impl ColumnView {
    fn of(table: &Table, column: Column) -> ColumnView {
        let cards = table.face_up(column).to_vec();
        ColumnView { hidden: table.hidden(column), cards }
    }
}

impl Pick {
    fn of(game: &Game, table: &Table, card: Card) -> Pick {
        let columns_for = |step: Move| -> Vec<Option<Column>> {
            let host = match step.target {
                Target::Foundation => return vec![None],
                Target::Card(host) => Some(host),
                Target::Empty | Target::Column(_) => None,
            };
            Column::ALL.into_iter().filter(|&to| table.uncovered(to) == host).map(Some).collect()
        };
        let mut columns: Vec<_> = table.moves_of(card).into_iter().flat_map(columns_for).collect();
        // Home is what a tap is expected to do. After that, bury no lower card of the same suit,
        // which has to go home first, and then the fewest face-down cards.
        let builds_up = |to| table.uncovered(to).is_some_and(|host| host.rank() < card.rank());
        columns.sort_by_key(|column| column.map(|to| (builds_up(to), table.hidden(to))));
        let destination = |column: Option<Column>| {
            let target = column.map_or(Target::Foundation, Target::Column);
            let step = table.check(Move { card, target }).ok()?;
            Some(Destination { step, column: column.map(Column::number) })
        };
        let hosts = table
            .rules()
            .hosts(card)
            .filter(|&host| matches!(table.place(host), Place::FaceUp(..)));
        // The screen has to follow real cards, wherever they are put.
        let is_idle = is_settled(table, card) && !game.follows_real_cards();
        let idle = Column::ALL.into_iter().filter(|&to| is_idle && table.uncovered(to).is_none());
        Pick {
            idle: idle.map(Column::number).collect(),
            destinations: columns.into_iter().filter_map(destination).collect(),
            hosts: hosts.collect(),
        }
    }
}

/// Whether this is a King at the bottom of a column, to which an empty one is no use.
pub(crate) fn is_settled(table: &Table, card: Card) -> bool {
    let is_at_bottom = |from| table.hidden(from) == 0 && table.face_up(from).first() == Some(&card);
    card.fits_in_empty_column() && Column::ALL.into_iter().any(is_at_bottom)
}
