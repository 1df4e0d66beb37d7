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
    Ok(Some(
        String::from_utf8_lossy(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line)).into_owned(),
    ))
}
