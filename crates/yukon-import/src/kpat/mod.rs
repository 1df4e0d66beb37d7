//! KPat's files: saved games in two formats, and its statistics.

mod history;
mod legacy;
mod names;
mod statistics;
mod write;
mod xml;

use crate::{ImportError, SavedGame};

pub use statistics::KpatStatistics;
pub(crate) use statistics::{is_settings, read_statistics};
pub use write::write_kpat;

pub(crate) fn is_saved_game(text: &str) -> bool {
    let markup = &text[text.find('<').unwrap_or(text.len())..];
    let marks = ["<kpat-game", "<!DOCTYPE kpat", "<dealer "];
    let has_prologue = markup.starts_with("<?") || markup.starts_with("<!");
    marks.iter().any(|mark| markup.starts_with(mark) || has_prologue && markup.contains(mark))
}

/// KPat has written the newer format under the older one's extension, so only the root tells.
pub(crate) fn read_game(text: &str) -> Result<SavedGame, ImportError> {
    let mut xml = xml::Xml::new(text);
    let root = xml.root()?;
    match root.name() {
        "kpat-game" => history::read(&mut xml, &root),
        "dealer" => legacy::read(&mut xml, &root),
        _ => Err(root.out_of_place()),
    }
}
