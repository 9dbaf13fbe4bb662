//! A world: maps of any layouts, and links between their ports.
//!
//! The `chart` looks up the names of the links in what each map offers as `ports`. It is played (`passage`), and its `edges`
//! are settled. Each map is then laid out by itself, and only told its own ends of the links (`member`).

mod chart;
mod drawn;
mod edges;
mod member;
mod passage;
mod ports;

pub(crate) use chart::Chart;
pub(crate) use drawn::Drawn;
pub(crate) use member::Linked;
pub(crate) use ports::Offer;
