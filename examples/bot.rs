//! A bot that plays one deal through `yukon engine`, by doing what the coach says.
//!
//! With `yukon` on the PATH: `cargo run --example bot -- 172`

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let deal = std::env::args().nth(1).unwrap_or("daily".to_owned());
    let view = play(Command::new("yukon").arg("engine"), &deal)?;
    println!("Deal {}: {} after {} moves", view["deal"], view["status"], view["moves"]);
    Ok(())
}

/// Plays until the game is won or stuck, and gives the last view.
pub fn play(engine: &mut Command, deal: &str) -> Result<Value, Box<dyn Error>> {
    let mut engine = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut requests = engine.stdin.take().ok_or("no input")?;
    let mut replies = BufReader::new(engine.stdout.take().ok_or("no output")?).lines();
    let mut ask = move |request: Value| -> Result<Value, Box<dyn Error>> {
        writeln!(requests, "{request}")?;
        let reply: Value = serde_json::from_str(&replies.next().ok_or("the engine stopped")??)?;
        match reply["error"]["message"].as_str() {
            Some(message) => Err(message.into()),
            None => Ok(reply),
        }
    };

    let mut reply = ask(json!({ "command": "new", "deal": deal }))?;
    while reply["view"]["status"] == "playing" {
        // A bot of your own would choose from reply["view"]["legal"] here.
        let hint = ask(json!({ "command": "hint" }))?;
        reply = ask(json!({ "command": "move", "move": hint["hint"]["move"] }))?;
    }
    // Closing its input ends the engine.
    drop(ask);
    engine.wait()?;
    Ok(reply["view"].take())
}
