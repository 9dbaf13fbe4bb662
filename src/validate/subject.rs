//! What the validators are given.

use std::collections::BTreeMap;

use crate::conventions::Marker;
use crate::format::Map;
use crate::pack::Pack;
use crate::promises::Promises;
use crate::scene::Placed;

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
    /// A map for Reldens has no place for rooms and the goal, so they are taken from here.
    pub markers: &'a [Marker],
    pub promises: &'a Promises,
    /// For each layer that was merged or renamed, its name in the map.
    pub renamed: &'a BTreeMap<String, String>,
}
