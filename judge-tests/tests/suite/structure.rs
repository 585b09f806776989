//! How the source is laid out.

use judge_tests::compile::source_of;
use judge_tests::{problems, root};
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
            assert!(file.ends_with("run/os.rs") || !source.contains("unsafe"), "{file:?}");
        }
    }
}

#[test]
fn the_solutions_share_their_reading_code_word_for_word() {
    let sources = problems::ALL.map(|problem| source_of(problem).unwrap());
    let readers = sources
        .each_ref()
        .map(|source| source.split_once("// ---- The solver ends here.").unwrap().1);
    let from = |start: &str| -> Vec<&str> {
        readers.iter().filter_map(|reader| Some(reader.split_once(start)?.1)).collect()
    };
    // All end alike, and those that use files have more in common.
    let (endings, with_files) = (from("/// Spaces of any kind"), from("/// Uses the files"));
    assert!(endings.len() == sources.len() && with_files.len() >= 2);
    for shared in [endings, with_files] {
        shared.iter().for_each(|text| assert_eq!(*text, shared[0]));
    }
}
