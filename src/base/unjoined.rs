//! Tells of terrain that reaches an area, and that the config has no use for.

use std::collections::BTreeMap;

use super::canvas::holds_only_things;
use super::legend::Sort;
use super::site::Site;
use crate::error::{Code, Warning};
use crate::format::{Gid, WangKind};
use crate::grid::Cell;

impl Site<'_> {
    /// One for each such Wang set. Its tiles are kept as any others, so a road of them would end in silence.
    pub fn unjoined_terrains(&self) -> Vec<Warning> {
        let (near, mut firsts) = (self.area.grown(1), BTreeMap::<Gid, Cell>::new());
        // Rugs and pools indoors are no terrains to be joined.
        let has_its_floor = self.terrains.is_indoors && !self.walkable_floor().is_empty();
        for (order, cells) in self.reading.loose.iter().filter(|_| !has_its_floor) {
            let layer = &self.canvas.layers[order];
            for cell in (cells.clone() & &near).cells().filter(|_| !holds_only_things(&layer.head)) {
                if matches!(self.sort(layer.tiles[cell], layer), Sort::Known | Sort::Unknown) {
                    firsts.entry(layer.tiles[cell]).or_insert(cell + self.canvas.window.origin());
                }
            }
        }
        let mut sets: BTreeMap<&str, Cell> = BTreeMap::new();
        for ((owner, id), cell) in firsts.into_iter().filter_map(|(gid, cell)| Some((self.map.locate(gid)?, cell))) {
            let all = self.map.tilesets[owner].tileset.wang_sets.iter();
            let unused =
                all.filter(|set| set.kind == WangKind::Corner && !self.terrains.other_sets.contains(&set.name));
            for set in unused.filter(|set| set.tiles.iter().any(|tile| tile.tile == id)) {
                sets.entry(&set.name).or_insert(cell);
            }
        }
        let road = self.terrains.road.iter().map(|road| format!(", whose roads are \"{}\"", road.set.name));
        let road: String = road.collect();
        let warning = |(name, cell)| {
            let message = format!(
                "nothing is joined to the Wang set \"{name}\" at {cell}, because it has no purpose in the config{road}; \
                 {}",
                if self.terrains.is_indoors {
                    "give a config that has these walls"
                } else {
                    "name it in terrain.path or under surfaces"
                }
            );
            Warning::new(Code::NoJoin, message)
        };
        sets.into_iter().map(warning).collect()
    }
}
