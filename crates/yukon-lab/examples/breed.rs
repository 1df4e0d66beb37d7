//! Breeds boards that are hard for the solver, by swapping the cards of hard deals:
//! `cargo run --release -p yukon-lab --example breed -- SECONDS [SEED [RULES]] > boards.txt`.
//!
//! It prints the hardest boards as board text, hardest first, after checking a proof of each.
//! Each board that sets a record goes to standard error at once, so a run may be cut short.

use std::cmp::Reverse;
use std::error::Error;
use std::time::{Duration, Instant};

use fastrand::Rng;
use yukon_core::{Column, Deal, Foundations, Layout, Rules};
use yukon_solver::{Limits, Search, Verdict, prove};

/// How many deals are tried for the founders, and how many boards are kept.
const DEALS: usize = 100_000;
const HERD: usize = 8;

struct Board {
    layout: Layout,
    nodes: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let seconds = arguments.next().ok_or("usage: breed SECONDS [SEED [RULES]]")?.parse()?;
    let mut rng = Rng::with_seed(arguments.next().map_or(Ok(1), |seed| seed.parse())?);
    let rules = arguments.next().map_or(Ok(Rules::Yukon), |rules| rules.parse())?;
    let (began, mut herd) = (Instant::now(), Vec::<Board>::new());
    for tried in 0.. {
        if began.elapsed() >= Duration::from_secs(seconds) {
            eprintln!("{tried} boards tried");
            break;
        }
        let layout = match tried {
            ..DEALS => Deal::from_seed(rng.u64(..)).under(rules).layout(),
            _ => swapped(&herd[rng.usize(..herd.len())].layout, &mut rng)?,
        };
        let mut search = Search::new(&layout.start(), Limits::default());
        search.advance(u64::MAX);
        let nodes = search.nodes();
        // A board that takes just as many nodes differs in nothing that matters.
        if let Err(place) = herd.binary_search_by_key(&Reverse(nodes), |board| Reverse(board.nodes))
        {
            if place == 0 {
                eprintln!(
                    "# {nodes} nodes after {:.0?} and {tried} boards\n{layout}",
                    began.elapsed()
                );
            }
            herd.insert(place, Board { layout, nodes });
            herd.truncate(HERD);
        }
    }
    for Board { layout, nodes } in herd {
        let (verdict, proof) = prove(&layout.start(), Limits::default());
        proof.map(|proof| yukon_checker::check(&layout.start(), &proof)).transpose()?;
        let verdict = match verdict {
            Verdict::Winnable(_) => "winnable",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Unknown => "unknown",
        };
        println!("# {verdict} ({nodes} nodes)\n{layout}");
    }
    Ok(())
}

/// The layout with two cards in each other's places.
fn swapped(layout: &Layout, rng: &mut Rng) -> Result<Layout, Box<dyn Error>> {
    let mut piles = Column::ALL.map(|column| layout.pile(column).clone());
    let mut cards: Vec<_> = piles
        .iter_mut()
        .flat_map(|pile| pile.face_down.iter_mut().chain(&mut pile.face_up))
        .collect();
    let one = cards.swap_remove(rng.usize(..cards.len()));
    let other = cards.swap_remove(rng.usize(..cards.len()));
    std::mem::swap(one, other);
    Ok(Layout::new(piles, Foundations::default())?.under(layout.rules()))
}
