//! Names that become file names.

use crate::error::{Code, Error, Result};

/// File systems allow 255 bytes, and a map's files add endings such as `.preview.png`.
const LONGEST: usize = 200;

/// Refuses a map name that is not a bare file name on every system, or that would replace another file of the bundle.
pub(crate) fn check_map_name(name: &str) -> Result<()> {
    let is_taken = ["manifest", "reldens-import"].iter().any(|taken| taken.eq_ignore_ascii_case(name));
    match fault(name).or(is_taken.then_some("another file of the output has that name")) {
        Some(fault) => Err(refusal(Code::BadMapName, name, "a map", fault)),
        None => Ok(()),
    }
}

/// Refuses a name that is not a bare file name on every system.
pub(crate) fn check_file_name(name: &str) -> Result<()> {
    fault(name).map_or(Ok(()), |fault| Err(refusal(Code::BadFileName, name, "a file", fault)))
}

fn refusal(code: Code, name: &str, what: &str, fault: &str) -> Error {
    let name: String = name.chars().take(LONGEST).collect();
    Error::invalid(code, format!("{name:?} cannot name {what}: {fault}"))
        .with_hint("use a plain name with no folder, such as \"town-1\"")
}

fn fault(name: &str) -> Option<&'static str> {
    Some(if name.is_empty() {
        "it is empty"
    } else if name.len() > LONGEST {
        "it is longer than 200 bytes"
    } else if name.contains(['/', '\\']) {
        "it holds a slash"
    } else if name.contains(|letter: char| letter.is_control() || "<>:\"|?*".contains(letter)) {
        "it holds a control character or one of < > : \" | ? *"
    } else if name.starts_with(['.', ' ']) || name.ends_with(['.', ' ']) {
        "it starts or ends with a dot or a space"
    } else if is_device(name) {
        "Windows keeps that name for a device"
    } else {
        return None;
    })
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}
