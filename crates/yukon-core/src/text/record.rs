//! Game records, just as they are written.

use std::fmt;
use std::str::FromStr;

use super::MAX_MOVES;
use super::board::{lines, read_board, take_field};
use crate::{Deal, Fault, Move, ReadError, Record, Rules, Start, TypedMove, excerpt};

const FORMAT: &str = "yukon-record 1";
const MOVES_PER_LINE: usize = 12;

/// Whether this release reads records with this value in their `Format:` line.
pub fn is_known_format(value: &str) -> bool {
    value.split_whitespace().map(str::to_ascii_lowercase).eq(FORMAT.split(' '))
}

impl Record {
    /// Adds a move that is written on this line, if it is legal and the game has room for it.
    pub fn push_written(&mut self, step: TypedMove, line: usize) -> Result<(), ReadError> {
        let number = self.moves().len() + 1;
        if number > MAX_MOVES {
            return Err(Fault::TooManyMoves.on(line));
        }
        self.push(step).map_err(|refusal| Fault::IllegalMove { number, step, refusal }.on(line))
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let mut lines = lines(text);
        let format = take_field(&mut lines, "Format:");
        if let Some((line, format)) = format.filter(|(_, format)| !is_known_format(format)) {
            return Err(Fault::UnknownFormat(excerpt(format)).on(line));
        }
        let mut ahead = lines.clone();
        let rules = take_field(&mut ahead, "Rules:");
        let mut record = match take_field(&mut ahead, "Deal:") {
            Some((line, deal)) => {
                lines = ahead;
                Record::new(read_deal(deal, rules.map(|it| it.1)).map_err(|it| it.on(line))?)
            }
            None => Record::new(read_board(&mut lines)?),
        };
        for (line, text) in take_field(&mut lines, "Moves:").into_iter().chain(lines) {
            for word in text.split_whitespace() {
                let step: Move = word.parse().map_err(|fault: Fault| fault.on(line))?;
                record.push_written(step.into(), line)?;
            }
        }
        Ok(record)
    }
}

fn read_deal(name: &str, rules: Option<&str>) -> Result<Deal, Fault> {
    let deal: Deal = name.parse()?;
    match (rules.map(str::parse).transpose()?, Rules::split_prefix(name).0) {
        (Some(named), Some(prefixed)) if named != prefixed => Err(Fault::TwoRules(named, prefixed)),
        (named, _) => Ok(deal.under(named.unwrap_or(deal.rules()))),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Format: {FORMAT}\nRules: {}", self.start().rules())?;
        match self.start() {
            Start::Deal(deal) => writeln!(f, "Deal: {deal}")?,
            // The rules are written already.
            Start::Board(layout) => layout.clone().under(Rules::Yukon).fmt(f)?,
        }
        f.write_str("Moves:")?;
        for (index, step) in self.moves().iter().enumerate() {
            let starts_line = index > 0 && index % MOVES_PER_LINE == 0;
            write!(f, "{}{step}", if starts_line { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}
