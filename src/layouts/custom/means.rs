//! What the scenes of a user's layout are built with.

use crate::config::PathSettings;
use crate::control::Control;
use crate::limits::Limits;
use crate::scene::Style;
use crate::stages::{PathConnector, WallsGenerator};

pub(crate) struct Means<'a> {
    pub style: Style,
    /// The name of the ground's Wang colour.
    pub ground: Option<String>,
    pub paths: PathSettings,
    pub roads: &'a dyn PathConnector,
    pub walls: &'a dyn WallsGenerator,
    pub limits: &'a Limits,
    pub control: &'a Control,
}
