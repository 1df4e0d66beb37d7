//! Files and texts that come in and go out. A file is known by its content, never by its name.

mod export;
mod import;
mod links;
pub(crate) mod messages;
mod other_programs;
mod typed;
mod wording;

use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::deal::Source;
use crate::messages::NewGame;
pub(crate) use export::Exports;
pub(crate) use import::Imports;
use import::{Content, Upload};
pub(crate) use typed::preview_table;

/// The game that a request asks for.
pub(crate) fn source(
    cx: &mut Context,
    NewGame { deal, text, data, .. }: NewGame,
) -> OrRefusal<Source> {
    match (deal, text, data) {
        (None, None, None) => Ok(Source::Fresh(None)),
        (Some(name), None, None) => Source::named(cx, &name),
        (None, Some(text), None) => read_source(cx, text.as_bytes()),
        (None, None, Some(data)) => read_source(cx, &data.0),
        _ => cx.refuse("one-source"),
    }
}

fn read_source(cx: &mut Context, bytes: &[u8]) -> OrRefusal<Source> {
    match links::source(cx, bytes)? {
        Some(source) => Ok(source),
        None => Ok(Source::Read(read_game(cx, bytes)?.into())),
    }
}

pub(crate) fn read_game(cx: &mut Context, bytes: &[u8]) -> OrRefusal<Game> {
    let mut upload = Upload::default();
    upload.take(cx, bytes)?;
    match upload.finish(cx)? {
        Content::Game(game) => Ok(*game),
        _ => cx.refuse("not-one-game"),
    }
}
