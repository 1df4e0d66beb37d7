//! Totals brought from other programs.

use serde_json::Value;
use yukon_core::Rules;

use super::Library;
use super::notes::{Fields, Kind, fields_of, fits, from_fields};
use crate::statistics::{CarriedOver, Program};

const fn totals_named(name: &'static str) -> Kind {
    Kind { name, version: 1, migrate: |_, _| {}, allows: fits::<CarriedOver>, is_expendable: false }
}

static KPAT: Kind = totals_named("kpat-statistics.json");
static PYSOL: Kind = totals_named("pysol-statistics.json");
/// A field for each game but Yukon.
static PYSOL_RELATIVES: Kind = Kind {
    allows: |name, value| {
        let is_sound =
            |totals: &Fields| totals.iter().all(|(name, value)| fits::<CarriedOver>(name, value));
        name.parse::<Rules>().is_err() || value.as_object().is_some_and(is_sound)
    },
    ..totals_named("pysol-relatives.json")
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
        let mut fields = self.note(kind);
        match field.map(|field| fields.remove(field)) {
            None => from_fields(fields),
            Some(Some(Value::Object(totals))) => from_fields(totals),
            Some(_) => CarriedOver::default(),
        }
    }

    /// A program's counts only grow, so the larger set holds the smaller. It is false if nothing
    /// is new.
    pub fn add_totals(&mut self, program: Program, totals: CarriedOver) -> bool {
        let is_newer = totals.played > 0 && totals > self.totals_from(program);
        if is_newer {
            let (kind, field) = place_of(program);
            let changes = match field {
                Some(field) => Fields::from_iter([(field.to_owned(), fields_of(totals).into())]),
                None => fields_of(totals),
            };
            self.notes.change(kind, changes);
        }
        is_newer
    }
}
