//! Writes down a finished landscape as a scene.

use super::borders::Borders;
use super::crossings::CrossingKind;
use super::geography::{Exit, Geography};
use super::ground::{Ground, THICKET};
use super::infill::seams;
use super::land::Land;
use super::lots::without_lone_posts;
use super::roadworks::Roadworks;
use super::rules::OutdoorRules;
use super::scatter::Setting;
use super::settlement::Walled;
use super::siting::Built;
use super::streets::Heart;
use super::woods::Woods;
use crate::config::{Biome, Feature};
use crate::control::Control;
use crate::conventions;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::placing::{StandingRoom, candidates};
use crate::random::Seed;
use crate::scene::{
    Cliffs, Fence, Overlay, Patch, Placed, Port, Scene, Span, Surface, Variations, Ways, Zone, ZoneKind,
};
use crate::tiling::mending::mended;

/// The cells on which an endless world may start: those of the chunk 0, 0 at its smallest.
pub(super) const SPAWNS: Rect = Rect::new(0, 0, 16, 16);

/// One map with all its places settled.
pub(super) struct Country<'a> {
    pub geography: Geography,
    pub land: Land,
    pub works: Roadworks<'a>,
    pub heart: Option<Heart>,
    pub walled: Option<Walled>,
    pub built: Built,
    pub woods: Woods,
}

impl Country<'_> {
    pub fn write(&self, scene: &mut Scene, rules: &OutdoorRules<'_>, seed: Seed, control: &Control) -> Result<()> {
        let (art, size) = (&rules.art, scene.size);
        scene.ground = seed.stream("ground").pick(&scene.pack().palette.grounds).cloned().unwrap_or_default();
        (scene.origin, scene.promises.is_sealed) = (self.geography.origin, !self.geography.is_endless());
        self.geography.plan.iter().for_each(|plan| scene.properties.push(conventions::PLAN, plan.name()));
        let (mut ways, surround) = (self.ways(rules), self.geography.surround());
        let paved = ways.road.as_ref().map_or(Mask::new(size), |(_, shape)| shape.clone());
        let mut ground =
            Ground::new(art, (&self.land, &self.woods), &self.built, (&paved, &self.geography), seed.branch("ground"));
        let mut paving = self.paving(rules, &paved).map(Surface::Patch);
        if let Some(surround) = surround {
            seams::join(surround, (&mut ground, &self.woods), (&mut ways, &mut paving), seed.branch("paving"))?;
        }
        control.check()?;
        let standing = self.add_places(scene)?;
        let (setting, plain) = (self.setting(&paved, &ground.sand, standing, scene)?, ground.plain());

        let mut surfaces: Vec<Surface> = ground.into_surfaces().collect();
        let scenery = setting.scenery(&rules.scatter, seed.branch("scatter"), control)?;
        let named = setting.biomes.into_iter().rev().map(|(biome, cells)| (biome.name().to_owned(), cells));
        scene.biomes = [("road".to_owned(), self.works.built.clone())].into_iter().chain(named).collect();
        let cells = match art.thicket {
            Some(_) => self.woods.barrier.clone(),
            None => self.woods.barrier_under(scenery.iter().map(|copy| copy.area), &self.land.cliffs),
        };
        surfaces.push(Surface::Barrier { name: "terrain".to_owned(), cells });
        let area = (plain & &self.woods.reached) - &paved.grown(1) - &self.works.built;
        surfaces.extend((rules.specks > 0.0).then_some(Surface::Specks(Variations { area, percentage: rules.specks })));
        surfaces.push(Surface::Ways(ways));
        surfaces.extend(paving);
        surfaces.extend(
            art.thicket
                .clone()
                .map(|brush| Surface::Overlay(Overlay { layer: THICKET, brush, outline: self.woods.forest.clone() })),
        );
        surfaces.extend(self.crossings_and_cliffs(rules, scene));
        let walls = art.wall.iter().zip(self.walled.iter().map(|walled| &walled.wall));
        let fences = art.fences.iter().zip(&self.built.lots.fences).chain(walls);
        surfaces
            .extend(fences.map(|(brush, cells)| {
                Surface::Fence(Fence { brush: brush.clone(), cells: without_lone_posts(cells) })
            }));
        surfaces.push(Surface::Scenery);
        scene.surfaces.extend(surfaces.into_iter().map(|surface| (surface, seed.branch("tiles"))));

        let gates = art.gate.iter().flat_map(|&element| {
            self.built.lots.gates.iter().map(move |&cell| Placed { element, area: cell.into(), number: 0 })
        });
        scene.scenery.extend(gates.chain(self.heart.iter().filter_map(|heart| heart.centrepiece)));
        scene.scenery.extend(scenery);
        Ok(())
    }

    fn ways(&self, rules: &OutdoorRules<'_>) -> Ways {
        let (art, works, size) = (&rules.art, &self.works, self.geography.size);
        let roads = match (&art.road, &art.trail) {
            (None, _) => Mask::new(size),
            (_, None) => works.built.clone(),
            _ => works.roads.clone(),
        };
        let mut shape = if art.road.iter().any(|road| road.has_edges()) { mended(&roads) } else { roads.clone() };
        self.heart
            .iter()
            .filter_map(|heart| heart.square)
            .filter(|_| art.road.is_some())
            .for_each(|square| shape.insert_rect(square));
        // Mending paves gaps, but those count as road only where one can walk.
        let starts = works.built.cells().take(if self.geography.infill.is_some() { usize::MAX } else { 1 });
        let network = ((shape.clone() & &self.woods.reached) | &works.built).flood(starts);
        let roads = (shape.clone() & &network) | &roads;
        let stops = self.geography.exits.iter().map(Exit::outer_end).collect();
        // An edge tile that shows the ground would hide a bank.
        let is_opaque = art.road.iter().any(|road| road.outside != 0);
        let water = if is_opaque { self.woods.water.touched() } else { self.woods.water.half_covered() };
        let mut without_edges = water | &self.land.cliffs;
        let has_no_art = |along| art.ramps.iter().all(|ramp| ramp.0 != along);
        let gaps =
            self.woods.crossings.iter().filter(|gap| matches!(gap.kind, CrossingKind::Ramp) && has_no_art(gap.along));
        gaps.for_each(|gap| without_edges.remove_rect(gap.deck));
        Ways {
            road: art.road.clone().map(|brush| (brush, shape)),
            outline: None,
            trail: art.trail.clone(),
            trails: works.built.clone() - &roads,
            roads,
            without_edges,
            stops,
        }
    }

    /// The rim of the square, which is paved but no road, so that things can stand on it.
    fn stalls(&self) -> Mask {
        let (size, built) = (self.geography.size, &self.built);
        let Some(square) = self.heart.as_ref().and_then(|heart| heart.square) else { return Mask::new(size) };
        let mut rim = Mask::of_rect(size, Rect::new(square.x - 1, square.y - 3, square.width + 2, square.height + 3))
            & &self.woods.reached;
        built.lots.areas.iter().for_each(|&lot| rim.remove_rect(lot.grown(1)));
        rim - &built.buildings - &self.land.wet.grown(1) - &self.land.cliffs.grown(1)
    }

    fn paving(&self, rules: &OutdoorRules<'_>, roads: &Mask) -> Option<Patch> {
        let (brush, square) = (rules.art.paving.clone()?, self.heart.as_ref()?.square?);
        let mut cells = Mask::of_rect(roads.size(), square) | &self.stalls();
        self.walled.iter().for_each(|walled| cells |= &((walled.inside.clone() & roads) - &self.land.wet.grown(1)));
        Some(Patch { name: "square".to_owned(), brush, cells: mended(&cells), has_edges: true, is_solid: false })
    }

    /// Ramps become scenery.
    fn crossings_and_cliffs(&self, rules: &OutdoorRules<'_>, scene: &mut Scene) -> Vec<Surface> {
        let (mut gaps, mut spans) = (Mask::new(scene.size), Vec::new());
        for crossing in &self.woods.crossings {
            let (area, along) = (crossing.area, crossing.along);
            match (crossing.kind, rules.art.ramps.iter().find(|ramp| ramp.0 == along)) {
                (CrossingKind::Bridge(art), _) => spans.extend(art.element.map(|element| Span {
                    element,
                    area,
                    along,
                    is_transposed: art.is_transposed,
                })),
                (CrossingKind::Ramp, Some(&(_, element))) => {
                    gaps.insert_rect(crossing.deck);
                    scene.scenery.push(Placed { element, area, number: 0 });
                }
                (CrossingKind::Ramp, None) => gaps.insert_rect(crossing.deck),
            }
        }
        let levels = rules
            .art
            .cliff
            .iter()
            .flat_map(|look| self.land.plateaus.iter().map(move |plateau| (look.clone(), plateau.clone())));
        levels
            .map(|(look, plateau)| Surface::Cliffs(Cliffs { look, plateau, gaps: gaps.clone() }))
            .chain([Surface::Spans(spans)])
            .collect()
    }

    /// Adds the zones, the ports and the spawn. It gives the cells on which players appear.
    fn add_places(&self, scene: &mut Scene) -> Result<Mask> {
        let (room, reached) = (StandingRoom::on_tiles_of(scene.pack().sheet.tileset.tile_size), &self.woods.reached);
        let square =
            self.heart.iter().filter_map(|heart| heart.square).map(|area| Zone { kind: ZoneKind::Square, area });
        square
            .chain(self.built.lots.areas.iter().map(|&area| Zone { kind: ZoneKind::Lot, area }))
            .for_each(|zone| scene.add_zone(zone));

        let (mut standing, mut spawn) = (Mask::new(scene.size), None);
        let surround = self.geography.surround();
        let is_a_gate = |exit: &&Exit| surround.is_none_or(|surround| surround.sealed.contains(exit.outer_end()));
        for exit in self.geography.exits.iter().filter(|_| !self.geography.is_endless()).filter(is_a_gate) {
            let arrival = (exit.outer_end().moved(exit.inward(), 3), exit.inward());
            scene.add_port_and_arrival(Port::new(exit.side.name(), self.gate(exit), Some(arrival)));
            standing.insert_rect(room.around(arrival).union(self.gate(exit).grown(1)));
            spawn = spawn.or(Some(arrival));
        }
        for &(copy, arrival) in &self.built.copies {
            scene.copies.push(copy);
            scene.add_door_of(copy, arrival);
        }
        // A map that has no markers needs no spawn.
        if surround.is_some_and(|own| own.map.spawn.is_some() || spawn.is_none() && scene.copies.is_empty()) {
            return Ok(standing);
        }
        let mut starts = scene.size.rect();
        if self.geography.is_endless() {
            scene.promises.entries = Some(self.works.built.first().into_iter().collect());
            scene.promises.reachable.extend(self.geography.exits.iter().map(Exit::outer_end));
            starts = SPAWNS.moved(Cell::default() - scene.origin);
            if !self.geography.inner.encloses(starts) {
                return Ok(standing);
            }
        }
        let has_room = |cell: &Cell| {
            (self.works.built.contains(*cell) || self.works.built.is_empty())
                && reached.all_in(room.around((*cell, Direction::Down)))
        };
        let in_the_middle = || candidates::outward(starts, self.geography.centre).find(has_room);
        let spawn = spawn
            .or_else(|| Some((in_the_middle()?, Direction::Down)))
            .ok_or_else(|| Error::no_room("the land has no open ground on which a player could start"))?;
        standing.insert_rect(room.around(spawn));
        scene.set_spawn(spawn);
        Ok(standing)
    }

    /// All that can be walked of the map's edge around `exit`.
    fn gate(&self, exit: &Exit) -> Rect {
        let end = |way: Direction| {
            (0..)
                .map(|steps| exit.outer_end().moved(way, steps))
                .take_while(|&cell| self.woods.reached.contains(cell))
                .last()
        };
        Rect::around(exit.inward().sideways().into_iter().filter_map(end)).unwrap_or(exit.outer_end().into())
    }

    fn setting(&self, paved: &Mask, sand: &Mask, standing: Mask, scene: &Scene) -> Result<Setting> {
        let Self { land, works, built, woods, .. } = self;
        let (size, lots) = (scene.size, &built.lots);
        let mut structures = built.buildings.clone() | &built.docks | &built.landmarks;
        let (mut crossings, mut in_lots, mut square) = (Mask::new(size), Mask::new(size), Mask::new(size));
        woods.crossings.iter().for_each(|crossing| crossings.insert_rect(crossing.area.union(crossing.way)));
        lots.areas.iter().for_each(|&lot| in_lots.insert_rect(lot));
        let (mut green, mut centrepiece) = (Mask::new(size), Mask::new(size));
        if let Some(heart) = &self.heart {
            square.insert_rect(heart.square.unwrap_or_default());
            structures.insert_rect(heart.centrepiece.map_or(Rect::default(), |copy| copy.area));
            let foot = |copy: Placed| {
                scene.pack().element(copy.element).solid.cells().map(move |cell| cell + copy.area.origin())
            };
            centrepiece.extend(heart.centrepiece.into_iter().flat_map(foot));
            green = heart.green.clone();
        }
        let walls = self.walled.iter().fold(lots.all_fences(), |all, walled| all | &walled.wall);
        let (water, gates, stalls) =
            (woods.water.touched(), Mask::of_cells(size, lots.gates.iter().copied()), self.stalls());
        let free = woods.reached.clone()
            - &paved.grown(1)
            - &works.built
            - &structures
            - &crossings
            - &water
            - &woods.forest.half_covered();
        let fields = lots.fields.iter().fold(Mask::new(size), |all, field| all | field);
        let (open_water, sea) =
            (woods.water.covered() - &structures - &crossings - &woods.forest.touched(), land.sea.touched());
        let dunes = land.dunes.touched();
        let biomes = [
            (Biome::Meadow, free.clone() - &stalls.grown(1) - &in_lots - &green - &land.sand.touched()),
            (
                Biome::Forest,
                (woods.barrier.clone() & &woods.forest.half_covered()) - &land.cliffs - &woods.water.half_covered(),
            ),
            (Biome::Beach, (sand.clone() & &free) - &dunes),
            (Biome::Desert, sand.clone() & &free & &dunes),
            (Biome::Water, open_water.clone() - &sea),
            (Biome::Sea, open_water & &sea),
            (Biome::Garden, lots.gardens.clone() & &free),
            (Biome::Yard, lots.yards.clone() & &free),
            (Biome::Field, fields.shrunk(1) & &free),
            (Biome::Square, stalls - paved - &works.built),
            (Biome::Green, green & &free),
        ];
        let features = [
            (Feature::Land, !woods.water.covered()),
            (Feature::Water, water),
            (Feature::Forest, woods.forest.half_covered()),
            (Feature::Cliff, land.cliffs.clone()),
            (Feature::Road, works.built.clone()),
            (Feature::Junction, junctions(&works.roads) & &built.buildings.grown(7)),
            (Feature::Centerpiece, centrepiece),
            (Feature::Gate, gates.clone()),
            (Feature::Square, square),
            (Feature::Wall, walls.clone()),
            // Things lean on the walls that a player sees, not on the roof.
            (Feature::Building, (built.solid.clone() - &built.solid.shifted(0, -1)) & &built.buildings),
            (Feature::Dock, built.docks.clone()),
            (Feature::Landmark, built.landmarks.clone()),
        ];
        let mut setting = Setting {
            origin: scene.origin,
            borders: Borders { districts: self.geography.districts.clone(), room: None },
            feet: Mask::new(size),
            standing: Vec::new(),
            climates: land.climates.clone(),
            biomes: biomes.into(),
            features: features.into(),
            plateaus: land.plateaus.first().cloned().unwrap_or(Mask::new(size)),
            shut: !woods.reached.clone(),
            kept_free: standing | &built.kept_free | &woods.passages | &crossings.grown(1),
            in_sight: self.walled.iter().fold(gates.grown(1), |all, walled| all | &walled.wall)
                | &structures
                | &works.built
                | &crossings
                | &(land.faces.clone() & &woods.reached.grown(3)),
        };
        self.geography.surround().into_iter().try_for_each(|own| seams::make_room(&mut setting, own, scene.pack()))?;
        Ok(setting)
    }
}

/// The cells of `roads` from which they lead on in three directions or more.
fn junctions(roads: &Mask) -> Mask {
    let [a, b, c, d] = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .map(|(dx, dy)| (1..=3).fold(roads.clone(), |arm, far| arm & &roads.shifted(dx * far, dy * far)));
    (a.clone() & &b & &(c.clone() | &d)) | &(c & &d & &(a | &b))
}
