//! The game's documents as files, each replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, process};

use etcetera::BaseStrategy;
use yukon_core::MAX_INPUT_BYTES;
use yukon_game::Storage;

use super::Lock;

pub const SETTINGS: &str = "settings.json";

pub struct Files {
    data: PathBuf,
    settings: PathBuf,
}

impl Files {
    /// The platform's folders, or `YUKON_HOME`.
    pub fn of_user() -> Files {
        // Under a limit on file size, a write should fail rather than end the program.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        let chosen = env::var_os("YUKON_HOME").filter(|home| !home.is_empty());
        match (chosen, etcetera::choose_base_strategy()) {
            (None, Ok(base)) => Files {
                data: base.data_dir().join("yukon"),
                settings: base.config_dir().join("yukon"),
            },
            (chosen, _) => {
                let home = PathBuf::from(chosen.unwrap_or(".yukon".into()));
                Files { data: home.clone(), settings: home }
            }
        }
    }

    pub fn lock(&self) -> Lock {
        Lock { folder: self.data.clone() }
    }

    fn path(&self, name: &str) -> PathBuf {
        if name == SETTINGS { &self.settings } else { &self.data }.join(name)
    }
}

impl Storage for Files {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let read = |file: File| {
            let mut content = Vec::with_capacity(4096);
            file.take(MAX_INPUT_BYTES as u64).read_to_end(&mut content).map(|_| content)
        };
        unless_absent(File::open(self.path(name)).and_then(read))
    }

    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), String> {
        let path = self.path(name);
        // A fixed name, so that the next save clears away what a crash left.
        let draft = path.with_extension("draft");
        let written = write_through(&draft, &path, content);
        written.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(cause)
    }

    fn list(&mut self, folder: &str) -> Result<Vec<String>, String> {
        let entries =
            unless_absent(fs::read_dir(self.path(folder)))?.into_iter().flatten().flatten();
        Ok(entries.map(|entry| format!("{folder}/{}", entry.file_name().display())).collect())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let path = self.path(name);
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
}

fn write_through(draft: &Path, path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = File::create(draft)?;
    file.write_all(content)?;
    file.sync_data()?;
    fs::rename(draft, path)
}

fn unless_absent<T>(result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some).map_err(cause),
    }
}

/// The system's words for an error, without its number.
pub fn cause(error: io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
