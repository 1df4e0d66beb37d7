//! The key that keeps the computer's other users away from the player's games.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use constant_time_eq::constant_time_eq;
use tempfile::NamedTempFile;

const DIGITS: usize = 32;

pub struct Key(String);

impl Key {
    pub fn random() -> io::Result<Key> {
        let mut bytes = [0; DIGITS / 2];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Key(format!("{:0DIGITS$x}", u128::from_le_bytes(bytes))))
    }

    /// The key in this file. A new one replaces any that is damaged, or that others could read.
    pub fn kept_in(path: &Path) -> io::Result<Key> {
        if let Some(key) = Key::read(path) {
            return Ok(key);
        }
        let key = Key::random()?;
        match private_file_beside(path, &format!("{}\n", key.0))?.persist_noclobber(path) {
            Ok(_) => Ok(key),
            Err(taken) if taken.error.kind() != ErrorKind::AlreadyExists => Err(taken.error),
            // Another server may have started at the same moment.
            Err(taken) => match Key::read(path) {
                Some(theirs) => Ok(theirs),
                None => Ok(taken.file.persist(path).map(|_| key)?),
            },
        }
    }

    fn read(path: &Path) -> Option<Key> {
        let facts = fs::metadata(path).ok().filter(|it| it.is_file() && it.len() < 100)?;
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&facts) & 0o077 != 0 {
            return None;
        }
        #[cfg(not(unix))]
        let _ = facts;
        let text = fs::read_to_string(path).ok()?.trim().to_owned();
        (text.len() == DIGITS && text.bytes().all(|it| it.is_ascii_hexdigit())).then_some(Key(text))
    }

    /// Whether this value of an `Authorization` header has the key.
    pub fn is_in(&self, authorization: &str) -> bool {
        authorization.split_once(' ').is_some_and(|(scheme, key)| {
            scheme.eq_ignore_ascii_case("bearer")
                && constant_time_eq(key.trim().as_bytes(), self.0.as_bytes())
        })
    }

    /// The page's address, with the key.
    pub fn address(&self, port: u16) -> String {
        format!("http://127.0.0.1:{port}/?key={}", self.0)
    }
}

/// Writes a page that leads on to the address. Every user can read a command line, so a browser is
/// started with this file's name instead.
pub fn write_entrance(path: &Path, address: &str) -> io::Result<()> {
    let page = format!(
        "<!doctype html><meta charset=\"utf-8\"><title>Yukon</title>\n\
         <meta http-equiv=\"refresh\" content=\"0;url={address}\"><a href=\"{address}\">Yukon</a>\n"
    );
    Ok(private_file_beside(path, &page)?.persist(path).map(drop)?)
}

/// On Unix only its owner can read it. On Windows it is as private as its folder.
fn private_file_beside(path: &Path, content: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(content.as_bytes())?;
    Ok(file)
}
