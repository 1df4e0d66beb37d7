//! A game on its way to another device, in a reply.

use serde::Serialize;

/// What `hand-over` adds to a reply.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Handover {
    /// What `visit` opens on the other device.
    pub link: String,
    /// The link as a QR code with no margin: rows of `1` for dark and `0` for light. There are none
    /// if the game is too long for one.
    pub qr: Vec<String>,
}
