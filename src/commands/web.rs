//! `yukon web`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Result, anyhow};
use yukon_game::say;

use crate::local_player::LocalPlayer;
use crate::server;
use crate::store::cause;

pub fn run(port: u16, opens_browser: bool) -> Result<()> {
    let player = LocalPlayer::in_memory();
    let words = player.words();
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let port = port.to_string();
        anyhow!(match error.kind() {
            ErrorKind::AddrInUse => say!(words, "page-port-taken", port = port),
            _ => say!(words, "page-cannot-listen", port = port, cause = cause(error)),
        })
    })?;
    let address = format!("http://{}/", listener.local_addr()?);
    super::print([&address])?;
    crate::complain(&say!(words, "page-serving"));
    if opens_browser && open::that_detached(&address).is_err() {
        crate::complain(&say!(words, "page-no-browser"));
    }
    Ok(server::serve(listener)?)
}
