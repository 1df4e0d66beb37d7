//! Importing any file. Ours are read as their parts arrive, and others once they are whole.

use yukon_core::{Fault, MAX_INPUT_BYTES};
use yukon_library::GameId;
use yukon_library::backup::{Contents, Import, Tally};
use yukon_library::game::Game;
use yukon_library::ledger::{CarriedOver, Program};

use super::{links, other_programs, typed, wording};
use crate::context::{Context, Done, OrRefusal};
use crate::deal::{self, Dealing, Source};
use crate::messages::Message;
use crate::say;
use crate::work::Soon;

/// The file that is arriving.
#[derive(Default)]
pub(crate) struct Imports {
    upload: Option<Upload>,
    /// Whether there was a game to resume before it came.
    had_a_game: bool,
    /// The stamp of the game on the table then.
    stamp: Option<String>,
}

#[derive(Default)]
pub(super) struct Upload {
    /// Whether what it holds is merged into the library, and not only looked at.
    merges: bool,
    bytes: Vec<u8>,
    ours: Option<Import>,
}

pub(super) enum Content {
    Game(Box<Game>),
    History(Tally),
    /// One of our own game files, which is in the library now.
    Merged(GameId, Tally),
    Totals(Vec<(Program, CarriedOver)>),
}

impl Imports {
    pub fn take_part(
        &mut self,
        cx: &mut Context,
        bytes: &[u8],
        is_first: bool,
        is_last: bool,
    ) -> OrRefusal<Soon<Done, Dealing>> {
        if is_first {
            let upload = Some(Upload { merges: true, ..Upload::default() });
            let had_a_game = cx.library.bookmark().current.is_some();
            *self = Imports { upload, had_a_game, stamp: cx.in_play.stamp() };
        }
        let Some(mut upload) = self.upload.take() else { return cx.refuse("no-first-part") };
        upload.take(cx, bytes)?;
        if !is_last {
            self.upload = Some(upload);
            // The file may have brought moves of the game on the table.
            cx.catch_up(None);
            return Ok(Soon::Now(Done::default()));
        }
        if let Some(source) = links::source(cx, &upload.bytes)? {
            return Ok(deal::visit(cx, source));
        }
        Ok(Soon::Now(match upload.finish(cx)? {
            Content::Game(game) => return Ok(deal::visit(cx, Source::Read(game))),
            Content::History(tally) => self.after_history(cx, &tally)?,
            Content::Merged(id, tally) => {
                let (said, game) = (report(cx, &tally)?, cx.game(&id)?);
                let done = cx.arrive_at(game, None);
                Done { say: done.say.map(|title| cx.words.sentences([said, title])), ..done }
            }
            Content::Totals(mut totals) => {
                totals.retain(|&(program, totals)| cx.library.add_totals(program, totals));
                Done::saying(wording::imported_totals(&cx.words, &totals))
            }
        }))
    }

    fn after_history(&self, cx: &mut Context, tally: &Tally) -> OrRefusal {
        cx.catch_up(None);
        match tally.current.as_ref().and_then(|id| cx.library.game(id)) {
            Some(game) if cx.in_play.is(&game.id) => {}
            Some(game)
                if !self.had_a_game
                    && cx.in_play.game().is_none_or(|it| it.id == GameId::Practice) =>
            {
                cx.library.make_current(&game.id)
            }
            Some(game) if game.is_worth_continuing() => cx.library.offer(Some(&game.id)),
            _ => {}
        }
        let mut sentences = vec![report(cx, tally)?];
        if let Some(game) = cx.in_play.game().filter(|game| Some(game.stamp()) != self.stamp) {
            sentences.push(say!(cx.words, "imported-moved"));
            let has_other_lines = game.tree().line_count() > 1;
            sentences.extend(has_other_lines.then(|| say!(cx.words, "imported-other-lines")));
        }
        Ok(Done::saying(cx.words.sentences(sentences)))
    }
}

fn report(cx: &mut Context, tally: &Tally) -> OrRefusal<String> {
    cx.notices.extend(wording::import_losses(&cx.words, tally));
    wording::imported(&cx.words, tally)
}

impl Upload {
    pub fn take(&mut self, cx: &mut Context, bytes: &[u8]) -> OrRefusal<()> {
        let held;
        let (ours, bytes) = match &mut self.ours {
            Some(ours) => (ours, bytes),
            None => {
                self.bytes.extend(bytes);
                let text = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
                // In UTF-16 the brace has a zero beside it, and the file is decoded whole.
                let rest = match text.trim_ascii_start() {
                    [b'{', 1..=255, ..] => self.bytes.len() - text.len()..,
                    _ if self.bytes.len() <= MAX_INPUT_BYTES => return Ok(()),
                    _ => return Err(cx.words.read_error(Fault::TooLarge)),
                };
                held = std::mem::take(&mut self.bytes);
                (self.ours.insert(Import::new(self.merges)), &held[rest])
            }
        };
        ours.take(bytes, &mut cx.library).map_err(|fault| wording::backup_fault(&cx.words, fault))
    }

    pub fn finish(self, cx: &mut Context) -> OrRefusal<Content> {
        if let Some(ours) = self.ours {
            return finish_ours(cx, ours, &[]);
        }
        match other_programs::read(cx, &self.bytes)? {
            Some(other_programs::Read::Game(game)) => return Ok(Content::Game(game)),
            Some(other_programs::Read::Totals(totals)) => return Ok(Content::Totals(totals)),
            None => {}
        }
        let text = yukon_typed::decode(&self.bytes);
        match text.trim_start() {
            json if json.starts_with('{') => {
                finish_ours(cx, Import::new(self.merges), json.as_bytes())
            }
            _ => Ok(Content::Game(typed::read_record(cx, &text)?.into())),
        }
    }
}

fn finish_ours(cx: &mut Context, mut import: Import, rest: &[u8]) -> OrRefusal<Content> {
    let read = import.take(rest, &mut cx.library).and_then(|()| import.finish(&mut cx.library));
    let restored = match read.map_err(|fault| wording::backup_fault(&cx.words, fault))? {
        Contents::History(tally) => return Ok(Content::History(tally)),
        Contents::Merged(id, tally) => return Ok(Content::Merged(id, tally)),
        Contents::Game(restored) => restored,
    };
    if !restored.is_whole {
        if restored.game.tree().is_empty() {
            return Err(Message { code: "bad-file", message: say!(cx.words, "no-move-recovered") });
        }
        cx.warn("import-warning", say!(cx.words, "some-moves-recovered"));
    }
    Ok(Content::Game(restored.game.as_new().into()))
}
