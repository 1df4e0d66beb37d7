//! Files that go out.

use yukon_core::Rules;
use yukon_library::GameId;
use yukon_library::backup::{BackupFault, Export};
use yukon_library::game::Game;
use yukon_library::puzzles::PuzzleId;

use super::messages::Exported;
use super::wording::backup_fault;
use crate::context::{Context, OrRefusal};
use crate::messages::{ExportFormat, Message};
use crate::say;

/// The history that is going out in parts.
#[derive(Default)]
pub(crate) struct Exports(Option<Export>);

impl Exports {
    pub fn whole(
        cx: &mut Context,
        format: ExportFormat,
        id: Option<GameId>,
    ) -> OrRefusal<Exported> {
        let text = match format {
            ExportFormat::Record => named_record(&cx.game_or_current(id.as_ref())?),
            ExportFormat::Board => cx.game_or_current(id.as_ref())?.position().to_string(),
            ExportFormat::Kpat => {
                cx.game_or_current(id.as_ref()).and_then(|game| for_kpat(cx, &game))?
            }
            ExportFormat::History => {
                let mut parts = Exports::default();
                let mut whole = parts.next_part(cx, true)?.text;
                while parts.0.is_some() {
                    whole += &parts.next_part(cx, false)?.text;
                }
                whole
            }
        };
        Ok(Exported { text, more: false })
    }

    pub fn next_part(&mut self, cx: &mut Context, is_first: bool) -> OrRefusal<Exported> {
        let mut export = match self.0.take() {
            _ if is_first => Export::begin(&mut cx.library).ok_or("cannot-export"),
            earlier => earlier.ok_or("no-first-part"),
        }
        .map_err(|code| cx.words.message(code))?;
        let (text, more) = export.next_part(&mut cx.library);
        if export.is_too_large() {
            return Err(backup_fault(&cx.words, BackupFault::TooLarge));
        }
        if !more && export.left_out > 0 {
            cx.warn(
                "export-incomplete",
                say!(cx.words, "export-incomplete", count = export.left_out),
            );
        }
        self.0 = more.then_some(export);
        Ok(Exported { text, more })
    }
}

/// A game's record, with its date if it is a daily, and its name if it is a numbered puzzle.
fn named_record(game: &Game) -> String {
    let text = game.record_of(game.moves()).to_string();
    if let Some(number) = game.puzzle().and_then(PuzzleId::number) {
        let heading = text.split_inclusive('\n').take(2).collect::<String>();
        let moves = text.split_once("Moves:").unwrap_or_default().1;
        return format!("{heading}Deal: {number}\nMoves:{moves}");
    }
    match game.daily {
        Some(day) => text.replacen("\nMoves:", &format!("\nDaily: {day}\nMoves:"), 1),
        None => text,
    }
}

fn for_kpat(cx: &Context, game: &Game) -> OrRefusal<String> {
    match game.rules() {
        Rules::Yukon if game.knows_every_card() => {
            Ok(yukon_import::write_kpat(&game.record_of(game.moves())))
        }
        Rules::Yukon => Err(Message {
            code: "needs-every-card",
            message: say!(cx.words, "kpat-needs-every-card"),
        }),
        rules @ (Rules::Russian | Rules::Alaska) => {
            let message = say!(cx.words, "not-in-kpat", game = cx.words.game_name(rules));
            Err(Message { code: "not-in-kpat", message })
        }
    }
}
