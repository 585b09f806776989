//! How the harness's source is laid out.

use judge_tests::home::root;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 18] = [
    "commands",
    "class/marking",
    "class/results",
    "class/handed_in",
    "class",
    "report",
    "options",
    "stress",
    "judge",
    "cases",
    "build",
    "crash",
    "run",
    "warden",
    "home",
    "catalogue",
    "problem",
    "text",
];

/// A module's path, such as `judge/rules`. The crate's own is empty.
type Module = PathBuf;

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The text of each file but the crate's two roots.
fn sources() -> BTreeMap<Module, String> {
    let top = root().join("judge-tests/src");
    let mut sources = BTreeMap::new();
    for file in files_under(&top) {
        let mut module = file.strip_prefix(&top).unwrap().with_extension("");
        if module.ends_with("mod") {
            module.pop();
        }
        if module != Path::new("lib") && module != Path::new("main") {
            sources.insert(module, fs::read_to_string(&file).unwrap());
        }
    }
    sources
}

/// For each module, those that it names outside its tests. A folder's own file names its parts.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let mut imports = BTreeMap::new();
    for (module, source) in &sources {
        let parent = module.parent().unwrap();
        let code = source.split("#[cfg(test)]").next().unwrap();
        let mut paths = paths_after("crate::", code);
        paths.extend(paths_after("super::", code).iter().map(|path| parent.join(path)));
        let parts = sources.keys().filter(|part| part.parent() == Some(module));
        let is_used = |part: &&Module| code.contains(&format!("{}::", name_of(part)));
        paths.extend(parts.filter(is_used).cloned());
        let owner = |path: &PathBuf| {
            path.ancestors().find(|&start| sources.contains_key(start)).map(Module::from)
        };
        imports.insert(module.clone(), paths.iter().filter_map(owner).collect());
    }
    imports
}

/// For `crate::a::{b, c}`, these are `a/b` and `a/c`.
fn paths_after(start: &str, code: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for rest in code.split(start).skip(1) {
        let end = rest.find(|sign: char| !sign.is_alphanumeric() && !"_:".contains(sign)).unwrap();
        let stem = PathBuf::from(rest[..end].replace("::", "/"));
        match rest[end..].strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => paths.extend(list.split(',').map(|name| stem.join(name.trim()))),
            None => paths.push(stem),
        }
    }
    paths
}

fn name_of(module: &Path) -> &str {
    module.file_name().unwrap().to_str().unwrap()
}

fn layer_of(module: &Path) -> usize {
    let layer = LAYERS.iter().position(|layer| module.starts_with(layer));
    layer.unwrap_or_else(|| panic!("{module:?} is in no layer"))
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for (module, used) in imports() {
        let knows_no_problem = ["build", "crash", "run"].iter().any(|it| module.starts_with(it));
        for other in used {
            assert!(layer_of(&module) <= layer_of(&other), "{module:?} uses {other:?}");
            let is_a_problem = other.starts_with("problem") || other.starts_with("catalogue");
            assert!(!(knows_no_problem && is_a_problem), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    assert!(imports[Path::new("cases/store")].contains(Path::new("cases/survey")));
    for (module, used) in &imports {
        for other in used {
            assert!(!imports[other].contains(module), "{module:?} and {other:?}");
        }
    }
}

#[test]
fn only_the_file_of_system_calls_is_unsafe() {
    for (module, source) in sources() {
        assert_eq!(source.contains("unsafe"), module == Path::new("warden/os"), "{module:?}");
    }
}
