//! The game's documents as files, each replaced whole or not at all.

use std::fs::{self, DirEntry, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, mem, process, thread};

use etcetera::BaseStrategy;
use yukon_session::{Durability, Storage};

use super::lock::Lock;
use super::replace;

pub const SETTINGS: &str = "settings.json";
/// Far above any document, of which the largest is the index of all games.
const MOST_BYTES: u64 = 128 << 20;
const WORTH_A_THREAD: usize = 1000;

pub struct Files {
    data: PathBuf,
    settings: PathBuf,
    lock: Lock,
    unsynced: Vec<PathBuf>,
}

impl Files {
    /// The platform's folders, or `YUKON_HOME`.
    pub fn of_user() -> Files {
        // Under a limit on file size, a write should fail rather than end the program.
        #[cfg(unix)]
        {
            static ONCE: std::sync::Once = std::sync::Once::new();
            let ignore = |signal| drop(signal_hook::flag::register(signal, Default::default()));
            ONCE.call_once(|| ignore(signal_hook::consts::SIGXFSZ));
        }
        let chosen = env::var_os("YUKON_HOME").filter(|home| !home.is_empty());
        match (chosen, etcetera::choose_base_strategy()) {
            (None, Ok(base)) => {
                Files::new(base.data_dir().join("yukon"), base.config_dir().join("yukon"))
            }
            (chosen, _) => {
                let home = PathBuf::from(chosen.unwrap_or(".yukon".into()));
                Files::new(home.clone(), home)
            }
        }
    }

    fn new(data: PathBuf, settings: PathBuf) -> Files {
        Files { lock: Lock::new(data.clone()), data, settings, unsynced: Vec::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let mut path = if is_settings(name) { &self.settings } else { &self.data }.clone();
        // Part by part, since Windows does not take `/` in every kind of path.
        path.extend(name.split('/'));
        path
    }

    /// What `describe` makes of each document in a folder, given its full name.
    fn survey<T>(
        &self,
        folder: &str,
        describe: impl Fn(String, DirEntry) -> T,
    ) -> Result<Vec<T>, String> {
        let mut found = Vec::new();
        let mut entries = Vec::from_iter(unless_absent(fs::read_dir(self.path(folder)))?);
        if folder.is_empty() && self.settings != self.data {
            entries.extend(fs::read_dir(&self.settings));
        }
        for entry in entries.into_iter().flatten() {
            let entry = entry.map_err(cause)?;
            match entry.file_name().to_str() {
                Some(name) if replace::is_temporary(name) => replace::remove_if_abandoned(&entry),
                Some(name) if folder.is_empty() => found.push(describe(name.to_owned(), entry)),
                Some(name) => found.push(describe([folder, name].join("/"), entry)),
                None => {}
            }
        }
        Ok(found)
    }
}

impl Storage for Files {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name);
        unless_absent(fs::metadata(&path).and_then(|facts| match facts.len() {
            // Reading a pipe or a device might never end.
            _ if !facts.is_file() => Err(io::Error::other("not a file")),
            ..=MOST_BYTES => fs::read(&path),
            _ => Err(ErrorKind::FileTooLarge.into()),
        }))
    }

    fn write(&mut self, name: &str, content: &[u8], durability: Durability) -> Result<(), String> {
        let path = self.path(name);
        // A power cut may empty an unsynced file, so only a new one can take that risk.
        let durability = if path.symlink_metadata().is_ok() { Durability::Now } else { durability };
        replace::replace(&path, content, durability).map_err(cause)?;
        self.unsynced.extend((durability == Durability::AtSync).then_some(path));
        Ok(())
    }

    fn sync(&mut self) -> Result<(), String> {
        sync_all(&mem::take(&mut self.unsynced)).map_err(cause)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        unless_absent(fs::remove_file(self.path(name))).map(drop)
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        self.survey(folder, |name, _| name)
    }

    fn fingerprints(&mut self, folder: &str) -> Result<Vec<(String, u64)>, String> {
        let entries = self.survey(folder, |name, entry| (name, entry))?;
        let (first, second) = entries.split_at(entries.len() / 2);
        // Asking after each file is much of what statistics cost, so a second thread takes half.
        let prints = thread::scope(|scope| {
            let helper = (first.len() >= WORTH_A_THREAD)
                .then(|| thread::Builder::new().spawn_scoped(scope, || fingerprints(first)).ok());
            let later = fingerprints(second);
            let earlier = helper.flatten().and_then(|helper| helper.join().ok());
            earlier.unwrap_or_else(|| fingerprints(first)).into_iter().chain(later)
        });
        Ok(entries.into_iter().map(|(name, _)| name).zip(prints).collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let path = replace::follow_links(&self.path(name));
        let mut names = (1..1000).map(|number| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|aside| !aside.exists());
        let aside =
            aside.unwrap_or_else(|| path.with_extension(format!("damaged-by-{}", process::id())));
        fs::rename(path, &aside).map_err(cause)?;
        Ok(aside.display().to_string())
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    fn try_lock(&mut self) -> Result<bool, String> {
        self.lock.try_hold().map_err(cause)
    }

    fn unlock(&mut self) {
        self.lock.release();
    }

    fn reader(&self) -> Box<dyn Storage> {
        Box::new(Files::new(self.data.clone(), self.settings.clone()))
    }

    fn late_failure(&self) -> Option<String> {
        None
    }
}

/// The settings, or a copy that lies beside them.
fn is_settings(name: &str) -> bool {
    name.starts_with("settings")
}

fn fingerprints(entries: &[(String, DirEntry)]) -> Vec<u64> {
    let of_entry = |(_, entry): &(String, DirEntry)| {
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        let facts = if is_link { fs::metadata(entry.path()) } else { entry.metadata() };
        facts.map_or(0, fingerprint)
    };
    entries.iter().map(of_entry).collect()
}

fn fingerprint(facts: Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (facts.len(), facts.modified().ok()).hash(&mut hasher);
    // Each save is a new file, which tells two saves within one tick of the clock apart.
    #[cfg(unix)]
    std::os::unix::fs::MetadataExt::ino(&facts).hash(&mut hasher);
    hasher.finish()
}

fn sync_all(paths: &[PathBuf]) -> io::Result<()> {
    let mut folders: Vec<&Path> = paths.iter().map(|path| replace::folder_of(path)).collect();
    folders.sort_unstable();
    folders.dedup();
    #[cfg(target_os = "linux")]
    if paths.len() > 16 {
        return folders.iter().try_for_each(|folder| Ok(rustix::fs::syncfs(File::open(folder)?)?));
    }
    for path in paths {
        // Windows syncs only a file that is open for writing.
        match File::options().write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            file => file?.sync_data()?,
        }
    }
    folders.into_iter().try_for_each(replace::sync_folder)
}

fn unless_absent<T>(result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some).map_err(cause),
    }
}

/// The system's words for an error, without its number or the full stop that Windows adds.
pub fn cause(error: io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests;
