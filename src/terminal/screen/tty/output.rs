//! Sends the terminal what has changed between two frames, in codes that it knows.

use std::io::{self, BufWriter, Stdout, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue, style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::terminal::screen::paint::Colours;

/// Room for a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 18;
const ATTRIBUTES: [(Modifier, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::REVERSED, Attribute::Reverse),
];

pub struct Output {
    writer: BufWriter<Stdout>,
    colours: Colours,
    /// What the terminal shows, if that is known.
    showing: Option<Buffer>,
}

impl Output {
    pub fn new(colours: Colours) -> Output {
        Output {
            writer: BufWriter::with_capacity(FRAME_BYTES, io::stdout()),
            colours,
            showing: None,
        }
    }

    pub fn window(&self) -> io::Result<Rect> {
        terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))
    }

    /// Whether the next frame must be drawn in full.
    pub fn is_stale(&self) -> io::Result<bool> {
        Ok(self.showing.as_ref().map(|showing| showing.area) != Some(self.window()?))
    }

    pub fn forget(&mut self) {
        self.showing = None;
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.writer.write_all(b"\x07")
    }

    /// Asks the terminal to put text on the clipboard. Some will not, and none says so.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.writer, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
    }

    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        let before = match self.showing.take().filter(|before| before.area == frame.area) {
            Some(before) => before,
            None => {
                queue!(self.writer, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        let (mut place, mut style) = (None, None);
        for (x, y, cell) in before.diff(&frame) {
            if place != Some((x, y)) {
                queue!(self.writer, cursor::MoveTo(x, y))?;
            }
            if style.replace(cell.style()) != Some(cell.style()) {
                self.set_style(cell)?;
            }
            queue!(self.writer, Print(cell.symbol()))?;
            // Only ASCII has the same width everywhere, so nothing else may place what follows it.
            place = cell.symbol().is_ascii().then_some((x + 1, y));
        }
        self.showing = Some(frame);
        queue!(self.writer, SetAttribute(Attribute::Reset), cursor::Hide)?;
        self.writer.flush()
    }

    fn set_style(&mut self, cell: &Cell) -> io::Result<()> {
        queue!(self.writer, SetAttribute(Attribute::Reset))?;
        for (modifier, attribute) in ATTRIBUTES {
            if cell.modifier.contains(modifier) {
                queue!(self.writer, SetAttribute(attribute))?;
            }
        }
        let (Color::Indexed(ink), Color::Indexed(ground)) = (cell.fg, cell.bg) else {
            return Ok(());
        };
        match self.colours {
            // The library would write even these eight as codes for 256 colours.
            Colours::Eight => write!(self.writer, "\x1b[3{ink};4{ground}m"),
            _ => {
                let [ink, ground] = [ink, ground].map(style::Color::AnsiValue);
                queue!(self.writer, style::SetColors(style::Colors::new(ink, ground)))
            }
        }
    }
}
