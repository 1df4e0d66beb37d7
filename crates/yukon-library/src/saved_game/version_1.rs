//! Games as the first release stored them: one line, and no losses.

use serde::Deserialize;
use serde_json::{Map, Value};
use yukon_core::Layout;

use super::{SavedGame, VERSION};
use crate::GameId;
use crate::game::{Facts, FirstRelease, Moment, Order, Replay};

#[derive(Deserialize)]
pub(super) struct OldGame {
    #[serde(default, rename = "version")]
    _version: u32,
    deal: Option<String>,
    board: Option<String>,
    daily: Option<String>,
    /// Each turn's moves, separated by spaces.
    turns: Option<Vec<String>>,
    /// How many of the last turns are undone.
    undone: Option<usize>,
    facts: Option<OldFacts>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldFacts {
    revision: u64,
    played_at: u64,
    elapsed_ms: u64,
    begun: bool,
    inherited: bool,
    uncounted: bool,
    help: Vec<String>,
    win: Option<OldWin>,
    /// The board with `<??>` as it was written, before the player named any card.
    first_board: Option<String>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Deserialize)]
struct OldWin {
    at: u64,
    moves: String,
}

impl OldGame {
    pub fn is_complete(&self) -> bool {
        let cursor = self.turns.as_ref().zip(self.undone);
        cursor.is_some_and(|(turns, undone)| undone <= turns.len()) && self.facts.is_some()
    }

    /// The game in today's form. It is taken to be the current game, until it is told otherwise.
    pub fn migrate(self, id: &GameId) -> SavedGame {
        let (turns, old) = (self.turns.unwrap_or_default(), self.facts.unwrap_or_default());
        let first_board = old.first_board.clone().or(self.board.clone());
        let with_names = |row: String| {
            let boards = first_board.as_ref().zip(self.board.as_ref());
            boards.and_then(|(first, named)| name_turned_cards(&row, first, named)).unwrap_or(row)
        };
        let in_effect = turns.len().checked_sub(self.undone.unwrap_or(0));
        let count = |turns: &[String]| turns.iter().map(|turn| turn.split(' ').count()).sum();
        let played = Vec::from_iter(turns.iter().map(|turn| turn.replace(' ', " +"))).join(" ");
        let played = with_names(played);
        let winning_line = old.win.as_ref().map(|win| with_names(win.moves.clone()));
        let won_another_way = winning_line.clone().filter(|win| *win != played.replace('+', ""));
        let played_at = old.played_at;
        SavedGame {
            version: VERSION,
            id: None,
            explored: None,
            opened: None,
            deal: self.deal,
            named_board: self.board.clone().filter(|_| old.first_board.is_some()),
            board: first_board,
            daily: self.daily,
            lines: [played].into_iter().chain(won_another_way).collect(),
            line: Some(0),
            reach: None,
            moves: Some(in_effect.map_or(usize::MAX, |end| count(&turns[..end]))),
            revision: old.revision,
            facts: Some(Facts {
                played: Moment::by_the_clock(played_at),
                begun: old.begun.then(|| Order::by_the_clock(id.dealt_at())),
                won: old.win.map(|win| Moment::by_the_clock(win.at)),
                winning_line: winning_line.unwrap_or_default(),
                elapsed_ms: old.elapsed_ms,
                inherited: old.inherited,
                uncounted: old.uncounted,
                // The deal and each turn made one revision, and each undo another.
                undone: old.revision > turns.len() as u64 + 1,
                help: old.help.into_iter().map(|kind| (kind, Order::default())).collect(),
                first_release: Some(FirstRelease {
                    revision: old.revision,
                    played_at,
                    was_left: false,
                }),
                unknown: without(old.unknown, TODAYS_FACTS),
                ..Facts::default()
            }),
            unknown: without(self.unknown, TODAYS_FIELDS),
            is_migrated: true,
            is_salvaged: false,
        }
    }
}

const TODAYS_FIELDS: &[&str] =
    &["id", "explored", "opened", "lines", "line", "reach", "moves", "revision", "named_board"];
const TODAYS_FACTS: &[&str] = &[
    "coach_switches",
    "origin",
    "superseded",
    "played",
    "given_up",
    "won",
    "undone",
    "level",
    "graded",
    "losing_moves",
    "first_release",
    "winning_line",
];

/// An unknown field whose name has since been given a meaning moves to `NAME_in_version_1`.
fn without(fields: Map<String, Value>, taken: &[&str]) -> Map<String, Value> {
    let rename = |(name, value): (String, Value)| match taken.contains(&name.as_str()) {
        true => (name + "_in_version_1", value),
        false => (name, value),
    };
    fields.into_iter().map(rename).collect()
}

/// The row with the cards that each move turned up, if the board began with `<??>`.
fn name_turned_cards(row: &str, first: &str, named: &str) -> Option<String> {
    let first = first.contains('?').then(|| first.parse::<Layout>().ok())??;
    let mut replay = Replay::new(first).knowing(&named.parse().ok()?);
    let named = row.split(' ').map_while(|word| {
        let bare = word.trim_start_matches('+');
        let (step, _) = replay.play(bare.parse().ok()?).ok()?;
        Some(format!("{}{step}", &word[..word.len() - bare.len()]))
    });
    Some(Vec::from_iter(named).join(" "))
}
