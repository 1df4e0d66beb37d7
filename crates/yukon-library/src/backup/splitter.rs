//! Cuts a JSON object into its members as its bytes arrive, and the member `games` into its own.
//! Each piece is parsed alone, so damage within one game costs no other.

/// No game that was played comes near these. They bound the memory that parsing one can take.
const MOST_BYTES: usize = 2 << 20;
const MOST_VALUES: usize = 150_000;

pub(super) struct Piece {
    pub is_game: bool,
    pub name: String,
    /// Its JSON, or `None` if that passes the limits.
    pub value: Option<Vec<u8>>,
}

/// The text stops being a JSON object on this line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Broken {
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Splitter {
    depth: usize,
    in_games: bool,
    in_string: bool,
    after_backslash: bool,
    /// The member's name, once its colon has come.
    name: Option<String>,
    text: Vec<u8>,
    values: usize,
    line_breaks: usize,
    pub has_games: bool,
    pub has_ended: bool,
}

impl Splitter {
    pub fn line(&self) -> usize {
        self.line_breaks + 1
    }

    /// Takes one byte, which may complete a piece.
    pub fn push(&mut self, byte: u8) -> Result<Option<Piece>, Broken> {
        self.line_breaks += usize::from(byte == b'\n');
        if self.in_string {
            self.in_string = self.after_backslash || byte != b'"';
            self.after_backslash = !self.after_backslash && byte == b'\\';
            self.keep(byte);
            return Ok(None);
        }
        let is_between_members = self.depth == 1 + usize::from(self.in_games);
        match byte {
            _ if byte.is_ascii_whitespace() => {}
            b'{' if self.depth == 0 && !self.has_ended => self.depth = 1,
            _ if self.depth == 0 => return Err(self.broken()),
            b':' if is_between_members && self.name.is_none() => {
                let name = serde_json::from_slice(&std::mem::take(&mut self.text));
                self.name = Some(name.map_err(|_| self.broken())?);
            }
            b'{' if self.depth == 1 && self.name.as_deref() == Some("games") => {
                (self.depth, self.in_games, self.has_games, self.name) = (2, true, true, None);
            }
            b',' if is_between_members => return self.end_member(),
            b'}' if is_between_members => {
                let piece = self.end_member();
                (self.depth, self.in_games, self.has_ended) =
                    (self.depth - 1, false, self.depth == 1);
                return piece;
            }
            b']' if is_between_members => return Err(self.broken()),
            _ => {
                self.in_string = byte == b'"';
                self.depth += usize::from(b"{[".contains(&byte));
                self.depth -= usize::from(b"}]".contains(&byte));
                self.values += usize::from(b"{[,:".contains(&byte));
                self.keep(byte);
            }
        }
        Ok(None)
    }

    fn keep(&mut self, byte: u8) {
        if self.text.len() <= MOST_BYTES {
            self.text.push(byte);
        }
    }

    fn end_member(&mut self) -> Result<Option<Piece>, Broken> {
        let (text, values) = (std::mem::take(&mut self.text), std::mem::take(&mut self.values));
        let Some(name) = self.name.take() else {
            return if text.is_empty() { Ok(None) } else { Err(self.broken()) };
        };
        let value = (text.len() <= MOST_BYTES && values <= MOST_VALUES).then_some(text);
        Ok(Some(Piece { is_game: self.in_games, name, value }))
    }

    fn broken(&self) -> Broken {
        Broken { line: self.line() }
    }
}
