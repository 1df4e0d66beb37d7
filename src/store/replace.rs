//! A file's next content, written beside it and then renamed over it.

use std::fs::{self, DirEntry, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use yukon_session::Durability;

const PREFIX: &str = ".yukon-draft-";
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
const MOST_LINKS: usize = 40;

/// Replaces a file, or the one that it links to, wholly or not at all.
pub fn replace(path: &Path, content: &[u8], durability: Durability) -> io::Result<()> {
    let target = follow_links(path);
    let temporary = target.with_file_name(format!("{PREFIX}{:x}", RandomState::new().hash_one(0)));
    let file = File::create_new(&temporary).or_else(|_| {
        create_folder(folder_of(&target))?;
        File::create_new(&temporary)
    })?;
    let replaced =
        fill(file, &target, content, durability).and_then(|()| rename(&temporary, &target));
    replaced.inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    if durability == Durability::Now { sync_folder(folder_of(&target)) } else { Ok(()) }
}

/// It closes the file, since some of Windows's file systems rename no open file.
fn fill(
    mut temporary: File,
    target: &Path,
    content: &[u8],
    durability: Durability,
) -> io::Result<()> {
    if cfg!(unix)
        && let Ok(old) = fs::metadata(target)
    {
        // Some file systems have no permissions to keep.
        let _ = temporary.set_permissions(old.permissions());
    }
    temporary.write_all(content)?;
    if durability == Durability::Now { temporary.sync_data() } else { Ok(()) }
}

fn rename(temporary: &Path, target: &Path) -> io::Result<()> {
    // Windows refuses while a virus scanner or an indexer has either file open, which is brief.
    let mut retries = 0..if cfg!(windows) { 4 } else { 0 };
    loop {
        match fs::rename(temporary, target) {
            Err(_) if retries.next().is_some() => thread::sleep(Duration::from_millis(5)),
            renamed => return renamed,
        }
    }
}

pub fn is_temporary(name: &str) -> bool {
    name.starts_with(PREFIX)
}

/// Clears away a temporary file that a crash left. A recent one may still be another copy's.
pub fn remove_if_abandoned(temporary: &DirEntry) {
    let written = temporary.metadata().and_then(|facts| facts.modified());
    if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)) {
        let _ = fs::remove_file(temporary.path());
    }
}

/// Where a path leads, even if nothing is there yet. Replacing that keeps the link.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(next);
    }
    path
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    sync_folder(folder_of(folder))
}

/// Makes a folder's names durable, where the system has a way. Windows has none, and journals them.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
