//! Opens the sample files.

use yukon_import::{ImportError, Imported, SavedGame, read};

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn open(bytes: impl AsRef<[u8]>) -> Result<SavedGame, ImportError> {
    match read(bytes.as_ref()).expect("the file is recognised")? {
        Imported::Game(game) => Ok(game),
        Imported::Statistics(_) => panic!("the file is not a game"),
    }
}
