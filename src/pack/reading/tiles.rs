//! Reads an element's tile layers.

use std::collections::{BTreeMap, btree_map::Entry};

use super::reader::{ElementReader, MOST_TILES, SHAPES_LEFT_OUT};
use crate::conventions::layer::PATH;
use crate::error::{Code, Result};
use crate::format::{Cells, Gid, UNTINTED};
use crate::grid::Cell;
use crate::limits::within;
use crate::pack::drawn::{DrawnLayer, FlippedSlice};
use crate::pack::flat::FlatLayer;

impl ElementReader<'_> {
    pub(super) fn read_tiles(
        &mut self,
        element: &str,
        flat: &FlatLayer<'_>,
        cells: &Cells,
        tiles_so_far: &mut u64,
    ) -> Result<Vec<DrawnLayer>> {
        let (x, y) = flat.offset();
        let steps = [x / f64::from(self.tile_size.width), y / f64::from(self.tile_size.height)];
        if steps.iter().any(|steps| steps.fract() != 0.0) {
            self.warn(element, flat, Code::LayerOffset, "has an offset, which was rounded to whole cells");
        }
        let [dx, dy] = steps.map(|steps| steps.round().clamp(-1e6, 1e6) as i32);
        let mut tint = if flat.name == PATH { UNTINTED } else { flat.tint_with_opacity() };
        if tint != UNTINTED && !self.bakes_tint {
            self.warn(
                element,
                flat,
                Code::LayerOpacity,
                "has an opacity or tint, which is not kept; draw it into the tiles",
            );
            tint = UNTINTED;
        }

        if flat.name == PATH && flat.tint_with_opacity() != UNTINTED {
            let what = "has an opacity or tint, which the map's own path layer does not take";
            self.warn(element, flat, Code::LayerOpacity, what);
        }

        // Large tiles overlap, and what is drawn later lies on a later sheet of the stack.
        let mut stack: Vec<BTreeMap<Cell, FlippedSlice>> = Vec::new();
        let mut depths: BTreeMap<Cell, usize> = BTreeMap::new();
        let (mut known, mut loses_shapes) = (BTreeMap::new(), false);
        for (cell, gid) in in_render_order(cells, self.map.render_steps()) {
            let slices = match known.entry(gid) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let slices =
                        self.numbering.tile(gid).and_then(|tile| self.library.slices_on_layer(tile, gid.flips(), tint));
                    let place = || format!("gid {} at column {}, row {}", gid.number(), cell.x, cell.y);
                    let slices = slices.map_err(|error| error.in_part(place()))?;
                    loses_shapes |= self.loses_shapes(&slices);
                    entry.insert(slices)
                }
            };
            *tiles_so_far += slices.len().max(1) as u64;
            self.library.control.check()?;
            within("tiles in one element", *tiles_so_far, MOST_TILES)?;
            for &(offset, slice, flips) in slices.iter() {
                let cell = cell.offset(offset.x + dx, offset.y + dy);
                let depth = *depths.entry(cell).and_modify(|depth| *depth += 1).or_insert(0);
                stack.resize_with(stack.len().max(depth + 1), BTreeMap::new);
                stack[depth].insert(cell, (slice, flips));
            }
        }
        if loses_shapes {
            self.warn(element, flat, Code::ShapesLeftOut, SHAPES_LEFT_OUT);
        }
        let layer = |tiles| DrawnLayer {
            name: flat.name.clone(),
            tiles,
            properties: flat.layer.properties.clone(),
            extras: flat.layer.extras.only(&["class", "mode"]),
        };
        Ok(stack.into_iter().map(layer).collect())
    }
}

fn in_render_order(cells: &Cells, (across, down): (i32, i32)) -> Vec<(Cell, Gid)> {
    // One tile past the limit is enough for the refusal.
    let mut tiles: Vec<_> = cells.tiles().take(MOST_TILES as usize + 1).collect();
    tiles.sort_by_key(|(cell, _)| (cell.y * down, cell.x * across));
    tiles
}
