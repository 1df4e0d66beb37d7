//! Totals brought from other programs.

use super::Library;
use super::notes::{Kind, fields_of, fits, from_fields};
use crate::statistics::{CarriedOver, Program};

const fn totals_named(name: &'static str) -> Kind {
    Kind { name, version: 1, migrate: |_, _| {}, allows: fits::<CarriedOver>, is_expendable: false }
}

static KPAT: Kind = totals_named("kpat-statistics.json");
static PYSOL: Kind = totals_named("pysol-statistics.json");

fn kind_of(program: Program) -> &'static Kind {
    match program {
        Program::Kpat => &KPAT,
        Program::Pysol => &PYSOL,
    }
}

impl Library {
    pub fn totals_from(&mut self, program: Program) -> CarriedOver {
        from_fields(self.note(kind_of(program)))
    }

    /// A program's counts only grow, so the larger set holds the smaller. It is false if nothing
    /// is new.
    pub fn add_totals(&mut self, program: Program, totals: CarriedOver) -> bool {
        let is_newer = totals.played > 0 && totals > self.totals_from(program);
        if is_newer {
            self.notes.change(kind_of(program), fields_of(totals));
        }
        is_newer
    }
}
