//! What must hold for anything that a reader accepts or refuses.

use std::fmt::Display;

use yukon_core::{Record, Rules, printable};
use yukon_import::{Imported, SavedGame, read, write_kpat};

/// A message is one short line that cannot steer a terminal.
pub fn check_message(message: impl Display) {
    let message = message.to_string();
    assert_eq!(printable(&message), message);
    assert!(message.chars().count() < 1000, "{message}");
}

/// A game comes back unchanged from its record, and a game of Yukon from a saved game for KPat.
pub fn check_record(record: &Record) {
    assert_eq!(record.to_string().parse().as_ref(), Ok(record));
    if !record.position().unknown().is_empty() || record.start().rules() != Rules::Yukon {
        return;
    }
    let Some(Ok(Imported::Game(game))) = read(write_kpat(record).as_bytes()) else {
        panic!("the export cannot be read:\n{record}");
    };
    assert_eq!(game.record.position(), record.position());
    assert_eq!(game.warnings, []);
    assert_eq!(game.record.moves(), record.moves());
}

/// Another program's file gives a sound game, sound statistics or a safe message.
pub fn check_import(bytes: &[u8]) {
    match read(bytes) {
        None => {}
        Some(Err(error)) => check_message(error),
        Some(Ok(Imported::Statistics(counts))) => assert!(counts.won <= counts.played),
        Some(Ok(Imported::Game(SavedGame { mut record, undone, warnings, .. }))) => {
            warnings.iter().for_each(check_message);
            undone.into_iter().for_each(|step| record.push(step).unwrap());
            check_record(&record);
        }
    }
}
