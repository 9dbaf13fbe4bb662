//! What the generator promises.

use std::collections::BTreeMap;

use super::*;
use crate::pack::{Brush, Element, ElementId, FaceTiles, Pack, Palette, Sheet};
use crate::promises::{
    ElementPromise, Promises, RoadPromise, SpotPromise, TerrainPromise, VariationPromise, WallPromise,
};
use crate::scene::Placed;
use crate::validate::Claims;

const ROAD: Gid = Gid(115);
const HUT: ElementId = ElementId(0);

/// A map with all that is claimed of it.
struct Job {
    map: Map,
    pack: Pack,
    copies: Vec<Placed>,
    promises: Promises,
    renamed: BTreeMap<String, String>,
}

impl Job {
    /// Open ground of 12 by 10 cells, with the spawn at the bottom right.
    fn new() -> Self {
        let mut map = parse(&"............ ".repeat(10));
        mark(&mut map, MarkerKind::Spawn { facing: Direction::Up }, Cell::new(10, 8));
        let mut hut = Element::parse("hut", "o# A.");
        hut.path_tiles[0].1 = ROAD;
        hut.layers.retain(|layer| layer.name != "return-point");
        let palette = Palette { path: Some(Brush::sample()), ..Palette::default() };
        let pack = Pack::new(Sheet::blank(), vec![hut], palette);
        Self { map, pack, copies: Vec::new(), promises: Promises::default(), renamed: BTreeMap::new() }
    }

    fn with_huts(origins: &[(i32, i32)], clearance: i32) -> Self {
        let mut job = Self::new();
        for (&(x, y), index) in origins.iter().zip(0..) {
            let area = Rect::new(x, y, 2, 2);
            job.copies.push(Placed { element: HUT, area, number: index });
            mark(&mut job.map, MarkerKind::Element { name: "hut".into(), index }, area);
            for layer in &job.pack.elements[0].layers {
                paint(&mut job.map, &layer.name, layer.tiles.iter().map(|&(cell, gid)| (cell + area.origin(), gid)));
            }
        }
        job.promises.elements.insert(HUT, ElementPromise { copies: 2, clearance, roads_in_clearance: false });
        job.promises.distance_from_borders = 1;
        job
    }

    /// Two huts, whose roads lead down to a street.
    fn village() -> Self {
        let mut job = Self::with_huts(&[(2, 1), (8, 1)], 1);
        let mut road = Mask::of_rect(job.map.size, Rect::new(2, 6, 7, 1));
        [2, 8].into_iter().for_each(|x| road.insert_rect(Rect::new(x, 2, 1, 4)));
        paint(&mut job.map, layer::PATH, terrain_tiles(&road));
        job.promises.road = Some(RoadPromise { fill: vec![ROAD], through: vec![Cell::new(5, 6)], is_joined: true });
        job
    }

    fn faults(&self) -> Vec<Found> {
        self.faults_on(&self.map)
    }

    fn faults_with(&self, name: &str, cell: (i32, i32), gid: Gid) -> Vec<Found> {
        self.faults_on(&painted(&self.map, name, cell, gid))
    }

    fn faults_on(&self, map: &Map) -> Vec<Found> {
        let claims = Claims {
            pack: &self.pack,
            copies: &self.copies,
            markers: &[],
            promises: &self.promises,
            renamed: &self.renamed,
        };
        summary(
            &crate::validate::check(&[Subject { name: "0", map, claims: Some(claims) }], false, &Default::default())
                .unwrap(),
        )
    }
}

#[test]
fn copies_are_counted_and_kept_apart() {
    assert_eq!(Job::with_huts(&[(1, 1), (5, 1)], 2).faults(), []);
    assert_eq!(Job::with_huts(&[(1, 1)], 2).faults(), [("copy-count", None)]);
    assert_eq!(Job::with_huts(&[(1, 1), (4, 4)], 2).faults(), [at("clearance", 4, 4), at("clearance", 2, 2)]);
    assert_eq!(Job::with_huts(&[(1, 1), (2, 2)], 0).faults(), [at("overlap", 2, 2)]);
}

#[test]
fn copies_keep_off_the_border_unless_they_stand_against_the_wall() {
    let mut job = Job::with_huts(&[(1, 0), (5, 1)], 0);
    assert_eq!(job.faults(), [at("near-border", 1, 0)]);
    job.pack.elements[0].rules.back_wall = Some(1);
    assert_eq!(job.faults(), []);
    job.copies[0].area.y = -1;
    assert_eq!(job.faults(), [at("out-of-bounds", 1, 0)]);
}

#[test]
fn every_tile_of_a_copy_is_there_and_solid_ones_collide() {
    let mut job = Job::with_huts(&[(1, 1), (5, 1)], 0);
    assert_eq!(job.faults_with("base", (5, 1), Gid(9)), [at("missing-tile", 5, 1)]);
    job.map.layers[1].name = "no-longer-solid".into();
    assert_eq!(job.faults(), [at("missing-tile", 2, 1), at("missing-tile", 6, 1)]);
    job.map.layers[1].name = "base".into();
    assert_eq!(job.faults()[0], ("repeated-layer", None));
}

#[test]
fn the_road_is_one_clear_network_through_every_anchor() {
    let job = Job::village();
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with(layer::PATH, (8, 2), Gid::EMPTY), [at("road-missing", 8, 2)]);
    assert_eq!(job.faults_with(layer::PATH, (8, 4), Gid::EMPTY), [at("road-split", 8, 2)]);
    assert_eq!(job.faults_with(layer::PATH, (5, 6), Gid::EMPTY)[0], at("road-missing", 5, 6));
    assert_eq!(job.faults_with(layer::COLLISIONS, (4, 6), WALL), [at("road-blocked", 4, 6)]);
    assert_eq!(job.faults_with(layer::PATH, (3, 3), ROAD), [at("road-in-clearance", 3, 3)]);
}

#[test]
fn corners_agree_across_layers_and_terrain_ends_in_an_edge() {
    let mut job = Job::village();
    let (layers, sets) = (vec![layer::PATH.into(), "edges".into()], vec![Brush::sample().set]);
    job.promises.terrains.push(TerrainPromise { layers, sets, fill: Vec::new(), empty: Some(0) });
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with(layer::PATH, (5, 7), Gid(112))[0], at("seam", 5, 7));
    assert_eq!(job.faults_with(layer::PATH, (5, 7), Gid::EMPTY), [at("seam", 5, 7)]);
    assert_eq!(job.faults_with("edges", (5, 8), Gid(103)), [at("seam", 4, 7)]);
    job.map = painted(&job.map, layer::PATH, (5, 7), Gid::EMPTY);
    assert_eq!(job.faults_with("edges", (5, 7), Gid(103)), []);
}

#[test]
fn the_frame_is_shut_but_for_its_openings() {
    let mut job = Job::new();
    let (whole, opening) = (job.map.size.rect(), Rect::new(4, 9, 2, 1));
    let ring = whole.cells().filter(|&cell| !whole.grown(-1).contains(cell) && !opening.contains(cell));
    paint(&mut job.map, layer::FRAME, ring.map(|cell| (cell, WALL)));
    job.promises.frame = Some(vec![opening]);
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with(layer::FRAME, (11, 3), Gid::EMPTY), [at("frame-gap", 11, 3)]);
    assert_eq!(job.faults_with(layer::FRAME, (5, 9), WALL), [at("frame-shut", 5, 9)]);
}

#[test]
fn variations_come_from_the_pool_in_their_share_and_avoid_the_path() {
    let (mut job, name) = (Job::village(), layer::GROUND_VARIATIONS);
    let area = Mask::of_rect(job.map.size, Rect::new(0, 6, 12, 4));
    paint(&mut job.map, name, Rect::new(0, 9, 12, 1).cells().map(|cell| (cell, Gid(60))));
    let (pool, origin) = (vec![Gid(60)], Cell::default());
    job.promises.variations.push(VariationPromise { layer: name.into(), pool, share: 0.25, area, origin });
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with(name, (0, 8), Gid(61)), [at("variation-tile", 0, 8)]);
    assert_eq!(job.faults_with(name, (0, 0), Gid(60)), [at("variation-place", 0, 0)]);
    assert_eq!(job.faults_with(name, (5, 7), Gid(60)), [at("variation-place", 5, 7)]);
    for share in [0.0, 0.9] {
        job.promises.variations[0].share = share;
        assert_eq!(job.faults(), [("variation-share", None)]);
    }
}

#[test]
fn a_spot_is_one_piece_unless_its_layer_holds_others() {
    let mut job = Job::new();
    paint(&mut job.map, "lake", Rect::new(1, 1, 3, 2).cells().map(|cell| (cell, Gid(70))));
    let area = Rect::new(1, 1, 4, 4);
    job.promises.spots.push(SpotPromise { layer: "lake".into(), area, fill: vec![Gid(70)], least_cells: 6 });
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with("lake", (1, 1), Gid(71)), [at("spot-shape", 1, 1)]);
    assert_eq!(job.faults_with("lake", (4, 4), Gid(70)), [at("spot-shape", 1, 1)]);
    job.map.layers.last_mut().unwrap().name = "merge-water".into();
    job.renamed = ["lake", "pond"].map(|former| (former.into(), "merge-water".into())).into();
    assert_eq!(job.faults_with("merge-water", (4, 4), Gid(70)), []);
}

#[test]
fn a_wall_over_floor_has_a_whole_face_and_no_other_has() {
    let mut job = Job::new();
    let floor = Mask::of_rect(job.map.size, Rect::new(2, 2, 3, 4));
    paint(&mut job.map, "ring", terrain_tiles(&floor));
    paint(&mut job.map, "faces", Rect::new(2, 2, 3, 2).cells().map(|cell| (cell, Gid(80 + cell.y as u32))));
    let faces = vec![FaceTiles { left_end: [Gid(84), Gid(85)], middle: [Gid(82), Gid(83)], right_end: [Gid(86); 2] }];
    let (ring_layers, face_layers) = (vec!["ring".into()], vec!["faces".into()]);
    job.promises.walls.push(WallPromise { ring: vec![Brush::sample()], ring_layers, faces, face_layers });
    assert_eq!(job.faults(), []);
    assert_eq!(job.faults_with("faces", (3, 3), Gid::EMPTY), [at("stray-wall", 3, 2), at("wall-face", 3, 2)]);
    assert_eq!(job.faults_with("faces", (3, 3), Gid(85)), [at("stray-wall", 3, 2), at("wall-face", 3, 2)]);
    assert_eq!(job.faults_with("faces", (8, 8), Gid(82)), [at("stray-wall", 8, 8)]);
}

#[test]
fn the_rooms_of_a_graph_are_joined_as_it_says() {
    let mut job = Job::new();
    for x in [0, 4] {
        let room =
            MarkerKind::Room { role: "ordinary".into(), distance: 0, name: Some(format!("at-{x}")), theme: None };
        mark(&mut job.map, room, Rect::new(x, 1, 2, 2));
    }
    job.promises.passages = Some(vec![[0, 1]]);
    assert_eq!(job.faults(), []);
    job.promises.passages = Some(vec![[0, 2]]);
    assert_eq!(job.faults(), [at("wrong-link", 0, 0), ("wrong-link", None)]);
}

#[test]
fn rooms_are_counted_and_doors_may_lead_to_maps_outside_the_job() {
    let mut job = Job::new();
    mark(&mut job.map, MarkerKind::door(Some("castle".into())), Cell::new(0, 0));
    job.promises.rooms = Some(1);
    assert_eq!(job.faults(), [("room-count", None), at("unknown-map", 0, 0)]);
    mark(
        &mut job.map,
        MarkerKind::Room { role: "start".into(), distance: 0, name: None, theme: None },
        Rect::new(1, 1, 3, 3),
    );
    job.promises.outside_maps.push("castle".into());
    assert_eq!(job.faults(), []);
}
