//! Walks the elements of an XML file. No entity is ever expanded: values are taken as written.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use yukon_core::excerpt;

use crate::{ImportError, Location};

pub(super) struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// Where the latest event starts, and on which line.
    offset: usize,
    line: usize,
}

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub at: Location,
}

impl<'a> Xml<'a> {
    pub fn new(text: &'a str) -> Xml<'a> {
        // The reader would skip a byte-order mark without counting it.
        let text = text.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Xml { text, reader, offset: 0, line: 1 }
    }

    pub fn root(&mut self) -> Result<Element<'a>, ImportError> {
        loop {
            match self.event()? {
                Event::Start(tag) => return Ok(self.element(tag)),
                Event::Eof => return Err(self.fault()),
                _ => {}
            }
        }
    }

    /// Enters the open element's next child, which must have this name, or else leaves it.
    pub fn child(&mut self, name: &str) -> Result<Option<Element<'a>>, ImportError> {
        match self.event()? {
            Event::Start(tag) if tag.name().0 == name => Ok(Some(self.element(tag))),
            Event::End(_) => Ok(None),
            _ => Err(self.fault()),
        }
    }

    /// Leaves an element that must have no children.
    pub fn leave(&mut self) -> Result<(), ImportError> {
        match self.event()? {
            Event::End(_) => Ok(()),
            _ => Err(self.fault()),
        }
    }

    /// Checks that nothing follows the root.
    pub fn end(&mut self) -> Result<(), ImportError> {
        match self.event()? {
            Event::Eof => Ok(()),
            _ => Err(self.damage()),
        }
    }

    /// The next event that is not white space or a remark.
    fn event(&mut self) -> Result<Event<'a>, ImportError> {
        loop {
            self.advance_to(self.reader.buffer_position() as usize);
            match self.reader.read_event() {
                Ok(Event::Comment(_) | Event::PI(_)) => {}
                Ok(Event::Text(text)) if text.chars().all(is_blank) => {}
                Ok(event) => return Ok(event),
                Err(_) => return Err(self.fault()),
            }
        }
    }

    fn advance_to(&mut self, offset: usize) {
        if let Some(passed) = self.text.get(self.offset..offset) {
            let line_end = if passed.contains('\n') { '\n' } else { '\r' };
            self.line += passed.matches(line_end).count();
            self.offset = offset;
        }
    }

    fn element(&self, tag: BytesStart<'a>) -> Element<'a> {
        Element { tag, at: Location::Line(self.line) }
    }

    /// What is wrong at the latest event. If no tag ends after it, the file was cut.
    fn fault(&mut self) -> ImportError {
        match self.text[self.offset..].contains('>') {
            true => self.damage(),
            false => ImportError::CutShort { at: Location::Line(self.line) },
        }
    }

    fn damage(&mut self) -> ImportError {
        let rest = self.text[self.offset..].trim_start();
        self.advance_to(self.text.len() - rest.len());
        let found = excerpt(rest.lines().next().unwrap_or_default());
        ImportError::Damaged { at: Location::Line(self.line), found }
    }
}

/// White space, or the mark with which some editors end a file.
fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || sign == '\u{1a}'
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.tag.name().0
    }

    pub fn text(&self, key: &str) -> Result<Option<Cow<'_, str>>, ImportError> {
        let attribute = self.tag.try_get_attribute(key).map_err(|_| self.out_of_place())?;
        Ok(attribute.map(|attribute| attribute.value))
    }

    pub fn has_value(&self, value: &str) -> bool {
        self.tag.attributes().with_checks(false).flatten().any(|it| it.value == value)
    }

    /// What `understand` makes of an attribute, if the element has it.
    pub fn optional<T>(
        &self,
        key: &str,
        understand: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ImportError> {
        let read = |value: Cow<str>| understand(value.trim()).ok_or_else(|| self.bad(key));
        self.text(key)?.map(read).transpose()
    }

    pub fn required<T>(
        &self,
        key: &str,
        understand: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ImportError> {
        self.optional(key, understand)?.ok_or_else(|| self.out_of_place())
    }

    /// The error for an attribute whose value cannot be right.
    pub fn bad(&self, key: &str) -> ImportError {
        let value = self.text(key).ok().flatten().unwrap_or_default();
        ImportError::Damaged { at: self.at, found: excerpt(&format!("{key}={value}")) }
    }

    pub fn out_of_place(&self) -> ImportError {
        ImportError::Damaged { at: self.at, found: excerpt(&format!("<{}>", &*self.tag)) }
    }
}

pub(super) fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
