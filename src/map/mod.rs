//! Finished maps as typed data, for a game that does not want to parse them back.
//!
//! ```
//! use tilewright::map::MarkerKind;
//! use tilewright::{Config, Generator};
//!
//! let bundle = Generator::new().generate(&Config::preset("town").with("seed", 42))?;
//! let town = bundle.map("town")?;
//!
//! let spawn = town.markers().find(|marker| matches!(marker.kind, MarkerKind::Spawn { .. })).unwrap();
//! assert!(!town.blocked().contains(spawn.area.origin()));
//! for (cell, tile) in town.layer("path").unwrap().tiles() {
//!     // Draw the pixels `tile.area` of `bundle.file(town.sheet())` at `cell`.
//! #   assert_eq!(tile.area.width, town.tile_size().width);
//! }
//! let inn = town.links().iter().find(|link| link.port == "inn-0").unwrap();
//! assert_eq!(bundle.map(&inn.to)?.title(), Some("Town - Inn-0"));
//! # Ok::<(), tilewright::Error>(())
//! ```

mod tile_layer;
mod tile_map;

pub use tile_layer::{SheetTile, TileLayer};
pub(crate) use tile_map::Form;
pub use tile_map::TileMap;

pub use crate::conventions::{Marker, MarkerKind};
pub use crate::scene::Link;
