//! The languages that the build found in `locales/`, and which of them a player gets.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub(crate) struct Locale {
    pub code: &'static str,
    pub name: &'static str,
    /// Counted from Monday, which is 0.
    pub first_weekday: u8,
    /// Its Fluent source, unless the front end must fetch that.
    pub source: Option<&'static str>,
}

pub(crate) const LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// The first day of the week, in each region where that is not Monday.
const REGIONS: &[(&str, u8)] = include!(concat!(env!("OUT_DIR"), "/regions.rs"));

/// Those of a list such as `so_SO.UTF-8` or `fr-FR,so;q=0.8,en`.
fn requested(locales: &str) -> impl Iterator<Item = LanguageIdentifier> {
    locales.split([',', ':']).filter_map(|it| it.trim().split(['.', '@', ';']).next()?.parse().ok())
}

/// The language that best suits such a list, if any does.
pub(crate) fn nearest(locales: &str) -> Option<&'static Locale> {
    let ours = Vec::from_iter(LOCALES.iter().map(|it| it.code.parse().unwrap_or_default()));
    let wanted = Vec::from_iter(requested(locales).filter(|it| !it.language.is_empty()));
    let best: &LanguageIdentifier =
        negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering).first()?;
    LOCALES.get(ours.iter().position(|it| it == best)?)
}

pub(crate) fn english() -> &'static Locale {
    LOCALES.iter().find(|it| it.code == "en").expect("en.ftl is always there")
}

/// By the region of the system's first language, if it names one.
pub(crate) fn first_weekday(locales: &str) -> Option<u8> {
    let region = requested(locales).next()?.region?;
    Some(REGIONS.iter().find(|it| it.0 == region.as_str()).map_or(0, |it| it.1))
}
