//! Files that come in. A file is known by its content, never by its name.

use yukon_core::{Fault, MAX_INPUT_BYTES, Rules};
use yukon_import::{Imported, Warning};

use super::{Answer, OrRefusal, Player, saying};
use crate::backup::{Contents, Import, Tally};
use crate::date::Day;
use crate::game::Game;
use crate::protocol::{Message, Reply};
use crate::say;
use crate::statistics::{CarriedOver, Program};

/// A file that is arriving in parts. Ours are read as they come, and others once they are whole.
#[derive(Default)]
pub(super) struct Upload {
    takes_history: bool,
    /// Whether there was a game to resume before the file came.
    had_a_game: bool,
    /// The stamp of the game on the table then.
    stamp: Option<String>,
    bytes: Vec<u8>,
    ours: Option<Import>,
}

enum Content {
    Game(Box<Game>),
    History(Tally),
    Merged(String, Tally),
    Totals(Vec<(Program, CarriedOver)>),
}

impl Player {
    pub(super) fn read_game(&mut self, bytes: &[u8], today: Day) -> OrRefusal<Game> {
        let mut upload = Upload::default();
        self.take_part(&mut upload, bytes)?;
        match self.read(upload, today)? {
            Content::Game(game) => Ok(*game),
            _ => Err(self.words.message("not-one-game")),
        }
    }

    pub(super) fn import_part(
        &mut self,
        bytes: &[u8],
        is_first: bool,
        is_last: bool,
    ) -> OrRefusal<Answer> {
        let mut upload = match self.upload.take() {
            _ if is_first => {
                let had_a_game = self.library.bookmark().current.is_some();
                Upload {
                    takes_history: true,
                    had_a_game,
                    stamp: self.in_play.stamp(),
                    ..Upload::default()
                }
            }
            earlier => earlier.ok_or_else(|| self.words.message("no-first-part"))?,
        };
        self.take_part(&mut upload, bytes)?;
        if !is_last {
            self.upload = Some(upload);
            // The file may have brought moves of the game on the table.
            self.catch_up(None);
            return Ok(Reply::default().into());
        }
        let (had_a_game, stamp) = (upload.had_a_game, upload.stamp.take());
        match self.read(upload, self.today())? {
            Content::Game(game) => Ok(self.visit_game(*game)),
            Content::History(tally) => {
                self.after_history(&tally, had_a_game, stamp).map(Answer::from)
            }
            Content::Merged(id, tally) => {
                self.notices.extend(self.words.import_losses(&tally));
                let (said, game) = (self.words.imported(&tally)?, self.stored_game(&id)?);
                let reply = self.arrive_at(game, None);
                Ok(Reply { say: reply.say.map(|title| format!("{said} {title}")), ..reply }.into())
            }
            Content::Totals(totals) => Ok(self.add_totals(totals).into()),
        }
    }

    fn after_history(
        &mut self,
        tally: &Tally,
        had_a_game: bool,
        upload_began_at: Option<String>,
    ) -> OrRefusal {
        self.catch_up(None);
        let has_moved = self.in_play.stamp() != upload_began_at;
        match tally.current.as_deref().and_then(|id| self.library.game(id)) {
            Some(game) if self.in_play.is(&game.id) => {}
            Some(game) if !had_a_game && self.in_play.game().is_none() => {
                self.library.make_current(&game.id)
            }
            Some(game) if game.is_worth_continuing() => self.library.offer(Some(&game.id)),
            _ => {}
        }
        self.notices.extend(self.words.import_losses(tally));
        let mut sentences = vec![self.words.imported(tally)?];
        if let Some(game) = self.in_play.game().filter(|_| has_moved) {
            sentences.push(say!(self.words, "imported-moved"));
            let has_other_lines = game.tree().line_count() > 1;
            sentences.extend(has_other_lines.then(|| say!(self.words, "imported-other-lines")));
        }
        Ok(saying(sentences.join(" ")))
    }

    fn add_totals(&mut self, mut totals: Vec<(Program, CarriedOver)>) -> Reply {
        totals.retain(|&(program, totals)| self.library.add_totals(program, totals));
        saying(self.words.imported_totals(&totals))
    }

    /// It is `None` if the bytes are not PySolFC's statistics.
    fn read_pysol_totals(&mut self, bytes: &[u8]) -> OrRefusal<Option<Content>> {
        let (mut totals, mut players) = (Vec::new(), 0);
        for &rules in Rules::ALL {
            let Some(counts) = yukon_import::read_pysol_statistics_of(rules, bytes) else {
                return Ok(None);
            };
            let counts = counts.map_err(|error| self.words.import_error(error))?;
            let (played, won, fewest_moves) = (counts.played, counts.won, counts.fewest_moves);
            let best_streak = counts.longest_win_streak;
            totals.push((
                Program::Pysol(rules),
                CarriedOver { played, won, best_streak, fewest_moves },
            ));
            players = players.max(counts.players);
        }
        if players > 1 {
            let message = say!(self.words, "import-several-players", count = players);
            self.notices.push(Message { code: "import-warning", message });
        }
        Ok(Some(Content::Totals(totals)))
    }

    fn take_part(&mut self, upload: &mut Upload, bytes: &[u8]) -> OrRefusal<()> {
        let held;
        let (ours, bytes) = match &mut upload.ours {
            Some(ours) => (ours, bytes),
            None => {
                upload.bytes.extend(bytes);
                let text =
                    upload.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&upload.bytes);
                // In UTF-16 the brace has a zero beside it, and the file is decoded whole.
                let rest = match text.trim_ascii_start() {
                    [b'{', 1..=255, ..] => upload.bytes.len() - text.len()..,
                    _ if upload.bytes.len() <= MAX_INPUT_BYTES => return Ok(()),
                    _ => return Err(self.words.read_error(Fault::TooLarge)),
                };
                held = std::mem::take(&mut upload.bytes);
                (upload.ours.insert(Import::new(upload.takes_history)), &held[rest])
            }
        };
        ours.take(bytes, &mut self.library).map_err(|fault| self.words.backup_fault(fault))
    }

    fn read(&mut self, upload: Upload, today: Day) -> OrRefusal<Content> {
        if let Some(ours) = upload.ours {
            return self.read_ours(ours, &[]);
        }
        if let Some(totals) = self.read_pysol_totals(&upload.bytes)? {
            return Ok(totals);
        }
        if let Some(imported) = yukon_import::read(&upload.bytes) {
            return self.adapt(imported.map_err(|error| self.words.import_error(error))?);
        }
        let text = yukon_typed::decode(&upload.bytes);
        if text.trim_start().starts_with('{') {
            return self.read_ours(Import::new(upload.takes_history), text.trim_start().as_bytes());
        }
        Ok(Content::Game(self.read_record(&text, today)?.into()))
    }

    fn read_ours(&mut self, mut import: Import, rest: &[u8]) -> OrRefusal<Content> {
        let read =
            import.take(rest, &mut self.library).and_then(|()| import.finish(&mut self.library));
        let restored = match read.map_err(|fault| self.words.backup_fault(fault))? {
            Contents::History(tally) => return Ok(Content::History(tally)),
            Contents::Merged(id, tally) => return Ok(Content::Merged(id, tally)),
            Contents::Game(restored) => restored,
        };
        if !restored.is_whole {
            if restored.game.tree().is_empty() {
                return Err(Message {
                    code: "bad-file",
                    ..self.words.message("no-move-recovered")
                });
            }
            self.notices.push(Message {
                code: "import-warning",
                ..self.words.message("some-moves-recovered")
            });
        }
        Ok(Content::Game(restored.game.as_new().into()))
    }

    fn adapt(&mut self, imported: Imported) -> OrRefusal<Content> {
        let saved = match imported {
            Imported::Game(saved) => saved,
            Imported::Statistics(counts) => {
                let (played, won, fewest_moves) = (counts.played, counts.won, counts.fewest_moves);
                let totals = CarriedOver {
                    played,
                    won,
                    best_streak: counts.longest_win_streak,
                    fewest_moves,
                };
                return Ok(Content::Totals(vec![(Program::Kpat, totals)]));
            }
        };
        let mut notices = Vec::new();
        for warning in saved.warnings {
            if let Warning::Partial { cause, moves: 0 } = warning {
                let Message { code, message } = self.words.import_error(cause);
                let message = format!("{message} {}", say!(self.words, "no-move-recovered"));
                return Err(Message { code, message });
            }
            notices.push(self.words.import_warning(warning));
        }
        self.notices.extend(notices);
        Ok(Content::Game(Game::inheriting(&saved.record, &saved.undone).into()))
    }
}
