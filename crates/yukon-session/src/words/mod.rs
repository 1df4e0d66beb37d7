//! All text for players, formatted from the Fluent files in `locales/`. Here are the names and
//! refusals that several features use. Each feature words the rest in its own folder.

mod faults;
pub(crate) mod locales;
mod names;
mod refusals;
mod troubles;

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use yukon_core::{Card, Rules};

use crate::messages::{Action, Command, Language, Message, Offer, Phrasebook};
use locales::{language_codes, nearest_language, source_of};

/// Formats a message: `say!(words, "turned-up", card = name, column = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// The messages of one language.
#[derive(Clone)]
pub struct Words {
    language: &'static str,
    bundle: Arc<FluentBundle<FluentResource>>,
    /// Cards are named in full, for a screen reader.
    pub(crate) spoken: bool,
}

impl Words {
    /// The language nearest to a locale such as `so_SO.UTF-8` or `en-GB`, or else English. Of
    /// several, separated by commas, the first that is known is taken.
    pub fn new(locale: &str) -> Words {
        let language = nearest_language(locale);
        let id: unic_langid::LanguageIdentifier = language.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The marks that isolate values show up as boxes in some terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source_of(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        Words { language, bundle: Arc::new(bundle), spoken: false }
    }

    pub(crate) fn in_language(&self, locale: &str) -> Words {
        Words { spoken: self.spoken, ..Words::new(locale) }
    }

    /// The languages on offer.
    pub fn languages() -> Vec<Language> {
        let language = |code: &str| Language {
            code: code.to_owned(),
            name: say!(Words::new(code), "language-name"),
        };
        language_codes().map(language).collect()
    }

    /// Use [`say!`].
    #[doc(hidden)]
    pub fn format(&self, id: &str, values: Vec<(&str, FluentValue)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            let values = FluentArgs::from_iter(values);
            self.bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned()
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A message without values, whose id is also its code.
    pub(crate) fn message(&self, code: &'static str) -> Message {
        Message { code, message: say!(self, code) }
    }

    /// A card as messages write it: `10♥`, or `10 of hearts` for a screen reader.
    pub fn card(&self, card: Card) -> String {
        match self.spoken {
            true => self.card_name(card),
            false => format!("{}{}", card.rank(), card.suit().symbol()),
        }
    }

    /// The strategy guide: each habit's name, and why it wins games.
    pub fn guide(&self) -> Vec<(String, String)> {
        let habit = |number| {
            (say!(self, &format!("guide-{number}-title")), say!(self, &format!("guide-{number}")))
        };
        (1..=6).map(habit).collect()
    }

    /// Cards in a list.
    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        Vec::from_iter(cards.into_iter().map(|card| self.card(card))).join(", ")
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

    pub(crate) fn phrasebook(&self) -> Phrasebook {
        let ids =
            source_of(self.language).lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let template = |id: &str| {
            let pattern = self.bundle.get_message(id)?.value()?;
            // With no values given, Fluent leaves `{$name}` where each would go.
            let text = self.bundle.format_pattern(pattern, None, &mut Vec::new());
            Some((id.to_owned(), text.replace("{$", "{")))
        };
        let mut messages: BTreeMap<_, _> = ids.filter_map(template).collect();
        messages.extend(Card::all().map(|card| (format!("card-{card}"), self.card_name(card))));
        let games = Rules::ALL.to_vec();
        Phrasebook {
            language: self.language.to_owned(),
            languages: Words::languages(),
            games,
            messages,
        }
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
