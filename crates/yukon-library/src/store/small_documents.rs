//! The small documents, such as the settings: flat objects, changed a field at a time, so that a
//! field that this release does not know is never erased. Like a game, each is the merge of its
//! file, its spare and conflict copies, and what this window has not saved yet.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::documents::{Documents, Failure, Unusable, is_conflict_copy};
use crate::{Durability, cut_json};

pub type Fields = Map<String, Value>;

/// A kind of small document.
pub struct Kind {
    /// Its file's name, without `.json`.
    pub name: &'static str,
    /// Raising it needs a migration, and a new sample in the tests.
    pub version: u64,
    /// Brings fields of this or an earlier version into today's form.
    pub migrate: fn(u64, &mut Fields),
    /// Whether a field may have this value. An unknown field may have any.
    pub allows: fn(&str, &Value) -> bool,
    /// Takes in another device's copy.
    pub merge: fn(&mut Fields, Fields),
    pub holds: Holds,
    /// What its file lists even when nothing was chosen, for those who edit it.
    pub defaults: fn() -> Fields,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// What only ever grows, so that every change is a merge.
    Results,
    /// Results that can be worked out again, so that losing them is no trouble.
    Cache,
    /// What a later change replaces.
    Choices,
}

impl Kind {
    fn file(&self) -> String {
        format!("{}.json", self.name)
    }

    fn apply(&self, fields: &mut Fields, changes: Fields) {
        match self.holds {
            Holds::Choices => fields.extend(changes),
            Holds::Results | Holds::Cache => (self.merge)(fields, changes),
        }
    }
}

/// All that storage has of one document.
#[derive(Default)]
struct Copies {
    /// What the file itself holds, unless it cannot be used.
    filed: Option<Fields>,
    merged: Fields,
    /// The changes that the spare copies hold, and their names.
    spared: Fields,
    spares: Vec<String>,
    conflicts: Vec<String>,
    damaged: Vec<String>,
}

#[derive(Default)]
pub(super) struct SmallDocuments {
    /// The changes that storage has not taken yet. Mending a document is an empty one.
    unsaved: BTreeMap<&'static str, (&'static Kind, Fields)>,
    /// What stands in for a document while it cannot be read.
    last_read: BTreeMap<&'static str, Fields>,
}

impl SmallDocuments {
    /// A document's sound fields with our changes, and whether it could be read.
    pub fn read(&mut self, documents: &mut Documents, kind: &'static Kind) -> (Fields, bool) {
        let copies = gather(documents, kind);
        let is_readable = copies.filed.is_some();
        let has_others = [&copies.spares, &copies.conflicts, &copies.damaged].map(Vec::is_empty);
        if is_readable && has_others != [true; 3] {
            self.change(kind, Fields::new());
        }
        let known = self.last_read.entry(kind.name).or_default();
        if is_readable {
            known.clear();
        }
        kind.apply(known, copies.merged);
        let mut fields = known.clone();
        if let Some((_, changes)) = self.unsaved.get(kind.name) {
            kind.apply(&mut fields, changes.clone());
        }
        (fields, is_readable)
    }

    pub fn change(&mut self, kind: &'static Kind, changes: Fields) {
        kind.apply(&mut self.unsaved.entry(kind.name).or_insert((kind, Fields::new())).1, changes);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved
            .values()
            .all(|(kind, changes)| kind.holds == Holds::Cache || changes.is_empty())
    }

    /// Stores the changes. Those that storage refuses wait for the next request.
    pub fn store(&mut self, documents: &mut Documents) -> Result<(), Failure> {
        let mut outcome = Ok(());
        self.unsaved.retain(|_, (kind, changes)| {
            let stored = store(documents, kind, changes);
            if let Err(failure) = &stored
                && kind.holds != Holds::Cache
            {
                outcome = Err(failure.clone());
            }
            !matches!(stored, Ok(true))
        });
        outcome
    }
}

/// It is false if the changes must wait until the document can be read.
fn store(documents: &mut Documents, kind: &Kind, changes: &mut Fields) -> Result<bool, Failure> {
    // Where nobody can take the lock, nobody would ever fold a spare copy in.
    let has_turn = documents.try_lock() != Some(false);
    let mut copies = gather(documents, kind);
    let filed = has_turn.then(|| write_file(documents, kind, &mut copies, changes));
    documents.unlock();
    match filed {
        Some(Ok(Ok(()))) => copies.spares.append(&mut copies.conflicts),
        Some(Ok(Err(failure))) if kind.holds != Holds::Results => return Err(failure),
        Some(Err(Unusable)) if kind.holds != Holds::Results => return Ok(false),
        _ if changes.is_empty() => return Ok(true),
        filed => {
            kind.apply(&mut copies.spared, changes.clone());
            let spare = documents.write_spare(kind.name, &written(kind, &copies.spared));
            spare.map_err(|failure| filed.and_then(|it| it.ok()?.err()).unwrap_or(failure))?;
        }
    }
    copies.spares.iter().for_each(|name| documents.remove_copy(name));
    Ok(true)
}

fn write_file(
    documents: &mut Documents,
    kind: &Kind,
    copies: &mut Copies,
    changes: &mut Fields,
) -> Result<Result<(), Failure>, Unusable> {
    let (file, filed) = (kind.file(), copies.filed.as_ref().ok_or(Unusable)?);
    kind.apply(&mut copies.merged, changes.clone());
    if copies.merged == *filed && copies.damaged.is_empty() {
        return Ok(Ok(()));
    }
    for (name, value) in (kind.defaults)() {
        copies.merged.entry(name).or_insert(value);
    }
    for name in &copies.damaged {
        match kind.holds {
            Holds::Cache => documents.remove_copy(name),
            _ => documents.set_aside(name, None)?,
        }
        // Its sound fields now live here alone, until the file is written.
        changes.clone_from(&copies.merged);
    }
    let durability = if kind.holds == Holds::Cache { Durability::AtSync } else { Durability::Now };
    Ok(documents.write(&file, &written(kind, &copies.merged), durability))
}

fn gather(documents: &mut Documents, kind: &Kind) -> Copies {
    let mut copies = Copies::default();
    let (spares, mut conflicts) = (documents.spares_of(kind.name), documents.copies_of(kind.name));
    // A copy that the player made of their choices is no wish to have them back.
    conflicts.retain(|name| kind.holds != Holds::Choices || is_conflict_copy(name));
    let mut load = |name: &str| {
        let (fields, is_sound) = load(documents, kind, name).ok()?;
        copies.damaged.extend((!is_sound).then(|| name.to_owned()));
        Some(fields)
    };
    // Spares go first: one that is folded in meanwhile is then found in the file.
    for name in spares {
        let Some(fields) = load(&name) else { continue };
        kind.apply(&mut copies.spared, fields);
        copies.spares.push(name);
    }
    copies.filed = load(&kind.file());
    copies.merged = copies.filed.clone().unwrap_or_default();
    for name in conflicts {
        let Some(fields) = load(&name) else { continue };
        (kind.merge)(&mut copies.merged, fields);
        copies.conflicts.push(name);
    }
    kind.apply(&mut copies.merged, copies.spared.clone());
    copies
}

/// A copy's sound fields, and whether those are all.
fn load(documents: &mut Documents, kind: &Kind, name: &str) -> Result<(Fields, bool), Unusable> {
    let Some(content) = documents.read(name)? else { return Ok((Fields::new(), true)) };
    let (mut fields, is_whole) = match parse(&content) {
        Some(fields) => (fields, true),
        None => {
            (cut_json::sound_part(&content).and_then(|it| parse(&it)).unwrap_or_default(), false)
        }
    };
    let version = fields.remove("version").map_or(Some(1), |version| version.as_u64());
    if version > Some(kind.version) {
        return Err(documents.leave_to_later_release(name));
    }
    (kind.migrate)(version.unwrap_or(kind.version), &mut fields);
    let count = fields.len();
    fields.retain(|name, value| (kind.allows)(name, value));
    let is_sound = is_whole && version.is_some() && fields.len() == count;
    Ok((fields, is_sound))
}

/// Reads JSON as an editor may leave it, with comments and trailing commas.
fn parse(content: &[u8]) -> Option<Fields> {
    let mut text = yukon_typed::decode(content).into_owned() + "\n";
    json_strip_comments::strip(&mut text).ok()?;
    serde_json::from_str(&text).ok()
}

fn written(kind: &Kind, fields: &Fields) -> String {
    #[derive(serde::Serialize)]
    struct Versioned<'a> {
        version: u64,
        #[serde(flatten)]
        fields: &'a Fields,
    }
    serde_json::to_string(&Versioned { version: kind.version, fields }).unwrap_or_default()
}

/// A struct's fields.
pub(super) fn fields_of(value: impl serde::Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Fields::new(),
    }
}

/// The struct that sound fields make.
pub fn from_fields<T: serde::de::DeserializeOwned + Default>(fields: Fields) -> T {
    serde_json::from_value(Value::Object(fields)).unwrap_or_default()
}

/// Whether a struct whose fields all have defaults can take this one.
pub(super) fn fits<T: serde::de::DeserializeOwned>(name: &str, value: &Value) -> bool {
    serde_json::from_value::<T>(serde_json::json!({ name: value })).is_ok()
}
