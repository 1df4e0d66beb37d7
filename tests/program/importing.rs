//! Moving in from KPat and PySolFC.

use std::fs;

use crate::home::{Home, feed};

const KPAT: &str = "[Scores]\ntotal10=9\nwon10=4\n";
const FLATPAK: &str = ".var/app/org.kde.kpat/config/kpatrc";
const PYSOL: &[u8] = include_bytes!("../../crates/yukon-import/tests/data/pysol-statistics.dat");
/// The same games, and three of a second player's.
const PYSOL_LATER: &[u8] =
    include_bytes!("../../crates/yukon-import/tests/data/protocol-2-statistics.dat");

fn install(home: &Home, path: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(home.path().join(path).parent().unwrap()).unwrap();
    home.file(path, content);
}

#[test]
fn kpat_is_found_however_it_was_installed() {
    for path in [
        ".config/kpatrc",
        FLATPAK,
        "snap/kpat/current/.config/kpatrc",
        "Library/Preferences/kpatrc",
        "AppData/Local/kpatrc",
        "AppData/Local/Packages/KDEe.V.KPatience_7vt06qxq7ptv8/LocalCache/Local/kpatrc",
    ] {
        let home = Home::new();
        install(&home, path, KPAT);
        assert!(home.ask("import --kpat", "").contains("9 played, 4 won"), "{path}");
    }
}

#[test]
fn pysolfc_is_found_however_it_was_installed_and_counts_once() {
    for folder in
        [".PySolFC", ".var/app/io.sourceforge.pysolfc.PySolFC/.PySolFC", "AppData/Roaming/PySolFC"]
    {
        let home = Home::new();
        install(&home, &format!("{folder}/statistics.dat"), PYSOL);
        assert!(home.ask("import --pysol", "").contains("7 played, 3 won"), "{folder}");
        assert!(home.ask("import --pysol", "").contains("counted already"));
        let stats = home.json("stats");
        let figures = ["played", "won", "best_streak", "fewest_moves", "played_in_pysol"];
        assert_eq!(figures.map(|name| stats[name].clone()), [7, 3, 1, 92, 7]);
    }
}

#[test]
fn totals_travel_in_backups_and_their_order_never_matters() {
    let elsewhere = Home::new();
    let told = elsewhere.run("import -", PYSOL_LATER);
    assert!(String::from_utf8_lossy(&told.stderr).contains("2 players"));
    let backup = elsewhere.ask("export --format history", "");
    let (kpat, backup) = (KPAT.as_bytes(), backup.as_bytes());
    for files in [[kpat, PYSOL, backup], [backup, PYSOL, kpat], [backup, kpat, PYSOL_LATER]] {
        let home = Home::new();
        files.iter().for_each(|file| assert!(home.run("import -", file).status.success()));
        assert_eq!(home.played_and_won(), [9 + 10, 4 + 5]);
    }
}

#[test]
fn version_1_of_pysolfcs_stored_totals_opens() {
    let home = Home::new();
    let stored = r#"{"version":1,"played":7,"won":3,"best_streak":1,"fewest_moves":92}"#;
    install(&home, "yukon/pysol-statistics.json", stored);
    assert_eq!(home.played_and_won(), [7, 3]);
}

#[test]
fn the_systems_variables_move_kpats_folder() {
    for variable in ["XDG_CONFIG_HOME", "LOCALAPPDATA"] {
        let home = Home::new();
        install(&home, "moved/kpatrc", KPAT);
        let mut command = home.command("import --kpat");
        feed(command.env(variable, home.path().join("moved")).spawn().unwrap(), "");
        assert_eq!(home.played_and_won(), [9, 4], "{variable}");
    }
}

#[test]
fn of_several_installs_the_largest_counts_and_a_damaged_one_is_named() {
    let home = Home::new();
    install(&home, ".config/kpatrc", "[Scores]\ntotal10=many\n");
    install(&home, FLATPAK, KPAT);
    install(&home, "Library/Preferences/kpatrc", "[Scores]\ntotal10=2\nwon10=1\n");
    let output = home.run("import --kpat", "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("kpatrc: The file is damaged"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("the one with the most games counts"));
    assert_eq!(home.played_and_won(), [9, 4]);
}

#[test]
fn with_no_install_the_file_to_look_for_is_named() {
    for (arguments, name) in [("import --kpat", "kpatrc"), ("import --pysol", "statistics.dat")] {
        let output = Home::new().run(arguments, "");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(name));
    }
}

#[test]
fn a_number_as_pysolfc_shows_it_opens_pysolfcs_deal() {
    let home = Home::new();
    for (shown, deal) in [("#00000000000000032001", "pysol:32001"), ("ms40000", "pysol:ms40000")] {
        assert!(home.ask(&format!("export {shown}"), "").contains(&format!("Deal: {deal}\n")));
    }
    let refusal = home.run("show ms0", "").stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("from 1 to 8589934591"));
}
