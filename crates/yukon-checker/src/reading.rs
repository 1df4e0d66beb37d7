//! Reads the text of a proof.

use yukon_core::{Card, Position};

use crate::claim::Grounds;
use crate::flaw::Flaw;
use crate::moment::Moment;
use crate::set::Set;
use crate::start::{Start, builds_in_suit};

/// Checks the lines around the evidence. Gives whether the verdict is a win, and each line of
/// evidence with its number.
pub fn open<'a>(
    proof: &'a str,
    position: &Position,
) -> Result<(bool, impl Iterator<Item = (usize, &'a str)> + use<'a>), Flaw> {
    if !proof.starts_with("Proof: ") {
        return Err(Flaw::NotAProof);
    }
    let body = proof.trim_end().strip_suffix("\nEnd").ok_or(Flaw::Cut)?;
    let mut lines = (1..).zip(body.lines().map(str::trim_end));
    let mut goes_on =
        |text: &str| text.lines().all(|line| lines.next().is_some_and(|(_, found)| found == line));
    let rules = position.table().rules();
    let heading = format!("Rules: {rules}\n");
    if !goes_on("Proof: 1") || !goes_on(&heading) {
        return Err(Flaw::Unsupported);
    }
    if !goes_on(position.to_string().trim_start_matches(&heading)) {
        return Err(Flaw::OtherPosition);
    }
    match lines.next().ok_or(Flaw::NoConclusion)? {
        (_, "Verdict: winnable") => Ok((true, lines)),
        (_, "Verdict: unwinnable") => Ok((false, lines)),
        (line, _) => Err(Flaw::Unreadable { line }),
    }
}

/// The claim that comes after the `proved` ones, and what it rests on.
pub fn claim<'a>(start: &'a Start, text: &str, proved: &[Moment]) -> Option<(Moment, Grounds<'a>)> {
    let mut words = text.split(' ');
    if words.next()?.parse() != Ok(proved.len() + 1) {
        return None;
    }
    let (mut claim, mut cited, mut trapped) = (Moment::default(), Vec::new(), Set::default());
    let (mut list, mut last_cited) = ("", 0);
    for word in words {
        match (list, word) {
            (_, "left" | "home" | "not-left" | "not-home" | "by") => list = word,
            (_, "seated") if !builds_in_suit(start.rules) => list = word,
            (_, "trapped") if builds_in_suit(start.rules) => list = word,
            ("trapped", _) => trapped = trapped.with(card(word)?),
            ("left", _) => claim.left = claim.left.with(card(word)?),
            ("home", _) => claim.home = claim.home.with(card(word)?),
            ("not-left", _) => claim.not_left = claim.not_left.with(card(word)?),
            ("not-home", _) => claim.not_home = claim.not_home.with(card(word)?),
            ("seated", _) => {
                let (guest, host) = word.split_once('-')?;
                let (guest, host) = (card(guest)?, card(host)?);
                claim = start.rules.fits(guest, host).then(|| claim.with_seat(guest, host))?;
            }
            ("by", _) => {
                last_cited = word.parse().ok().filter(|&number| number > last_cited)?;
                cited.push(*proved.get(last_cited - 1)?);
            }
            _ => return None,
        }
    }
    claim.not_home = claim.not_home.union(claim.not_left);
    Some((claim, Grounds { start, cited, trapped }))
}

fn card(word: &str) -> Option<Card> {
    word.parse().ok()
}
