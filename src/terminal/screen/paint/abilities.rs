//! What a terminal can show, as far as the environment tells.

/// Terminals that have eight colours, unless `COLORTERM` says otherwise.
const BASIC_TERMINALS: [&str; 8] =
    ["linux", "ansi", "xterm", "screen", "tmux", "rxvt", "cons25", "cygwin"];
const BASIC_ENDINGS: [&str; 4] = ["-color", "-8color", "-16color", "-88color"];
/// Languages whose terminals often draw lines and suits two cells wide.
const WIDE_LANGUAGES: [&str; 3] = ["ja_", "ko_", "zh_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Eight,
    Many,
}

#[derive(Clone, Copy)]
pub struct Abilities {
    pub colours: Colours,
    pub is_light: bool,
    pub has_unicode: bool,
    /// These two are guesses until the terminal has been measured.
    pub has_wide_suits: bool,
    pub has_wide_lines: bool,
}

impl Abilities {
    pub fn of(environment: impl Fn(&str) -> Option<String>) -> Abilities {
        let variable = |name| environment(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_vt =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let is_basic = BASIC_TERMINALS.contains(&term.as_str())
            || BASIC_ENDINGS.iter().any(|ending| term.ends_with(ending));
        let is_mono = is_vt || term.ends_with("-mono") || term.ends_with("-m");
        let colours = match () {
            () if is_mono || variable("NO_COLOR").is_some() => Colours::None,
            () if is_basic && variable("COLORTERM").is_none() => Colours::Eight,
            () => Colours::Many,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let locale = locale.unwrap_or_default().to_lowercase();
        let is_wide = WIDE_LANGUAGES.iter().any(|language| locale.starts_with(language));
        Abilities {
            colours,
            is_light: variable("COLORFGBG")
                .is_some_and(|colours| colours.ends_with(";15") || colours.ends_with(";7")),
            has_unicode: may_be_utf8(&locale) && term != "linux" && !is_vt,
            has_wide_suits: is_wide,
            has_wide_lines: is_wide,
        }
    }
}

/// Many UTF-8 locales, such as `so_ET`, name no character set.
fn may_be_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, set)) => set.replace('-', "").starts_with("utf8"),
        None => !["c", "posix"].contains(&locale) && !locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Abilities, Colours};

    fn given(name: &str, value: &str) -> Abilities {
        Abilities::of(|asked| (asked == name).then(|| value.to_owned()))
    }

    #[test]
    fn a_terminal_has_the_colours_that_its_name_says() {
        for (terms, colours) in [
            ("vte vte-256color xterm-256color xterm-kitty screen.xterm-256color ", Colours::Many),
            ("linux xterm xterm-color xterm-16color rxvt-88color screen tmux", Colours::Eight),
            ("vt100 vt220 xterm-mono linux-m", Colours::None),
        ] {
            terms
                .split(' ')
                .for_each(|term| assert_eq!(given("TERM", term).colours, colours, "{term}"));
        }
        assert!(given("TERM", "vte-256color").has_unicode && !given("TERM", "vt100").has_unicode);
    }

    #[test]
    fn a_locale_has_unicode_unless_it_names_something_else() {
        for (locales, has_unicode) in [
            ("so_ET en_IN sr_RS@latin en_GB.UTF-8 C.utf8 UTF-8 be_BY.UTF-8@latin ", true),
            ("C POSIX en_GB.ISO-8859-1 de_DE@euro ja_JP.eucJP", false),
        ] {
            for locale in locales.split(' ') {
                assert_eq!(given("LANG", locale).has_unicode, has_unicode, "{locale}");
            }
        }
    }
}
