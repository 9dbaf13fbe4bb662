//! Landscapes: bands of terrain from a height field, rivers, and what they mean for placing and routing.

mod bridges;
mod heights;
mod ladder;
mod rivers;

use self::bridges::BridgeArt;
use self::heights::Heights;
use self::ladder::Ladder;
use super::{AutoTiler, Corners, Entrance, NO_ROOM, NO_ROUTE, Piece, Shade, Site};
use crate::config::TerrainSettings;
use crate::control::Control;
use crate::conventions::layer;
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::format::{Cells, Layer};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::pack::{Brush, Choice, Pack};
use crate::random::Seed;
use crate::world::{Plan, TerrainPromise};

/// The unseen layer that makes unwalkable terrain solid.
const SOLID: &str = "terrain-collisions";
/// What a cell of road costs extra: off the easiest band, right by a shore or cliff, and over a river.
const TOLLS: [u8; 3] = [14, 25, 90];
/// Half the width of the level way that leads in from an entrance.
const WAY_IN: i32 = 3;

/// Makes the landscapes of one config.
pub(crate) struct LandGenerator<'a> {
    settings: &'a TerrainSettings,
    ladder: Ladder<'a>,
    /// The shade on which roads are cheapest and variations grow.
    ground: Shade,
    river: Option<Shade>,
    bridge: Option<BridgeArt<'a>>,
    /// The shade that must lie around roads, because their edge tiles show it.
    verge: Option<Shade>,
    /// For each `habitat` of a piece: the shades on which it may stand, and how it must be reachable.
    habitats: Vec<(Vec<Shade>, Access)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    None,
    ByRoad,
    OnFoot,
}

/// The terrain of one map.
pub(crate) struct Land<'a> {
    generator: &'a LandGenerator<'a>,
    seed: Seed,
    corners: Corners,
    /// The cells that touch a river or its bank.
    crossings: Mask,
}

impl<'a> LandGenerator<'a> {
    /// None if the config has no bands. Gives each of `pieces` its habitat.
    pub fn new(
        settings: &'a TerrainSettings,
        pack: &'a Pack,
        road: Option<&Brush>,
        pieces: &mut [Piece],
    ) -> Result<Option<Self>> {
        if settings.bands.is_empty() {
            return Ok(None);
        }
        let ladder = Ladder::new(&settings.bands, &pack.palette)?;
        let named = |name: &Option<String>, pointer| name.as_ref().map(|name| ladder.shade(name, pointer)).transpose();
        let ground = named(&settings.ground, "/terrain/ground")?.map_or_else(|| ladder.widest_walkable(), Ok)?;
        let river = named(&settings.river, "/terrain/river")?.or(ladder.shallows());
        if settings.rivers > 0 && river.is_none() {
            let hint = "name their band with terrain.river, or make the lowest band unwalkable";
            return Err(Error::invalid(Code::BadValue, "no band is known to be water")
                .at("/terrain/rivers")
                .with_hint(hint));
        }
        let verge =
            road.filter(|road| road.outside != 0 && road.has_edges()).map(|road| ladder.verge_of(road)).transpose()?;
        let bridge = settings.bridge.as_ref().map(|name| BridgeArt::named(name, pack)).transpose()?;
        let mut generator = Self { settings, ladder, ground, river, bridge, verge, habitats: Vec::new() };
        for name in settings.habitats.keys().filter(|name| !pack.palette.spots.contains_key(*name)) {
            pack.require_element(name, &pointer_to("/terrain/habitats", name))?;
        }
        pieces.iter_mut().try_for_each(|piece| generator.settle(piece))?;
        Ok(Some(generator))
    }

    /// The share of the map on which one can walk.
    pub fn walkable_share(&self) -> f64 {
        self.ladder.rungs.iter().filter(|rung| rung.is_walkable).map(|rung| rung.share).sum()
    }

    /// The fill of the easiest band.
    pub fn ground(&self) -> Option<&'a Choice> {
        self.ladder.fill(self.ground)
    }

    /// A landscape with a level way in from each of `entrances`. Tells `site` what it forbids.
    pub fn generate(
        &'a self,
        site: &mut Site,
        entrances: &[Entrance],
        seed: Seed,
        control: &Control,
    ) -> Result<Land<'a>> {
        let (size, settings) = (site.size(), self.settings);
        let scale = settings.scale.map_or(size.width.max(size.height) / 3, i32::from);
        let heights = Heights::new(seed.branch("heights"), size, scale, settings.island.share());
        control.check()?;
        let mut land =
            Land { generator: self, seed, corners: heights.banded(&self.ladder), crossings: Mask::new(size) };
        if let Some(river) = self.river.filter(|_| settings.rivers > 0) {
            let is_source = |shade: Shade| shade > river && self.ladder.rungs[usize::from(shade)].is_walkable;
            land.crossings =
                rivers::carve(&mut land.corners, &heights, river, is_source, settings.rivers, seed.branch("rivers"));
            control.check()?;
        }
        entrances.iter().for_each(|entrance| land.open_way_in(entrance.arrival));
        self.ladder.mend(&mut land.corners, control)?;
        land.restrict(site, entrances.first().map(|entrance| entrance.arrival))?;
        Ok(land)
    }

    /// How far from water the ground that a road's edge tiles show can begin. Nearer than that, only a bridge goes.
    fn shore(&self) -> i32 {
        self.verge.map_or(0, |verge| 1 + i32::from(verge.abs_diff(self.river.unwrap_or(verge))))
    }

    /// The bands on which the piece called `name` must stand; none if any will do.
    pub fn habitat_of(&self, name: &str) -> Option<String> {
        self.settings.habitats.get(name).filter(|bands| !bands.is_empty()).map(|bands| bands.join(" or "))
    }

    fn settle(&mut self, piece: &mut Piece) -> Result<()> {
        let pointer = pointer_to("/terrain/habitats", &piece.name);
        let names = self.settings.habitats.get(&piece.name).into_iter().flatten();
        let shades = names.map(|name| self.ladder.shade(name, &pointer)).collect::<Result<Vec<_>>>()?;
        let access = match (piece.lanes.is_empty(), piece.arrival) {
            (false, _) => Access::ByRoad,
            (true, Some(_)) => Access::OnFoot,
            (true, None) => Access::None,
        };
        let habitat = (shades, access);
        let known = self.habitats.iter().position(|other| *other == habitat);
        piece.habitat = Some(known.unwrap_or(self.habitats.len()));
        self.habitats.extend(known.is_none().then_some(habitat));
        Ok(())
    }
}

impl Land<'_> {
    /// Adds what the ground costs a road to `toll`.
    pub fn add_toll(&self, toll: &mut Grid<u8>) {
        let ground = self.generator.ground;
        let bridged = self.wet().grown(self.generator.shore());
        let zones = [self.touching(|shade| shade != ground), bridged.grown(1), bridged];
        for (zone, cost) in zones.iter().zip(TOLLS) {
            zone.runs().for_each(|run| toll.row_mut(run).iter_mut().for_each(|toll| *toll = toll.saturating_add(cost)));
        }
    }

    /// Lays the ground that the edge tiles of `roads` show around them.
    pub fn make_way(&mut self, roads: &Mask, site: &mut Site, control: &Control) -> Result<()> {
        let (ladder, Some(verge)) = (&self.generator.ladder, self.generator.verge) else { return Ok(()) };
        // One more cell than the edge tiles need, for mending to take back.
        self.level(roads.grown(2), verge, |shade| ladder.rungs[usize::from(shade)].is_walkable);
        ladder.mend(&mut self.corners, control)?;
        site.taken |= &self.wet();
        site.impassable |= &self.solid();
        Ok(())
    }

    /// The cells on which ground variations may lie.
    pub fn plain_ground(&self) -> Mask {
        !self.touching(|shade| shade != self.generator.ground)
    }

    /// The layers `ground` and its collisions, which leave `road` open.
    pub fn paint(&self, road: &Mask, plan: &mut Plan) -> Result<[Layer; 2]> {
        let ladder = &self.generator.ladder;
        let ground =
            AutoTiler::new(ladder.set, &ladder.colours(), self.seed.branch("tiles")).paint_all(&self.corners)?;
        let solid = self.solid() - road;
        let solid = Cells::sparse(plan.size, solid.cells().map(|cell| (cell, ground.get(cell))));
        let (layers, sets) = (vec![layer::GROUND.to_owned()], vec![ladder.set.clone()]);
        plan.promises.terrains.push(TerrainPromise { layers, sets, fill: Vec::new(), empty: None });
        Ok([Layer::of_tiles(layer::GROUND, ground), Layer { opacity: 0.0, ..Layer::of_tiles(SOLID, solid) }])
    }

    /// The cells beside `road` where its edge tiles would show the wrong ground. A bridge takes their place.
    pub fn without_edges(&self, road: &Mask) -> Mask {
        let wrong = self.generator.verge.map(|verge| self.touching(|shade| shade != verge));
        wrong.map_or_else(|| Mask::new(road.size()), |wrong| (road.grown(1) - road) & &wrong)
    }

    /// The bridges that carry `road` over water.
    pub fn bridges(&self, road: &Mask, plan: &mut Plan) -> Result<Vec<Layer>> {
        let deck = (self.without_edges(road).grown(1) | &(self.wet() & &self.crossings)) & road;
        match (&self.generator.bridge, deck.first()) {
            (_, None) => Ok(Vec::new()),
            (Some(bridge), _) => bridge.paint(&deck, road, self.seed.branch("bridges"), plan),
            (None, Some(cell)) => Err(Error::invalid(
                NO_ROUTE,
                format!("the road near {cell} comes too near to terrain that its tiles do not meet"),
            )
            .with_hint("set terrain.bridge, or raise terrain.scale")),
        }
    }

    /// A warning for each band that was asked for and that the set's tiles could not keep.
    pub fn lost_bands(&self) -> Vec<Warning> {
        let mut present = [false; 256];
        self.corners.0.values().iter().for_each(|&shade| present[usize::from(shade)] = true);
        let (ladder, cells) = (&self.generator.ladder, self.corners.cells().area() as f64);
        let lost =
            ladder.rungs.iter().zip(present).filter(|(rung, is_present)| !is_present && rung.share * cells >= 16.0);
        let warning = |name| {
            let message = format!(
                "nothing is left of the band \"{name}\" once it is reshaped for the Wang set's tiles; raise its share or terrain.scale"
            );
            Warning::new(Code::LostBand, message).at("/terrain/bands")
        };
        lost.map(|(rung, _)| warning(ladder.set.colour_name(rung.colour))).collect()
    }

    /// Tells `site` where nothing may stand or run.
    fn restrict(&self, site: &mut Site, entrance: Option<Cell>) -> Result<()> {
        let (generator, wet, solid) = (self.generator, self.wet(), self.solid());
        let shore = generator.shore();
        let bridged = if generator.bridge.is_some() { self.crossings.clone() } else { Mask::new(site.size()) };
        site.off_road |= &(wet.clone() - &bridged).grown(shore);
        site.impassable |= &solid;
        site.taken |= &wet;

        let home = |open: Mask| entrance.map_or_else(|| open.largest_region(), |cell| open.flood([cell]));
        let by_road = home(!site.off_road.clone() | &site.roads);
        let on_foot = home(!site.impassable.clone());
        if on_foot.is_empty() {
            return Err(Error::invalid(NO_ROOM, "the landscape has no ground to walk on")
                .with_hint("raise the share of a walkable band"));
        }
        let forbidden = |(shades, access): &(Vec<Shade>, Access)| {
            let foreign = self.touching(|shade| !shades.is_empty() && !shades.contains(&shade));
            match access {
                Access::None => foreign,
                Access::ByRoad => foreign | &!by_road.clone() | &wet.grown(shore + 2),
                Access::OnFoot => foreign | &!on_foot.clone(),
            }
        };
        site.habitats = generator.habitats.iter().map(forbidden).collect();
        Ok(())
    }

    /// Levels the terrain from `entrance` to the largest stretch of walkable land.
    fn open_way_in(&mut self, entrance: Cell) {
        let size = self.corners.cells();
        let mainland = (!self.wet()).shrunk(WAY_IN).largest_region();
        let goal = mainland.nearest(entrance).unwrap_or(entrance);
        let bend = Rect::from(Cell::new(goal.x, entrance.y));
        let mut way = Mask::of_rect(size, bend.union(entrance.into()).grown(WAY_IN));
        way.insert_rect(bend.union(goal.into()).grown(WAY_IN));
        self.level(way, self.generator.ground, |_| true);
    }

    /// Gives the corners of `cells` the shade `level`, and slopes those around toward it, one shade for each cell.
    /// Only corners whose shade `may_change` do.
    fn level(&mut self, mut cells: Mask, level: Shade, may_change: impl Fn(Shade) -> bool) {
        let mut ring = cells.clone();
        for slope in 0..self.generator.ladder.rungs.len() as Shade {
            for corner in ring.cells().flat_map(|cell| Rect::new(cell.x, cell.y, 2, 2).cells()) {
                let shade = &mut self.corners.0[corner];
                if may_change(*shade) {
                    *shade = (*shade).clamp(level.saturating_sub(slope), level.saturating_add(slope));
                }
            }
            ring = cells.grown(1) - &cells;
            cells |= &ring;
        }
    }

    /// The cells with an unwalkable corner.
    fn wet(&self) -> Mask {
        self.touching(|shade| !self.generator.ladder.rungs[usize::from(shade)].is_walkable)
    }

    /// The cells with at least two unwalkable corners.
    fn solid(&self) -> Mask {
        let [a, b, c, d] = self.planes(|shade| !self.generator.ladder.rungs[usize::from(shade)].is_walkable);
        (a.clone() & &b) | &(c.clone() & &d) | &((a | &b) & &(c | &d))
    }

    fn touching(&self, test: impl Fn(Shade) -> bool) -> Mask {
        let [a, b, c, d] = self.planes(test);
        a | &b | &c | &d
    }

    /// For each of a cell's four corners, the cells where it passes `test`.
    fn planes(&self, test: impl Fn(Shade) -> bool) -> [Mask; 4] {
        let (lattice, size): (&Grid<Shade>, Size) = (&self.corners.0, self.corners.cells());
        let passes: [bool; 256] =
            std::array::from_fn(|shade| shade < self.generator.ladder.rungs.len() && test(shade as Shade));
        let passing = Mask::of_values(lattice.size(), lattice.values(), |shade| passes[usize::from(shade)]);
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| passing.cropped(Rect::at(Cell::new(x, y), size)))
    }
}
