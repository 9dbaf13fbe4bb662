//! One try at placing a map's pieces and routing its roads.

use super::Overworld;
use super::town::Town;
use crate::error::{Error, Result, pointer_to};
use crate::grid::{Cell, Grid, Mask, Rect};
use crate::pipeline::{
    Entrance, Gate, Land, LandGenerator, Lane, NO_ROUTE, Packing, PathConnector, Piece, PositionFinder, Preference,
    Site, Source, Spot, Try, no_room, placing_order,
};
use crate::random::Seed;
use crate::world::Placed;

/// One map as meanings: what stands where, and where the roads run.
pub(super) struct Draft<'a> {
    pub stages: &'a Overworld<'a>,
    pub seed: Seed,
    pub site: Site,
    pub entrances: Vec<Entrance>,
    /// Each copy of an element, with its piece.
    pub copies: Vec<(Placed, &'a Piece)>,
    /// Each copy of a spot, with the position of its generator.
    pub spots: Vec<(usize, Spot)>,
    pub roads: Mask,
    /// The cells that the roads were to join.
    pub joined: Vec<Cell>,
    pub land: Option<Land<'a>>,
    pub town: Town<'a>,
    packing: Packing,
    /// For each piece, the copies placed so far.
    placed: Vec<u32>,
}

impl<'a> Draft<'a> {
    /// An empty map with its frame and its entrances, whose cells are set aside before anything else can take them.
    pub fn open(stages: &'a Overworld<'a>, attempt: Try, gates: &[Gate], seed: Seed) -> Result<Self> {
        stages.control.check()?;
        let (seed, size) = (seed.numbered(attempt.number.into()), attempt.size);
        stages.check_layers(size)?;
        let bounds = stages.bounds(size);
        let entrances = stages.entrances.build(gates, bounds, seed.stream("entrance"))?;
        let margin = stages.distance_from_borders.max(stages.ground.remove_ground_layer.into());
        let mut site = Site::new(size);
        site.inside = bounds.inside;
        site.guards_roads = attempt.guards_roads;
        site.buildable = stages.frame.buildable(size).intersection(size.rect().grown(-margin));
        if stages.wall_reach() > 0 {
            site.buildable = site.buildable.intersection(bounds.roads.grown(-1));
        }
        site.impassable = !Mask::of_rect(size, bounds.inside);
        site.off_road = !Mask::of_rect(size, bounds.roads);
        for entrance in &entrances {
            entrance.road.iter().for_each(|&road| site.keep_for_road(road));
            for &cells in &entrance.clear {
                site.taken.insert_rect(cells.grown(1 + stages.wall_reach()));
                site.impassable.remove_rect(cells);
            }
            entrance.gate.iter().for_each(|&(opening, _)| site.impassable.insert_rect(opening));
        }
        let generate =
            |land: &'a LandGenerator<'a>| land.generate(&mut site, &entrances, seed.branch("land"), stages.control);
        Ok(Self {
            land: stages.land.as_ref().map(generate).transpose()?,
            stages,
            seed,
            town: Town::new(&stages.town, seed.branch("town")),
            roads: site.roads.clone(),
            site,
            entrances,
            copies: Vec::new(),
            spots: Vec::new(),
            joined: Vec::new(),
            packing: attempt.packing,
            placed: vec![0; stages.pieces.len()],
        })
    }

    /// Places every copy and routes the roads.
    pub fn furnish(mut self) -> Result<Self> {
        let stages = self.stages;
        let mut order = placing_order(&stages.pieces, stages.placement, self.seed.stream("order"));
        let centrepiece = self.town.found(&mut self.site, &stages.pieces, self.entrances.first(), &mut order)?;
        centrepiece.into_iter().for_each(|(kind, origin)| self.add(kind, origin));

        let preference = match self.packing {
            Packing::Tight => Preference::ReadingOrder,
            _ => Preference::of(stages.placement),
        };
        // Scenery that comes after the roads cannot bend or block them. An order that was asked for is kept, though.
        let may_wait = self.packing == Packing::Loose && preference == Preference::Anywhere && stages.wall_reach() == 0;
        // Among planned streets a large spot finds no gap, so there it waits for the roads that are really built.
        let is_scenery = |piece: &Piece| {
            let may_go_late = matches!(piece.source, Source::Element(_)) || self.town.has_streets();
            may_go_late && piece.anchors.is_empty() && piece.lanes.is_empty() && piece.centre_rank.is_none()
        };
        let (late, early): (Vec<_>, Vec<_>) =
            order.iter().partition(|&&kind| may_wait && is_scenery(&stages.pieces[kind]));
        let mut finder = PositionFinder::new(preference, self.seed);
        self.place(&early, &mut finder)?;
        self.route()?;
        self.place(&late, &mut finder)?;
        Ok(self)
    }

    /// Places a copy of an element at `origin`, where it is known to fit.
    pub fn put(&mut self, piece: &'a Piece, origin: Cell, number: u32) {
        self.site.place(piece, origin);
        if let Source::Element(element) = piece.source {
            self.copies.push((Placed { element, area: Rect::at(origin, piece.size), number }, piece));
        }
    }

    fn place(&mut self, order: &[usize], finder: &mut PositionFinder) -> Result<()> {
        for &kind in order {
            self.stages.control.check()?;
            let piece = &self.stages.pieces[kind];
            let wished = match self.packing {
                Packing::Tight => None,
                _ => self.town.suggest(&self.site, kind, piece, &self.copies),
            };
            let origin = wished.or_else(|| finder.find(&self.site, kind, piece));
            self.add(kind, origin.ok_or_else(|| self.no_room(kind))?);
        }
        Ok(())
    }

    fn no_room(&self, kind: usize) -> Error {
        let piece = &self.stages.pieces[kind];
        let error = no_room(piece, self.placed[kind], self.site.size());
        match self.stages.land.as_ref().and_then(|land| land.habitat_of(&piece.name)) {
            Some(bands) => error.at(pointer_to("/terrain/habitats", &piece.name)).with_hint(format!(
                "it stands only on {bands}, so give it more bands, raise their shares or mapSize, or ask for fewer copies"
            )),
            None => error,
        }
    }

    fn add(&mut self, kind: usize, origin: Cell) {
        let (piece, copy) = (&self.stages.pieces[kind], self.placed[kind]);
        self.put(
            piece,
            origin,
            if self.stages.placement.randomize_quantities { self.copies.len() as u32 } else { copy },
        );
        if let Source::Spot(spot) = piece.source {
            self.spots.push((spot, self.stages.spots[spot].shape(copy, origin, self.seed.branch("spots"))));
        }
        self.placed[kind] += 1;
    }

    fn route(&mut self) -> Result<()> {
        let (paths, size) = (self.stages.paths, self.site.size());
        let doorways = self.open_doorways()?;
        (self.site.planned, self.site.guards_roads) = (Mask::new(size), false);
        let Some(painter) = &self.stages.roads else { return Ok(()) };
        let stubs = self.entrances.iter().filter(|entrance| !entrance.road.is_empty()).map(Entrance::lane);
        let of_copies =
            self.copies.iter().flat_map(|(copy, piece)| piece.lanes.iter().map(|lane| lane.moved(copy.area.origin())));
        let mut lanes: Vec<Lane> = stubs.chain(of_copies).chain(doorways).collect();
        self.joined = lanes.iter().map(|lane| lane.end).collect();
        let mut network = self.town.square_roads(size);
        if paths.generate_elements_path {
            if let Some(hub) = self.hub(&lanes).filter(|_| network.is_empty()) {
                network.extend(lanes.remove(hub).cells);
            }
            let mut toll = self.town.toll(size);
            self.land.iter().for_each(|land| land.add_toll(toll.get_or_insert_with(|| Grid::new(size, 0))));
            let connector =
                PathConnector::new(&self.site, toll.as_ref(), i32::from(paths.path_size) - 1, self.stages.control);
            network = self.town.close_blocks(connector.connect(network, lanes)?, &self.site);
            network = connector.widen(&network);
        } else {
            network.extend(lanes.into_iter().flat_map(|lane| lane.cells));
            network.extend(
                self.copies
                    .iter()
                    .flat_map(|(copy, piece)| piece.anchors.iter().map(|&cell| cell + copy.area.origin())),
            );
        }
        let network = painter.drawable(network);
        let mut paved_over = network.clone() & &self.site.impassable & &self.site.bodies;
        // A spot counts as solid all over, and yet its own road may lead in.
        self.spots.iter().for_each(|(_, spot)| paved_over.remove_rect(spot.area));
        if let Some(cell) = (paved_over - &self.site.roads).first() {
            return Err(Error::invalid(NO_ROUTE, format!("no road can pass the element at {cell}"))
                .with_hint("give the elements more clearance"));
        }
        self.land.iter_mut().try_for_each(|land| land.make_way(&network, &mut self.site, self.stages.control))?;
        self.site.impassable -= &network;
        self.site.taken |= &network.grown(1);
        self.site.roads |= &network;
        self.roads = network;
        Ok(())
    }

    /// The lane from which the roads start.
    fn hub(&self, lanes: &[Lane]) -> Option<usize> {
        let (ends, centre) = (lanes.iter().map(|lane| lane.end).enumerate(), self.site.size().rect().centre());
        if self.entrances.iter().any(|entrance| !entrance.road.is_empty()) {
            Some(0)
        } else if self.stages.paths.sort_positions_relative_to_the_map_center {
            ends.min_by_key(|(_, end)| end.distance(centre)).map(|(index, _)| index)
        } else {
            ends.min_by_key(|&(_, end)| end).map(|(index, _)| index)
        }
    }

    /// Cuts the doorways of spots, each toward the middle of the map, and returns the lanes that lead out of them.
    fn open_doorways(&mut self) -> Result<Vec<Lane>> {
        let (centre, width) = (self.site.size().rect().centre(), i32::from(self.stages.paths.path_size.max(1)));
        let mut lanes = Vec::new();
        for (index, spot) in self.spots.iter_mut().filter(|(index, _)| self.stages.spots[*index].has_doorway()) {
            let (generator, piece) = (
                &self.stages.spots[*index],
                self.stages.pieces.iter().find(|piece| piece.source == Source::Spot(*index)),
            );
            let beyond = piece.map_or(1, |piece| piece.spacing.lane_length());
            let lane = generator.open(spot, &self.site, centre, width, beyond).ok_or_else(|| {
                Error::invalid(NO_ROUTE, format!("no side of the spot \"{}\" has room for a doorway", generator.key))
                    .with_hint("give it more freeSpaceAround")
            })?;
            lane.cells.iter().for_each(|&cell| self.site.keep_for_road(cell.into()));
            lanes.push(lane);
        }
        Ok(lanes)
    }
}
