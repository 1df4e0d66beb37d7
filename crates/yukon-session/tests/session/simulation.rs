//! Seeded lives of a player with two devices and several windows on each, beside a simple model:
//! the lines that were played, the games that were given up, and the puzzles that were solved.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::window::{DAY, Disk, NOON, Window, codes, lines_in};

/// Short games, so that some are won.
const BOARD: &str =
    "Foundations: 9C 9D 9H 9S\n<KH> QS\n<KS> QH\n<KC> QD JS\n<KD> QC JH\nJD TC\nJC TD\nTH TS";
const REAL_TABLE: &str = "Foundations: KC KD 8H KS\nX X TH 9H\nKH\n-\n-\n-\n-\n-";
const WINDOWS: usize = 5;
const STEPS: usize = 120;

#[derive(Clone, Copy, PartialEq)]
enum Merge {
    Ours,
    /// The first release's: the copy that was changed later by the clock replaces the other.
    LaterCopyWins,
}

/// What the player has been told is safe.
#[derive(Default)]
struct Promises {
    lines: BTreeSet<(String, String)>,
    losses: BTreeSet<String>,
    wins: BTreeSet<String>,
    puzzles: BTreeSet<u32>,
}

struct Tab {
    window: Window,
    /// The latest reply that showed a game.
    shown: Value,
    /// What was done while the window said that it could not save.
    unsaved: Promises,
}

struct Life {
    state: u64,
    merge: Merge,
    disks: [Disk; 2],
    clocks: [u64; 2],
    tabs: Vec<Tab>,
    promised: Promises,
    /// The games in which a player who had been warned asked for a new deal.
    given_up: BTreeSet<String>,
    /// Backups of any age.
    backups: Vec<String>,
}

impl Life {
    fn new(seed: u64, merge: Merge) -> Life {
        let disks = [Disk::without_fair_deals(), Disk::without_fair_deals()];
        let tabs = (0..WINDOWS).map(|tab| Tab::on(&disks[tab % 2])).collect();
        let (promised, given_up, backups) = Default::default();
        Life { state: seed, merge, disks, clocks: [NOON; 2], tabs, promised, given_up, backups }
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % sides
    }

    fn send(&mut self, tab: usize, request: Value) -> Value {
        let Tab { window, shown, unsaved } = &mut self.tabs[tab];
        let before = shown["game"].clone();
        let id = |game: &Value| game["id"].as_str().unwrap().to_owned();
        let command = request["command"].clone();
        window.now = self.clocks[tab % 2];
        let reply = window.send(request);
        self.clocks[tab % 2] = window.now;
        let was_warned = before["in_progress"] == true && !codes(&reply).contains(&"caught-up");
        let given_up = match command.as_str().filter(|_| reply["ok"] == true) {
            Some("new") if was_warned => Some(id(&before)),
            Some("give-up") => Some(id(&reply["game"])),
            _ => None,
        };
        self.given_up.extend(given_up.clone());
        unsaved.losses.extend(given_up);
        if reply["game"].is_object() {
            *shown = reply.clone();
        }
        let events = reply["events"].as_array().into_iter().flatten();
        if events.into_iter().any(|it| it["card"].is_string())
            && reply["game"]["keepsake"].is_null()
        {
            // The path comes from the window's memory, without a request that might save it.
            let line = unsaved_line(window, &self.disks[tab % 2], shown);
            unsaved.lines.extend(line.map(|line| (id(&reply["game"]), line)));
            unsaved.wins.extend((reply["view"]["status"] == "won").then(|| id(&reply["game"])));
        }
        if window.session.is_saved() {
            self.promised.lines.append(&mut unsaved.lines);
            self.promised.losses.append(&mut unsaved.losses);
            self.promised.wins.append(&mut unsaved.wins);
            self.promised.puzzles.append(&mut unsaved.puzzles);
        }
        reply
    }

    fn step(&mut self) {
        let (tab, choice) = (self.roll(WINDOWS), self.roll(1000));
        let (device, deal) = (tab % 2, (1 + choice % 3).to_string());
        let legal = self.tabs[tab].shown["view"]["legal"].as_array().cloned().unwrap_or_default();
        let request = match self.roll(46) {
            0..=17 if !legal.is_empty() => {
                json!({ "command": "move", "move": legal[choice % legal.len()], "auto": choice % 5 == 0 })
            }
            0..=18 => json!({ "command": "resume" }),
            19..=22 => {
                json!({ "command": (["undo", "undo", "redo", "restart", "finish"][choice % 5]) })
            }
            23 => json!({ "command": "new", "deal": deal }),
            24 | 25 => json!({ "command": "visit", "deal": deal }),
            26 | 27 => json!({ "command": "visit", "text": BOARD }),
            28 => json!({ "command": (["give-up", "afresh", "open", "stats"][choice % 4]) }),
            29 | 30 => {
                let reply = self.send(tab, json!({ "command": "export", "format": "history" }));
                return self.backups.extend(reply["text"].as_str().map(str::to_owned));
            }
            31..=33 if !self.backups.is_empty() => {
                let backup = self.backups[choice % self.backups.len()].clone();
                return self.import(tab, &backup);
            }
            34 => return self.tabs[tab] = Tab::on(&self.disks[device]),
            35 => {
                return self.clocks[device] =
                    [NOON - 400 * DAY, NOON, NOON + 9000 * DAY][choice % 3];
            }
            36 => return self.hinder(device, choice),
            37 | 38 => return self.solve_puzzle(tab, choice as u32 * 5 + 1),
            39 | 40 => return self.edit_a_real_table(tab, choice),
            41 | 42 => return self.sync_folders(device, choice),
            _ => return self.mend(device),
        };
        self.send(tab, request);
    }

    fn solve_puzzle(&mut self, tab: usize, number: u32) {
        self.send(tab, json!({ "command": "visit", "deal": format!("puzzle:{number}") }));
        for step in self.tabs[tab].window.way() {
            self.send(tab, json!({ "command": "move", "move": step.to_string() }));
        }
        self.tabs[tab].unsaved.puzzles.insert(number);
        self.send(tab, json!({ "command": "resume" }));
    }

    /// Returns to the table, and puts a card right or plays it out.
    fn edit_a_real_table(&mut self, tab: usize, choice: usize) {
        self.send(tab, json!({ "command": "visit", "text": REAL_TABLE }));
        self.send(tab, json!({ "command": "move", "move": "9H-F" }));
        if choice.is_multiple_of(2) {
            let text = REAL_TABLE.replace("8H", "9H").replace("TH 9H\nKH", "TH\nQH");
            self.send(tab, json!({ "command": "amend", "text": text }));
        }
        if !choice.is_multiple_of(3) {
            self.send(tab, json!({ "command": "move", "move": "TH-F", "turned": ["JH"] }));
            self.send(tab, json!({ "command": "finish" }));
        }
    }

    /// As a program that syncs folders does: where two files differ, one becomes a conflict copy.
    fn sync_folders(&mut self, device: usize, choice: usize) {
        let (from, to) = (&self.disks[1 - device], &self.disks[device]);
        for name in ["", "games", "pending"].iter().flat_map(|folder| from.names(folder)) {
            let folder = name.split_once('/').map_or("", |(folder, _)| folder);
            let (theirs, ours) =
                (from.get(&name), to.names(folder).contains(&name).then(|| to.get(&name)));
            let mut copies = Vec::from_iter([theirs].into_iter().chain(ours));
            copies.dedup();
            let first = choice % copies.len();
            to.put(&name, &copies.swap_remove(first));
            let conflict = format!(".sync-conflict-{}.json", self.state);
            copies.iter().for_each(|copy| to.put(&name.replace(".json", &conflict), copy));
        }
    }

    fn hinder(&mut self, device: usize, choice: usize) {
        let mut disk = self.disks[device].contents();
        match choice % 7 {
            0 => disk.is_full = true,
            1 => disk.changes_left = Some(choice % 4),
            2 | 3 => disk.is_locked = true,
            kind => disk.unreadable = Some(["games", "pending", "current"][kind - 4].to_owned()),
        }
    }

    fn mend(&mut self, device: usize) {
        let mut disk = self.disks[device].contents();
        (disk.is_full, disk.changes_left, disk.is_locked, disk.unreadable) =
            (false, None, false, None);
    }

    fn import(&mut self, tab: usize, backup: &str) {
        if self.merge == Merge::Ours {
            use base64::prelude::{BASE64_STANDARD, Engine};
            self.send(tab, json!({ "command": "import", "data": BASE64_STANDARD.encode(backup) }));
            return;
        }
        let (disk, backup) = (&self.disks[tab % 2], serde_json::from_str::<Value>(backup).unwrap());
        let changed_at = |game: &Value| game["facts"]["played"][1].as_u64();
        for (id, theirs) in backup["games"].as_object().unwrap() {
            let name = format!("games/{id}.json");
            let ours = disk.names("games").contains(&name).then(|| disk.get(&name));
            let ours: Option<Value> = ours.map(|ours| serde_json::from_slice(&ours).unwrap());
            if ours.is_none_or(|ours| changed_at(theirs) > changed_at(&ours)) {
                disk.put(&name, theirs.to_string().as_bytes());
            }
        }
    }

    /// Closes every window, has the devices exchange backups, and looks for a broken promise.
    fn end(mut self) -> Result<Promises, String> {
        (0..2).for_each(|device| self.mend(device));
        self.tabs = self.disks.iter().map(Tab::on).collect();
        for from in [0, 1] {
            let backup = self.tabs[from].window.export("history");
            self.import(1 - from, &backup);
        }
        let [first, second] = [0, 1].map(|device| holdings(&mut self.disks[device].window()));
        let mut window = self.disks[0].window();
        let logbook = window.export("history");
        if let Some(number) =
            self.promised.puzzles.iter().find(|it| !logbook.contains(&format!("puzzle:{it}\"")))
        {
            return Err(format!("a puzzle is gone: {number}"));
        }
        // A table that was edited is listed under one of its ids.
        let stored: Value = serde_json::from_str(&logbook).unwrap();
        let origin =
            |id: &String| stored["games"][id]["facts"]["origin"].as_str().unwrap_or(id).to_owned();
        if BTreeSet::from_iter(first.keys().map(origin)).len() < first.len() {
            return Err("a table counts twice".to_owned());
        }
        let listed = |id: &String| first.iter().find(|(other, _)| origin(other) == origin(id));
        let state = |id: &String| listed(id).map(|(_, (past, _))| past["state"].as_str().unwrap());
        for (id, line) in &self.promised.lines {
            let lines = lines_in(&window.send(json!({ "command": "lines", "game": id })));
            if !lines.into_iter().any(|kept| kept.starts_with(line)) {
                return Err(format!("a move is gone: {line} of {id}"));
            }
        }
        let mut lost = first.keys().filter(|id| state(id) == Some("lost"));
        let Promises { losses, wins, .. } = &self.promised;
        // A new deal gives up no table that another window has put right meanwhile.
        let was_put_right = |id: &String| {
            let facts = &stored["games"][id]["facts"];
            facts["superseded"] == true && facts["given_up"].is_null()
        };
        let mut losses = losses.iter().filter(|id| !was_put_right(id));
        let faults = [
            (
                "a loss was invented",
                lost.find(|id| !self.given_up.iter().any(|it| origin(it) == origin(id))),
            ),
            ("a loss is gone", losses.find(|id| !matches!(state(id), Some("lost" | "won")))),
            ("a win is gone", wins.iter().find(|id| state(id) != Some("won"))),
            (
                "the devices differ",
                first.keys().chain(second.keys()).find(|id| first.get(*id) != second.get(*id)),
            ),
        ];
        if let Some((fault, id)) = faults.iter().find(|(_, id)| id.is_some()) {
            return Err(format!("{fault}: {id:?}"));
        }
        let [first, second] = self.disks.map(|disk| disk.window().ask("stats")["stats"].take());
        if first == second { Ok(self.promised) } else { Err(format!("{first} is not {second}")) }
    }
}

impl Tab {
    fn on(disk: &Disk) -> Tab {
        Tab { window: disk.window(), shown: Value::Null, unsaved: Promises::default() }
    }
}

/// The moves that led to the position shown, asked for while nothing can be written.
fn unsaved_line(window: &mut Window, disk: &Disk, shown: &mut Value) -> Option<String> {
    let was_saved = window.session.is_saved();
    let was_full = std::mem::replace(&mut disk.contents().is_full, true);
    let reply = window.must(json!({ "command": "lines", "limit": 1 }));
    disk.contents().is_full = was_full;
    assert_eq!(was_saved, window.session.is_saved());
    let moves = shown["view"]["moves"].as_u64()? as usize;
    let line = Vec::from_iter(lines_in(&reply)[0].split(' ').take(moves).map(str::to_owned));
    let is_same = reply["game"]["stamp"] == shown["game"]["stamp"];
    *shown = reply;
    is_same.then(|| line.join(" "))
}

/// Each game as history lists it, with its lines.
fn holdings(window: &mut Window) -> BTreeMap<String, (Value, Vec<String>)> {
    let history = window.ask("history")["history"].take();
    let game = |past: &Value| {
        let lines = lines_in(&window.must(json!({ "command": "lines", "game": past["id"] })));
        (past["id"].as_str().unwrap().to_owned(), (past.clone(), lines))
    };
    history.as_array().unwrap().iter().map(game).collect()
}

fn live(seed: u64, merge: Merge) -> Result<Promises, String> {
    let mut life = Life::new(seed, merge);
    (0..STEPS).for_each(|_| life.step());
    life.end()
}

#[test]
fn every_move_survives_no_loss_is_invented_and_devices_agree() {
    let lives = std::env::var("YUKON_LIVES").map_or(20, |count| count.parse().unwrap());
    let mut totals = [0; 4];
    for seed in 0..lives {
        let kept = live(seed, Merge::Ours).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        for (total, count) in totals.iter_mut().zip([
            kept.lines.len(),
            kept.losses.len(),
            kept.wins.len(),
            kept.puzzles.len(),
        ]) {
            *total += count;
        }
    }
    println!("moves, losses, wins and puzzles checked: {totals:?}");
    assert!(totals.iter().all(|&total| total >= 10), "{totals:?}");
}

#[test]
fn the_simulation_finds_the_moves_that_the_first_releases_merge_lost() {
    let mut faults = (0..60).filter_map(|seed| live(seed, Merge::LaterCopyWins).err());
    assert!(faults.any(|fault| fault.starts_with("a move is gone")));
}
