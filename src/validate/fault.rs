//! What the validators find.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use crate::error::Code;
use crate::grid::{Cell, Mask};

/// More faults of one kind on one map would tell nothing new.
const MOST_OF_A_KIND: usize = 24;

/// Something wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fault {
    /// A stable name for the kind of fault.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The name of the map.
    pub map: String,
    /// The name of the layer, if one is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<String>,
    /// The column and row, from 0, if one cell is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<(u32, u32)>,
}

impl Fault {
    /// A fault that [`Findings`] will give its map.
    pub(super) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code: code.name(), message: message.into(), map: String::new(), layer: None, cell: None }
    }

    pub(super) fn at(self, cell: Cell) -> Self {
        Self { cell: Some((cell.x.max(0) as u32, cell.y.max(0) as u32)), ..self }
    }

    pub(super) fn on(self, layer: &str) -> Self {
        Self { layer: Some(layer.to_owned()), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.map)?;
        self.layer.iter().try_for_each(|layer| write!(f, ", layer {layer}"))?;
        self.cell.iter().try_for_each(|(column, row)| write!(f, ", column {column}, row {row}"))?;
        write!(f, ": {} [{}]", self.message, self.code)
    }
}

/// The faults of one map, and what could not be checked on it.
#[derive(Debug)]
pub(super) struct Findings {
    pub map: String,
    counts: BTreeMap<&'static str, usize>,
    pub faults: Vec<Fault>,
    pub unchecked: Vec<String>,
}

impl Findings {
    pub fn new(map: &str) -> Self {
        Self { map: map.to_owned(), counts: BTreeMap::new(), faults: Vec::new(), unchecked: Vec::new() }
    }

    pub fn add(&mut self, fault: Fault) {
        let count = self.counts.entry(fault.code).or_default();
        *count += 1;
        if *count <= MOST_OF_A_KIND {
            self.faults.push(Fault { map: self.map.clone(), ..fault });
        }
    }

    /// Adds faults of one kind, and asks for no more of them than are kept.
    pub fn add_all(&mut self, faults: impl IntoIterator<Item = Fault>) {
        faults.into_iter().take(MOST_OF_A_KIND).for_each(|fault| self.add(fault));
    }

    /// Adds a fault for the first cell of each separate patch of `cells`.
    pub fn add_patches(&mut self, mut cells: Mask, fault: impl Fn(Cell) -> Fault) {
        self.add_all(std::iter::from_fn(|| {
            let first = cells.first()?;
            cells.drain([first], |_| ());
            Some(fault(first).at(first))
        }));
    }

    pub fn has(&self, code: Code) -> bool {
        self.counts.contains_key(code.name())
    }

    /// Whether further faults with this code would be dropped.
    pub fn is_full(&self, code: Code) -> bool {
        self.counts.get(code.name()).is_some_and(|&count| count >= MOST_OF_A_KIND)
    }

    pub fn not_checked(&mut self, what: impl Into<String>) {
        self.unchecked.push(what.into());
    }

    /// Puts `folder` before the map's name.
    pub fn in_folder(mut self, folder: Option<&PathBuf>) -> Self {
        let Some(folder) = folder else { return self };
        self.map = folder.join(&self.map).display().to_string();
        self.faults.iter_mut().for_each(|fault| fault.map.clone_from(&self.map));
        self
    }
}
