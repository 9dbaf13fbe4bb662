//! What the outside asks of the inside of a building, however that is made.

use crate::conventions;
use crate::error::Result;
use crate::random::Seed;
use crate::scene::{Scene, SceneSet};

/// The port by which a player leaves a building.
pub(crate) const WAY_OUT: &str = "exit";

/// One kind of interior.
pub(crate) trait Indoors: Send + Sync {
    fn maps(&self) -> usize;

    /// All floors and the links between them. The first is the ground floor, and has the port [`WAY_OUT`].
    fn lay_out(&self, name: &str, title: &str, seed: Seed) -> Result<SceneSet>;
}

/// `level` is 0 for the ground floor, and negative below it.
pub(crate) fn storey_name(building: &str, level: i32) -> String {
    match level {
        0 => building.to_owned(),
        1.. => format!("{building}-upperFloor-n{level}"),
        _ => format!("{building}-downFloor-n{}", -level),
    }
}

pub(crate) fn entitle_floor(scene: &mut Scene, title: &str, level: i32) {
    if level == 0 {
        scene.properties.push(conventions::TITLE, title);
    } else {
        let (key, label) = if level > 0 { ("upper", "Upper") } else { ("down", "Down") };
        scene.properties.push("currentFloor", i64::from(level.abs()));
        scene.properties.push("floorKey", key);
        scene.properties.push(conventions::TITLE, format!("{title} - {label} Floor {}", level.abs()));
    }
}
