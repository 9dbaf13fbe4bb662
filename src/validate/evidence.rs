//! Roads and seams on a map that nobody makes claims about, judged by the tags and Wang sets of its own tilesets.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::Findings;
use super::roads::{check_clear, check_joined, road_of};
use super::seams::{CornerColours, Seams};
use super::survey::Survey;
use super::tiles::edge_of;
use crate::conventions::{self, Owner, layer};
use crate::error::Result;
use crate::format::{Cells, Gid, Layer, Map, WangKind};
use crate::gather::Gather;
use crate::grid::Mask;
use crate::pack::{Colour, flip_corners, tags};

/// The tiles of one terrain set, with their corners.
pub(super) type Shapes = Vec<(Gid, [Colour; 4])>;

/// What roads are drawn with.
pub(super) struct RoadArt {
    pub fill: Vec<Gid>,
    /// The tiles of footpaths, which join roads but have no edge tiles.
    pub trails: Vec<Gid>,
    pub shapes: Shapes,
    /// The colours of the road and of the land beside it, if the road has edges.
    pub colours: Option<(Colour, Colour)>,
    pub is_joined: bool,
}

pub(super) fn check(survey: &Survey<'_>, findings: &mut Findings) -> Result<()> {
    if survey.is_board() || survey.is_chunk() {
        return Ok(());
    }
    if survey.map.properties.get(conventions::SOLID_LAYER).is_some() {
        findings.not_checked("the edges of terrains, which share their layers in a game's dialect");
        return Ok(());
    }
    let sets = Sets::of(survey.map);
    if survey.layer(layer::PATH).is_some() {
        match sets.road_art(survey) {
            Some(art) => check_road(survey, &art, findings),
            None => findings.not_checked("the road, as no tile tag or Wang set says which tiles are road"),
        }
    }
    check_terrain(survey, &sets, findings)
}

pub(super) fn check_road(survey: &Survey<'_>, art: &RoadArt, findings: &mut Findings) {
    let road = road_of(survey, &[&art.fill[..], &art.trails].concat());
    // The npm generator runs its road on under the frame, where it is in nobody's way.
    check_clear(survey, &(road.clone() - &edge_of(&road)), findings);
    if art.is_joined {
        check_joined(survey, road, findings);
    }
    let Some((inside, outside)) = art.colours else { return };
    // Ground that is shown in place of fill may have other corners in the set.
    let edges = art.shapes.iter().copied().filter(|(gid, _)| !art.fill.contains(gid));
    let corners = edges.chain(art.fill.iter().map(|&gid| (gid, [inside; 4]))).collect();
    let layers = road_layers(survey.map);
    let Some(seams) = Seams::check(&layers, &corners, findings) else { return };
    // A config can leave edges out where elements or walls stand.
    let is_cover = |name: &str| ![layer::GROUND, layer::GROUND_VARIATIONS].contains(&name) && !is_road_layer(name);
    let covers = survey.map.tile_layers().filter(|(layer, _)| is_cover(&layer.name));
    let covered = covers.fold(Mask::new(survey.map.size), |covered, (_, cells)| covered | &cells.occupied());
    seams.check_ends(
        outside,
        |cell| covered.contains(cell) || survey.rim.is_some() && survey.void.contains(cell),
        findings,
    );
}

/// Checks the seams within each layer of terrain other than the road.
pub(super) fn check_terrain(survey: &Survey<'_>, sets: &Sets, findings: &mut Findings) -> Result<()> {
    let mut tables: BTreeMap<usize, CornerColours> = BTreeMap::new();
    for (layer, cells) in survey.map.tile_layers().filter(|(layer, _)| is_terrain(survey, layer)) {
        survey.control.check()?;
        let Some(set) = sets.best_for(&distinct(&[("", cells)])) else { continue };
        let corners = tables.entry(set).or_insert_with(|| sets.shapes[set].iter().copied().collect());
        Seams::check(&[(&layer.name, cells)], corners, findings);
    }
    Ok(())
}

/// Elements may use a terrain's tiles as they like, and wall faces and frames use them as slots.
fn is_terrain(survey: &Survey<'_>, layer: &Layer) -> bool {
    let name = layer.name.as_str();
    let is_other = ["variations", "inner-walls", "outer-walls", layer::FRAME, layer::MERGED]
        .iter()
        .any(|word| name.contains(word));
    if is_other || is_road_layer(name) || layer.properties.get(layer::HOLDS_ELEMENTS).is_some() {
        return false;
    }
    // Without markers, only the name tells a layer of terrain from one of elements.
    survey.marks.has_objects
        || survey.rim.is_some()
        || [layer::GROUND, layer::WALLS].contains(&name)
        || Owner::of(name).is_some_and(|owner| owner.is_spot)
}

/// The tiles of the edge sets that are known to mean footpaths: all on a map of ours, and else those called so.
fn trail_tiles<'a>(survey: &Survey<'a>) -> impl Iterator<Item = Gid> + use<'a> {
    let is_ours = survey.map.properties.get(conventions::REVISION).is_some();
    survey.map.tilesets.iter().flat_map(move |used| {
        let sets = used
            .tileset
            .wang_sets
            .iter()
            .filter(move |set| set.kind == WangKind::Edge && (is_ours || set.name == "trail"));
        sets.flat_map(|set| &set.tiles).map(|tile| Gid(used.first_gid.saturating_add(tile.tile)))
    })
}

fn is_road_layer(name: &str) -> bool {
    name == layer::PATH || name.strip_prefix(layer::PATH_BORDERS).is_some_and(|rest| !rest.contains("er-walls"))
}

fn road_layers(map: &Map) -> Vec<(&str, &Cells)> {
    map.tile_layers()
        .map(|(layer, cells)| (layer.name.as_str(), cells))
        .filter(|(name, _)| is_road_layer(name))
        .collect()
}

fn distinct(layers: &[(&str, &Cells)]) -> BTreeSet<Gid> {
    // Collecting would first hold and sort every tile of the map, and most have been met just before.
    let (mut gids, mut recent) = (BTreeSet::new(), [Gid::EMPTY; 1024]);
    for (_, cells) in layers {
        cells.indexed().for_each(|(_, gid)| {
            if std::mem::replace(&mut recent[gid.0 as usize % 1024], gid) != gid {
                gids.insert(gid);
            }
        });
    }
    gids
}

/// The terrain sets of a map's tilesets.
pub(super) struct Sets {
    shapes: Vec<Shapes>,
    /// The positions in `shapes` of the sets that have each tile.
    having: BTreeMap<Gid, BTreeSet<usize>>,
}

impl Sets {
    pub fn of(map: &Map) -> Self {
        let mut tagged: BTreeMap<&str, Shapes> = BTreeMap::new();
        for (gid, tag) in tags::in_map(map) {
            if let Some((terrain, role)) = tags::Role::of_tag(tag) {
                tagged.entry(terrain).or_default().push((gid, role.corners));
            }
        }
        // A lone tag is no terrain: `top-center` also marks the solid top of a wall.
        let mut sets: Vec<Shapes> = tagged.into_values().filter(|shapes| shapes.len() > 1).collect();
        for used in &map.tilesets {
            let by_corners = used.tileset.wang_sets.iter().filter(|set| set.kind != WangKind::Edge);
            for set in by_corners.filter(|set| !set.name.ends_with("er-walls")) {
                let tiles = set.tiles.iter().filter(|tile| tile.corners() != [0; 4]);
                sets.push(tiles.map(|tile| (Gid(used.first_gid.saturating_add(tile.tile)), tile.corners())).collect());
            }
        }
        let flipped = |(gid, corners): (Gid, [Colour; 4])| {
            (0..8).map(|bits| bits * Gid::DIAGONAL).map(move |flips| (Gid(gid.0 | flips), flip_corners(corners, flips)))
        };
        let mut having: BTreeMap<Gid, BTreeSet<usize>> = BTreeMap::new();
        for (position, set) in sets.iter().enumerate() {
            for &(gid, _) in set {
                having.entry(gid).or_default().insert(position);
            }
        }
        Self { shapes: sets.into_iter().map(|set| set.into_iter().flat_map(flipped).collect()).collect(), having }
    }

    /// The set that has the most of `gids`; of equals, the first.
    fn best_for(&self, gids: &BTreeSet<Gid>) -> Option<usize> {
        let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
        let sets = gids.iter().filter_map(|gid| self.having.get(&Gid(gid.number()))).flatten();
        sets.for_each(|&set| *counts.entry(set).or_default() += 1);
        counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(set, _)| set)
    }

    fn road_art(&self, survey: &Survey<'_>) -> Option<RoadArt> {
        let used = distinct(&road_layers(survey.map));
        let shapes = self.best_for(&used).map_or(&[][..], |set| &self.shapes[set]);
        let (plain, edges): (Shapes, Shapes) =
            shapes.iter().filter(|(gid, _)| used.contains(gid)).partition(|(_, corners)| *corners == [corners[0]; 4]);
        let tagged = tags::in_map(survey.map).filter(|(_, tag)| [tags::PATH, tags::GROUND].contains(tag));
        let tagged = tagged.map(|(gid, _)| gid).filter(|gid| used.contains(gid));
        let fill: Vec<Gid> = plain.iter().map(|&(gid, _)| gid).chain(tagged).collect();

        // The road lies within its edges, so of their two colours it is that of the fill, or else the only real one.
        let colours: BTreeSet<Colour> = edges.iter().flat_map(|&(_, corners)| corners).gather();
        let of_fill: BTreeSet<Colour> = plain.iter().map(|(_, corners)| corners[0]).gather();
        let inside = if colours.contains(&0) { colours.last() } else { of_fill.first() };
        let inside = inside.copied().filter(|_| colours.len() == 2 && of_fill.len() <= 1);
        let colours = inside.and_then(|inside| Some((inside, *colours.iter().find(|&&colour| colour != inside)?)));
        // Roads that a config leaves unjoined have no edges, but for those that an element brings along.
        let road = road_of(survey, &fill);
        let beside = road.grown(1) - &road;
        let bare = road_layers(survey.map).iter().fold(beside.clone(), |bare, (_, cells)| bare - &cells.occupied());
        let is_joined = !edges.is_empty() && 2 * bare.count() < beside.count();
        let colours = colours.filter(|_| is_joined);
        let trails: Vec<Gid> = trail_tiles(survey).filter(|gid| used.contains(gid) && !fill.contains(gid)).collect();
        let is_joined = is_joined || !trails.is_empty();
        (fill.len() + trails.len() > 0).then(|| RoadArt { fill, trails, shapes: shapes.to_vec(), colours, is_joined })
    }
}
