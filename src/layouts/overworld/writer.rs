//! Writes down what was placed and routed as a scene.

use super::catalogue::{Catalogue, element_promises};
use super::footholds::Footholds;
use super::groundwork::BareMap;
use super::placer::Arrangement;
use super::road_border::RoadLiner;
use super::road_planner::RoadNetwork;
use super::spots::{SpotKind, SpotShape};
use crate::config::GroundSettings;
use crate::control::Control;
use crate::error::{Code, Result, Warning};
use crate::grid::Mask;
use crate::placing::StandingRoom;
use crate::scene::{Footing, Frame, FrameLook, Roads, Scene, Stance, Style, Surface, Variations, Zone, ZoneKind};

pub(crate) struct SceneWriter<'a> {
    pub style: Style,
    pub ground: &'a GroundSettings,
    pub frame: Option<FrameLook>,
    /// None if the art has no road tile.
    pub roads: Option<RoadLiner<'a>>,
    pub distance_from_borders: i32,
    pub control: &'a Control,
}

/// One map with all its places settled.
pub(super) struct Settled<'a> {
    pub map: BareMap<'a>,
    pub arranged: Arrangement<'a>,
    pub network: RoadNetwork,
}

impl SceneWriter<'_> {
    /// Play starts at `spawn`, or else at the first entrance, or else on open ground.
    pub(super) fn write(
        &self,
        name: &str,
        catalogue: &Catalogue<'_>,
        settled: &Settled<'_>,
        spawn: Option<Stance>,
    ) -> Result<Scene> {
        let Settled { map, arranged, network } = settled;
        let mut scene = Scene::new(name, map.site.size(), &self.style);
        scene.copies = arranged.copies.iter().map(|&(copy, _)| copy).collect();
        scene.promises.elements = element_promises(&catalogue.pieces);
        scene.promises.distance_from_borders = self.distance_from_borders;
        let of_land = map.land.as_ref().and_then(|land| land.ground());
        scene.ground =
            of_land.or(map.seed.stream("ground").pick(&self.style.pack.palette.grounds)).cloned().unwrap_or_default();

        self.lay_spots(catalogue, settled, &mut scene)?;
        self.lay_ground_and_roads(catalogue, settled, &mut scene)?;
        if let Some(land) = &map.land {
            scene.surfaces.extend(land.bridges(&network.cells)?);
            scene.warnings.extend(land.lost_bands());
        }
        scene.surfaces.extend(arranged.town.paving(scene.size));
        arranged.town.square.into_iter().for_each(|area| scene.add_zone(Zone { kind: ZoneKind::Square, area }));
        self.control.check()?;

        map.entrances
            .iter()
            .filter_map(|entrance| entrance.gate.clone())
            .for_each(|gate| scene.add_port_and_arrival(gate));
        arranged.copies.iter().for_each(|&(copy, piece)| scene.add_door_of(copy, piece.arrival));
        let room = StandingRoom::on_tiles_of(scene.pack().sheet.tileset.tile_size);
        let spawn = spawn.or(map.entrances.first().map(|entrance| entrance.stance()));
        let spawn = spawn.map_or_else(|| Footholds::of(&scene).spawn(&network.cells, room), Ok)?;
        scene.set_spawn(spawn);
        if self.ground.remove_ground_layer {
            let cells = Footholds::of(&scene).seal(spawn.0);
            scene.lay(Surface::Barrier { name: "void".to_owned(), cells }, map.seed);
        }
        scene.warnings.extend(arranged.is_crammed.then(|| crammed(name)));
        scene.warnings.extend(objects_out_of_reach(&scene, spawn));
        Ok(scene)
    }

    /// The zones, and the spots that share no wall with a road. The others are only marked here.
    fn lay_spots(&self, catalogue: &Catalogue<'_>, settled: &Settled<'_>, scene: &mut Scene) -> Result<()> {
        let mut lay = |kind: &SpotKind<'_>, shape: &SpotShape, is_alone: bool| {
            if is_alone {
                scene.lay(Surface::Spot(kind.alone(shape)?), shape.seed);
            }
            scene.promises.reachable.extend(kind.heart(shape));
            let area = shape.area.intersection(scene.size.rect());
            scene.add_zone(Zone { kind: ZoneKind::Spot { name: kind.look.key.clone(), index: shape.number }, area });
            self.control.check()
        };
        let seed = settled.map.seed.branch("zones");
        let (mut zoned, mut random) = (Mask::new(settled.map.site.size()), seed.stream("places"));
        for zone in catalogue.spots.iter().filter(|spot| spot.is_zone()) {
            for copy in 0..zone.look.settings.quantity {
                lay(zone, &zone.shape(copy, zone.zone_origin(&mut zoned, &mut random), seed), true)?;
            }
        }
        let placed = settled.arranged.spots.iter().map(|(kind, shape)| (&catalogue.spots[*kind], shape));
        let (rooms, alone): (Vec<_>, Vec<_>) =
            placed.partition(|(kind, _)| self.roads.iter().any(|roads| roads.takes_in(kind)));
        alone.into_iter().try_for_each(|(kind, shape)| lay(kind, shape, true))?;
        rooms.into_iter().try_for_each(|(kind, shape)| lay(kind, shape, false))
    }

    fn lay_ground_and_roads(&self, catalogue: &Catalogue<'_>, settled: &Settled<'_>, scene: &mut Scene) -> Result<()> {
        let Settled { map, arranged, network } = settled;
        match &map.land {
            Some(land) => scene.surfaces.push(land.surface(&network.cells)),
            None if self.ground.remove_ground_layer => {}
            None => scene.lay(Surface::Ground, map.seed.branch("ground")),
        }
        if let Some(look) = self.frame.clone() {
            let openings = map.entrances.iter().filter_map(|entrance| Some(entrance.gate.as_ref()?.door)).collect();
            // A frame of ground tiles is meant to go unnoticed, which on varied ground takes hiding it.
            let is_seen = !look.is_plain() || map.land.is_none() && scene.ground.gids().nth(1).is_none();
            scene.lay(Surface::Frame(Frame { look, openings, is_seen }), map.seed);
        }
        let roads =
            self.roads.as_ref().map(|liner| liner.line(network, catalogue, (map, arranged), scene)).transpose()?;
        let percentage = if self.ground.remove_ground_layer { 0.0 } else { self.ground.variable_tiles_percentage };
        let area = self.bare_ground(roads.as_ref(), settled, scene);
        scene.lay(Surface::Variations(Variations { area, percentage }), map.seed);
        scene.surfaces.extend(roads.map(|roads| (Surface::Roads(roads), map.seed.branch("roads"))));
        scene.lay(Surface::PathsOfCopies(self.roads.as_ref().map(|liner| liner.look.clone())), map.seed);
        Ok(())
    }

    /// The cells on which variations may lie.
    fn bare_ground(&self, roads: Option<&Roads>, settled: &Settled<'_>, scene: &Scene) -> Mask {
        let is_unframed = self.frame.as_ref().is_none_or(|look| look.is_plain() && look.face.is_none());
        let mut paved = Footing::new(scene.size);
        roads.iter().for_each(|roads| paved.add_roads(roads));
        paved.add_paths_of_copies(roads.map(|roads| &*roads.look), scene);
        let within = if is_unframed { scene.size.rect() } else { settled.map.site.floor.inside };
        let mut bare = Mask::of_rect(scene.size, within) - &paved.covered;
        settled.arranged.town.square.iter().for_each(|&square| bare.remove_rect(square));
        settled.map.land.iter().for_each(|land| bare &= &land.plain_ground());
        bare
    }
}

fn crammed(map: &str) -> Warning {
    let message = format!(
        "\"{map}\" was too full for groves or scattered places, so its copies stand in rows; enlarge it, or ask for fewer"
    );
    Warning::new(Code::CrowdedMap, message).at("/mapSize")
}

/// A warning if an element that is nothing but objects, such as a coin, lies where a player cannot get to it.
fn objects_out_of_reach(scene: &Scene, (spawn, _): Stance) -> Option<Warning> {
    let mut pickups =
        scene.copies.iter().filter(|copy| scene.pack().element(copy.element).is_only_objects()).peekable();
    pickups.peek()?;
    let reached = Footholds::of(scene).reached_from(spawn);
    let lost: Vec<_> = pickups.filter(|copy| !reached.any_in(copy.area)).collect();
    let (name, cell) = (&scene.pack().element(lost.first()?.element).name, lost[0].area.origin());
    let message = format!(
        "a player cannot get to {} of the objects on \"{}\", such as \"{name}\" at {cell}; give it a path anchor, or try another seed",
        lost.len(),
        scene.name
    );
    Some(Warning::new(Code::ObjectsOutOfReach, message).at(crate::error::pointer_to("/elementsQuantity", name)))
}
