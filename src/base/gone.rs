//! The objects and maps that go with an area's copies, and what the whole map has left then.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::copies::{Found, ObjectPlace};
use super::objects::{Meaning, Seen};
use super::site::Site;
use crate::config::Keep;
use crate::conventions::{MarkerKind, layer};
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect};
use crate::pack::ElementId;
use crate::scene::{Tally, Whole};

#[derive(Default)]
pub(super) struct Gone {
    pub objects: BTreeSet<ObjectPlace>,
    /// The copies that had doors.
    pub buildings: Vec<Rect>,
    /// The maps behind those.
    pub maps: BTreeSet<String>,
    /// The cells that stay solid, though the rectangles that said so are gone.
    pub still_solid: Vec<Cell>,
}

impl Site<'_> {
    pub(super) fn gone(&self, copies: &[&Found], free: &Mask) -> Gone {
        let mut gone = Gone { objects: copies.iter().filter_map(|copy| copy.marker).gather(), ..Gone::default() };
        gone.buildings = copies.iter().filter(|copy| self.is_structure(copy)).map(|copy| copy.area).collect();
        for (seen, kind) in self.markers().filter(|(seen, _)| gone.buildings.iter().any(|own| own.encloses(seen.area)))
        {
            if let MarkerKind::Door { map, .. } = kind {
                gone.objects.extend(seen.place);
                gone.maps.extend(map.clone());
            }
        }
        for Seen { place, area, meaning } in self.objects.iter().filter(|_| self.keep != Keep::All) {
            let goes = match meaning {
                Meaning::Marker(MarkerKind::Arrival { from, .. }) => gone.maps.contains(from),
                Meaning::Marker(MarkerKind::Entity { .. }) => {
                    free.all_in(*area) && place.is_none_or(|own| !self.edited_entities.contains(&own))
                }
                Meaning::Marker(MarkerKind::Room { .. }) => {
                    (self.walkable_floor() - free).cells_in(area.intersection(free.size().rect())).next().is_none()
                        && self.encloses(*area)
                }
                Meaning::OfACopy => copies.iter().any(|copy| copy.area.contains(area.centre())),
                Meaning::Solid(runs, true) if self.encloses(*area) => {
                    gone.still_solid
                        .extend(runs.iter().flat_map(|run| run.cells()).filter(|&cell| !free.contains(cell)));
                    true
                }
                _ => false,
            };
            gone.objects.extend(place.filter(|_| goes));
        }
        gone
    }

    pub(super) fn whole(&self, gone: &Gone, staying: &[&Found], going: &[&Found]) -> Whole {
        let (mut copies, mut entities) = (BTreeMap::<ElementId, Tally>::new(), BTreeMap::<String, usize>::new());
        let (mut spawn, mut numbers) = (None, BTreeSet::new());
        let origin = self.canvas.window.origin();
        let went: Vec<Rect> =
            going.iter().filter(|copy| copy.marker.is_some()).map(|copy| copy.area.moved(origin)).collect();
        for marker in &self.marks.markers {
            match &marker.kind {
                MarkerKind::Element { name, index } if !went.contains(&marker.area) => {
                    let Some(tally) = self.pack.find_element(name).map(|id| copies.entry(id).or_default()) else {
                        continue;
                    };
                    tally.staying += 1;
                    tally.numbers.insert(*index);
                }
                MarkerKind::Door { map: Some(map), .. } if !gone.maps.contains(map) => _ = numbers.insert(map.as_str()),
                MarkerKind::Entity { name, .. } => *entities.entry(name.clone()).or_default() += 1,
                MarkerKind::Spawn { .. } => spawn = spawn.or(Some(marker.area.origin())),
                _ => {}
            }
        }
        for (seen, kind) in self.markers().filter(|(seen, _)| seen.place.is_some_and(|own| gone.objects.contains(&own)))
        {
            if let (MarkerKind::Entity { name, .. }, Some(_)) = (kind, seen.place) {
                entities.entry(name.clone()).and_modify(|count| *count = count.saturating_sub(1));
            }
        }
        staying
            .iter()
            .filter(|copy| copy.marker.is_none())
            .filter_map(|copy| copy.element)
            .chain(self.far_buildings.iter().copied())
            .for_each(|id| copies.entry(id).or_default().staying += 1);
        going.iter().filter_map(|copy| copy.element).for_each(|id| copies.entry(id).or_default().gone += 1);
        // An interior is named by its copy's number, also where no marker says that.
        for &element in &self.terrains.structures {
            let own = numbers
                .iter()
                .filter_map(|map| map.rsplit_once("-n"))
                .filter(|(start, _)| start.ends_with(&self.pack.element(element).name));
            copies.entry(element).or_default().numbers.extend(own.filter_map(|(_, number)| number.parse::<u32>().ok()));
        }
        let path = self.map.tile_layers().find(|(own, _)| own.name == layer::PATH);
        Whole {
            open: Arc::clone(&self.all_open),
            spawn,
            has_roads: path.is_some_and(|(_, cells)| !cells.is_empty()) || !self.reading.drawn.networks.is_empty(),
            is_counted: self.marks.has_objects || !self.dialect.is_ours,
            copies,
            entities,
        }
    }
}
