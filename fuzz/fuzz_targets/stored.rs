//! A game's file, and a history: whatever opens makes a backup that opens whole and the same.
#![no_main]

use yukon_session::protocol::{Bytes, Command, ExportFormat, Reply};
use yukon_session::{Durability, MemoryStorage, Session, Storage};

fn ask(session: &mut Session, command: Command) -> Reply {
    let answer = session.handle(command, 1_800_000_000_000);
    let reply = session.wait_for(answer, 1_800_000_000_000);
    reply.error.iter().chain(&reply.notices).for_each(yukon_fuzz::check_message);
    reply
}

fn games(session: &mut Session) -> String {
    let history = ask(session, Command::Export { format: ExportFormat::History, game: None });
    history.exported().unwrap().text.clone()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut storage = MemoryStorage::default();
    storage.write("games/1-1.json", bytes, Durability::Now).unwrap();
    let mut session = Session::new(Box::new(storage), "en", 1);
    let lines = Command::Lines { game: None, skip: None, limit: None };
    let import = Command::Import { data: Bytes(bytes.to_vec()) };
    for command in [Command::Stats, Command::Redo, lines, import, Command::Undo, Command::Stats] {
        ask(&mut session, command);
    }
    let backup = games(&mut session);
    let mut other = Session::new(Box::new(MemoryStorage::default()), "en", 2);
    let reply = ask(&mut other, Command::Import { data: Bytes(backup.clone().into_bytes()) });
    assert!(reply.ok && reply.notices.is_empty(), "{reply:?}\n{backup}");
    let after_header = |history: &str| history.split_once('\n').map(|(_, rest)| rest.to_owned());
    assert_eq!(after_header(&games(&mut other)), after_header(&backup));
});
