//! What the validators share: the masks and markers of one map, worked out once.

use std::collections::{BTreeMap, HashMap};

use super::fault::{Fault, Findings};
use super::{Claims, Subject};
use crate::control::Control;
use crate::conventions::{self, Dialect, Marker, MarkerKind, Marks, Words, chunk, layer};
use crate::error::{Code, Result};
use crate::format::{Cells, Gid, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect};

/// Markers may overlap, but not so often that visiting their cells takes out of all proportion to the map.
const MOST_MARKERS_DEEP: usize = 64;

/// The name of the map at the other end of a link, and that of the link if it has one.
pub(super) type Way<'a> = (&'a str, Option<&'a str>);

pub(super) struct Survey<'a> {
    pub name: &'a str,
    pub map: &'a Map,
    pub claims: Option<Claims<'a>>,
    pub control: &'a Control,
    /// Those of `markers` that a validator visits lie inside the map.
    pub marks: Marks,
    /// The cells with a tile on a collision layer.
    pub blocked: Mask,
    /// The cells with no tile at all.
    pub void: Mask,
    /// The cells of doors that lead somewhere.
    pub exits: Mask,
    /// The cells that a player can cross, with every lock open.
    pub passable: Mask,
    /// For chunks that were joined: their cells beside which the world goes on.
    pub rim: Option<Mask>,
    layers: HashMap<&'a str, &'a Cells>,
    /// For each layer of the map that stands for others, their former names.
    members: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Survey<'a> {
    /// Surveys a map whose layers all have its size.
    pub fn new(subject: Subject<'a>, control: &'a Control, findings: &mut Findings) -> Result<Self> {
        let Subject { name, map, claims } = subject;
        let (mut blocked, mut void) = (Mask::new(map.size), !Mask::new(map.size));
        let mut layers = HashMap::new();
        for (layer, cells) in map.tile_layers() {
            control.check()?;
            layers.entry(layer.name.as_str()).or_insert(cells);
            if layer.name.contains(layer::COLLISIONS) {
                blocked |= &cells.occupied();
            } else if cells.as_dense().is_some_and(is_full) {
                void = Mask::new(map.size);
            } else if !void.is_empty() {
                void -= &cells.occupied();
            }
        }
        blocked |= &in_dialect(map, control)?;
        void -= &blocked;
        let mut marks = usable_marks(map, findings);
        if let Some(claims) = claims.filter(|_| !marks.has_objects) {
            let is_unwritten = |marker: &&Marker| {
                matches!(
                    marker.kind,
                    MarkerKind::Room { .. } | MarkerKind::Goal | MarkerKind::Entity { .. } | MarkerKind::OneWay { .. }
                )
            };
            marks.markers.extend(claims.markers.iter().filter(is_unwritten).cloned());
        }
        let mut exits = Mask::new(map.size);
        let leading_somewhere = |marker: &&Marker| matches!(marker.kind, MarkerKind::Door { map: Some(_), .. });
        marks.markers.iter().filter(leading_somewhere).for_each(|door| exits.insert_rect(door.area));
        let passable = !(blocked.clone() | &void | &exits);
        let mut members: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (former, name) in claims.iter().flat_map(|claims| claims.renamed) {
            members.entry(name.as_str()).or_default().push(former.as_str());
        }
        Ok(Self { name, map, claims, control, marks, blocked, void, exits, passable, rim: None, layers, members })
    }

    /// Does `work` for each of `items`, unless it is stopped between two.
    pub fn each<T>(&self, items: impl IntoIterator<Item = T>, mut work: impl FnMut(T)) -> Result<()> {
        items.into_iter().try_for_each(|item| self.control.check().map(|()| work(item)))
    }

    /// The name in the map of the layer that was called `former` before merging.
    pub fn name_of<'b>(&'b self, former: &'b str) -> &'b str {
        self.claims.and_then(|claims| claims.renamed.get(former)).map_or(former, String::as_str)
    }

    /// The tiles of the layer that was called `former`. A layer that came out empty is absent.
    pub fn layer(&self, former: &str) -> Option<&'a Cells> {
        self.layers.get(self.name_of(former)).copied()
    }

    /// The layers that stand for those called `formers`, each once, with their names.
    pub fn layers<'b>(&'b self, formers: &'b [String]) -> impl Iterator<Item = (&'b str, &'a Cells)> {
        let present = formers.iter().filter_map(|former| Some((self.name_of(former), self.layer(former)?)));
        present.gather::<BTreeMap<_, _>>().into_iter()
    }

    /// Whether the layers called `formers` were merged with any others, whose tiles they now hold too.
    pub fn is_mixed(&self, formers: &[impl AsRef<str>]) -> bool {
        let mut merged: BTreeMap<&str, usize> = BTreeMap::new();
        formers.iter().for_each(|former| *merged.entry(self.name_of(former.as_ref())).or_default() += 1);
        merged.iter().any(|(name, &count)| self.members.get(name).is_some_and(|members| members.len() > count))
    }

    /// The name of the top collision layer that has a tile at `cell`.
    pub fn blocker(&self, cell: Cell) -> &'a str {
        let solid = self.map.tile_layers().filter(|(layer, _)| layer.name.contains(layer::COLLISIONS));
        solid.filter(|(_, cells)| !cells.get(cell).is_empty()).last().map_or("", |(layer, _)| &layer.name)
    }

    pub fn is_board(&self) -> bool {
        self.map.properties.get(conventions::BOARD).is_some()
    }

    /// What crosses the borders of a chunk is checked once it is joined to its neighbours.
    pub fn is_chunk(&self) -> bool {
        chunk::of(self.map).is_some()
    }

    /// If it is a generated map of a world: the name of the map on which play starts.
    pub fn world_start(&self) -> Option<&'a str> {
        self.map.properties.text(conventions::WORLD_START)
    }

    pub fn markers(&self) -> std::slice::Iter<'_, Marker> {
        self.marks.markers.iter()
    }

    pub fn has_goal(&self) -> bool {
        self.markers().any(|marker| marker.kind == MarkerKind::Goal)
    }

    pub fn spawns(&self) -> impl Iterator<Item = Rect> {
        self.markers().filter(|marker| matches!(marker.kind, MarkerKind::Spawn { .. })).map(|marker| marker.area)
    }

    /// The doors that lead somewhere.
    pub fn doors(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.linked_doors().map(|((map, _), area)| (map, area))
    }

    /// Likewise, each with the name of its map and that of its link.
    pub fn linked_doors(&self) -> impl Iterator<Item = (Way<'_>, Rect)> {
        self.markers().filter_map(|marker| match &marker.kind {
            MarkerKind::Door { map: Some(map), link } => Some(((map.as_str(), link.as_deref()), marker.area)),
            _ => None,
        })
    }

    /// The arrivals, each with the name of the map that it comes from.
    pub fn arrivals(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.linked_arrivals().map(|((from, _), area)| (from, area))
    }

    /// Likewise, with the name of its link too.
    pub fn linked_arrivals(&self) -> impl Iterator<Item = (Way<'_>, Rect)> {
        self.markers().filter_map(|marker| match &marker.kind {
            MarkerKind::Arrival { from, link, .. } => Some(((from.as_str(), link.as_deref()), marker.area)),
            _ => None,
        })
    }

    /// Where play starts: at the spawn or, as Reldens has it for other people's maps, at the first arrival.
    pub fn start(&self) -> Option<Rect> {
        let falls_back = self.claims.is_none() && self.marks.has_properties;
        self.spawns().next().or_else(|| self.arrivals().next().filter(|_| falls_back).map(|(_, area)| area))
    }
}

/// Most maps start with a full ground, and this finds that out faster than making its mask would.
fn is_full(gids: &[Gid]) -> bool {
    gids.chunks(1024).all(|chunk| chunk.iter().fold(true, |all, gid| all & !gid.is_empty()))
}

fn usable_marks(map: &Map, findings: &mut Findings) -> Marks {
    let mut marks = Marks::of(map);
    findings.add_all(marks.flaws.drain(..).map(|flaw| Fault::new(Code::BadMarker, flaw.message).on(&flaw.layer)));
    if chunk::of(map).is_some() {
        // A copy or a door may reach into the next chunk.
        let whole = map.size.rect();
        let hangs_over = |marker: &Marker| whole.contains(marker.area.origin()) && !whole.encloses(marker.area);
        marks.markers.retain(|marker| !(hangs_over(marker) && matches!(marker.kind, MarkerKind::Element { .. })));
        marks
            .markers
            .iter_mut()
            .filter(|marker| hangs_over(marker))
            .for_each(|marker| marker.area = marker.area.intersection(whole));
    }
    let mut cells_left = MOST_MARKERS_DEEP * map.size.area();
    marks.markers.retain(|marker| {
        // A zone may hang over the edge and lie on others, and nothing depends on its cells.
        if matches!(marker.kind, MarkerKind::Spot { .. } | MarkerKind::Badge { .. }) {
            return true;
        }
        let (code, wrong) = if !map.size.rect().encloses(marker.area) {
            (Code::OutOfBounds, "is not inside the map".to_owned())
        } else if let Some(left) = cells_left.checked_sub(marker.area.size().area()) {
            cells_left = left;
            return true;
        } else {
            (Code::BadMarker, format!("is one of markers that cover the map more than {MOST_MARKERS_DEEP} times"))
        };
        let message = format!("{} {wrong}", marker.kind);
        findings.add(
            Fault::new(code, message)
                .on(if marker.is_entity() { layer::ENTITIES } else { layer::MARKERS })
                .at(marker.area.origin()),
        );
        false
    });
    marks
}

/// The solid cells of a map that was written in a game's dialect.
fn in_dialect(map: &Map, control: &Control) -> Result<Mask> {
    let Some(name) = map.properties.text(conventions::SOLID_LAYER) else { return Ok(Mask::new(map.size)) };
    let words = Words { solid_layers: vec![name.to_owned()], ..Words::default() };
    Dialect::told(map, words).solid_and_void(map, control).map(|[solid, _]| solid)
}
