//! The order of modules in docs/architecture.md is that of the imports.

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
