//! Links that carry a game: `ADDRESS#KEY=CODE`. Browsers send a host nothing after the `#`.
//!
//! The code is zlib in base64url. That marks its own end and has a checksum, so a link may be pasted
//! with any words around it, and one that is cut or changed is refused.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const BEST_COMPRESSION: u8 = 9;
/// Far more than any link that is written here, packed or unpacked.
pub(crate) const MOST_BYTES: usize = 64 << 10;

/// What a link carries.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Challenge,
    /// The player's own game, from another device.
    Handover,
}

impl Kind {
    fn key(self) -> &'static str {
        match self {
            Kind::Challenge => "challenge=",
            Kind::Handover => "continue=",
        }
    }

    /// With no page to lead to, it is a text to paste.
    pub fn link(self, address: Option<&str>, code: &str) -> String {
        let page = address.map(|address| format!("{address}#")).unwrap_or_default();
        format!("{page}{}{code}", self.key())
    }
}

/// The first link in a text, and all that follows its key.
pub(crate) fn find(text: &str) -> Option<(Kind, &str)> {
    let place = |kind: Kind| Some((kind, text.split_once(kind.key())?.1));
    [Kind::Challenge, Kind::Handover].into_iter().filter_map(place).max_by_key(|it| it.1.len())
}

/// Whether a text holds a challenge or a game from another device, which `visit` opens.
pub fn holds_a_link(text: &str) -> bool {
    find(text).is_some()
}

pub(crate) fn pack(content: &str) -> String {
    let mut bytes = compress_to_vec_zlib(content.as_bytes(), BEST_COMPRESSION);
    // Zeros fill the last group of letters. Chat programs would leave a last `-` or `_` out of a link.
    bytes.resize((bytes.len() + 1).next_multiple_of(3), 0);
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// It passes over the line breaks and quoting that mail and terminals put into a long code.
pub(crate) fn unpack(code: &str) -> Option<Vec<u8>> {
    let letters = code.bytes().filter(|it| it.is_ascii_alphanumeric() || b"-_".contains(it));
    let letters = Vec::from_iter(letters.take(MOST_BYTES));
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(&letters[..letters.len() / 4 * 4]).ok()?;
    decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).ok()
}
