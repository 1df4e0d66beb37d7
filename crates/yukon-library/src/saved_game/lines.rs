//! A tree as rows of text. A row may start with `3:`, the number of steps that it shares with the
//! row before. A step with `+` belongs to the same turn as the one before it, and one with `~` or `*`
//! was a second choice or was advised.

use std::fmt::Write;

use crate::game::{Branch, Choice, Step, Tree};

const SIGNS: [(Choice, &str); 2] = [(Choice::Second, "~"), (Choice::Advised, "*")];

/// The rows, and the number of the first one that starts with `steps`.
pub(super) fn write(tree: &Tree, steps: &[Step]) -> (Vec<String>, usize) {
    let (mut rows, mut row) = (Vec::new(), String::new());
    let (mut matched, mut found) = (0, None);
    for (Branch { depth, step, starts_turn, choice }, ways_on) in tree.walk() {
        let _ = match (row.is_empty(), depth) {
            (true, 0) => Ok(()),
            (true, shared) => write!(row, "{shared}: "),
            (false, _) => write!(row, " "),
        };
        let sign = SIGNS.iter().find(|it| it.0 == *choice).map_or("", |it| it.1);
        let _ = write!(row, "{}{sign}{step}", if *starts_turn { "" } else { "+" });
        matched = matched.min(*depth);
        matched += usize::from(matched == *depth && steps.get(*depth) == Some(step));
        if ways_on == 0 {
            found = found.or((matched == steps.len()).then_some(rows.len()));
            rows.push(std::mem::take(&mut row));
        }
    }
    (rows, found.unwrap_or(0))
}

/// What rows hold, up to the first fault in each.
pub(super) struct Rows {
    pub tree: Tree,
    /// The wanted row, from the game's first step.
    pub line: Vec<Step>,
    pub is_whole: bool,
}

pub(super) fn read(rows: &[String], wanted: usize) -> Rows {
    let (mut branches, mut line, mut wanted_line) = (Vec::new(), Vec::new(), Vec::new());
    let mut is_whole = true;
    for (index, row) in rows.iter().enumerate() {
        let (shared, words) = row.split_once(':').unwrap_or(("0", row));
        let Some(shared) = shared.parse().ok().filter(|&shared| shared <= line.len()) else {
            is_whole = false;
            continue;
        };
        line.truncate(shared);
        for word in words.split_whitespace() {
            let Ok(step) = word.trim_start_matches(['+', '~', '*']).parse::<Step>() else {
                is_whole = false;
                break;
            };
            let starts_turn = !word.starts_with('+');
            let choice =
                SIGNS.iter().find(|it| word.contains(it.1)).map_or(Choice::First, |it| it.0);
            branches.push(Branch { depth: line.len(), step: step.clone(), starts_turn, choice });
            line.push(step);
        }
        if index == wanted {
            wanted_line = line.clone();
        }
    }
    let mut tree = Tree::default();
    tree.graft(branches);
    Rows { tree, line: wanted_line, is_whole }
}
