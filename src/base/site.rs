//! One area of a base map, read in the terms of one pack.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::areas::Area;
use super::canvas::{Canvas, CanvasLayer, Order, holds_only_things, is_for_roads};
use super::copies::{self, Finder, Found, ObjectPlace};
use super::legend::{Legend, Sort};
use super::lexicon::Lexicon;
use super::objects::{self, Meaning, Seen};
use super::source::BaseMap;
use super::terrain::Reading;
use crate::config::{EntitySettings, Keep};
use crate::control::Control;
use crate::conventions::{Dialect, MarkerKind, Marks};
use crate::error::{Code, Error, Result};
use crate::format::{Gid, Map};
use crate::grid::{Cell, Mask, Rect};
use crate::limits::Limits;
use crate::pack::{ElementId, Pack};
use crate::placing::candidates::rim;
use crate::scene::Terrains;
use crate::tiling::Outline;

/// The cells around an area that are read with it, at least and at most. Between those, its largest element decides.
const MARGIN: [i32; 2] = [14, 40];
/// A map whose edge is solid for this share is meant to be closed.
const MOSTLY_SOLID: f64 = 0.6;

/// All its masks are of the window.
pub(crate) struct Site<'a> {
    pub(super) map: &'a Map,
    pub(super) pack: &'a Arc<Pack>,
    pub(super) terrains: Terrains,
    pub(super) keep: Keep,
    pub(super) dialect: Dialect,
    pub(super) marks: Marks,
    pub(super) lexicon: Lexicon,
    legend: Legend,
    pub(super) canvas: Canvas,
    pub(super) reading: Reading,
    pub(super) copies: Vec<Found>,
    /// On a map without markers, the element of each building that is not among `copies`.
    pub(super) far_buildings: Vec<ElementId>,
    /// The cells of the copies that stay for a pin.
    pub(super) pinned: Vec<Rect>,
    pub(super) objects: Vec<Seen>,
    pub(super) edited_entities: BTreeSet<ObjectPlace>,
    pub(super) area: Mask,
    pub(super) off_the_map: Mask,
    /// The cells with no tile, also those off the map.
    pub(super) void: Mask,
    /// The cells that look solid, whether or not the map says so.
    pub(super) forbidding: Mask,
    pub(super) was_open: Mask,
    /// Of the whole map: the cells that can be walked, and whether its edge is closed, if it has one yet.
    pub(super) all_open: Arc<Mask>,
    pub(super) is_closed: Option<bool>,
}

impl<'a> Site<'a> {
    pub fn new(
        base: &'a BaseMap<'_>,
        (area, keep, entities): (&Area, Keep, &BTreeMap<String, EntitySettings>),
        (pack, terrains): (&'a Arc<Pack>, Terrains),
        (limits, control): (&Limits, &Control),
    ) -> Result<Self> {
        let (map, tile_size) = (&base.file.map, pack.sheet.tileset.tile_size);
        if tile_size != map.tile_size {
            let message = format!("the map has cells of {} pixels, and the art of {tile_size}", map.tile_size);
            let hint = "give art of the map's size, or a map of the art's; without a preset or any key for art, the map's own tilesets are taken";
            return Err(Error::invalid(Code::TileSizeMismatch, message).in_file(&base.file.path).with_hint(hint));
        }
        let largest = pack.elements.iter().map(|element| element.size.width.max(element.size.height) + 2).max();
        let window = area.bounds().grown(largest.unwrap_or(0).clamp(MARGIN[0], MARGIN[1]));
        let (size, shift) = (window.size(), Cell::default() - window.origin());
        limits.check_layers(area.bounds().size(), map.tile_layers().count() as u64)?;
        let (dialect, marks, lexicon) =
            (Dialect::of(map, &pack.words), Marks::of(map), Lexicon::new(base, pack, control)?);
        let (legend, canvas) = (Legend::new(&terrains, &lexicon), Canvas::of(map, &dialect, window));
        let seen = canvas.layers.iter().filter(|(_, layer)| !layer.role.is_mask);
        let sorted = |layer: &CanvasLayer| {
            layer.tiles().map(|(cell, gid)| (cell, sort_of(gid, layer, &legend, &lexicon))).collect()
        };
        let sorts: BTreeMap<Order, Vec<(Cell, Sort)>> = seen.map(|(&order, layer)| (order, sorted(layer))).collect();
        let mut reading = Reading::of(&canvas, &sorts, &terrains);

        let (mut cells, on_the_map) = (Mask::new(size), map.size.rect().moved(shift).intersection(size.rect()));
        area.runs.iter().for_each(|run| cells.insert_rect(run.moved(shift)));
        let objects = objects::within(map, &dialect, &marks, window);
        let marked = objects.iter().filter_map(|seen| match &seen.meaning {
            Meaning::Marker(MarkerKind::Element { name, .. }) => Some((seen.place?, name.clone(), seen.area)),
            _ => None,
        });
        // A bridge can be walked on, but not the water under a crown.
        let low = reading.loose.iter().filter(|own| !canvas.layers[own.0].role.is_over);
        let on_things = low.fold(Mask::new(size), |all, own| all | own.1);
        let mut finder = Finder {
            canvas: &canvas,
            lexicon: &lexicon,
            pack,
            on_the_map,
            loose: &mut reading.loose,
            is_sought: &|_| true,
        };
        let copies = finder.find(&marked.collect::<Vec<_>>(), &cells.grown(3), control)?;

        let is_unmarked = !marks.has_objects && !dialect.is_ours && !terrains.structures.is_empty();
        let all = is_unmarked
            .then(|| copies::unmarked(map, (&dialect, &lexicon, pack), &terrains.structures, control))
            .transpose()?;
        let is_far =
            |own: &Found| copies.iter().all(|near| (near.element, near.area) != (own.element, own.area.moved(shift)));
        let far_buildings = all.into_iter().flatten().filter(is_far).filter_map(|own| own.element).collect();

        let [solid, void] = dialect.solid_and_void(map, control)?;
        let edge: Vec<Cell> = rim(map.size.rect()).filter(|&cell| !void.contains(cell)).collect();
        let closed = edge.iter().filter(|&&cell| solid.contains(cell)).count() as f64;
        let forbidding = match terrains.overlays.first() {
            _ if dialect.is_ours => Mask::new(size),
            Some(floor) if terrains.is_indoors => {
                let faces = sorts.values().flatten().filter(|(_, sort)| *sort == Sort::Face).map(|&(cell, _)| cell);
                (!Outline(reading.drawn.corners(floor)).covered() - &on_things) | &Mask::of_cells(size, faces)
            }
            _ => reading.water.half_covered() - &reading.drawn.networks - &on_things,
        };
        let (off_the_map, all_open) = (!Mask::of_rect(size, on_the_map), !(solid | &void));
        Ok(Self {
            was_open: all_open.cropped(window) - &forbidding,
            void: void.cropped(window) | &off_the_map,
            is_closed: (!edge.is_empty()).then_some(closed > MOSTLY_SOLID * edge.len() as f64),
            all_open: all_open.into(),
            area: cells,
            pinned: Vec::new(),
            edited_entities: objects::edited_entities(map, entities),
            map,
            pack,
            terrains,
            keep,
            dialect,
            marks,
            lexicon,
            legend,
            canvas,
            reading,
            copies,
            far_buildings,
            objects,
            off_the_map,
            forbidding,
        })
    }

    /// That of the base's tile `gid` on `layer`.
    pub(super) fn sort(&self, gid: Gid, layer: &CanvasLayer) -> Sort {
        sort_of(gid, layer, &self.legend, &self.lexicon)
    }

    pub(super) fn legend(&self) -> &Legend {
        &self.legend
    }

    /// Whether all of `cells` that are on the map lie in the area.
    pub(super) fn encloses(&self, cells: Rect) -> bool {
        let is_allowed = |cell: Cell| self.area.contains(cell) || self.off_the_map.contains(cell);
        self.area.size().rect().encloses(cells) && cells.cells().all(is_allowed)
    }
}

fn sort_of(gid: Gid, layer: &CanvasLayer, legend: &Legend, lexicon: &Lexicon) -> Sort {
    match lexicon.in_pack(gid) {
        None => Sort::Unknown,
        Some(_) if holds_only_things(&layer.head) => Sort::Known,
        Some(own) => legend.sort(own, is_for_roads(&layer.head), lexicon),
    }
}
