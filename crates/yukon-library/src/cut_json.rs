//! What is left of a JSON document that is cut short or damaged.

use serde::de::IgnoredAny;

/// The document up to its damage, with every bracket closed. A list of moves that is cut keeps
/// its whole words.
pub fn sound_part(content: &[u8]) -> Option<Vec<u8>> {
    let (mut closers, mut in_string, mut is_escaped) = (Vec::new(), false, false);
    let mut last_cut = None;
    for (index, &byte) in content[..damaged_at(content)].iter().enumerate() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' if in_string => is_escaped = true,
            b'"' => {
                in_string = !in_string;
                if !in_string && closers.last() == Some(&b']') {
                    last_cut = Some((index + 1, closers.len(), ""));
                }
            }
            b' ' if in_string && closers.last() == Some(&b']') => {
                last_cut = Some((index, closers.len(), "\""));
            }
            _ if in_string => {}
            b'{' | b'[' => closers.push(if byte == b'{' { b'}' } else { b']' }),
            b'}' | b']' => {
                closers.pop();
                last_cut = Some((index + 1, closers.len(), ""));
            }
            b',' if closers.last() == Some(&b'}') => last_cut = Some((index, closers.len(), "")),
            _ => {}
        }
    }
    let close = |(end, depth, quote): (usize, usize, &str)| {
        let closers = closers[..depth].iter().rev();
        Vec::from_iter(content[..end].iter().chain(quote.as_bytes()).chain(closers).copied())
    };
    // The last value of an object may be whole too, unless it is a number that has lost digits.
    let rest = content.trim_ascii_end();
    let whole = (!matches!(rest.last()?, b'0'..=b'9' | b'['))
        .then(|| close((rest.len(), closers.len(), "")));
    whole.filter(|it| serde_json::from_slice::<IgnoredAny>(it).is_ok()).or(last_cut.map(close))
}

pub fn damaged_at(content: &[u8]) -> usize {
    let Some(error) = serde_json::from_slice::<IgnoredAny>(content).err().filter(|it| !it.is_eof())
    else {
        return content.len();
    };
    let lines = content.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    (lines.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1).min(content.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_that_is_cut_anywhere_keeps_what_came_before() {
        let whole = r#"{"a":123,"b":["x y z","q\"]"],"c":{"d":[1,22]},"e":"f g","h":true}"#;
        let part =
            |end| sound_part(&whole.as_bytes()[..end]).map(|it| String::from_utf8(it).unwrap());
        for end in 9..=whole.len() {
            let kept: serde_json::Value = serde_json::from_str(&part(end).unwrap()).unwrap();
            assert_eq!(kept["a"], 123);
        }
        assert_eq!(part(7), None);
        assert_eq!(part(19).unwrap(), r#"{"a":123,"b":["x y"]}"#);
        assert_eq!(part(whole.len() - 1).unwrap(), whole);
    }
}
