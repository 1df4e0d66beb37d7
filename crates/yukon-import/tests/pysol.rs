//! PySolFC's saved games, whole, damaged and hostile.

mod samples;

use samples::{open, sample};
use yukon_core::{Deal, Record};
use yukon_import::{ImportError, Location, Warning};

const FRESH: &str = "pysol-yukon-1-fresh.pso";
const MIDGAME: &str = "pysol-yukon-12345678901234567890-midgame.pso";
const NAME: &[u8] = b"\x8c\x07PySolFC.";

fn offset_of(file: &[u8], part: &[u8]) -> usize {
    file.windows(part.len()).position(|window| window == part).unwrap()
}

/// A sample in which the byte after `part` is `byte`.
fn patched(name: &str, part: &[u8], byte: u8) -> Vec<u8> {
    let mut file = sample(name);
    let index = offset_of(&file, part) + part.len();
    file[index] = byte;
    file
}

fn midgame() -> Record {
    let moves = "QD-KC 2S-F TS-JD 4H-5C 9S-TD 8H-9S 8S-9D 2C-3H JD-QS 2D-3S JH-QC 2D-F";
    format!("Deal: pysol:12345678901234567890\nMoves: {moves}").parse().unwrap()
}

#[test]
fn saves_give_their_deal_and_moves_in_every_protocol() {
    let fresh = Record::new("pysol:1".parse::<Deal>().unwrap());
    for (name, record) in [
        (FRESH, fresh.clone()),
        ("protocol-1-fresh.pso", fresh),
        (MIDGAME, midgame()),
        ("protocol-1-midgame.pso", midgame()),
        ("protocol-2-midgame.pso", midgame()),
    ] {
        let game = open(sample(name)).unwrap();
        assert_eq!((game.record, game.undone, game.warnings), (record, vec![], vec![]), "{name}");
    }
}

#[test]
fn an_ms_number_saved_without_its_mark_is_known_by_its_cards() {
    let game = open(sample("pysol-2016-ms40000.pso")).unwrap();
    assert_eq!(game.record.start().deal(), "pysol:ms40000".parse().ok());
    assert_eq!(game.warnings, []);
    let other = open(patched("pysol-2016-ms40000.pso", b"\x8a\x03", 0x41)).unwrap();
    assert_eq!(other.warnings, [Warning::NotTheDeal("pysol:40001".parse().unwrap())]);
}

#[test]
fn turns_past_the_index_can_be_redone() {
    let mut game = open(sample("protocol-5-undone.pso")).unwrap();
    assert_eq!((game.record.moves().len(), &game.warnings[..]), (6, &[][..]));
    game.undone.iter().for_each(|&step| game.record.push(step).unwrap());
    assert_eq!(game.record, midgame());
}

#[test]
fn another_game_is_refused_by_name() {
    for (id, name) in [(2, "Klondike"), (27, "Odessa"), (250, "PySolFC #250")] {
        let file = patched(FRESH, b"K\x01.\x80\x05K", id);
        assert_eq!(open(file), Err(ImportError::OtherGame(name.to_owned())));
    }
}

#[test]
fn a_wrong_deal_number_is_dropped_with_a_warning() {
    let game = open(patched(FRESH, b"\x8a\x7e", 2)).unwrap();
    assert_eq!(game.record.start().deal(), None);
    assert_eq!(game.warnings, [Warning::NotTheDeal("pysol:2".parse().unwrap())]);
}

#[test]
fn damaged_moves_leave_the_saved_position() {
    let game = open(patched(MIDGAME, b"ncards\x94K", 3)).unwrap();
    assert_eq!(game.record, Record::new(midgame().position().layout()));
    assert!(matches!(game.warnings[..], [Warning::PositionOnly { .. }]));
}

#[test]
fn a_cut_anywhere_is_reported_and_never_changes_the_position() {
    let (file, whole) = (sample(MIDGAME), midgame());
    for length in (30..file.len()).step_by(5) {
        let cut = ImportError::CutShort { at: Location::Byte(length) };
        match open(&file[..length]) {
            Err(error) => assert_eq!(error, cut),
            Ok(game) => {
                assert_eq!(game.record.position(), whole.position());
                let (Warning::Partial { cause, .. } | Warning::PositionOnly { cause }) =
                    &game.warnings[0]
                else {
                    panic!("{:?}", game.warnings);
                };
                assert_eq!(cause, &cut);
            }
        }
    }
}

#[test]
fn a_changed_byte_is_reported_or_leaves_the_game_alone() {
    let (file, whole) = (sample("protocol-2-midgame.pso"), midgame());
    for (index, bit) in (30..file.len()).flat_map(|index| [(index, 1), (index, 2)]) {
        let mut changed = file.clone();
        changed[index] ^= bit;
        if let Ok(game) = open(changed) {
            let is_same =
                (game.record.moves(), game.record.position()) == (whole.moves(), whole.position());
            assert!(is_same || !game.warnings.is_empty(), "byte {index}");
        }
    }
}

#[test]
fn a_call_is_only_data() {
    let mut file = sample(FRESH);
    let index = offset_of(&file, b"\x80\x05K\x00.");
    file.splice(index..index + 5, *b"csys\nexit\n(K\x01tR.");
    assert_eq!(open(file), open(sample(FRESH)));
}

#[test]
fn deep_or_vast_pickles_are_refused() {
    for hostile in [
        [&b"]"[..], &b"\x85".repeat(100)].concat(),
        b"(".repeat(1_000_000),
        b"]".repeat(1_000_000),
        [&b"]"[..], &b"]a".repeat(1_100_000)].concat(),
        [&b"N"[..], &b"\x94".repeat(1_100_000)].concat(),
    ] {
        assert_eq!(open([NAME, &hostile].concat()), Err(ImportError::TooLarge));
    }
}

#[test]
fn stated_sizes_reserve_no_memory() {
    let vast_string = open([NAME, b"X\xff\xff\xff\xff"].concat());
    assert_eq!(vast_string, Err(ImportError::CutShort { at: Location::Byte(15) }));
    let vast_key = open([NAME, b"Nr\xff\xff\xff\xff."].concat()).unwrap_err();
    let message = "The file is damaged at byte 11: \"72 ff ff ff\" does not belong there.";
    assert_eq!(vast_key.to_string(), message);
}

#[test]
fn turns_multiplied_through_the_memo_are_refused() {
    let fresh = sample(FRESH);
    let position = &fresh[..offset_of(&fresh, b"\x80\x05\x89.") + 4];
    let flip = b"cm\nAFlipMove\n)R}U\x08stack_idK\x05sbq\x01";
    let turn = [&b"]("[..], flip, &b"h\x01".repeat(9000), b"eq\x02"].concat();
    let turns = [&b"]("[..], &turn, &b"h\x02".repeat(9000), b"e"].concat();
    let moves = [&b"cm\nGameMoves\n)R}(U\x05indexK\x00U\x07history"[..], &turns, b"ub."].concat();
    assert_eq!(open([position, &moves].concat()), Err(ImportError::TooLarge));
}
