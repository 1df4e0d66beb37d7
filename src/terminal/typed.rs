//! A move as it is typed in either terminal game.

use yukon_game::protocol::Command;

/// `8h 9s`, or `8h 9s = 7h` to name the card that turns up on a board with `<??>`.
pub fn typed_move(text: &str) -> Command {
    let (step, turned) = text.split_once('=').unwrap_or((text, ""));
    let turned =
        turned.split([' ', ',']).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    Command::Move { step: step.to_owned(), auto: Some(true), turned: Some(turned) }
}
