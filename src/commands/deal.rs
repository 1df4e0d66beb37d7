//! `yukon deal`.

use anyhow::Result;
use yukon_core::Deal;
use yukon_session::protocol::{Command, Reply};

use crate::local_session::LocalSession;

pub fn run(name: &str) -> Result<()> {
    if name.contains("..") {
        // The name is a comment, so each paragraph is board text as it stands.
        let paragraph = |deal: Deal| format!("# Deal {deal}\n{}", deal.layout());
        return super::print(super::solve::read_range(name)?.iter().map(paragraph));
    }
    // The game knows which number a name such as `daily` stands for.
    let mut session = LocalSession::in_memory();
    let Reply { view, situation, .. } = session.ask_or_fail(Command::for_deal(name))?;
    if let Some((position, _)) = session.position().zip(situation.and_then(|it| it.puzzle)) {
        return super::print(position.to_string().lines());
    }
    let deal: Deal = view.and_then(|view| view.deal).unwrap_or_default().parse()?;
    super::print(deal.layout().to_string().lines())
}
