//! Moves and games as they are typed or pasted in either terminal game.

use yukon_session::holds_a_link;
use yukon_session::protocol::{Command, Typed};

use super::question::card_names;

/// Enough for the longest deal number, and for a move with the cards that it turns up.
pub const LONGEST_TYPED: usize = 48;
/// How the lines of a record, a board or a saved file begin, and no keys or commands do.
const GAME_LINES: &str = "format:|rules:|deal:|moves:|foundations:|# |## |?? |(1) |<|{\"|[[|╭|\
    column 1:|home: |no card is home|tiirka 1:|guriga: |kaarna guriga";

/// `8h 9s`, `8h onto 9s` or `2 4`, or `8h 9s = 7h` to name the card that turns up on a board with `<??>`.
pub fn typed_move(text: &str) -> Command {
    let (step, turned) = text.split_once('=').unwrap_or((text, ""));
    let turned = card_names(turned);
    let notation = |word| match word {
        "on" | "onto" | "to" => "",
        "home" => "f",
        _ => word,
    };
    let step = Vec::from_iter(step.split(' ').map(notation)).join(" ");
    Command::Move { step: Typed::Text(step), auto: Some(true), turned: Some(turned) }
}

/// The text with as many more signs as it has room for.
pub fn typed_on(text: &str, signs: impl IntoIterator<Item = char>) -> String {
    let signs = signs.into_iter().filter(|sign| !sign.is_control());
    text.chars().chain(signs).take(LONGEST_TYPED).collect()
}

/// Whether this is a game's text, or a part of one.
pub fn looks_like_a_game(text: &str) -> bool {
    let is_game_line = |line: &str| {
        let line = line.trim_start().to_lowercase();
        line.len() > 3 && GAME_LINES.split('|').any(|start| line.starts_with(start))
    };
    text.split(['\n', '\r']).any(is_game_line) || holds_a_link(text) || is_a_table(text)
}

fn is_a_table(text: &str) -> bool {
    yukon_typed::read(text, &|_| None).is_ok_and(|it| it.record.start().deal().is_none())
}
