//! Tells a paste from typing where the terminal does not: Windows and some consoles send its keys.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use crate::terminal::screen::event::{Event, Key};
use crate::terminal::typed::looks_like_a_game;

/// A long paste comes in parts, and is over after this much silence.
const SILENCE: Duration = Duration::from_millis(150);
/// No fingers are this quick. On Unix scripts are, and there only a game is taken for a paste.
const LONGEST_TYPED_BURST: usize = if cfg!(windows) { 7 } else { usize::MAX };

/// Hands on each burst of events that arrived together, as a paste if that is what it is.
pub fn forward(bursts: &Receiver<Vec<Event>>, deliver: impl Fn(Event)) {
    forward_within(LONGEST_TYPED_BURST, bursts, deliver);
}

fn forward_within(longest: usize, bursts: &Receiver<Vec<Event>>, deliver: impl Fn(Event)) {
    let is_paste = |text: &String| text.len() > longest || looks_like_a_game(text);
    for mut burst in bursts {
        if let Some(mut text) = text_of(&burst).filter(is_paste) {
            burst = loop {
                let more = bursts.recv_timeout(SILENCE).unwrap_or_default();
                match text_of(&more) {
                    Some(part) if !part.is_empty() => text += &part,
                    _ => break more,
                }
            };
            deliver(Event::Paste(text));
        }
        burst.into_iter().for_each(&deliver);
    }
}

fn text_of(burst: &[Event]) -> Option<String> {
    let sign = |event: &Event| match event {
        Event::Key(Key::Char(sign)) => Some(*sign),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    };
    burst.iter().map(sign).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::sync::mpsc;

    use super::{Event, Key, forward_within};

    fn keys(text: &str) -> Vec<Event> {
        let key = |sign| if sign == '\n' { Key::Enter } else { Key::Char(sign) };
        text.chars().map(key).map(Event::Key).collect()
    }

    fn delivered(longest: usize, bursts: Vec<Vec<Event>>) -> Vec<Event> {
        let (sender, arriving) = mpsc::channel();
        bursts.into_iter().for_each(move |burst| sender.send(burst).unwrap());
        let events = RefCell::new(Vec::new());
        forward_within(longest, &arriving, |event| events.borrow_mut().push(event));
        events.into_inner()
    }

    #[test]
    fn the_parts_of_a_pasted_game_are_joined() {
        let bursts = vec![keys("Deal: 172\nMo"), keys("ves: 9C-TD\n"), vec![Event::Quit]];
        let paste = Event::Paste("Deal: 172\nMoves: 9C-TD\n".to_owned());
        assert_eq!(delivered(usize::MAX, bursts), [paste, Event::Quit]);
    }

    #[test]
    fn other_text_is_a_paste_only_where_no_script_can_have_typed_it() {
        let text = "8h 9s\nundo\ngpysol:32001\n";
        assert_eq!(delivered(usize::MAX, vec![keys(text)]), keys(text));
        assert_eq!(delivered(7, vec![keys(text)]), [Event::Paste(text.to_owned())]);
        assert_eq!(delivered(7, vec![keys("8h"), keys("\n")]), keys("8h\n"));
    }
}
