//! Checks finished maps, with code that did not build them.

use std::collections::BTreeMap;

use crate::format::Map;
use crate::pack::Pack;
use crate::world::{Placed, Promises};

/// One map to check.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub name: &'a str,
    pub map: &'a Map,
    /// Present for a map that was just generated.
    pub claims: Option<Claims<'a>>,
}

/// What the generator says that it put into a map. Only the tiles can confirm it.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a> {
    pub pack: &'a Pack,
    pub copies: &'a [Placed],
    pub promises: &'a Promises,
    /// For each layer that was merged or renamed, its name in the map.
    pub renamed: &'a BTreeMap<String, String>,
}

/// Something wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// A stable name for the kind of fault.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The name of the map.
    pub map: String,
    /// The name of the layer, if one is at fault.
    pub layer: Option<String>,
    /// The column and row, if one cell is at fault.
    pub cell: Option<(u32, u32)>,
}

/// The faults of maps that belong together. Play starts on the first.
pub(crate) fn check(_maps: &[Subject<'_>]) -> Vec<Fault> {
    todo!()
}
