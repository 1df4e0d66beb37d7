//! A game's file, and a history: whatever opens makes a backup that opens whole and the same.
#![no_main]

use yukon_game::protocol::{Bytes, Command, ExportFormat, Reply};
use yukon_game::{MemoryStorage, Player, Storage};

fn ask(player: &mut Player, command: Command) -> Reply {
    let answer = player.handle(command, 1_800_000_000_000);
    let reply = player.wait_for(answer, 1_800_000_000_000);
    reply.error.iter().chain(&reply.notices).for_each(yukon_fuzz::check_message);
    reply
}

fn games(player: &mut Player) -> String {
    let history = ask(player, Command::Export { format: ExportFormat::History, game: None });
    history.text.unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut storage = MemoryStorage::default();
    storage.write("games/1-1.json", bytes).unwrap();
    let mut player = Player::new(Box::new(storage), "en", 1);
    let lines = Command::Lines { game: None, skip: None, limit: None };
    let import = Command::Import { data: Bytes(bytes.to_vec()) };
    for command in [Command::Stats, Command::Redo, lines, import, Command::Undo, Command::Stats] {
        ask(&mut player, command);
    }
    let backup = games(&mut player);
    let mut other = Player::new(Box::new(MemoryStorage::default()), "en", 2);
    let reply = ask(&mut other, Command::Import { data: Bytes(backup.clone().into_bytes()) });
    assert!(reply.ok && reply.notices.is_empty(), "{reply:?}\n{backup}");
    let after_header = |history: &str| history.split_once('\n').map(|(_, rest)| rest.to_owned());
    assert_eq!(after_header(&games(&mut other)), after_header(&backup));
});
