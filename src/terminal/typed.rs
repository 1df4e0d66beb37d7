//! A move as it is typed in either terminal game.

use yukon_game::protocol::Command;

/// `8h 9s` or `8h onto 9s`, or `8h 9s = 7h` to name the card that turns up on a board with `<??>`.
pub fn typed_move(text: &str) -> Command {
    let (step, turned) = text.split_once('=').unwrap_or((text, ""));
    let turned =
        turned.split([' ', ',']).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    let notation = |word| match word {
        "on" | "onto" | "to" => "",
        "home" => "f",
        _ => word,
    };
    let step = Vec::from_iter(step.split(' ').map(notation)).join(" ");
    Command::Move { step, auto: Some(true), turned: Some(turned) }
}
