//! All text for players, formatted from the Fluent files in `locales/`. Here are the names and
//! refusals that several features use. Each feature words the rest in its own folder.

mod faults;
pub(crate) mod locales;
mod names;
mod phrasebook;
mod refusals;
mod troubles;

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use yukon_core::{Card, Rank};

use crate::messages::{Action, Command, Language, Message, Offer};
use locales::{LOCALES, Locale, english};

/// Formats a message: `say!(words, "turned-up", card = name, column = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// One language's file.
struct Messages {
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

static ENGLISH: LazyLock<Messages> =
    LazyLock::new(|| Messages::new(english(), english().source.unwrap_or_default().to_owned()));

/// The messages of the player's language, and the English for any that it lacks.
#[derive(Clone)]
pub struct Words {
    locale: &'static Locale,
    /// There are none for English, or until a front end has fetched them.
    own: Option<Arc<Messages>>,
    /// Counted from Monday, which is 0.
    pub(crate) first_weekday: u8,
    /// Cards are named in full, for a screen reader.
    pub(crate) spoken: bool,
    /// Cards have A, J, Q and K, whatever the language's own letters.
    pub(crate) has_english_letters: bool,
}

impl Messages {
    fn new(locale: &Locale, source: String) -> Messages {
        let mut bundle =
            FluentBundle::new_concurrent(vec![locale.code.parse().unwrap_or_default()]);
        // The marks that isolate values show up as boxes in some terminals.
        bundle.set_use_isolating(false);
        let resource = Arc::new(FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound));
        bundle.add_resource_overriding(resource.clone());
        Messages { resource, bundle }
    }

    /// There is none if the message is missing, or has a blank that is not given.
    fn format(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl Words {
    /// The language nearest to a locale such as `so_SO.UTF-8` or `es-MX`, or else English. Of
    /// several, separated by commas, the first that is known is taken.
    pub fn new(locales: &str) -> Words {
        Words::choosing(None, locales)
    }

    /// The same, unless the player has chosen a language.
    pub(crate) fn choosing(chosen: Option<&str>, system: &str) -> Words {
        let locale = locales::nearest(chosen.unwrap_or(system)).unwrap_or(english());
        let source = locale.source.filter(|_| locale.code != english().code);
        Words {
            locale,
            own: source.map(|source| Messages::new(locale, source.to_owned()).into()),
            first_weekday: locales::first_weekday(system).unwrap_or(locale.first_weekday),
            spoken: false,
            has_english_letters: false,
        }
    }

    /// The languages on offer.
    pub fn languages() -> Vec<Language> {
        LOCALES
            .iter()
            .map(|it| Language { code: it.code.to_owned(), name: it.name.to_owned() })
            .collect()
    }

    /// The code of the language, if its messages have yet to be fetched.
    pub fn lacking(&self) -> Option<&'static str> {
        (self.own.is_none() && self.locale.source.is_none()).then_some(self.locale.code)
    }

    /// Takes those messages.
    pub fn learn(&mut self, source: String) {
        self.own = Some(Messages::new(self.locale, source).into());
    }

    /// Whether the player's language is English.
    pub fn is_english(&self) -> bool {
        self.own.is_none()
    }

    fn languages_in_turn(&self) -> impl DoubleEndedIterator<Item = &Messages> {
        self.own.as_deref().into_iter().chain([&*ENGLISH])
    }

    /// Use [`say!`].
    #[doc(hidden)]
    pub fn format(&self, id: &str, values: Vec<(&str, FluentValue)>) -> String {
        let values = FluentArgs::from_iter(values);
        let text = self.languages_in_turn().find_map(|messages| messages.format(id, &values));
        debug_assert!(text.is_some(), "message {id} with {values:?}");
        text.unwrap_or_default()
    }

    /// A message without values, whose id is also its code.
    pub(crate) fn message(&self, code: &'static str) -> Message {
        Message { code, message: say!(self, code) }
    }

    /// A card as messages write it: `10♥`, or `10 of hearts` for a screen reader.
    pub fn card(&self, card: Card) -> String {
        match self.spoken {
            true => self.card_name(card),
            false => format!("{}{}", self.rank(card.rank()), card.suit().symbol()),
        }
    }

    /// A rank as the cards have it: `10`, `Q`, or in German `D`.
    pub fn rank(&self, rank: Rank) -> String {
        let place =
            [1, 11, 12, 13].iter().position(|&it| it == rank.number() && !self.has_english_letters);
        let own =
            place.and_then(|it| Some(say!(self, "card-letters").split(' ').nth(it)?.to_owned()));
        own.unwrap_or_else(|| rank.to_string())
    }

    /// A number to two places, with the language's own mark between.
    pub fn decimal(&self, number: f64) -> String {
        let text = format!("{number:.2}");
        let (whole, fraction) = text.split_once('.').unwrap_or_default();
        say!(self, "local-decimal", whole = whole, fraction = fraction)
    }

    /// Cards in a list.
    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        self.list(cards.into_iter().map(|card| self.card(card)))
    }

    /// Whole sentences, one after another.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let pair =
            |first: String, second: String| say!(self, "sentences", first = first, second = second);
        sentences.into_iter().reduce(pair).unwrap_or_default()
    }

    /// Names in a list.
    pub fn list(&self, names: impl IntoIterator<Item = String>) -> String {
        let pair =
            |first: String, second: String| say!(self, "list", first = first, second = second);
        names.into_iter().reduce(pair).unwrap_or_default()
    }

    fn card_name(&self, card: Card) -> String {
        let suit = card.suit().letter().to_string();
        say!(self, "card-name", rank = self.rank_name(card), suit = suit)
    }

    pub(crate) fn rank_name(&self, card: Card) -> String {
        say!(self, "rank-name", rank = card.rank().number())
    }

    pub(crate) fn offer(&self, action: Action, command: Command) -> Offer {
        let name = serde_json::to_value(action).unwrap_or_default();
        let label = say!(self, &format!("offer-{}", name.as_str().unwrap_or_default()));
        Offer { action, label, command, main: false, enabled: true }
    }
}

/// A playing time as `4:07` or `1:04:07`.
pub fn clock_face(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
