//! `yukon engine`.

use std::io;

use anyhow::Result;
use yukon_session::MAX_REQUEST_BYTES;

use crate::lines::read_line;
use crate::local_session::LocalSession;

pub fn run() -> Result<()> {
    let mut session = LocalSession::in_memory();
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input, MAX_REQUEST_BYTES)? {
        let answer = session.handle_json(&line);
        super::print([serde_json::to_string(&session.wait_for(answer))?])?;
    }
    Ok(())
}
