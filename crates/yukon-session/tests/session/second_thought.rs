//! The guard that asks once before a blunder.

use serde_json::json;
use yukon_coach::{Grade, Grading};
use yukon_core::{Deal, Move, Position};

use crate::window::{Window, offers};

fn guarded() -> Window {
    let mut window = Window::new();
    window.must(json!({ "command": "settings", "change": { "second_thought": true } }));
    window
}

fn is_a_blunder(position: &Position, step: Move) -> bool {
    Grading::new(position, &[step]).finish().decisions[0].grade == Grade::Blunder
}

/// Each first move of some deals.
fn first_moves() -> impl Iterator<Item = (Deal, Move, bool)> {
    (1..=25).filter_map(Deal::kpat).flat_map(|deal| {
        let start = deal.layout().start();
        start
            .table()
            .legal_moves()
            .into_iter()
            .map(move |step| (deal, step, is_a_blunder(&start, step)))
    })
}

#[test]
fn it_speaks_only_before_a_blunder_asks_once_and_is_help_only_then() {
    let (mut window, mut blunders) = (guarded(), 0);
    for (deal, step, is_a_blunder) in first_moves() {
        let before = window.deal(&deal.to_string())["view"].take();
        let reply = window.play(&step.to_string());
        assert_eq!(reply["game"]["helped"], is_a_blunder, "{deal} {step}");
        assert_eq!(reply["view"] == before, is_a_blunder, "{deal} {step}");
        if is_a_blunder {
            blunders += 1;
            assert_eq!(offers(&reply), ["play-anyway"]);
            assert!(
                reply["situation"]["prompt"]["cards"]
                    .as_array()
                    .unwrap()
                    .contains(&json!(step.card))
            );
            assert_ne!(window.take("play-anyway")["view"], before);
        }
    }
    assert!(blunders >= 2, "{blunders}");
}

#[test]
fn it_is_off_by_default_and_sees_no_face_down_card() {
    let (deal, step, _) = first_moves().find(|it| it.2).unwrap();
    let mut plain = Window::new();
    plain.deal(&deal.to_string());
    assert_eq!(plain.play(&step.to_string())["game"]["helped"], false);

    let board = deal.layout().start().to_string();
    let hide = |word: &str| if word.starts_with('<') { "<??>".to_owned() } else { word.to_owned() };
    let blind = Vec::from_iter(
        board.lines().map(|line| Vec::from_iter(line.split(' ').map(hide)).join(" ")),
    );
    let [seeing, blind] = [board.clone(), blind.join("\n")].map(|text| {
        let mut window = guarded();
        window.open(&text);
        window.play(&step.to_string())["say"].take()
    });
    assert!(seeing.as_str().unwrap().starts_with("Are you sure"));
    assert_eq!(seeing, blind);
}
