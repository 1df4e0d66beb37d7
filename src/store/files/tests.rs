use std::thread;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::*;

const GAME: &str = "games/1.json";

fn files_in(home: &TempDir) -> Files {
    Files::new(home.path().join("data"), home.path().join("settings"))
}

fn names_in(folder: PathBuf) -> Vec<String> {
    let name = |entry: io::Result<DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    fs::read_dir(folder).unwrap().map(name).collect()
}

#[test]
fn writers_without_the_lock_never_mix_their_contents() {
    let home = TempDir::new().unwrap();
    thread::scope(|scope| {
        for byte in 1..=4 {
            let mut files = files_in(&home);
            scope.spawn(move || {
                for _ in 0..10 {
                    // Windows may refuse one of two renames at once, and the game then tries again.
                    let written =
                        files.write(GAME, &vec![byte; usize::from(byte) << 14], Durability::Now);
                    assert!(written.is_ok() || cfg!(windows), "{written:?}");
                    let Ok(Some(content)) = files.read(GAME) else { continue };
                    assert_eq!(content, vec![content[0]; usize::from(content[0]) << 14]);
                }
            });
        }
    });
    assert_eq!(names_in(home.path().join("data/games")), ["1.json"]);
}

#[test]
fn a_failed_write_leaves_no_draft() {
    let home = TempDir::new().unwrap();
    let mut files = files_in(&home);
    fs::create_dir_all(files.path(GAME).join("in the way")).unwrap();
    assert!(files.write(GAME, b"{}", Durability::Now).is_err() && files.read(GAME).is_err());
    assert_eq!(names_in(files.path("games")), ["1.json"]);
}

#[test]
fn drafts_are_never_listed_and_old_ones_are_cleared_away() {
    let home = TempDir::new().unwrap();
    let mut files = files_in(&home);
    let left = files.path("games/.yukon-draft-1");
    fs::create_dir_all(files.path("games")).and_then(|()| fs::write(&left, "{")).unwrap();
    assert_eq!(files.list("games"), Ok(Vec::new()));
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    File::options().write(true).open(&left).unwrap().set_modified(yesterday).unwrap();
    files.list("games").unwrap();
    assert!(!left.exists());
}

#[test]
fn a_fingerprint_changes_with_its_document_alone() {
    let home = TempDir::new().unwrap();
    let mut files = files_in(&home);
    let mut after_writing = |name, content: &[u8]| {
        files.write(name, content, Durability::AtSync).and_then(|()| files.sync()).unwrap();
        let mut listed = files.fingerprints("games").unwrap().into_iter();
        listed.find(|(name, _)| name == GAME).unwrap().1
    };
    let first = after_writing(GAME, b"one");
    assert_eq!(after_writing("games/2.json", b"one"), first);
    assert_ne!(after_writing(GAME, b"three"), first);
}

#[cfg(unix)]
#[test]
fn a_link_and_its_files_permissions_outlast_every_kind_of_change() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = TempDir::new().unwrap();
    let mut files = files_in(&home);
    let (link, real) = (files.path(SETTINGS), home.path().join("dotfiles/yukon.json"));
    fs::create_dir(home.path().join("settings")).unwrap();
    symlink("../second-link", &link).unwrap();
    symlink(&real, home.path().join("second-link")).unwrap();

    files.write(SETTINGS, b"first", Durability::Now).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    files.write(SETTINGS, b"second", Durability::AtSync).unwrap();
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read(files.set_aside(SETTINGS).unwrap()).unwrap(), b"second");
    files.write(SETTINGS, b"third", Durability::Now).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(real).unwrap(), b"third");
}
