//! Reading a line of the protocol in little memory, whatever it holds.

use std::fmt;

use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Error, Map, Value, json};

use crate::messages::{Command, Request};

/// No command has as many fields, nor a list or an object as long. Parsed JSON can take sixty
/// times the room of its text.
const MOST_FIELDS: usize = 64;
const LONGEST_STRUCTURE: usize = 16 << 10;

/// A request, and what its line says besides.
pub(crate) struct Envelope {
    pub id: Option<Value>,
    pub contents: Result<Contents, Error>,
}

pub(crate) struct Contents {
    pub request: Request,
    pub utc_offset: Option<i32>,
    pub midnight: Option<u64>,
    pub locale: Option<String>,
    pub unknown_fields: Vec<String>,
}

impl Envelope {
    pub fn open(line: &str) -> Envelope {
        let mut fields = match serde_json::from_str(line) {
            Ok(Fields(fields)) => fields,
            Err(error) => return Envelope { id: None, contents: Err(error) },
        };
        let id = fields.get("id").filter(|id| id.is_string() || id.is_number()).cloned();
        fields.retain(|name, _| name != "id" || id.is_none());
        Envelope { id, contents: Contents::of(fields) }
    }
}

impl Contents {
    fn of(mut fields: Map<String, Value>) -> Result<Contents, Error> {
        if fields.get("command").is_some_and(|name| !name.is_string()) {
            return Err(Error::custom("`command` must be a name, such as \"view\""));
        }
        let seen = take(&mut fields, "seen")?;
        let (utc_offset, locale) = (take(&mut fields, "utc_offset")?, take(&mut fields, "locale")?);
        let midnight = take(&mut fields, "midnight")?;
        let mut unknown_fields = Vec::from_iter(fields.keys().cloned());
        let command = Command::deserialize(Value::Object(fields))?;
        let known = command.fields();
        unknown_fields.retain(|name| !known.contains_key(name));
        Ok(Contents {
            request: Request { command, seen },
            utc_offset,
            midnight,
            locale,
            unknown_fields,
        })
    }
}

fn take<T: for<'de> Deserialize<'de>>(
    fields: &mut Map<String, Value>,
    name: &str,
) -> Result<Option<T>, Error> {
    let value = fields.remove(name).unwrap_or_default();
    serde_json::from_value(value).map_err(|error| Error::custom(format!("`{name}`: {error}")))
}

struct Fields(Map<String, Value>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Fields, D::Error> {
        deserializer.deserialize_map(Fields(Map::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object such as {\"command\":\"view\"}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Fields, A::Error> {
        while let Some((name, raw)) = map.next_entry::<String, &RawValue>()? {
            let text = raw.get();
            let is_small = text.len() <= LONGEST_STRUCTURE || text.starts_with('"');
            // No field takes the stand-in, so a known one is refused and an unknown one is named.
            let value = is_small.then(|| serde_json::from_str(text).ok()).flatten();
            self.0.insert(name, value.unwrap_or_else(|| json!([["too large"]])));
            if self.0.len() > MOST_FIELDS {
                return Err(A::Error::custom(format!("it has more than {MOST_FIELDS} fields")));
            }
        }
        Ok(self)
    }
}
