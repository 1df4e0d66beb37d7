//! Chooses between a text as it is written and as it would be in plain board text.

use std::str::FromStr;

use super::board::layout_of;
use super::outline::Outline;
use super::signs::evened;
use super::{Fault, MAX_INPUT_BYTES, ReadError, forms, plain};
use crate::Layout;

impl FromStr for Layout {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Layout, ReadError> {
        let outline = Outline::of(text)?;
        if let Some((line, step)) = outline.moves.first() {
            return Err(Fault::NotACard(step.to_string()).on(*line));
        }
        layout_of(&outline)
    }
}

impl Outline {
    pub fn of(text: &str) -> Result<Outline, ReadError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Fault::TooLarge.into());
        }
        let plain_text = plain(text);
        let as_written = Outline::of_lines(&[], &plain_text, 0);
        let sound_lines = match &as_written {
            Ok(outline) if outline.is_a_deal_alone() => return as_written,
            Ok(outline) if outline.has_every_card() => {
                Vec::from_iter(outline.columns.iter().map(|column| column.number))
            }
            _ => Vec::new(),
        };
        let Some(form) = forms::rewrite(&evened(text), &sound_lines)? else { return as_written };
        let mut rewritten = Outline::of_lines(&form.lines, &plain_text, form.replaced);
        if let Ok(outline) = &mut rewritten {
            outline.card_lines = form.card_lines;
        }
        let is_sound = rewritten.as_ref().is_ok_and(|outline| layout_of(outline).is_ok());
        if is_sound || form.is_evident { rewritten } else { as_written }
    }

    /// Whether it is a sound board that leaves no face-down card to be inferred.
    fn has_every_card(&self) -> bool {
        let has_brackets = self.columns.iter().any(|column| column.text.contains('<'));
        layout_of(self).is_ok_and(|layout| has_brackets || layout.unknown.is_empty())
    }

    fn is_a_deal_alone(&self) -> bool {
        let has_deal = self.deal.is_some() || self.loose_deal.is_some() && !self.moves.is_empty();
        has_deal && self.column_count == 0 && self.title.is_none()
    }
}
