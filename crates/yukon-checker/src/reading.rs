//! Reads the text of a proof.

use yukon_core::Card;

use crate::flaw::Flaw;
use crate::moment::Moment;

/// Checks the lines around the evidence. Gives whether the verdict is a win, and each line of
/// evidence with its number.
pub fn open<'a>(
    proof: &'a str,
    board: &str,
) -> Result<(bool, impl Iterator<Item = (usize, &'a str)> + use<'a>), Flaw> {
    if !proof.starts_with("Proof: ") {
        return Err(Flaw::NotAProof);
    }
    let body = proof.trim_end().strip_suffix("\nEnd").ok_or(Flaw::Cut)?;
    let mut lines = (1..).zip(body.lines().map(str::trim_end));
    let mut goes_on =
        |text: &str| text.lines().all(|line| lines.next().is_some_and(|(_, found)| found == line));
    if !goes_on("Proof: 1\nRules: Yukon") {
        return Err(Flaw::Unsupported);
    }
    if !goes_on(board) {
        return Err(Flaw::OtherPosition);
    }
    match lines.next().ok_or(Flaw::NoConclusion)? {
        (_, "Verdict: winnable") => Ok((true, lines)),
        (_, "Verdict: unwinnable") => Ok((false, lines)),
        (line, _) => Err(Flaw::Unreadable { line }),
    }
}

/// The claim that comes after the `proved` ones, and those of them that it cites.
pub fn claim(text: &str, proved: &[Moment]) -> Option<(Moment, Vec<Moment>)> {
    let mut words = text.split(' ');
    if words.next()?.parse() != Ok(proved.len() + 1) {
        return None;
    }
    let (mut claim, mut cited) = (Moment::default(), Vec::new());
    let (mut list, mut last_cited) = ("", 0);
    for word in words {
        match (list, word) {
            (_, "left" | "home" | "seated" | "not-left" | "not-home" | "by") => list = word,
            ("left", _) => claim.left = claim.left.with(card(word)?),
            ("home", _) => claim.home = claim.home.with(card(word)?),
            ("not-left", _) => claim.not_left = claim.not_left.with(card(word)?),
            ("not-home", _) => claim.not_home = claim.not_home.with(card(word)?),
            ("seated", _) => {
                let (guest, host) = word.split_once('-')?;
                let (guest, host) = (card(guest)?, card(host)?);
                claim = guest.fits_on(host).then(|| claim.with_seat(guest, host))?;
            }
            ("by", _) => {
                last_cited = word.parse().ok().filter(|&number| number > last_cited)?;
                cited.push(*proved.get(last_cited - 1)?);
            }
            _ => return None,
        }
    }
    claim.not_home = claim.not_home.union(claim.not_left);
    Some((claim, cited))
}

fn card(word: &str) -> Option<Card> {
    word.parse().ok()
}
