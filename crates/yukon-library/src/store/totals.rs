//! Totals brought from other programs.

use serde_json::Value;
use yukon_core::Rules;

use super::Library;
use super::small_documents::{Fields, Holds, Kind, fields_of, fits, from_fields};
use crate::ledger::{CarriedOver, Program};

const fn totals_named(name: &'static str) -> Kind {
    let (allows, holds) = (fits::<CarriedOver>, Holds::Results);
    Kind { name, version: 1, migrate: |_, _| {}, allows, merge, holds, defaults: Fields::new }
}

/// A program's counts only grow, so the larger set holds the smaller.
fn merge(ours: &mut Fields, theirs: Fields) {
    if totals_in(theirs.clone()) > totals_in(ours.clone()) {
        ours.extend(theirs);
    }
}

/// What is left of a cut file counts only if it has the wins as well as the games.
fn totals_in(fields: Fields) -> CarriedOver {
    let is_whole = ["played", "won"].iter().all(|&name| fields.contains_key(name));
    if is_whole { from_fields(fields) } else { CarriedOver::default() }
}

static KPAT: Kind = totals_named("kpat-statistics");
static PYSOL: Kind = totals_named("pysol-statistics");
/// A field for each game but Yukon.
static PYSOL_RELATIVES: Kind = Kind {
    allows: |name, value| {
        let is_sound =
            |totals: &Fields| totals.iter().all(|(name, value)| fits::<CarriedOver>(name, value));
        name.parse::<Rules>().is_err() || value.as_object().is_some_and(is_sound)
    },
    merge: |ours, theirs| {
        for (name, value) in theirs {
            match (ours.entry(name).or_insert(value.clone()), value) {
                (Value::Object(ours), Value::Object(theirs)) => merge(ours, theirs),
                (ours, theirs) => *ours = theirs,
            }
        }
    },
    ..totals_named("pysol-relatives")
};

/// The document that holds a program's totals, and their field unless they are all of it.
fn place_of(program: Program) -> (&'static Kind, Option<&'static str>) {
    match program {
        Program::Kpat => (&KPAT, None),
        Program::Pysol(Rules::Yukon) => (&PYSOL, None),
        Program::Pysol(rules) => (&PYSOL_RELATIVES, Some(rules.key())),
    }
}

impl Library {
    pub fn totals_from(&mut self, program: Program) -> CarriedOver {
        let (kind, field) = place_of(program);
        let mut fields = self.fields(kind);
        match field.map(|field| fields.remove(field)) {
            None => totals_in(fields),
            Some(Some(Value::Object(totals))) => totals_in(totals),
            Some(_) => CarriedOver::default(),
        }
    }

    /// It is false if nothing is new.
    pub fn add_totals(&mut self, program: Program, totals: CarriedOver) -> bool {
        let is_newer = totals.played > 0 && totals > self.totals_from(program);
        if is_newer {
            let (kind, field) = place_of(program);
            let changes = match field {
                Some(field) => Fields::from_iter([(field.to_owned(), fields_of(totals).into())]),
                None => fields_of(totals),
            };
            self.small.change(kind, changes);
        }
        is_newer
    }
}
