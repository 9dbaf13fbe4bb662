//! What lines the roads of a map: edge tiles, or walls that they share with yards and rooms.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::groundwork::BareMap;
use super::placer::Arrangement;
use super::road_planner::RoadNetwork;
use super::spots::SpotKind;
use crate::error::Result;
use crate::grid::Mask;
use crate::scene::{RoadBorder, RoadLook, Roads, Scene, WalledRoads, Walls};
use crate::stages::{WallKind, WallsGenerator, land_outside};

pub(crate) struct RoadLiner<'a> {
    pub walls: &'a dyn WallsGenerator,
    pub look: Arc<RoadLook>,
    /// No edge tile lies under an element's tile.
    pub spares_elements: bool,
}

impl RoadLiner<'_> {
    /// Whether the copies of `kind` are walled in with the roads.
    pub(super) fn takes_in(&self, kind: &SpotKind<'_>) -> bool {
        self.look.wall_reach > 0 && kind.joins_walled_roads()
    }

    /// The roads of `scene`, whose copies are placed.
    pub(super) fn line(
        &self,
        RoadNetwork { cells, stops }: &RoadNetwork,
        catalogue: &Catalogue<'_>,
        (map, arranged): (&BareMap<'_>, &Arrangement<'_>),
        scene: &Scene,
    ) -> Result<Roads> {
        let (cells, border) = match self.look.wall_reach {
            0 => (cells.clone(), self.edges(cells, map, scene)),
            _ => self.enclose(cells, catalogue, map, arranged)?,
        };
        Ok(Roads { look: self.look.clone(), cells, stops: stops.clone(), border })
    }

    fn edges(&self, road: &Mask, map: &BareMap<'_>, scene: &Scene) -> RoadBorder {
        let mut cells = if self.look.has_edges { road.grown(1) - road } else { Mask::new(scene.size) };
        let bridged = map.land.as_ref().map(|land| land.without_edges(road)).filter(|bridged| !bridged.is_empty());
        bridged.iter().for_each(|bridged| cells -= bridged);
        for copy in scene.copies.iter().filter(|_| self.spares_elements) {
            let drawn = scene.pack().element(copy.element).layers.iter().flat_map(|layer| layer.cells());
            drawn.for_each(|cell| cells.remove(cell + copy.area.origin()));
        }
        RoadBorder::Edges { cells, is_whole: !self.spares_elements && bridged.is_none() }
    }

    /// Walls in the roads, yards and rooms as one floor. It also gives the part of `road` that lies in no room.
    fn enclose(
        &self,
        road: &Mask,
        catalogue: &Catalogue<'_>,
        map: &BareMap<'_>,
        arranged: &Arrangement<'_>,
    ) -> Result<(Mask, RoadBorder)> {
        let spots = || arranged.spots.iter().map(|(kind, shape)| (&catalogue.spots[*kind], shape));
        let rooms = || spots().filter(|(kind, _)| self.takes_in(kind));
        let served = arranged.copies.iter().filter(|(_, piece)| !piece.anchors.is_empty()).map(|(copy, _)| copy.area);
        let plots = spots().filter(|(kind, _)| kind.is_entered() && !self.takes_in(kind)).map(|(_, shape)| shape.area);
        let landings = map.entrances.iter().flat_map(|entrance| entrance.clear.iter().copied());
        let mut walkable = road.clone();
        served.chain(plots).map(|area| area.grown(1)).chain(landings).for_each(|yard| walkable.insert_rect(yard));
        for (_, shape) in rooms() {
            shape.walkable().runs().for_each(|run| walkable.insert_rect(run.moved(shape.area.origin())));
        }

        let looks = || rooms().filter_map(|(kind, _)| kind.look.walls.as_ref()).chain([&self.look.walls]);
        let has_faces = looks().any(|look| look.inner_face.is_some());
        let floor = WallKind { has_faces }.put_to(self.walls, &walkable)?;
        let outside = looks().any(|look| look.outer_face.is_some()).then(|| land_outside(&floor));
        let (mut rest, mut spots) = (floor.clone(), Vec::new());
        for (kind, shape) in rooms() {
            let own = floor.cropped(shape.area).flood(shape.room.first());
            own.runs().for_each(|run| rest.remove_rect(run.moved(shape.area.origin())));
            spots.push(kind.with_floor(shape, own));
        }

        let road = road.clone() & &rest;
        // The tiles of a wall's jutting corners are rounded off, and floor must show behind them.
        let (beside, over) = (floor.shifted(1, 0) | &floor.shifted(-1, 0), floor.shifted(0, 1) | &floor.shifted(0, -1));
        let backdrop = (rest - &road) | &((beside & &over) - &floor);
        let walls = Walls { floor, has_faces, outside };
        Ok((road, RoadBorder::Walls(WalledRoads { walls, backdrop, rooms: spots })))
    }
}
