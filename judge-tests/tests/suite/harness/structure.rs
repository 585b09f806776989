//! How the harness's source is laid out.

use judge_tests::root;
use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layers = ["commands", "stress", "judge", "run", "problems", "problem"];
    for (depth, layer) in layers.iter().enumerate() {
        let forbidden =
            [&layers[..depth], if *layer == "run" { &["problems"] } else { &[] }].concat();
        for file in files_under(&root().join("judge-tests/src").join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            for path in source.split("crate::").skip(1) {
                let used = match path.strip_prefix('{') {
                    Some(list) => list.split('}').next().unwrap().split(", ").collect(),
                    None => vec![path.split([':', ';']).next().unwrap()],
                };
                assert!(
                    !used.iter().any(|used| forbidden.contains(used)),
                    "{file:?} uses {used:?}"
                );
            }
            assert!(file.ends_with("warden/os.rs") || !source.contains("unsafe"), "{file:?}");
        }
    }
}
