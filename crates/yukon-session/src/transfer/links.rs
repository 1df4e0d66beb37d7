//! Opening a challenge or a game from another device, whether it is followed, pasted or in a file.

use yukon_library::backup::{Contents, Import};
use yukon_library::daily::Daily;

use super::{typed, wording};
use crate::challenge::{self, Attempt};
use crate::context::{Context, OrRefusal};
use crate::deal::Source;
use crate::handover;
use crate::link::{self, Kind};

/// The game that a link in this text leads to, if there is a link.
pub(super) fn source(cx: &mut Context, bytes: &[u8]) -> OrRefusal<Option<Source>> {
    if bytes.len() > yukon_core::MAX_INPUT_BYTES {
        return Ok(None);
    }
    match link::find(&yukon_typed::decode(bytes)) {
        Some((Kind::Challenge, code)) => challenged(cx, code).map(Some),
        Some((Kind::Handover, code)) => handed_over(cx, code).map(Some),
        None => Ok(None),
    }
}

fn challenged(cx: &Context, code: &str) -> OrRefusal<Source> {
    let mut attempt = Attempt::read(code).map_err(|code| cx.words.message(code))?;
    // No link can pass other cards off as a day's deal.
    let (rules, deal) = (attempt.record.start().rules(), attempt.record.start().deal());
    attempt.daily.take_if(|&mut day| deal != Some(typed::deal_of(Daily { rules, day })));
    Ok(Source::Read(challenge::game_for(cx, &attempt).into()))
}

fn handed_over(cx: &mut Context, code: &str) -> OrRefusal<Source> {
    let (file, mut import) = (handover::file_in(cx, code)?, Import::new(true));
    let read = import.take(&file, &mut cx.library).and_then(|()| import.finish(&mut cx.library));
    let Ok(Contents::Merged(id, tally)) = read else { return cx.refuse("bad-link") };
    wording::imported(&cx.words, &tally)?;
    Ok(Source::Stored(cx.game(&id)?.into()))
}
