//! `yukon web`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path;

use anyhow::{Result, anyhow};
use yukon_session::say;

use crate::local_session::LocalSession;
use crate::server::{self, Key, write_entrance};
use crate::store::{Files, cause};

pub fn run(port: u16, opens_browser: bool) -> Result<()> {
    let session = LocalSession::in_memory();
    let words = session.words();
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let port = port.to_string();
        anyhow!(match error.kind() {
            ErrorKind::AddrInUse => say!(words, "page-port-taken", port = port),
            _ => say!(words, "page-cannot-listen", port = port, cause = cause(error)),
        })
    })?;
    let files = Files::of_user();
    let (key_file, entrance) = (files.path("web-key"), path::absolute(files.path("web.html"))?);
    let key = Key::kept_in(&key_file).or_else(|error| {
        let place = key_file.display().to_string();
        crate::complain(&say!(words, "page-key-not-kept", place = place, cause = cause(error)));
        Key::random()
    })?;
    let address = key.address(listener.local_addr()?.port());
    super::print([&address])?;
    crate::complain(&say!(words, "page-serving"));
    let open = || write_entrance(&entrance, &address).and_then(|()| open::that_detached(&entrance));
    if opens_browser && open().is_err() {
        crate::complain(&say!(words, "page-no-browser"));
    }
    Ok(server::serve(listener, key, say!(words, "page-no-key"))?)
}
