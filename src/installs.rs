//! Where KPat and PySolFC keep their statistics, however they were installed.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Solitaire {
    Kpat,
    Pysol,
}

impl Solitaire {
    pub fn name(self) -> &'static str {
        match self {
            Solitaire::Kpat => "KPat",
            Solitaire::Pysol => "PySolFC",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Solitaire::Kpat => "kpatrc",
            Solitaire::Pysol => "statistics.dat",
        }
    }

    /// The files of statistics that exist, each once. Every system's folders are tried, since a
    /// home may have been copied from another.
    pub fn statistics_files(self, home: &Path) -> Vec<PathBuf> {
        let folders = match self {
            Solitaire::Kpat => kpat_folders(home),
            Solitaire::Pysol => pysol_folders(home),
        };
        let mut files = Vec::from_iter(folders.iter().map(|folder| folder.join(self.file_name())));
        let mut seen = Vec::new();
        files.retain(|file| {
            let real = file.canonicalize().unwrap_or_else(|_| file.clone());
            let is_new = !seen.contains(&real);
            seen.push(real);
            is_new && file.exists()
        });
        files
    }
}

fn kpat_folders(home: &Path) -> Vec<PathBuf> {
    let windows = named_folder("LOCALAPPDATA").unwrap_or_else(|| under(home, "AppData/Local"));
    // The Microsoft Store gives each of KDE's programs a folder, not always under its own name.
    let store = windows.join("Packages").read_dir().into_iter().flatten().flatten();
    let store =
        store.filter(|package| package.file_name().to_string_lossy().starts_with("KDEe.V."));
    let mut folders = vec![
        named_folder("XDG_CONFIG_HOME").unwrap_or_else(|| home.join(".config")),
        under(home, ".var/app/org.kde.kpat/config"),
        under(home, "snap/kpat/current/.config"),
        under(home, "Library/Preferences"),
        windows,
    ];
    folders.extend(store.map(|package| under(&package.path(), "LocalCache/Local")));
    folders
}

fn pysol_folders(home: &Path) -> Vec<PathBuf> {
    let windows = named_folder("APPDATA").unwrap_or_else(|| under(home, "AppData/Roaming"));
    vec![
        home.join(".PySolFC"),
        under(home, ".var/app/io.sourceforge.pysolfc.PySolFC/.PySolFC"),
        windows.join("PySolFC"),
    ]
}

fn named_folder(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute())
}

/// Joins with the system's own separator, since the path is shown.
fn under(folder: &Path, names: &str) -> PathBuf {
    names.split('/').fold(folder.to_owned(), |path, name| path.join(name))
}
