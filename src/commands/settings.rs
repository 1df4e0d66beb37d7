//! `yukon settings`.

use anyhow::Result;
use yukon_game::protocol::Command;

use crate::report;
use crate::seat::Seat;

pub fn run(change: Option<(String, String)>) -> Result<()> {
    let mut seat = Seat::at_home();
    let command = match change {
        Some((name, value)) => report::change_setting(&name, &value),
        None => Command::Settings { change: Default::default() },
    };
    let settings = seat.demand(command)?.settings.unwrap_or_default();
    super::print(report::settings(seat.words(), &settings))
}
