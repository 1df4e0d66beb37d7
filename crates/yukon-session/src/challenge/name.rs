//! The name that the player sends challenges under.

use yukon_library::Library;
use yukon_library::small_documents::{Fields, Holds, Kind};

use super::attempt::tidy_name;

static NAME: Kind = Kind {
    name: "name",
    version: 1,
    migrate: |_, _| {},
    allows: |field, value| field != "name" || value.is_string(),
    merge: |ours, mut theirs| {
        theirs.retain(|field, _| !ours.contains_key(field));
        ours.extend(theirs);
    },
    holds: Holds::Choices,
    defaults: Fields::new,
};

pub(super) fn stored(library: &mut Library) -> String {
    tidy_name(library.fields(&NAME).get("name").and_then(|it| it.as_str()).unwrap_or_default())
}

/// The name that is given, which is kept for next time, or else the one that was kept.
pub(super) fn choose(library: &mut Library, given: Option<&str>) -> String {
    let stored = stored(library);
    let Some(name) = given.map(tidy_name).filter(|name| *name != stored) else { return stored };
    library.change(&NAME, Fields::from_iter([("name".to_owned(), name.clone().into())]));
    name
}
