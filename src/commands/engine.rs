//! `yukon engine`.

use std::io;

use anyhow::Result;
use yukon_game::MAX_REQUEST_BYTES;

use crate::lines::read_line;
use crate::seat::Seat;

pub fn run() -> Result<()> {
    let mut seat = Seat::in_memory();
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input, MAX_REQUEST_BYTES)? {
        let answer = seat.handle_json(&line);
        super::print([serde_json::to_string(&seat.wait_for(answer))?])?;
    }
    Ok(())
}
