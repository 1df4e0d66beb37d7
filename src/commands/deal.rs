//! `yukon deal`.

use anyhow::Result;

use crate::game_argument::new_deal;
use crate::local_player::LocalPlayer;

pub fn run(name: &str) -> Result<()> {
    // The game knows which number a name such as `daily` stands for.
    let view = LocalPlayer::in_memory().ask_or_fail(new_deal(name))?.view;
    let deal: yukon_core::Deal = view.and_then(|view| view.deal).unwrap_or_default().parse()?;
    super::print(deal.layout().to_string().lines())
}
