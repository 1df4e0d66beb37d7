//! Notices a command being spelt out, such as `undo`, so that its letters are not taken for keys.

use std::time::{Duration, Instant};

use crate::terminal::screen::event::Key;

/// After a longer pause, a letter is a key again.
const LONGEST_PAUSE: Duration = Duration::from_millis(600);

/// Each word, and the key that it means if its first letter is another.
const WORDS: [(&str, Option<char>); 11] = [
    ("undo", None),
    ("redo", None),
    ("hint", None),
    ("new", None),
    ("daily", None),
    ("finish", None),
    ("menu", None),
    ("deal", Some('g')),
    ("help", Some('?')),
    ("restart", Some('z')),
    ("review", Some('v')),
];

#[derive(Default)]
pub struct SpeltWords {
    letters: String,
    last_at: Option<Instant>,
}

impl SpeltWords {
    /// The key to act on: none for the rest of a word and the Enter after it.
    pub fn sift(&mut self, key: Key, at: Instant, may_start: bool) -> Option<Key> {
        let is_prompt = self.last_at.replace(at).is_some_and(|last| at < last + LONGEST_PAUSE);
        let so_far = if is_prompt { std::mem::take(&mut self.letters) } else { String::new() };
        let meaning = |letters: &str| {
            WORDS.into_iter().find(|(word, _)| *word == letters).map(|(_, key)| key)
        };
        self.letters.clear();
        match key {
            Key::Enter if meaning(&so_far).is_some() => return None,
            Key::Char(letter) => {
                let longer = format!("{so_far}{letter}");
                if !so_far.is_empty() && WORDS.iter().any(|(word, _)| word.starts_with(&longer)) {
                    self.letters = longer;
                    return meaning(&self.letters).flatten().map(Key::Char);
                }
                self.letters.extend(may_start.then_some(letter));
            }
            _ => {}
        }
        Some(key)
    }
}
