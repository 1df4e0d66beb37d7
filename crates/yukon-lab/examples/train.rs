//! Fits a game's network: `train GAME GAMES FILE`, where `GAME` is `yukon`, `russian` or `alaska`.
//! If the file exists, training goes on from its weights.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [rules, games, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAME GAMES FILE".into());
    };
    let start = if std::fs::exists(file)? { std::fs::read(file)? } else { Vec::new() };
    Ok(std::fs::write(file, yukon_lab::training::train(rules.parse()?, games.parse()?, &start)?)?)
}
