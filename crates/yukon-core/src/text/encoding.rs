//! From a file's bytes to text.

use std::borrow::Cow;

use super::{Fault, MAX_INPUT_BYTES};

/// Decodes UTF-8, UTF-16 in either byte order, or Windows-1252, and drops any byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLarge);
    }
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        // Unmarked UTF-16 shows by the zero half of each ASCII character.
        _ if zeros_from(1) > bytes.len() / 8 => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_from(0) > bytes.len() / 8 => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), Cow::Borrowed),
    };
    let is_binary = |sign: char| sign < ' ' && !"\t\n\x0b\x0c\r\x1a\x1b".contains(sign);
    if text.contains(is_binary) {
        return Err(Fault::NotText);
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Fault> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(Fault::NotText);
    };
    let signs = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    signs.collect::<Result<_, _>>().map_err(|_| Fault::NotText)
}

/// Exact for Latin-1 and for the quotes and dashes of a word processor, which is all a game needs.
fn windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    let decode = |&byte| match byte {
        0x91..=0x94 => '"',
        0x96 | 0x97 => '-',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}
