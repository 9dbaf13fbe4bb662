//! The maps to learn from, side by side as one: what shows in each cell, and what the maps say of it.

use std::ops::Range;

use super::guidance::Guidance;
use super::hints::{Hint, HintKind, class_meant_by};
use super::looks::{LookId, Looks};
use super::notes::Notes;
use crate::assets::{Files, path};
use crate::control::Control;
use crate::conventions::layer::CHANGE_POINTS;
use crate::conventions::{Dialect, LayerRole, cells_inside};
use crate::error::{Code, Error, Result};
use crate::format::{Gid, Layer, LayerContent, Map, Object, Shape};
use crate::grid::{Cell, Mask, Rect, Size};
use crate::limits::within;

/// The columns between two maps.
const GAP: i32 = 8;
/// The analysis holds about a hundred bytes for each.
const MOST_PIECES: u64 = 1 << 24;

/// What one tile shows in one cell.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub cell: Cell,
    pub look: LookId,
    /// The position of its layer.
    pub layer: usize,
    /// All pieces of one large tile share it.
    pub stamp: usize,
    pub is_over: bool,
    /// It is of a tile object, which belongs with nothing else.
    pub is_loose: bool,
    /// That of its layer, in percent.
    pub opacity: u8,
}

/// One of the maps.
pub(super) struct Source {
    pub file: String,
    pub map: Map,
    pub dialect: Dialect,
    /// Its cells among those of all.
    pub area: Rect,
}

pub(super) struct Sample<'a> {
    pub sources: Vec<Source>,
    pub looks: Looks<'a>,
    /// By their cells in reading order, and then from the bottom up.
    pub pieces: Vec<Piece>,
    /// For each cell, the position of its first piece; and one more.
    starts: Vec<u32>,
    /// The cells that show anything.
    pub inside: Mask,
    pub solid: Mask,
    /// The cells of the maps that say what is solid.
    pub told: Mask,
    /// In each of those, the largest part that is not, and all others that a door leads to.
    pub walked: Mask,
    pub doors: Vec<Rect>,
    pub hints: Vec<Hint>,
}

impl<'a> Sample<'a> {
    /// `maps` are not empty.
    pub fn new(
        maps: Vec<(String, Map)>,
        guidance: &Guidance<'_>,
        (files, control): (Files<'a>, &Control),
        notes: &mut Notes,
    ) -> Result<Self> {
        let (cell, mut size, mut sources) = (maps[0].1.tile_size, Size::default(), Vec::new());
        for (file, map) in maps {
            if map.tile_size != cell {
                let message = format!("it has cells of {} pixels, and the first map of {cell}", map.tile_size);
                return Err(Error::invalid(Code::TileSizeMismatch, message)
                    .in_file(file)
                    .with_hint("learn each apart"));
            }
            let area = Rect::at(Cell::new(size.width + GAP * i32::from(size.width > 0), 0), map.size);
            size = size.rect().union(area).size();
            within("cells in all maps", size.area() as u64, files.limits.cells)?;
            sources.push(Source { file, dialect: Dialect::of(&map, guidance.words), map, area });
        }
        let [inside, solid, told, walked] = [(); 4].map(|()| Mask::new(size));
        let (looks, pieces, starts, doors, hints) = (Looks::new(files, cell), vec![], vec![], vec![], vec![]);
        let mut sample = Self { sources: Vec::new(), looks, pieces, starts, inside, solid, told, walked, doors, hints };
        for source in &sources {
            sample.add(source, guidance, control, notes).map_err(|error| error.in_file(&source.file))?;
        }
        sample.sources = sources;

        let mut ignored = Mask::new(size);
        sample.hints.iter().filter(|own| own.kind == HintKind::Ignore).for_each(|own| ignored.insert_rect(own.area));
        sample.pieces.retain(|piece| !ignored.contains(piece.cell));
        sample.pieces.sort_by_key(|piece| piece.cell);
        sample.inside.extend(sample.pieces.iter().map(|piece| piece.cell));
        let open = (sample.inside.clone() & &sample.told) - &sample.solid;
        let largest =
            sample.sources.iter().filter_map(|own| (Mask::of_rect(size, own.area) & &open).largest_region().first());
        sample.walked = open
            .flood(largest.chain(sample.doors.iter().map(|door| door.origin())).filter(|&cell| open.contains(cell)));
        sample.starts = vec![0; size.area() + 1];
        sample.pieces.iter().for_each(|piece| sample.starts[size.index(piece.cell) + 1] += 1);
        (0..size.area()).for_each(|index| sample.starts[index + 1] += sample.starts[index]);
        Ok(sample)
    }

    pub fn size(&self) -> Size {
        self.inside.size()
    }

    /// The positions of the pieces in `cell`, from the bottom up.
    pub fn at(&self, cell: Cell) -> Range<usize> {
        let index = self.size().contains(cell).then(|| self.size().index(cell));
        index.map_or(0..0, |index| self.starts[index] as usize..self.starts[index + 1] as usize)
    }

    /// For each look, the positions of its pieces.
    pub fn uses(&self) -> Vec<Vec<usize>> {
        let mut uses = vec![Vec::new(); self.looks.count()];
        self.pieces.iter().enumerate().for_each(|(position, piece)| uses[piece.look].push(position));
        uses
    }

    /// The position of the map that has `cell`, and the cell as Tiled shows it there.
    pub fn home_of(&self, cell: Cell) -> (usize, Cell) {
        let position = self.sources.iter().rposition(|source| source.area.x <= cell.x).unwrap_or(0);
        let source = &self.sources[position];
        (position, cell - source.area.origin() + source.map.infinite_origin.unwrap_or_default())
    }

    /// As in `column 3, row 4 of town.tmx`.
    pub fn place(&self, cell: Cell) -> String {
        let (position, cell) = self.home_of(cell);
        format!("{cell} of {}", path::file_name(&self.sources[position].file))
    }

    fn add(&mut self, source: &Source, guidance: &Guidance<'_>, control: &Control, notes: &mut Notes) -> Result<()> {
        let Source { map, dialect, area, .. } = source;
        let tilesets = map.tilesets.iter().map(|used| self.looks.add_tileset(&used.tileset));
        let tilesets = tilesets.collect::<Result<Vec<usize>>>()?;
        let [solid, _] = dialect.solid_and_void(map, control)?;
        solid.runs().for_each(|run| self.solid.insert_rect(run.moved(area.origin())));
        if !solid.is_empty() {
            self.told.insert_rect(*area);
        }
        for (position, (layer, &role)) in map.leaves().zip(&dialect.roles).enumerate() {
            control.check()?;
            let door_tiles = layer
                .cells()
                .filter(|_| layer.name.contains(CHANGE_POINTS))
                .into_iter()
                .flat_map(|cells| cells.occupied().regions());
            self.doors
                .extend(door_tiles.filter_map(|runs| Some(runs.into_iter().reduce(Rect::union)?.moved(area.origin()))));
            let is_ignored = guidance.ignored_layers.contains(&layer.name);
            let tiles: Vec<(Cell, Gid)> = match &layer.content {
                _ if is_ignored || role.is_mask && role.is_solid => continue,
                LayerContent::Objects(objects) => self.read_objects(objects, source, layer.visible, notes),
                LayerContent::Tiles(cells) if cells.is_empty() => continue,
                LayerContent::Tiles(cells) if !role.is_aside && !role.is_mask => {
                    let (mut tiles, (across, down)) = (cells.tiles().collect::<Vec<_>>(), map.render_steps());
                    tiles.sort_by_key(|(cell, _)| (cell.y * down, cell.x * across));
                    tiles
                }
                _ => {
                    let what = format!("The layer \"{}\" of {}", layer.name, path::file_name(&source.file));
                    notes.leave_out(what, "it is unseen, moved off the grid, or a picture; if it says what is solid, name it with --solid");
                    continue;
                }
            };
            for (cell, gid) in tiles {
                let Some((owner, id)) = map.locate(gid) else { continue };
                let own = gid.renumbered(self.looks.gid(tilesets[owner], id).0);
                self.stamp(own, (cell + area.origin(), *area), (position, layer, role)).map_err(|error| {
                    let error = if error.is(Code::UnknownTile) {
                        error.with_message(format!("no tileset has the tile {}", gid.number()))
                    } else {
                        error
                    };
                    error.in_part(format!("layer \"{}\", {cell}", layer.name))
                })?;
            }
        }
        Ok(())
    }

    fn stamp(
        &mut self,
        gid: Gid,
        (cell, map): (Cell, Rect),
        (position, layer, role): (usize, &Layer, LayerRole),
    ) -> Result<()> {
        let (stamp, opacity) = (self.pieces.len(), (layer.opacity.clamp(0.0, 1.0) * 100.0).round() as u8);
        within("tiles in all maps", stamp as u64, MOST_PIECES)?;
        let (is_over, is_loose) = (role.is_over, layer.cells().is_none());
        for look in self.looks.of(gid)?.to_vec() {
            let cell = cell + self.looks[look].offset;
            self.pieces.extend(map.contains(cell).then_some(Piece {
                cell,
                look,
                layer: position,
                stamp,
                is_over,
                is_loose,
                opacity,
            }));
        }
        Ok(())
    }

    /// Notes the doors and the hints, and gives the tile objects that are nothing but scenery.
    fn read_objects(
        &mut self,
        objects: &[Object],
        source: &Source,
        is_seen: bool,
        notes: &mut Notes,
    ) -> Vec<(Cell, Gid)> {
        let (Source { map, dialect, area, .. }, mut tiles) = (source, Vec::new());
        for object in objects {
            let runs = cells_inside(object, map.tile_size, map.size.rect());
            let cells = runs.into_iter().reduce(Rect::union).unwrap_or_else(|| {
                let cells = map.bounds_of(object).cells(map.tile_size);
                Rect::new(cells.x, cells.y, cells.width.max(1), cells.height.max(1)).intersection(map.size.rect())
            });
            let (kind, place) = (HintKind::of(object), cells.moved(area.origin()));
            let is_a_door = kind.map_or_else(|| dialect.words.is_door(object), |own| own == HintKind::Door);
            self.doors.extend((is_a_door && !cells.is_empty()).then_some(place));
            match (kind, &object.shape) {
                _ if cells.is_empty() => {}
                (Some(kind), _) => {
                    let name = if object.class.is_empty() { String::new() } else { object.name.clone() };
                    self.hints.push(Hint { kind, name, area: place });
                }
                (None, &Shape::Tile(gid)) if !is_a_door && is_seen && object.visible && object.class.is_empty() => {
                    tiles.push((Cell::new(cells.x, cells.bottom() - 1), gid));
                }
                (None, _) => {
                    if let Some(meant) = class_meant_by(object) {
                        let what = format!("The object at {} of {}", cells.origin(), path::file_name(&source.file));
                        notes.leave_out(what, format!("its class `{}` says nothing; `{meant}` would", object.class));
                    }
                }
            }
        }
        tiles
    }
}
