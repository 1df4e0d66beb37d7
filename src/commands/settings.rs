//! `yukon settings`.

use anyhow::Result;
use yukon_session::protocol::Command;

use crate::local_session::LocalSession;
use crate::report;

pub fn run(change: Option<(String, String)>) -> Result<()> {
    let mut session = LocalSession::with_files();
    let reply = match change {
        Some((name, value)) => session.store_or_fail(report::change_setting(&name, &value))?,
        None => session.ask_or_fail(Command::Settings { change: Default::default() })?,
    };
    let settings = reply.settings.unwrap_or_default();
    super::print(report::settings(session.words(), &settings))
}
