//! The game that a name, a prefix, a title or a field such as `Game:` names.

use std::str::FromStr;

use super::forms::is_among;
use super::{Fault, excerpt, plain, strip_word};
use crate::Rules;

/// Games whose tables may pass for ours, by a word of their names.
const OTHER_GAMES: &str =
    "klondike moosehide freecell forecell spider spiderette rushdike seahaven beleaguered";
/// These may be people or places too, so they count only in a field or beside "solitaire".
const NAMESAKES: &str = "scorpion odessa canfield gypsy australian brisbane hawaiian queenie \
    geoffrey simple simon bakers baker";
/// Beside a game's name, these make another game of it.
const VARIATIONS: &str = "relaxed double triple cells dozen castle towers";
const KEYS: &str = "game variant variation type mode ruleset preset";
const FILLERS: &str = "solitaire patience rules deal table board title name playing my a the of s";

/// The game in `Alaska`, `Russian Solitaire at home`, `Variant: Russian` or `Russian: Deal 9`.
/// A line that only mentions one, as `Holiday in Alaska` does, names none.
pub(super) fn game_in(line: &str) -> Option<Result<Rules, Fault>> {
    let words = || line.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    let ours = |word: &str| Rules::ALL.iter().copied().find(|it| is_among(it.key(), word));
    let is_part = |word: &&str| {
        let lists = [OTHER_GAMES, NAMESAKES, VARIATIONS, KEYS, FILLERS];
        ours(word).is_some() || lists.iter().any(|list| is_among(list, word))
    };
    let name = Vec::from_iter(words().take(12).take_while(is_part));
    let has = |list: &str| name.iter().any(|word| is_among(list, word));
    let is_field = line.contains([':', '=']) && is_among(KEYS, name.first()?);
    let is_called_a_game = is_field || has("solitaire patience");
    let has_colon = |word: &&str| ours(word).is_some() && line.contains(&format!("{word}:"));
    let is_clear =
        is_called_a_game || words().nth(name.len()).is_none() || name.iter().any(has_colon);
    let is_other = has(OTHER_GAMES) || is_called_a_game && has(NAMESAKES);
    if !is_clear || !is_other && name.iter().all(|word| ours(word).is_none()) {
        return None;
    }
    if is_other || has(VARIATIONS) {
        let value = line.split_once([':', '=']).filter(|_| is_field).map_or(line, |it| it.1);
        return Some(Err(Fault::OtherRules(excerpt(value))));
    }
    Some(name.into_iter().filter_map(ours).try_fold(Rules::Yukon, either))
}

/// The game that two titles name. `Yukon` gives way, for it names the family and this program too.
pub(super) fn either(first: Rules, second: Rules) -> Result<Rules, Fault> {
    match (first, second) {
        (Rules::Yukon, rules) | (rules, Rules::Yukon) => Ok(rules),
        _ if first == second => Ok(first),
        _ => Err(Fault::TwoRules(first, second)),
    }
}

impl Rules {
    /// The game that a name such as `Russian:daily` starts with, if any, and the rest of it.
    pub fn split_prefix(text: &str) -> (Option<Rules>, &str) {
        let rest_after = |&rules: &Rules| {
            let rest = strip_word(text.trim_start(), rules.key())?;
            Some((Some(rules), rest.trim_start().strip_prefix(':')?.trim_start()))
        };
        Rules::ALL.iter().find_map(rest_after).unwrap_or((None, text))
    }
}

impl FromStr for Rules {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Rules, Fault> {
        let name = plain(text);
        let is_named = |rules: &Rules| {
            let rest = strip_word(name.trim(), rules.key()).map(str::trim_start);
            rest.is_some_and(|rest| rest.is_empty() || rest.eq_ignore_ascii_case("solitaire"))
        };
        Rules::ALL.iter().copied().find(is_named).ok_or_else(|| Fault::OtherRules(excerpt(text)))
    }
}
