//! What a program can put into a [`Generator`](crate::Generator): stages, layouts and checks of its own.
//!
//! | To change | Implement | Hand it to |
//! |---|---|---|
//! | The size of maps | [`MapGridBuilder`] | [`map_grid_builder`](crate::Generator::map_grid_builder) |
//! | Where elements and spots stand | [`PositionFinder`] | [`position_finder`](crate::Generator::position_finder) |
//! | Where roads run | [`PathConnector`] | [`path_connector`](crate::Generator::path_connector) |
//! | The outlines of spots | [`SpotGenerator`] | [`spot_generator`](crate::Generator::spot_generator) |
//! | Where walls stand | [`WallsGenerator`] | [`walls_generator`](crate::Generator::walls_generator) |
//! | The order and names of layers | [`MapLayersComposer`] | [`map_layers_composer`](crate::Generator::map_layers_composer) |
//! | The whole kind of map | [`Layout`] | [`layout`](crate::Generator::layout) |
//! | Which maps are good enough | A closure | [`check`](crate::Generator::check) |
//!
//! Whatever they do, maps are still validated. [`Standard`] is the built-in implementation of every stage, and yours
//! can call it:
//!
//! ```
//! use tilewright::extend::{LayerStack, MapLayersComposer, Standard};
//! use tilewright::{Config, Generator, Result};
//!
//! struct MyNames;
//!
//! impl MapLayersComposer for MyNames {
//!     fn compose(&self, stack: &mut LayerStack<'_>) -> Result<()> {
//!         Standard.compose(stack)?;
//!         stack.rename("ground", "Background")
//!     }
//! }
//!
//! let bundle = Generator::new().map_layers_composer(MyNames).generate(&Config::preset("town").with("seed", 1))?;
//! assert!(bundle.maps().all(|map| map.layer("Background").is_some()));
//! # Ok::<(), tilewright::Error>(())
//! ```

pub use crate::compose::{LayerStack, MapLayersComposer};
pub use crate::layouts::custom::{Brief, Layout, SceneBuilder};
pub use crate::random::Random;
pub use crate::stages::{
    MapGridBuilder, PathConnector, PlaceRequest, Places, PositionFinder, RoadRequest, SizeRequest, SpotGenerator,
    SpotRequest, Standard, WallKind, WallsGenerator,
};
