//! Reads the games that KPat and PySolFC save, and their statistics. Writes games for KPat.
//!
//! Every move in a file is replayed through the rules, so what comes out is always a sound game.
//! Whatever had to be changed or left out to make it one is listed as a [`Warning`].
//!
//! ```
//! use yukon_core::Record;
//! use yukon_import::{Imported, read, write_kpat};
//!
//! let record: Record = "Deal: 172\nMoves: 9C-TD AD-2C".parse()?;
//! let file = write_kpat(&record);
//!
//! let Some(Ok(Imported::Game(game))) = read(file.as_bytes()) else { panic!() };
//! assert_eq!(game.record, record);
//! assert!(read(b"Deal: 172").is_none());
//! # Ok::<(), yukon_core::ReadError>(())
//! ```
#![deny(missing_docs)]

mod error;
mod kpat;
mod pysol;
mod replay;
mod tableau;
mod warning;

use yukon_core::{MAX_INPUT_BYTES, Move, Record, Rules};

pub use error::{ImportError, Location};
pub use kpat::{KpatStatistics, write_kpat};
pub use pysol::PysolStatistics;
pub use warning::Warning;

/// Enough of a file to tell which program wrote it.
const OPENING_BYTES: usize = 4096;

/// What another program's file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there is one of these for a whole file")]
pub enum Imported {
    /// A game of Yukon or, from PySolFC, of Russian or Alaska.
    Game(SavedGame),
    /// KPat's statistics for Yukon.
    Statistics(KpatStatistics),
}

/// A game that KPat or PySolFC saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The game up to the position on the player's screen. It starts from a numbered deal if the
    /// cards are that deal's, and otherwise from a board.
    pub record: Record,
    /// The moves that can be redone, the next one first.
    pub undone: Vec<Move>,
    /// How the game differs from the file. The player should see each of these.
    pub warnings: Vec<Warning>,
}

/// Reads a saved game of KPat or PySolFC, or KPat's `kpatrc`. It gives `None` if the bytes are
/// none of these, and so may be board text or a record.
pub fn read(bytes: &[u8]) -> Option<Result<Imported, ImportError>> {
    if bytes.len() > MAX_INPUT_BYTES {
        return read(&bytes[..OPENING_BYTES]).map(|_| Err(ImportError::TooLarge));
    }
    if pysol::is_saved_game(bytes) {
        return Some(pysol::read_game(bytes).map(Imported::Game));
    }
    // A crash can leave zeros or rubbish at the end of a file whose start is worth reading.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if kpat::is_saved_game(&text) {
        return Some(kpat::read_game(&text).map(Imported::Game));
    }
    kpat::is_settings(&text).then(|| kpat::read_statistics(&text).map(Imported::Statistics))
}

/// Reads one game's part of PySolFC's `statistics.dat`. It gives `None` if the bytes are some other
/// file.
pub fn read_pysol_statistics_of(
    rules: Rules,
    bytes: &[u8],
) -> Option<Result<PysolStatistics, ImportError>> {
    pysol::is_statistics(bytes).then(|| match bytes.len() > MAX_INPUT_BYTES {
        true => Err(ImportError::TooLarge),
        false => pysol::read_statistics(rules, bytes),
    })
}
