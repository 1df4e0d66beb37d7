//! Lists the files in `locales/`, so that adding a language means adding one file.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = BTreeMap::<String, String>::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        if let Some(code) = name.strip_suffix(".ftl") {
            languages.insert(code.to_owned(), fs::read_to_string(&path)?);
        }
    }
    let table = format!("&{:?}", Vec::from_iter(languages));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), table)?)
}
