//! Continuing on another device. The link carries the game's own file, so it arrives as the same
//! game, and merges as any copy does.

pub(crate) mod messages;

use qrcodegen::{QrCode, QrCodeEcc};
use yukon_library::backup::{BackupFault, Contents, Import, file_of};
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::link::{self, Kind};
use messages::Handover;

/// A longer code makes a QR code too fine for a camera to read off a phone.
const LONGEST_WITH_EVERY_LINE: usize = 1000;

pub(crate) fn send(cx: &mut Context, address: Option<&str>) -> OrRefusal<Handover> {
    cx.set_clock(false);
    let game = cx.current_game()?;
    if !game.id.is_stored() {
        return cx.refuse("cannot-hand-over");
    }
    let code = |game: &Game| {
        Some(file_of(game)).filter(|it| it.len() < link::MOST_BYTES).map(|it| link::pack(&it))
    };
    let whole = code(&game).filter(|code| code.len() <= LONGEST_WITH_EVERY_LINE);
    let Some(code) = whole.or_else(|| code(&game.without_other_lines())) else {
        return cx.refuse("too-long-for-a-link");
    };
    let link = Kind::Handover.link(address, &code);
    let qr = QrCode::encode_text(&link, QrCodeEcc::Low).map(|qr| rows(&qr)).unwrap_or_default();
    Ok(Handover { link, qr })
}

/// The game's file in a link. It is read through first, so that only a whole one is ever merged.
pub(crate) fn file_in(cx: &mut Context, code: &str) -> OrRefusal<Vec<u8>> {
    let Some(file) = link::unpack(code) else { return cx.refuse("bad-link") };
    let mut trial = Import::new(false);
    match trial.take(&file, &mut cx.library).and_then(|()| trial.finish(&mut cx.library)) {
        Ok(Contents::Game(restored)) if restored.is_whole => Ok(file),
        Err(BackupFault::FromLaterRelease) => cx.refuse("later-link"),
        _ => cx.refuse("bad-link"),
    }
}

fn rows(qr: &QrCode) -> Vec<String> {
    let row = |y| (0..qr.size()).map(|x| if qr.get_module(x, y) { '1' } else { '0' }).collect();
    (0..qr.size()).map(row).collect()
}
