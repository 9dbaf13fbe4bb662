//! What the command prints: results on standard output, warnings and errors on standard error.
//!
//! A failed write is ignored. It means that the reader has gone, as in `| head`, and the work is done either way.

use std::fmt::Display;
use std::io::{self, Write};

use crate::error::{Error, Warning};

pub(super) fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{}", printable(&line.to_string()));
}

pub(super) fn json(value: &impl serde::Serialize) {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let _ = serde_json::to_writer_pretty(&mut out, value);
    let _ = writeln!(out);
}

pub(super) fn error(error: &Error) {
    let details = [("key", error.pointer()), ("file", error.file()), ("hint", error.hint())];
    diagnose("error", error.code(), error.message(), &details);
}

/// `seeds` says which jobs of a run gave the warning, if not all did.
pub(super) fn warning(warning: &Warning, seeds: Option<&str>) {
    diagnose("warning", warning.code, &warning.message, &[("key", warning.pointer.as_deref()), ("seed", seeds)]);
}

fn diagnose(level: &str, code: &str, message: &str, details: &[(&str, Option<&str>)]) {
    let mut text = format!("{level}[{code}]: {}\n", printable(message));
    for (label, detail) in details {
        if let Some(detail) = detail.filter(|detail| !detail.is_empty()) {
            text += &format!("  {label:>4}: {}\n", printable(detail));
        }
    }
    let _ = io::stderr().write_all(text.as_bytes());
}

/// `1 map`, `2 maps`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Messages quote names from input files, whose control characters must not reach a terminal.
fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() { printable.extend(character.escape_default()) } else { printable.push(character) }
    }
    printable
}
