//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};

/// The next line, or `None` at the end. Of a line over `limit` bytes, one byte too many is kept,
/// so that the caller can tell.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limit {
        input.skip_until(b'\n')?;
    }
    Ok(Some(into_text(line)))
}

/// The text of some bytes, without a byte-order mark. Bytes that are not UTF-8 become `?`, which
/// unlike U+FFFD takes no more room than they did.
pub fn into_text(mut bytes: Vec<u8>) -> String {
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut text = String::with_capacity(error.as_bytes().len());
        for chunk in error.as_bytes().utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| '?'));
        }
        text
    })
}
