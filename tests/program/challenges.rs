//! Challenges as text: on the command line, in the dialogue and on the screen.

use crate::home::Home;

/// Sam gives deal 1 up after a move, and sends that.
fn from_sam(home: &Home) -> String {
    let said = home.ask("play --plain 1", "ts jd\ngive up\nchallenge Sam\n");
    assert!(said.contains("The coach"), "{said}");
    let challenge = home.ask("challenge", "");
    assert!([&said, &challenge].iter().all(|it| it.contains("Sam lost these cards")), "{said}");
    challenge
}

#[test]
fn a_challenge_goes_there_and_back_in_the_dialogue() {
    let (sam, ali) = (Home::new(), Home::new());
    let said = ali.ask("play --plain", &format!("{}\n5c 6h\ncompare\n", from_sam(&sam)));
    assert!(said.contains("Can you do better?") && !said.contains("parted"), "{said}");
    ali.ask("give-up", "");
    assert!(ali.ask("compare", "").contains("Sam played 10♠ onto J♦."));

    let answer = ali.ask("challenge --name Ali --site https://example.org/", "");
    let link = answer.split_whitespace().last().unwrap();
    assert!(
        sam.ask(&format!("play --plain {link}"), "compare\n").contains("Ali played 5 of clubs")
    );
    assert_eq!(sam.json("compare")["parted_at"], 1);
    assert_eq!(sam.played_and_won(), [1, 0]);
}

#[cfg(unix)]
#[test]
fn a_challenge_is_pasted_played_and_answered_on_the_screen() {
    let (challenge, home) = (from_sam(&Home::new()), Home::new());
    let mut pty = crate::screen::play(&home, "2");
    pty.keys(&format!("\x1b[200~{challenge}\x1b[201~")).expect("Can you do better?");
    pty.keys("5c 6h\r").expect_no("Can you do better?").keys("@").expect("once yours has ended");
    pty.keys("x").expect("y ").keys("y").expect("Your games parted");
    pty.keys("Ali").expect("Ali lost these cards").keys("\r").expect("Copied");
}
