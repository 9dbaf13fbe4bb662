//! The outcome of validating maps.

use std::fmt;

use serde::Serialize;

use super::fault::{Fault, Findings};

/// What a [`Validator`](super::Validator) found. As text it has a line for each fault, and a last line that sums up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// Whether there is no fault.
    pub valid: bool,
    /// The names of the maps that were checked.
    pub maps: Vec<String>,
    /// The faults, map by map. Of one kind on one map, only the first 24 are listed.
    pub faults: Vec<Fault>,
    /// What could not be checked, and why.
    pub unchecked: Vec<String>,
}

impl Report {
    pub(super) fn new(findings: impl IntoIterator<Item = Findings>) -> Self {
        let mut report = Self { valid: true, maps: Vec::new(), faults: Vec::new(), unchecked: Vec::new() };
        for findings in findings {
            report.faults.extend(findings.faults);
            report.unchecked.extend(findings.unchecked.iter().map(|what| format!("{}: {what}", findings.map)));
            report.maps.push(findings.map);
        }
        Self { valid: report.faults.is_empty(), ..report }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults.iter().try_for_each(|fault| writeln!(f, "{fault}"))?;
        self.unchecked.iter().try_for_each(|what| writeln!(f, "not checked in {what}"))?;
        let counted = |count: usize, noun: &str| match count {
            0 => format!("no {noun}s"),
            1 => format!("1 {noun}"),
            _ => format!("{count} {noun}s"),
        };
        write!(f, "{} in {}", counted(self.faults.len(), "fault"), counted(self.maps.len(), "map"))
    }
}
