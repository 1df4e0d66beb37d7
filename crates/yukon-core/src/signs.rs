//! Characters: evening out those that people type, and disarming those that are shown back.

const EXCERPT_LENGTH: usize = 44;

/// The text with one sign for each meaning: a space for every separator, `-` for every dash,
/// `\n` for every line end, and nothing for invisible marks.
pub fn plain(text: &str) -> String {
    evened(text).replace(['\t', ',', ';', '|', '"'], " ")
}

/// Like [`plain`], but the signs that may part the cells of a table stay, and each quote is `"`.
pub fn evened(text: &str) -> String {
    let mut previous = ' ';
    let even_out = |sign: char| {
        let follows_return = std::mem::replace(&mut previous, sign) == '\r';
        match narrow(sign) {
            '\n' if follows_return => None,
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some('\t'),
            '"' | '\'' | '`' | '‘'..='‟' => Some('"'),
            '‐'..='―' | '−' => Some('-'),
            '→' => Some('>'),
            '\u{1a}' | '\u{fe0e}' | '\u{fe0f}' => None,
            sign if is_invisible(sign) => None,
            sign if sign.is_whitespace() => Some(' '),
            sign => Some(sign),
        }
    };
    text.chars().filter_map(even_out).collect()
}

/// The ASCII form of a full-width character.
fn narrow(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((sign as u32 - '！' as u32) as u8 + b'!'),
        _ => sign,
    }
}

/// Zero-width marks, and those that change the direction of text.
fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The text on one line, with every character that could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    let disarm = |sign: char| match sign {
        _ if sign.is_whitespace() => ' ',
        _ if sign.is_control() || is_invisible(sign) => char::REPLACEMENT_CHARACTER,
        _ => sign,
    };
    text.chars().map(disarm).collect()
}

/// The start of somebody's text, made [`printable`], to quote in a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// What follows `word`, if the text starts with it in any letter case.
pub(crate) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
