//! Fits a game's network: `train GAME GAMES FILE`, where `GAME` is `yukon`, `russian` or `alaska`.
//! If the file exists, training goes on from its weights.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [rules, games, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAME GAMES FILE".into());
    };
    let start = if std::fs::exists(file)? { std::fs::read(file)? } else { Vec::new() };
    let report = |games, percent, weights: &[u8]| {
        println!("{games:>9} games: won {percent:.1}% of the last tenth");
        if let Err(error) = std::fs::write(format!("{file}.{games}"), weights) {
            eprintln!("no checkpoint was saved: {error}");
        }
    };
    let weights = yukon_lab::training::train(rules.parse()?, games.parse()?, &start, report)?;
    Ok(std::fs::write(file, weights)?)
}
