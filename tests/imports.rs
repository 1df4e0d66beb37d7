//! Which modules import which, read from the source of the program and of every crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, ItemUse, Token, UseTree};

/// A module's or an item's names, from the crate's root.
type Names = Vec<String>;

/// The full-screen game's parts, lowest first. Each imports only those before it.
const SCREEN_FLOORS: [&str; 9] =
    ["event", "lanes", "action", "paint", "panels", "state", "input", "draw", "tty"];

/// What one file says, apart from its tests.
#[derive(Default)]
struct Module {
    children: BTreeSet<String>,
    /// The path of each name that `use` brings in.
    imported: BTreeMap<String, Names>,
    paths: Vec<Names>,
}

impl Module {
    fn add_use(&mut self, mut path: Names, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.push(last.to_string());
        self.imported.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let Item::Mod(module) = item else { return visit::visit_item(self, item) };
        if module.ident != "tests" {
            self.children.insert(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(source: &Path) -> Crate {
        let mut modules = BTreeMap::new();
        let mut waiting = vec![Names::new()];
        while let Some(names) = waiting.pop() {
            let stem = source.join(names.join("/"));
            let inside = ["mod.rs", "lib.rs", "main.rs"].map(|name| stem.join(name));
            let mut files = inside.into_iter().chain([stem.with_extension("rs")]);
            let Some(text) = files.find_map(|file| fs::read_to_string(file).ok()) else { continue };
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text).unwrap());
            waiting.extend(module.children.iter().map(|child| with(&names, child)));
            modules.insert(names, module);
        }
        Crate(modules)
    }

    /// The module that defines what a path names, through any re-exports.
    fn home_of(&self, from: &Names, path: &[String]) -> Names {
        let (Some((first, rest)), Some(module)) = (path.split_first(), self.0.get(from)) else {
            return from.clone();
        };
        let is_ours = |path: &&Names| {
            ["crate", "super", "self"].contains(&path[0].as_str())
                || module.children.contains(&path[0])
        };
        match first.as_str() {
            "crate" => self.home_of(&Names::new(), rest),
            "super" => self.home_of(&from[..from.len() - 1].to_vec(), rest),
            "self" => self.home_of(from, rest),
            _ if module.children.contains(first) => self.home_of(&with(from, first), rest),
            _ => match module.imported.get(first).filter(is_ours) {
                Some(source) => self.home_of(from, &[source, rest].concat()),
                None => from.clone(),
            },
        }
    }

    /// Each module, with each other module that it takes something from.
    fn imports(&self) -> BTreeSet<(Names, Names)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            imports
                .extend(module.paths.iter().map(|path| (from.clone(), self.home_of(from, path))));
        }
        imports.retain(|(from, to)| from != to);
        imports
    }

    /// The imports that lie on a circle. A folder counts as one with all that is in it, so two
    /// folders may not use each other, whichever of their files do. A folder's files may build on
    /// what its `mod.rs` defines, as one type's methods do when they fill several files.
    fn circles(&self) -> Vec<String> {
        let between_siblings = |(from, to): (Names, Names)| {
            let depth = from.iter().zip(&to).position(|(ours, theirs)| ours != theirs)?;
            Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
        };
        let imports = BTreeSet::from_iter(self.imports().into_iter().filter_map(between_siblings));
        let leads_back = |(from, to): &&(Names, Names)| {
            let mut reached = BTreeSet::from([to]);
            while let Some((_, next)) =
                imports.iter().find(|(from, to)| reached.contains(from) && !reached.contains(to))
            {
                reached.insert(next);
            }
            reached.contains(from)
        };
        imports.iter().filter(leads_back).map(arrow).collect()
    }
}

fn with(names: &[String], last: &str) -> Names {
    [names, &[last.to_owned()]].concat()
}

fn arrow((from, to): &(Names, Names)) -> String {
    format!("{} -> {}", from.join("::"), to.join("::"))
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut circles = BTreeMap::new();
    for folder in crates.chain([root.to_owned()]) {
        let modules = Crate::read(&folder.join("src"));
        assert!(!modules.0.is_empty(), "{} has no source", folder.display());
        circles.insert(folder, modules.circles());
    }
    circles.retain(|_, imports| !imports.is_empty());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn the_screen_imports_nothing_from_a_floor_above() {
    let floor = |names: &Names| match Vec::from_iter(names.iter().map(String::as_str))[..] {
        ["terminal", "screen"] => Some(SCREEN_FLOORS.len()),
        ["terminal", "screen", part, ..] => {
            Some(SCREEN_FLOORS.iter().position(|floor| *floor == part).expect(part))
        }
        _ => None,
    };
    let imports = Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).imports();
    let inside = Vec::from_iter(imports.iter().filter(|(from, _)| floor(from).is_some()));
    let upward = inside.iter().filter(|(from, to)| floor(to) > floor(from));
    assert!(inside.len() > SCREEN_FLOORS.len());
    assert_eq!(Vec::from_iter(upward.copied().map(arrow)), [""; 0]);
}

#[test]
fn a_circle_is_found_through_folders_and_re_exports() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod a; mod b; mod c; mod d; pub use c::C;"),
        ("a.rs", "use crate::{C, d};"),
        ("b/mod.rs", "mod inner; mod other; pub use other::f;"),
        ("b/other.rs", "pub fn f() {}"),
        ("b/inner.rs", "pub fn g() { assert!(crate::a::holds()); }"),
        ("c.rs", "use super::b::f; pub struct C;"),
        ("d.rs", "mod tests { use crate::a; }"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    assert_eq!(Crate::read(folder.path()).circles(), ["a -> c", "b -> a", "c -> b"]);
}
