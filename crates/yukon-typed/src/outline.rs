//! Gathers what the lines of a text say.

use yukon_core::{Deal, Fault, MAX_MOVES, Rules, WrittenCard, excerpt, is_known_format, plain};

use crate::error::Error;
use crate::line::{self, Field, Line};
use crate::remarks::{self, Remarks};
use crate::screen::{self, Screen};
use crate::tokens::{LONGEST_ROW, Row};

/// A board lies within so many lines, with all its titles. This bounds the work on a huge input.
const MOST_LINES: usize = 200;
/// Under its table, the screen has so many lines of messages and keys.
const SCREEN_MESSAGES: usize = 6;

/// A line's number, and its value.
pub type Value = (usize, String);

#[derive(Default)]
pub struct Outline<'a> {
    /// What a field or the deal's prefix says.
    pub rules: Option<Rules>,
    pub deal: Option<Value>,
    pub loose_deals: Vec<Value>,
    pub daily: Option<Value>,
    pub foundations: Option<(usize, Vec<WrittenCard>)>,
    pub rows: Vec<Row<'a>>,
    pub screen: Option<Screen>,
    pub moves: Vec<Value>,
    pub remarks: Remarks<'a>,
    pub titles: usize,
    title_after_rows: Option<(usize, &'a str)>,
}

impl<'a> Outline<'a> {
    /// A run of at least `shortest_mark` hashes may mark a face-down card.
    pub fn of(text: &'a str, shortest_mark: usize) -> Result<Outline<'a>, Error> {
        let opening = text.split('\n').take(MOST_LINES).take_while(|it| it.len() <= LONGEST_ROW);
        let screen = screen::read(&Vec::from_iter(opening));
        let drawn =
            screen.as_ref().map_or(0..0, |it| it.lines.start..it.lines.end + SCREEN_MESSAGES);
        let mut outline = Outline { screen, ..Outline::default() };
        for (number, text) in (1..).zip(text.split('\n')).filter(|(_, text)| !text.is_empty()) {
            let text = text.strip_prefix("> ").unwrap_or(text).trim_end_matches(' ');
            let (text, comment) =
                line::split_comment(text, shortest_mark).map_err(|it| it.on(number))?;
            outline.remarks.add_comment(number, comment);
            for text in line::split_fields(text) {
                match line::read(text, number, !outline.moves.is_empty()) {
                    Ok(Some(line @ Line::Field(Field::Rules, _))) => {
                        outline.add(line, number, text)?
                    }
                    _ if drawn.contains(&number) && !text.starts_with("Moves:") => {}
                    line => line?.map_or(Ok(()), |line| outline.add(line, number, text))?,
                }
            }
        }
        // A small number alone is a deal.
        if let ([row], None) = (&outline.rows[..], &outline.foundations)
            && plain(row.text).parse::<Deal>().is_ok()
        {
            outline.loose_deals.push((row.line, plain(row.text)));
            outline.rows.clear();
        }
        Ok(outline)
    }

    pub fn first_board_line(&self) -> Option<usize> {
        let screen = self.screen.as_ref().map(|screen| screen.lines.start);
        let foundations = self.foundations.as_ref().map(|it| it.0);
        [screen, foundations, self.rows.first().map(|row| row.line)].into_iter().flatten().min()
    }

    fn add(&mut self, line: Line<'a>, number: usize, text: &'a str) -> Result<(), Error> {
        match line {
            _ if self.rows.len() + self.titles > MOST_LINES => {
                return Err(remarks::refusal(number, text));
            }
            Line::Field(field, value) => {
                self.set(field, (number, value), text).map_err(|it| it.on(number))?
            }
            // Among the rows, a title is more likely one of them with mistakes in it.
            Line::Row(row) => match self.title_after_rows {
                Some((line, text)) => return Err(remarks::refusal(line, text)),
                None => self.rows.push(row),
            },
            Line::Title => {
                self.title_after_rows = self.rows.first().map(|_| (number, text));
                self.add_title(number, text);
            }
        }
        Ok(())
    }

    fn add_title(&mut self, number: usize, text: &'a str) {
        self.titles += 1;
        self.remarks.add_title(number, text);
    }

    fn set(&mut self, field: Field, (line, value): Value, text: &'a str) -> Result<(), Fault> {
        let named = match field {
            Field::Rules => Some(remarks::game_in(&value).unwrap_or_else(|| value.parse())?),
            Field::Deal | Field::LooseDeal => Rules::split_prefix(&value).0,
            _ => None,
        };
        if let Some((first, second)) =
            self.rules.zip(named).filter(|(first, second)| first != second)
        {
            return Err(Fault::TwoRules(first, second));
        }
        self.rules = self.rules.or(named);
        match field {
            Field::Format if is_known_format(&value) => {}
            Field::Format => return Err(Fault::UnknownFormat(excerpt(&value))),
            Field::Rules | Field::Remark => self.remarks.add_comment(line, text),
            Field::Deal => set_once(&mut self.deal, (line, value))?,
            Field::Daily => set_once(&mut self.daily, (line, value))?,
            Field::LooseDeal => {
                self.add_title(line, text);
                self.loose_deals.push((line, value));
            }
            Field::Foundations => {
                let tops = line::foundations(&value)?.into_iter().map(|top| (top, line));
                set_once(&mut self.foundations, (line, tops.collect()))?;
            }
            Field::Moves if self.moves.len() > 2 * MAX_MOVES => return Err(Fault::TooManyMoves),
            Field::Moves => self.moves.push((line, value)),
        }
        Ok(())
    }
}

fn set_once<T>(field: &mut Option<T>, value: T) -> Result<(), Fault> {
    field.replace(value).map_or(Ok(()), |_| Err(Fault::SecondGame))
}
