//! Paints a draft into a plan.

use super::draft::Draft;
use super::footing::Footing;
use crate::conventions::{MarkerKind, layer};
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, Layer, LayerContent};
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::pack::Choice;
use crate::pipeline::ground::{self, Variations};
use crate::pipeline::{Land, LandGenerator, RoadPainter, Roads, element_promises};
use crate::world::{Placed, Plan};

/// A plan whose doors can still be given a map to lead to.
pub(super) struct Finished {
    pub plan: Plan,
    pub doors: Vec<Door>,
}

/// The door of one copy.
#[derive(Clone, Copy)]
pub(super) struct Door {
    pub copy: Placed,
    marker: usize,
    arrival: Option<(Cell, Direction)>,
}

impl Finished {
    /// Makes `door` lead to `map`, and marks where those arrive who come back.
    pub fn link(&mut self, door: Door, map: &str) -> Result<()> {
        let (cell, facing) = door.arrival.ok_or_else(|| {
            let element = self.plan.pack.element(door.copy.element);
            let message = format!("the door of the element \"{}\" is walled in", element.name);
            Error::invalid(Code::BadElement, message)
                .in_file(&element.file)
                .with_hint("clear a cell beside it of solid tiles")
        })?;
        self.plan.markers[door.marker].kind = MarkerKind::Door { map: Some(map.to_owned()) };
        self.plan.mark(MarkerKind::Arrival { from: map.to_owned(), facing }, cell);
        Ok(())
    }
}

impl Draft<'_> {
    /// Play starts at `spawn`, or else at the first entrance, or else on open ground.
    pub fn finish(self, name: &str, spawn: Option<(Cell, Direction)>) -> Result<Finished> {
        let stages = self.stages;
        let mut plan = Plan::new(name, self.site.size(), stages.pack, stages.output);
        plan.copies = self.copies.iter().map(|&(copy, _)| copy).collect();
        plan.promises.elements = element_promises(&stages.pieces);
        plan.promises.distance_from_borders = stages.distance_from_borders;

        let no_ground = Choice::default();
        let ground = stages.land.as_ref().and_then(LandGenerator::ground);
        let ground = ground.or(self.seed.stream("ground").pick(&stages.pack.palette.grounds)).unwrap_or(&no_ground);
        self.paint_spots(ground, &mut plan)?;
        let roads = self.paint_roads(ground, &mut plan)?;
        self.paint_ground(ground, &roads, &mut plan)?;
        plan.below.extend(roads);
        if let Some(land) = &self.land {
            let bridges = land.bridges(&self.roads, &mut plan)?;
            plan.below.extend(bridges);
            plan.warnings.extend(land.lost_bands());
        }
        let paving = self.town.pave(&mut plan.promises, plan.size)?;
        plan.below.extend(paving);
        stages.control.check()?;

        let doors = self.mark_doors(&mut plan);
        let at_entrance = self.entrances.first().map(|entrance| (entrance.arrival, entrance.side.opposite()));
        let (cell, facing) = spawn.or(at_entrance).map_or_else(|| Footing::of(&plan).open_ground(&self.roads), Ok)?;
        plan.mark(MarkerKind::Spawn { facing }, cell);
        if stages.ground.remove_ground_layer {
            let seal = Footing::of(&plan).seal(cell, ground.pick(0));
            plan.below.push(seal);
        }
        Ok(Finished { plan, doors })
    }

    /// The zones, and the spots that share no wall with a road.
    fn paint_spots(&self, ground: &Choice, plan: &mut Plan) -> Result<()> {
        let (stages, seed) = (self.stages, self.seed.branch("zones"));
        let (mut zoned, mut random) = (Mask::new(plan.size), seed.stream("places"));
        for zone in stages.spots.iter().filter(|spot| !spot.settings.is_element && !spot.collides()) {
            for copy in 0..zone.settings.quantity {
                stages.control.check()?;
                let origin = zone.zone_origin(&mut zoned, &mut random);
                zone.paint_alone(&zone.shape(copy, origin, seed), ground, plan)?;
            }
        }
        for (index, spot) in self.spots.iter().filter(|(index, _)| !self.is_room(*index)) {
            stages.control.check()?;
            stages.spots[*index].paint_alone(spot, ground, plan)?;
        }
        Ok(())
    }

    fn is_room(&self, spot: usize) -> bool {
        self.stages.wall_reach() > 0 && self.stages.spots[spot].joins_walled_roads()
    }

    fn paint_roads(&self, ground: &Choice, plan: &mut Plan) -> Result<Vec<Layer>> {
        let mut layers = match &self.stages.roads {
            Some(painter) => painter.paint(self.roads_to_paint(), ground, self.seed.branch("roads"), plan)?,
            None => vec![Layer::of_tiles(layer::PATH, Cells::empty(plan.size))],
        };
        let own_tiles = self.own_path_tiles();
        for path in layers.iter_mut().filter(|layer| layer.name == layer::PATH && !own_tiles.is_empty()) {
            let tiles = own_tiles.iter().copied().chain(path.cells().into_iter().flat_map(Cells::tiles));
            path.content = LayerContent::Tiles(Cells::sparse(plan.size, tiles));
        }
        Ok(layers)
    }

    fn roads_to_paint(&self) -> Roads<'_> {
        let mut roads = Roads {
            cells: self.roads.clone(),
            through: self.joined.clone(),
            without_edges: self
                .land
                .as_ref()
                .map_or_else(|| Mask::new(self.site.size()), |land| land.without_edges(&self.roads)),
            yards: Mask::new(self.site.size()),
            rooms: Vec::new(),
        };
        if self.stages.wall_reach() == 0 {
            return roads;
        }
        let served =
            self.copies.iter().filter(|(_, piece)| !piece.anchors.is_empty()).map(|(copy, _)| copy.area.grown(1));
        let landings = self.entrances.iter().flat_map(|entrance| entrance.clear.iter().copied());
        let is_open_plot = |index: usize| self.stages.spots[index].is_entered() && !self.is_room(index);
        let plots = self.spots.iter().filter(|(index, _)| is_open_plot(*index)).map(|(_, spot)| spot.area.grown(1));
        served.chain(plots).chain(landings).for_each(|yard| roads.yards.insert_rect(yard));
        let rooms = self.spots.iter().filter(|(index, _)| self.is_room(*index));
        roads.rooms = rooms.map(|(index, spot)| (&self.stages.spots[*index], spot)).collect();
        roads
    }

    /// What elements have on their `path` layers, but for the road's own tiles, which are painted anew.
    fn own_path_tiles(&self) -> Vec<(Cell, Gid)> {
        let is_repainted = |gid: Gid| {
            self.stages.roads.as_ref().is_some_and(|roads| {
                let has_edges = RoadPainter::draws_edges(roads.settings, roads.brush);
                let mut shapes = roads.brush.set.tiles.iter();
                shapes.any(|(corners, choice)| {
                    (has_edges || *corners == [roads.brush.inside; 4]) && choice.gids().any(|own| own == gid)
                })
            })
        };
        let kept: Vec<Vec<(Cell, Gid)>> = (self.stages.pack.elements.iter())
            .map(|element| element.path_tiles.iter().copied().filter(|&(_, gid)| !is_repainted(gid)).collect())
            .collect();
        let of_copy = |&(copy, _): &(Placed, _)| {
            kept[copy.element.0].iter().map(move |&(cell, gid)| (cell + copy.area.origin(), gid))
        };
        self.copies.iter().flat_map(of_copy).collect()
    }

    /// The ground, the frame, and the variations beside `roads`.
    fn paint_ground(&self, ground: &Choice, roads: &[Layer], plan: &mut Plan) -> Result<()> {
        let (stages, size) = (self.stages, plan.size);
        let has_ground = !stages.ground.remove_ground_layer;
        if let Some(land) = &self.land {
            let layers = land.paint(&self.roads, plan)?;
            plan.below.extend(layers);
        } else if has_ground {
            plan.below.push(Layer::of_tiles(layer::GROUND, ground::filled(size, ground, self.seed.branch("ground"))));
        }
        let openings: Vec<Rect> =
            self.entrances.iter().filter_map(|entrance| Some(entrance.gate.as_ref()?.0)).collect();
        let mut frame = stages.frame.paint(size, &openings, ground.pick(0));
        // A frame of ground tiles is meant to go unnoticed, which on varied ground takes hiding it.
        if stages.frame.is_plain() && (self.land.is_some() || ground.gids().nth(1).is_some()) {
            frame.iter_mut().take(1).for_each(|ring| ring.opacity = 0.0);
        }
        plan.below.extend(frame);
        plan.promises.frame = stages.frame.is_on().then_some(openings);

        let mut bare = Mask::of_rect(
            size,
            if stages.frame.is_plain() && stages.frame.face.is_none() { size.rect() } else { self.site.inside },
        );
        roads
            .iter()
            .filter_map(Layer::cells)
            .filter(|cells| !cells.is_empty())
            .for_each(|cells| bare -= &cells.occupied());
        self.town.square.iter().for_each(|&square| bare.remove_rect(square));
        self.land.iter().map(Land::plain_ground).for_each(|plain| bare &= &plain);
        let percentage = if has_ground { stages.ground.variable_tiles_percentage } else { 0.0 };
        let variations = Variations { pool: &stages.pack.palette.ground_variations, percentage };
        let scattered =
            variations.scatter(layer::GROUND_VARIATIONS, size, (bare, Cell::default()), self.seed.stream("variations"));
        let (layer, promise) = scattered.unzip();
        plan.below.push(layer.unwrap_or_else(|| Layer::of_tiles(layer::GROUND_VARIATIONS, Cells::empty(size))));
        plan.promises.variations.extend(promise);
        Ok(())
    }

    fn mark_doors(&self, plan: &mut Plan) -> Vec<Door> {
        for entrance in &self.entrances {
            let Some((opening, map)) = &entrance.gate else { continue };
            plan.mark(MarkerKind::Door { map: map.clone() }, *opening);
            if let Some(from) = map.clone() {
                plan.mark(MarkerKind::Arrival { from, facing: entrance.side.opposite() }, entrance.arrival);
            }
        }
        let mut doors = Vec::new();
        for &(copy, piece) in &self.copies {
            let Some(door) = &self.stages.pack.element(copy.element).door else { continue };
            let arrival = piece.arrival.map(|(cell, facing)| (cell + copy.area.origin(), facing));
            doors.push(Door { copy, marker: plan.markers.len(), arrival });
            plan.mark(MarkerKind::Door { map: None }, door.area.moved(copy.area.origin()));
        }
        doors
    }
}
