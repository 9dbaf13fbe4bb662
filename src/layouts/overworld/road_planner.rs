//! What the roads of a map must join, where they start, and how wide they grow.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::entrance::Entrance;
use super::groundwork::BareMap;
use super::placer::Arrangement;
use crate::config::PathSettings;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid, Mask};
use crate::placing::{Approach, Site, Source};
use crate::scene::RoadLook;
use crate::stages::{PathConnector, RoadRequest};
use crate::tiling::mending::mended;

pub(crate) struct RoadPlanner<'a> {
    pub stage: &'a dyn PathConnector,
    pub settings: &'a PathSettings,
    /// None if the art has no road tile.
    pub look: Option<Arc<RoadLook>>,
    pub control: &'a Control,
}

pub(super) struct RoadNetwork {
    pub cells: Mask,
    /// The cells that it was to join.
    pub stops: Vec<Cell>,
}

impl RoadPlanner<'_> {
    pub(super) fn route(
        &self,
        catalogue: &Catalogue<'_>,
        map: &mut BareMap<'_>,
        arranged: &mut Arrangement<'_>,
    ) -> Result<RoadNetwork> {
        let size = map.site.size();
        let doorways = self.open_doorways(catalogue, &mut map.site, arranged)?;
        (map.site.roads.planned, map.site.roads.must_stay_joined) = (Mask::new(size), false);
        let Some(look) = &self.look else {
            let stubs = map.entrances.iter().flat_map(|entrance| &entrance.road).flat_map(|road| road.cells());
            return Ok(RoadNetwork { cells: Mask::of_cells(size, stubs), stops: Vec::new() });
        };

        let of_entrances = map.entrances.iter().filter(|entrance| !entrance.road.is_empty()).map(Entrance::approach);
        let of_copies = (arranged.copies.iter())
            .flat_map(|(copy, piece)| piece.approaches.iter().map(|approach| approach.moved(copy.area.origin())));
        let approaches: Vec<Approach> = of_entrances.chain(of_copies).chain(doorways).collect();
        let stops = approaches.iter().map(|approach| approach.end).collect();
        let mut cells = arranged.town.square_roads(size);
        if self.settings.generate_elements_path {
            cells = self.join(cells, approaches, map, arranged)?;
        } else {
            cells.extend(approaches.into_iter().flat_map(|approach| approach.cells));
            for (copy, piece) in &arranged.copies {
                cells.extend(piece.anchors.iter().map(|&cell| cell + copy.area.origin()));
            }
        }
        // Walls mend a road together with all that they enclose.
        if look.has_edges && look.wall_reach == 0 {
            cells = mended(&cells);
        }

        let mut paved_over = map.site.floor.obstacles() & &cells;
        // A spot counts as solid all over, and yet its own road may lead in.
        arranged.spots.iter().for_each(|(_, spot)| paved_over.remove_rect(spot.area));
        if let Some(cell) = (paved_over - &map.site.roads.kept).first() {
            return Err(Error::no_route(format!("no road can pass the element at {cell}"))
                .at("/elementsFreeSpaceAround")
                .with_hint("give the elements more clearance"));
        }
        map.land.iter_mut().try_for_each(|land| land.make_way(&cells, &mut map.site.floor, self.control))?;
        map.site.pave(&cells);
        Ok(RoadNetwork { cells, stops })
    }

    /// `roads` with a road of full width to each of `approaches`.
    fn join(
        &self,
        mut roads: Mask,
        mut approaches: Vec<Approach>,
        map: &BareMap<'_>,
        arranged: &Arrangement<'_>,
    ) -> Result<Mask> {
        let (site, town, reach) = (&map.site, &arranged.town, i32::from(self.settings.path_size) - 1);
        if let Some(hub) = self.hub(&approaches, map).filter(|_| roads.is_empty()) {
            roads.extend(approaches.remove(hub).cells);
        }
        let mut costs = town.road_costs(site.size());
        map.land.iter().for_each(|land| land.add_road_costs(costs.get_or_insert_with(|| Grid::new(site.size(), 0))));
        let request = RoadRequest {
            roads: &roads,
            approaches: &approaches,
            space: &site.roads,
            obstacles: &site.floor.obstacles(),
            extra_cost: costs.as_ref(),
            reach,
            seed: map.seed,
            control: self.control,
        };
        Ok(widened(town.close_blocks(request.put_to(self.stage)?, site), reach, site))
    }

    /// The approach from which the roads start.
    fn hub(&self, approaches: &[Approach], map: &BareMap<'_>) -> Option<usize> {
        let (ends, centre) =
            (approaches.iter().map(|approach| approach.end).enumerate(), map.site.size().rect().centre());
        if map.entrances.iter().any(|entrance| !entrance.road.is_empty()) {
            Some(0)
        } else if self.settings.sort_positions_relative_to_the_map_center {
            ends.min_by_key(|(_, end)| end.distance(centre)).map(|(index, _)| index)
        } else {
            ends.min_by_key(|&(_, end)| end).map(|(index, _)| index)
        }
    }

    /// Cuts the doorways of spots, each toward the middle of the map, and returns the approaches that lead out of them.
    fn open_doorways(
        &self,
        catalogue: &Catalogue<'_>,
        site: &mut Site,
        arranged: &mut Arrangement<'_>,
    ) -> Result<Vec<Approach>> {
        let (centre, width) = (site.size().rect().centre(), i32::from(self.settings.path_size.max(1)));
        let mut lengths = vec![1; catalogue.spots.len()];
        for piece in &catalogue.pieces {
            if let Source::Spot(kind) = piece.source {
                lengths[kind] = piece.spacing.approach_length();
            }
        }
        let mut approaches = Vec::new();
        for (kind, spot) in arranged.spots.iter_mut().filter(|(kind, _)| catalogue.spots[*kind].has_doorway()) {
            self.control.check()?;
            let approach = catalogue.spots[*kind].open(spot, site, centre, width, lengths[*kind])?;
            approach.cells.iter().for_each(|&cell| site.keep_for_road(cell.into()));
            approaches.push(approach);
        }
        Ok(approaches)
    }
}

/// `network` grown by `reach` to each side, where that leaves no sliver and nothing solid on the road.
fn widened(network: Mask, reach: i32, site: &Site) -> Mask {
    if reach <= 0 {
        return network;
    }
    let hindered = site.floor.impassable.grown(1) & &site.floor.bodies.grown(1);
    let wide = network.grown(reach) - &site.roads.closed - &site.roads.covered - &hindered;
    (wide.shrunk(1).grown(1) | &network).flood(network.first())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_road_stays_out_of_forbidden_cells() {
        let line = Mask::parse("....... ....... ####### ....... ....... .......");
        let mut site = Site::new(line.size());
        site.roads.closed = Mask::parse("##..... ##..... ....... ....... ....... .......");
        assert_eq!(widened(line, 2, &site), Mask::parse("..##### ..##### ####### ####### ####### ......."));
    }
}
