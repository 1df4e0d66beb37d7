//! Titles and comments. They are passed over only if they cannot change what the rest means.

use std::collections::BTreeSet;

use yukon_core::{Fault, Rules, excerpt};

use crate::error::{Cause, Error, Topic};
use crate::vocabulary::{
    AT_AN_END, DOWN, ENDS, FILLERS, OF_ORDER, OF_RULES, OTHER_GAMES, PROGRAMS, SOLITAIRE,
    VARIATIONS, is_among,
};

/// No person writes more words on a line. This bounds the memory for a huge one.
const MOST_WORDS: usize = 10_000;

/// How a board shows its face-down cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FaceDown {
    Marked,
    /// They are a fresh deal's, and are left out.
    Implied,
    Absent,
}

/// What a remark may speak of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mention {
    Game(Rules),
    UnknownGame,
    Order,
    Program,
    Down,
    Counts,
    /// It may say that the marked cards are the face-up ones.
    Up,
}

#[derive(Default)]
pub struct Remarks<'a> {
    /// The first remark to make each mention, with its line.
    mentions: Vec<(Mention, usize, &'a str)>,
    /// The game that the titles name, and the line of the last that counts.
    titled: Option<(usize, Result<Rules, Fault>)>,
}

impl<'a> Remarks<'a> {
    pub fn add_title(&mut self, line: usize, text: &'a str) {
        if let Some(named) = game_in(text) {
            self.titled = Some(match self.titled.take() {
                Some((_, Ok(earlier))) => (line, named.and_then(|it| either(earlier, it))),
                Some(refused) => refused,
                None => (line, named),
            });
        }
        self.add_comment(line, text);
    }

    pub fn add_comment(&mut self, line: usize, text: &'a str) {
        for mention in mentions(text) {
            if self.mentions.iter().all(|it| it.0 != mention) {
                self.mentions.push((mention, line, text));
            }
        }
    }

    /// The game that is played, if any is named. A field outweighs a title.
    pub fn rules(&self, field: Option<Rules>) -> Result<Option<Rules>, Error> {
        let titled = match (field, self.titled.clone()) {
            (Some(rules), Some((line, Ok(titled)))) => {
                return either(titled, rules).map(|_| field).map_err(|it| it.on(line).into());
            }
            (Some(_), _) => return Ok(field),
            (None, titled) => titled.map(|(line, it)| it.map_err(|it| it.on(line))).transpose()?,
        };
        self.refuse(Topic::Game, |mention| match mention {
            Mention::Game(rules) => Some(rules) != titled,
            // The dialogue's title goes on to tell a relative's rules.
            mention => {
                mention == Mention::UnknownGame && titled.unwrap_or_default() == Rules::Yukon
            }
        })?;
        Ok(titled)
    }

    /// Each program deals a plain number in its own way.
    pub fn check_beside_deal(&self, deal: &str) -> Result<(), Error> {
        let name = Rules::split_prefix(deal).1;
        let is_plain = name.len() < 20 && !name.contains(char::is_alphabetic);
        self.refuse(Topic::Program, |mention| is_plain && mention == Mention::Program)
    }

    pub fn check_beside_board(&self, face_down: FaceDown) -> Result<(), Error> {
        self.refuse(Topic::Order, |mention| mention == Mention::Order)?;
        self.refuse(Topic::Count, |mention| match mention {
            Mention::Up => face_down == FaceDown::Marked,
            Mention::Counts => face_down != FaceDown::Marked,
            mention => mention == Mention::Down && face_down == FaceDown::Absent,
        })
    }

    fn refuse(&self, topic: Topic, matters: impl Fn(Mention) -> bool) -> Result<(), Error> {
        match self.mentions.iter().find(|it| matters(it.0)) {
            Some(&(_, line, text)) => Err(Cause::MayMatter(topic, excerpt(text)).on(line)),
            None => Ok(()),
        }
    }
}

/// Why a line that is not understood is refused.
pub fn refusal(line: usize, text: &str) -> Error {
    let topic = mentions(text).first().map(|mention| match mention {
        Mention::Game(_) | Mention::UnknownGame => Topic::Game,
        Mention::Order => Topic::Order,
        Mention::Program => Topic::Program,
        Mention::Down | Mention::Counts | Mention::Up => Topic::Count,
    });
    let text = excerpt(text);
    topic.map_or(Cause::UnknownLine(text.clone()), |it| Cause::MayMatter(it, text)).on(line)
}

/// The game in `Alaska`, `Russian Solitaire at home` or `Russian: Deal 9`. A line that only
/// mentions one, as `Holiday in Alaska` does, names none.
pub fn game_in(text: &str) -> Option<Result<Rules, Fault>> {
    let is_other = |word: &&str| is_among(OTHER_GAMES, word) || is_among(VARIATIONS, word);
    let is_part = |word: &&str| ours(word).is_some() || is_other(word) || is_among(FILLERS, word);
    let name = Vec::from_iter(words(text).take(12).take_while(is_part));
    let games = Vec::from_iter(name.iter().filter_map(|word| ours(word)));
    let is_clear = words(text).nth(name.len()).is_none()
        || name.iter().any(|word| is_among(SOLITAIRE, word))
        || name.iter().any(|word| ours(word).is_some() && text.contains(&format!("{word}:")));
    if !is_clear || games.is_empty() && !name.iter().any(|word| is_among(OTHER_GAMES, word)) {
        return None;
    }
    Some(match name.iter().any(is_other) {
        true => Err(Fault::OtherRules(excerpt(text))),
        false => games.into_iter().try_fold(Rules::Yukon, either),
    })
}

/// The game that two titles name. `Yukon` gives way, for it names the family and this program too.
fn either(first: Rules, second: Rules) -> Result<Rules, Fault> {
    match (first, second) {
        (Rules::Yukon, rules) | (rules, Rules::Yukon) => Ok(rules),
        _ if first == second => Ok(first),
        _ => Err(Fault::TwoRules(first, second)),
    }
}

fn mentions(text: &str) -> Vec<Mention> {
    if !text.contains(char::is_alphanumeric) {
        return Vec::new();
    }
    let said = BTreeSet::from_iter(words(text).take(MOST_WORDS).map(str::to_lowercase));
    let has = |list: &str| list.split(' ').any(|word| said.contains(word));
    let pairs = || words(text).zip(words(text).skip(1));
    let has_pair = |first: &str, second: &str| {
        has(first) && pairs().any(|pair| is_among(first, pair.0) && is_among(second, pair.1))
    };
    let names_another = (has(SOLITAIRE) || has("rules"))
        && pairs().any(|(name, word)| {
            (is_among(SOLITAIRE, word) || is_among("rules", word))
                && ours(name).is_none()
                && !is_among(FILLERS, name)
        });
    let is_unknown_game = names_another
        || has(OTHER_GAMES)
        || has(OF_RULES)
        || (has(VARIATIONS) || has("not")) && has("yukon")
        || said.iter().any(|word| is_misspelt_game(word));
    // Our own order needs no refusal.
    let is_order = has(OF_ORDER)
        || has(ENDS) && has(AT_AN_END) && !(has("buried") && has("first") && !has("last"));
    let numbers =
        text.split(|sign: char| !sign.is_ascii_digit()).filter(|it| it.len() == 1).count();
    let is_up = has_pair("face", "up") || has("faceup visible");
    let found = [
        (Mention::UnknownGame, is_unknown_game),
        (Mention::Order, is_order),
        (Mention::Program, has(PROGRAMS) || has(SOLITAIRE) && game_in(text).is_none()),
        (
            Mention::Counts,
            numbers >= 6
                || numbers > 0 && said.is_empty() && text.len() < 6
                || text.contains("123456")
                || numbers > 0 && has(DOWN),
        ),
        (Mention::Down, has(DOWN)),
        (Mention::Up, is_up && !has(DOWN)),
    ];
    let games = Rules::ALL[1..].iter().filter(|it| has(it.key())).map(|&it| Mention::Game(it));
    games.chain(found.into_iter().filter(|it| it.1).map(|it| it.0)).collect()
}

fn is_misspelt_game(word: &str) -> bool {
    let is_near = |rules: &Rules| {
        word.starts_with(&rules.key()[..4]) || strsim::osa_distance(word, rules.key()) <= 1
    };
    (5..20).contains(&word.len()) && ours(word).is_none() && Rules::ALL[1..].iter().any(is_near)
}

fn ours(word: &str) -> Option<Rules> {
    Rules::ALL.iter().copied().find(|rules| rules.key().eq_ignore_ascii_case(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
}
