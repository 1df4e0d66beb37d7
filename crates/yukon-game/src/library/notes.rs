//! The small documents, such as the settings: flat objects, changed a field at a time, so that a
//! field that this release does not know is never erased.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::documents::{Documents, Failure, Untouchable};
use crate::lean;

pub(super) type Fields = Map<String, Value>;

/// A kind of small document.
pub(super) struct Kind {
    pub name: &'static str,
    /// Raising it needs a migration, and a new sample in the tests.
    pub version: u64,
    /// Brings the fields of an earlier version up to date.
    pub migrate: fn(u64, &mut Fields),
    /// Whether a field may have this value. An unknown field may have any.
    pub allows: fn(&str, &Value) -> bool,
    /// Whether it can be worked out again, so that losing it is no trouble.
    pub is_expendable: bool,
}

struct Stored {
    fields: Fields,
    is_damaged: bool,
}

#[derive(Default)]
pub(super) struct Notes {
    /// The changes that storage has not taken yet. Mending a damaged document is an empty one.
    unsaved: BTreeMap<&'static str, (&'static Kind, Fields)>,
    /// What stands in for a document while it cannot be read.
    last_read: BTreeMap<&'static str, Fields>,
}

impl Notes {
    /// A document's sound fields with our changes, and whether it could be read.
    pub fn read(&mut self, documents: &mut Documents, kind: &'static Kind) -> (Fields, bool) {
        let stored = load(documents, kind);
        let is_readable = stored.is_ok();
        if let Ok(Stored { fields, is_damaged }) = stored {
            self.last_read.insert(kind.name, fields);
            if is_damaged {
                self.change(kind, Fields::new());
            }
        }
        let mut fields = self.last_read.get(kind.name).cloned().unwrap_or_default();
        fields.extend(self.unsaved.get(kind.name).into_iter().flat_map(|(_, ours)| ours.clone()));
        (fields, is_readable)
    }

    pub fn change(&mut self, kind: &'static Kind, changes: Fields) {
        self.unsaved.entry(kind.name).or_insert((kind, Fields::new())).1.extend(changes);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.values().all(|(kind, changes)| kind.is_expendable || changes.is_empty())
    }

    /// Stores the changes. Those to a document that cannot be read wait until it can.
    pub fn store(&mut self, documents: &mut Documents) -> Result<(), Failure> {
        let mut outcome = Ok(());
        self.unsaved.retain(|_, (kind, changes)| {
            let Ok(mut stored) = load(documents, kind) else { return true };
            if stored.is_damaged
                && !kind.is_expendable
                && documents.set_aside(kind.name, None).is_err()
            {
                return true;
            }
            stored.fields.extend(changes.clone());
            let written = write(documents, kind, &stored.fields);
            if let Err(failure) = &written {
                // The sound fields of a document that was set aside now live here alone.
                if stored.is_damaged {
                    *changes = stored.fields;
                }
                if !kind.is_expendable {
                    outcome = Err(failure.clone());
                }
            }
            written.is_err()
        });
        outcome
    }
}

fn load(documents: &mut Documents, kind: &Kind) -> Result<Stored, Untouchable> {
    let Some(content) = documents.read(kind.name)? else {
        return Ok(Stored { fields: Fields::new(), is_damaged: false });
    };
    let Some(mut fields) = parse(&content) else {
        return Ok(Stored { fields: Fields::new(), is_damaged: true });
    };
    let version = fields.remove("version").map_or(Some(1), |version| version.as_u64());
    if version > Some(kind.version) {
        return Err(documents.leave_to_later_release(kind.name));
    }
    let count = fields.len();
    fields.retain(|name, value| (kind.allows)(name, value));
    let is_damaged = version.is_none() || fields.len() < count;
    (kind.migrate)(version.unwrap_or(kind.version), &mut fields);
    Ok(Stored { fields, is_damaged })
}

/// Reads JSON as an editor may leave it: in any encoding, with comments and trailing commas.
fn parse(content: &[u8]) -> Option<Fields> {
    let mut text = yukon_core::decode(content).ok()?.into_owned() + "\n";
    json_strip_comments::strip(&mut text).ok()?;
    serde_json::from_str(&text).ok()
}

fn write(documents: &mut Documents, kind: &Kind, fields: &Fields) -> Result<(), Failure> {
    #[derive(serde::Serialize)]
    struct Versioned<'a> {
        version: u64,
        #[serde(flatten)]
        fields: &'a Fields,
    }
    let content = serde_json::to_string(&Versioned { version: kind.version, fields });
    match kind.is_expendable {
        true => documents.write_unsynced(kind.name, &content.unwrap_or_default()),
        false => documents.write(kind.name, &content.unwrap_or_default()),
    }
}

/// A struct's fields.
pub(super) fn fields_of(value: impl serde::Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Fields::new(),
    }
}

/// The struct that sound fields make.
pub(super) fn from_fields<T: serde::de::DeserializeOwned + Default>(fields: Fields) -> T {
    serde_json::from_value(Value::Object(fields)).unwrap_or_default()
}

/// Whether a struct whose fields all have defaults can take this one.
pub(super) fn fits<T: serde::de::DeserializeOwned>(name: &str, value: &Value) -> bool {
    let field = lean::collect([(name.to_owned(), value.clone())]);
    serde_json::from_value::<T>(Value::Object(field)).is_ok()
}
