//! The order of modules in docs/architecture.md is that of the imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules in the first column of the table, in order.
fn stated_order(page: &str) -> Vec<&str> {
    let table = page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2);
    let rows = table.take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect()
}

/// The code at `path` without its comments and tests, which may use anything.
fn code_of(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code_of(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn imports_run_one_way() {
    let page = fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let order = stated_order(&page);
    for entry in fs::read_dir(format!("{ROOT}/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "derived"].contains(&module) {
            continue;
        }
        let place = order.iter().position(|&name| name == module).unwrap_or_else(|| panic!("the table lacks {module}"));
        for rest in code_of(&path).split("crate::").skip(1) {
            // A re-export of lib.rs would hide its module, so that is refused too.
            let used = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            let is_allowed = order[..=place].contains(&used) || used == "REVISION";
            assert!(is_allowed, "{module} uses crate::{}", rest.lines().next().unwrap());
        }
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// For each file or folder in `folder`, the siblings that it imports, also through the re-exports of `mod.rs`.
fn imports_among(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let mut homes: BTreeMap<String, String> = paths.iter().map(|path| (stem(path), stem(path))).collect();
    let index = fs::read_to_string(folder.join("mod.rs")).unwrap();
    for export in index.split(" use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let mut names = words(export).skip_while(|&word| word == "self");
        if let Some(home) = names.next().and_then(|first| homes.get(first)).cloned() {
            for name in names {
                homes.entry(name.to_owned()).or_insert(home.clone());
            }
        }
    }
    let imports = |path: &std::path::PathBuf| {
        let (code, own) = (if path.is_dir() { String::new() } else { code_of(path) }, stem(path));
        let paths = code.split("use super::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let named = paths.flat_map(|path| words(path).take(if path.starts_with('{') { usize::MAX } else { 1 }));
        let used = named.filter_map(|name| homes.get(name)).filter(|&home| *home != own).cloned().collect();
        (own, used)
    };
    paths.iter().map(imports).collect()
}

#[test]
fn the_files_of_a_module_import_each_other_one_way() {
    let (mut folders, mut circles) = (vec![Path::new(ROOT).join("src")], Vec::new());
    while let Some(folder) = folders.pop() {
        let inside = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        folders.extend(inside.filter(|path| path.is_dir() && !path.ends_with("tests")));
        if folder.ends_with("src") {
            continue;
        }
        let mut left = imports_among(&folder);
        let is_in_no_circle = |left: &BTreeMap<_, BTreeSet<_>>, file: &String| {
            left[file].iter().all(|used| !left.contains_key(used)) || left.values().all(|used| !used.contains(file))
        };
        while let Some(file) = left.keys().find(|file| is_in_no_circle(&left, file)).cloned() {
            left.remove(&file);
        }
        circles.extend(left.into_keys().map(|file| folder.join(file)));
    }
    assert!(circles.is_empty(), "these import each other in a circle: {circles:?}");
}
