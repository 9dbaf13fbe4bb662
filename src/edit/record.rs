//! The elements record: the copies on a map, tile by tile, in the form that Reldens' map editor uses.

use serde::{Deserialize, Serialize};

use crate::grid::Rect;

/// The copies of elements and spots on a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Record {
    /// The copies of elements.
    pub elements: Vec<Instance>,
    /// The copies of spots.
    #[serde(default)]
    pub spots: Vec<Instance>,
    /// The name of the layer that holds the map's frame, or `borders` if none does.
    #[serde(default)]
    pub borders_layer: String,
    /// Any of `no-layers`, `no-elements-detected`, `no-spots-detected` and `shared-layers`.
    #[serde(default)]
    pub warnings: Vec<String>,
}

/// One copy of an element or a spot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Instance {
    /// The name by which edits refer to it, such as `tree2`.
    pub instance_id: String,
    /// The name of the element or spot.
    pub element_key: String,
    /// Its number among the copies.
    pub index: u32,
    /// Its tiles, bottom to top.
    pub layers: Vec<InstanceLayer>,
    /// The rectangle of its marker, or else the one around its tiles.
    pub bounds: Bounds,
}

/// The tiles that a copy has on one layer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InstanceLayer {
    /// The name of the layer.
    pub name: String,
    /// What the layer is to the copy, such as `base` or `collisions`.
    #[serde(rename = "type", default)]
    pub role: String,
    /// In reading order.
    pub tiles: Vec<InstanceTile>,
}

/// A tile at its place on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InstanceTile {
    /// The column, from 0.
    pub col: i32,
    /// The row, from 0.
    pub row: i32,
    /// The tile's global id, with its flips.
    pub gid: u32,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bounds {
    /// The first column, from 0.
    pub col: i32,
    /// The first row, from 0.
    pub row: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Bounds {
    pub(super) fn of(area: Rect) -> Self {
        Self { col: area.x, row: area.y, width: area.width, height: area.height }
    }

    pub(super) fn rect(self) -> Rect {
        Rect::new(self.col, self.row, self.width, self.height)
    }
}

impl Record {
    /// An id that no copy has: `<base>-NNN`, one above the highest in use. A number at the end of `base` is dropped.
    pub fn new_instance_name(&self, base: &str) -> String {
        let numbered = |name: &'_ str| {
            let (stem, number) = name.rsplit_once('-')?;
            let number = number.bytes().all(|byte| byte.is_ascii_digit()).then(|| number.parse::<u32>().ok())??;
            Some((stem.len(), u64::from(number)))
        };
        let base = numbered(base).map_or(base, |(stem, _)| &base[..stem]);
        let in_use = self.elements.iter().chain(&self.spots).filter_map(|instance| {
            let id = instance.instance_id.as_str();
            numbered(id)
                .filter(|&(stem, _)| id[..stem] == *base)
                .map(|(_, number)| number)
                .or((id == base).then_some(1))
        });
        format!("{base}-{:03}", in_use.max().unwrap_or(0) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_name_is_one_above_the_highest_in_use() {
        let instance = |id: &str| Instance { instance_id: id.to_owned(), ..Instance::default() };
        let elements = ["house-001", "house-010", "house-big-050", "tree"].map(instance).to_vec();
        let record = Record { elements, ..Record::default() };
        let names = ["house", "house-001", "tree", "well"].map(|base| record.new_instance_name(base));
        assert_eq!(names, ["house-011", "house-011", "tree-002", "well-001"]);
    }
}
