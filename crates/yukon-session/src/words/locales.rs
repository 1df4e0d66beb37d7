//! The languages that the build found in `locales/`.

/// Each language's code and Fluent source.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const FALLBACK: &str = "en";

pub(crate) fn language_codes() -> impl Iterator<Item = &'static str> {
    LOCALES.iter().map(|&(code, _)| code)
}

pub(crate) fn source_of(language: &str) -> &'static str {
    LOCALES.iter().find(|&&(code, _)| code == language).map_or("", |&(_, source)| source)
}

/// The first language that we have in a list such as `so_SO.UTF-8` or `fr-FR,so;q=0.8,en`.
pub(crate) fn nearest_language(locales: &str) -> &'static str {
    let known = |tag: &str| language_codes().find(|code| code.eq_ignore_ascii_case(tag));
    let nearest = |locale: &str| {
        let tag = locale.trim().split(['.', '@', ';']).next()?.replace('_', "-");
        known(&tag).or_else(|| known(tag.split('-').next()?))
    };
    locales.split([',', ':']).find_map(nearest).unwrap_or(FALLBACK)
}
