//! What every feature is handed: the game on the table, the player's library, their settings,
//! their language and the time.

mod arrival;
mod clock;
mod help;
mod offers;
mod table;

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use yukon_core::{Move, Rules};
use yukon_library::date::Day;
use yukon_library::game::Game;
use yukon_library::{GameId, Library, Random, Storage};

use crate::messages::{Event, Message, Typed};
use crate::settings::Settings;
use crate::words::Words;
pub(crate) use arrival::Arrival;
pub(crate) use help::{KnownStart, Shown};
pub(crate) use offers::{Choice, MOST_OFFERS};
pub(crate) use table::{AtPosition, Draft, InPlay};

/// How many games or lines a reply lists, unless it is asked for more.
pub(crate) const PAGE_LENGTH: usize = 100;

/// What a command gives, or why it is refused.
pub(crate) type OrRefusal<T = Done> = Result<T, Message>;

/// What a command did, and anything that it found.
#[derive(Default)]
pub(crate) struct Done<T = ()> {
    pub say: Option<String>,
    pub events: Vec<Event>,
    pub found: T,
}

impl Done {
    pub fn saying(say: String) -> Done {
        Done { say: Some(say), ..Done::default() }
    }

    pub fn finding<T>(found: T) -> Done<T> {
        Done::default().with(found)
    }

    pub fn with<T>(self, found: T) -> Done<T> {
        Done { say: self.say, events: self.events, found }
    }
}

/// When and where the request is made.
#[derive(Clone, Copy, Default)]
pub(crate) struct Now {
    /// Since 1970.
    pub ms: u64,
    /// Minutes east of UTC. Without it, days are those of UTC.
    pub utc_offset: Option<i32>,
    /// When the player's day ends, if the front end has said.
    pub midnight: Option<u64>,
}

impl Now {
    pub fn today(self) -> Day {
        Day::local(self.ms, self.utc_offset.unwrap_or(0))
    }
}

/// Lets one search for a fair deal run at a time, the player's own first.
#[derive(Default)]
pub(crate) struct FairDeals {
    pub asked_for: u64,
    /// Alive while the player waits for a deal.
    pub awaited: Weak<()>,
    /// Replacing it stops the search in the background.
    pub preparing: Arc<()>,
}

pub(crate) struct Context {
    pub library: Library,
    pub settings: Settings,
    pub words: Words,
    pub now: Now,
    pub random: Random,
    /// Warnings for the next reply.
    pub notices: Vec<Message>,

    pub in_play: InPlay,
    pub arrival: AtPosition<Arrival>,
    /// Which feature's help is on show.
    pub shown: AtPosition<Shown>,
    /// What to do with the real cards, where the last turn does not tell.
    pub real_moves: AtPosition<Option<String>>,
    pub starts: BTreeMap<GameId, KnownStart>,
    /// The games of which the player has been told that a peek is help.
    pub warned_of_peek: Vec<GameId>,
    /// The moves that help last gave for a game, until the player plays another.
    advised: (GameId, Vec<Move>),
    pub fair_deals: FairDeals,

    system_locale: String,
    /// Whether the `rules` setting has changed since the game came to the table.
    chose_rules: bool,
}

impl Context {
    pub fn new(storage: Box<dyn Storage>, system_locale: &str, seed: u64) -> Context {
        let mut library = Library::new(storage, seed);
        let settings = Settings::read(&mut library);
        library.forget_listings();
        Context {
            words: words_for(&settings, system_locale),
            library,
            settings,
            now: Now::default(),
            random: Random(seed),
            notices: Vec::new(),
            in_play: InPlay::default(),
            arrival: AtPosition::default(),
            shown: AtPosition::default(),
            real_moves: AtPosition::default(),
            starts: BTreeMap::new(),
            warned_of_peek: Vec::new(),
            advised: Default::default(),
            fair_deals: FairDeals::default(),
            system_locale: system_locale.to_owned(),
            chose_rules: false,
        }
    }

    /// Refuses with a message that has no values, and whose id is also its code.
    pub fn refuse<T>(&self, code: &'static str) -> OrRefusal<T> {
        Err(self.words.message(code))
    }

    pub fn warn(&mut self, code: &'static str, message: String) {
        self.notices.push(Message { code, message });
    }

    pub fn set_locale(&mut self, system_locale: &str) {
        if self.system_locale != system_locale {
            self.system_locale = system_locale.to_owned();
            self.choose_language();
        }
    }

    pub fn read_settings(&mut self) {
        let earlier = std::mem::replace(&mut self.settings, Settings::read(&mut self.library));
        self.chose_rules |= earlier.rules != self.settings.rules;
        self.words.has_english_letters = self.settings.english_letters;
        if earlier.language != self.settings.language {
            self.choose_language();
        }
    }

    pub fn change_settings(
        &mut self,
        change: serde_json::Map<String, serde_json::Value>,
    ) -> OrRefusal {
        self.settings.change(change, &mut self.library, &self.words)?;
        self.read_settings();
        Ok(Done::default())
    }

    /// The game with this name, or else the one on the table, or else the chosen one.
    pub fn rules(&self, named: Option<Typed<Rules>>) -> OrRefusal<Rules> {
        match named {
            Some(Typed::Exact(rules)) => Ok(rules),
            Some(Typed::Text(name)) => name.parse().map_err(|_| self.words.no_such_rules(&name)),
            None => Ok(self.rules_in_play()),
        }
    }

    pub fn rules_in_play(&self) -> Rules {
        self.in_play.game().map_or(self.settings.rules, Game::rules)
    }

    /// Whoever came to a relative by a link or a number, and has chosen no game, wants more of it.
    pub fn next_rules(&self) -> Rules {
        let has_chosen = self.settings.rules != Rules::default() || self.chose_rules;
        if has_chosen { self.settings.rules } else { self.rules_in_play() }
    }

    fn choose_language(&mut self) {
        let spoken = self.words.spoken;
        self.words = words_for(&self.settings, &self.system_locale);
        self.words.spoken = spoken;
    }
}

fn words_for(settings: &Settings, system_locale: &str) -> Words {
    let mut words = Words::choosing(settings.language.as_deref(), system_locale);
    words.has_english_letters = settings.english_letters;
    words
}
