//! The layer properties that say how an element is placed.

use super::flat::FlatLayer;
use crate::error::{Code, Error, Result};
use crate::format::Value;

const BACK_WALL: &str = "backWall";
const QUANTITY: &str = "quantity";
const FREE_SPACE: &str = "freeSpaceAround";
const CENTRED: &str = "mapCentered";
const PATHS_IN_FREE_SPACE: &str = "allowPathsInFreeSpace";

/// What the layer properties of an element say about placing it. All but `back_wall` are read only in composites.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ElementRules {
    pub quantity: Option<u32>,
    pub free_space_around: Option<u16>,
    pub allow_paths_in_free_space: Option<bool>,
    pub map_centered: Option<u16>,
    /// `backWall`: it stands against the top wall, with this many of its rows (0 to 2) over the wall's face.
    pub back_wall: Option<u8>,
}

impl ElementRules {
    pub fn is_rule(property: &str) -> bool {
        [BACK_WALL, QUANTITY, FREE_SPACE, CENTRED, PATHS_IN_FREE_SPACE].contains(&property)
    }

    /// From the properties of the `layers` of `element`, of which the last wins.
    pub(super) fn read(layers: &[FlatLayer<'_>], element: &str, file: &str, is_composite: bool) -> Result<Self> {
        const SMALL: &str = "a whole number from 0 to 65535";
        let reader = RuleReader { layers, element, file };
        let rows = |value: &Value| value.as_int().and_then(|rows| u8::try_from(rows).ok()).filter(|&rows| rows <= 2);
        let back_wall = reader.read(BACK_WALL, "0, 1 or 2", rows)?;
        if !is_composite {
            return Ok(Self { back_wall, ..Self::default() });
        }
        let small = |value: &Value| value.as_int()?.try_into().ok();
        Ok(Self {
            back_wall,
            quantity: reader.read(QUANTITY, "a whole number from 0", |value| value.as_int()?.try_into().ok())?,
            free_space_around: reader.read(FREE_SPACE, SMALL, small)?,
            map_centered: reader.read(CENTRED, SMALL, small)?,
            allow_paths_in_free_space: reader.read(PATHS_IN_FREE_SPACE, "true or false", Value::as_bool)?,
        })
    }
}

struct RuleReader<'a> {
    layers: &'a [FlatLayer<'a>],
    element: &'a str,
    file: &'a str,
}

impl RuleReader<'_> {
    fn read<T>(&self, name: &str, expected: &str, convert: impl Fn(&Value) -> Option<T>) -> Result<Option<T>> {
        let last = self.layers.iter().rev().find_map(|flat| Some((flat.layer, flat.layer.properties.get(name)?)));
        let Some((layer, value)) = last else { return Ok(None) };
        convert(value).map(Some).ok_or_else(|| {
            let message = format!(
                "element \"{}\", layer \"{}\": the property {name} has a wrong value",
                self.element, layer.name
            );
            Error::invalid(Code::BadLayerProperty, message).in_file(self.file).with_hint(format!("make it {expected}"))
        })
    }
}
