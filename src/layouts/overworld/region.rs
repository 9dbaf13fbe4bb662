//! The top-level maps of a job, the gates between them, and the interiors behind their doors.

use std::collections::{BTreeMap, BTreeSet};

use super::finish::{Door, Finished};
use super::{Building, Overworld};
use crate::config::{MapInformation, check_map_name};
use crate::conventions::{self, layer};
use crate::error::Result;
use crate::grid::Direction;
use crate::limits::{Limits, within};
use crate::pack::{Element, ElementId};
use crate::pipeline::{Along, Gate};
use crate::random::Seed;
use crate::world::Plan;

pub(crate) struct Region<'a> {
    pub outdoors: Overworld<'a>,
    pub maps: &'a [MapInformation],
    /// The opening that `entryPosition` asks for in every map.
    pub entry: Option<Gate>,
    /// Each map leads on to the next.
    pub is_chained: bool,
    /// For each element, the interiors of which one is drawn for each of its doors.
    pub buildings: BTreeMap<ElementId, Vec<Building<'a>>>,
    pub limits: &'a Limits,
}

impl<'a> Region<'a> {
    /// The gates of each map. They are settled first, so that the maps can be laid out side by side.
    pub fn gates(&self, seed: Seed) -> Vec<Vec<Gate>> {
        let (entrances, paths) = (&self.outdoors.entrances, self.outdoors.paths);
        let width = i32::from(paths.main_path_size.max(1));
        let gate =
            |(side, share), map: &str| Gate { side, along: Along::Share(share), width, leads_to: Some(map.to_owned()) };
        let named = |name: &'a String| Some(name.as_str()).filter(|name| !name.is_empty());
        let mut random = seed.stream("gates");
        // Gates keep to the sides that the entry leaves free in both maps, so that no two can overlap.
        let sides = if self.entry.is_some() { &Direction::ALL[1..3] } else { &Direction::ALL[..] };
        let mut elsewhere = |taken: Option<Direction>| {
            let free: Vec<Direction> = sides.iter().copied().filter(|&side| Some(side) != taken).collect();
            (free[random.below(free.len())], entrances.share(random.raw()))
        };

        let first_way_in = named(&paths.previous_map_name)
            .map(|map| (entrances.opposite_previous().unwrap_or_else(|| elsewhere(None)), map));
        let mut way_in = first_way_in;
        let gates_of = |(index, map): (usize, &'a MapInformation)| {
            let following = self.maps.get(index + 1).filter(|_| self.is_chained).map(|next| next.map_name.as_str());
            let way_out =
                following.or(named(&paths.next_map_name)).map(|next| (elsewhere(way_in.map(|way| way.0.0)), next));
            let ways = way_in.iter().chain(&way_out).map(|&(place, map)| gate(place, map));
            let gates = self.entry.iter().cloned().chain(ways).collect();
            way_in = match way_out {
                Some(((side, share), _)) if self.is_chained => Some(((side.opposite(), share), map.map_name.as_str())),
                _ => first_way_in,
            };
            gates
        };
        self.maps.iter().enumerate().map(gates_of).collect()
    }

    /// The map number `index`, followed by its interiors.
    pub fn lay_out(&'a self, index: usize, gates: &[Gate], seed: Seed) -> Result<Vec<Plan>> {
        let MapInformation { map_name: name, map_title: title } = &self.maps[index];
        let mut outside = self.outdoors.lay_out(name, gates, seed)?;
        title.iter().for_each(|title| outside.plan.properties.push(conventions::TITLE, title.as_str()));
        let is_in_the_job = |other: &String| self.is_chained && self.maps.iter().any(|map| map.map_name == *other);
        let neighbours = gates.iter().filter_map(|gate| gate.leads_to.clone());
        outside.plan.promises.outside_maps = neighbours.filter(|other| !is_in_the_job(other)).collect();
        let interiors = self.interiors(&mut outside, title.as_deref().unwrap_or(name), seed.branch("interiors"))?;
        Ok(std::iter::once(outside.plan).chain(interiors).collect())
    }

    fn interiors(&'a self, outside: &mut Finished, title: &str, seed: Seed) -> Result<Vec<Plan>> {
        let pack = self.outdoors.pack;
        let behind = |door: &Door| {
            let seed = seed.branch(&pack.element(door.copy.element).name).numbered(door.copy.number.into());
            Some((*door, seed.stream("kind").pick(self.buildings.get(&door.copy.element)?)?, seed))
        };
        let houses: Vec<_> = outside.doors.iter().filter_map(behind).collect();
        within(
            "maps",
            1 + houses.iter().map(|(_, building, _)| building.maps() as u64).sum::<u64>(),
            self.limits.maps,
        )?;

        let (mut plans, mut names, mut cells) = (Vec::new(), BTreeSet::new(), outside.plan.size.area() as u64);
        for (door, building, seed) in houses {
            let element = pack.element(door.copy.element);
            // Two elements may share a `subMapName`, and then also a copy number.
            let numbered =
                (door.copy.number..).map(|number| format!("{}-{}-n{number}", outside.plan.name, middle_name(element)));
            let name = numbered.take(names.len() + 1).find(|name| names.insert(name.clone())).unwrap_or_default();
            check_map_name(&name).map_err(|error| error.in_file(&element.file))?;
            let own_title = door_text(element, "elementTitle").unwrap_or(&element.name);
            let floors = building.lay_out(
                &name,
                &format!("{title} - {own_title}-{}", door.copy.number),
                &outside.plan.name,
                seed,
            )?;
            cells += floors.iter().map(|floor| floor.size.area() as u64).sum::<u64>();
            within("cells", cells, self.limits.cells)?;
            outside.link(door, &name)?;
            plans.extend(floors);
        }
        Ok(plans)
    }
}

fn door_text<'e>(element: &'e Element, property: &str) -> Option<&'e str> {
    element.door.as_ref()?.properties.text(property).filter(|text| !text.is_empty())
}

/// What stands between the outside map's name and the copy number in the name of an interior.
fn middle_name(element: &Element) -> String {
    let door_layer = element.layers.iter().find(|layer| layer.name.contains(layer::CHANGE_POINTS));
    let from_layer = door_layer.map(|door| door.name.replace(&format!("-{}", layer::CHANGE_POINTS), ""));
    let from_layer = from_layer.filter(|name| name.starts_with(&element.name));
    door_text(element, "subMapName").map(str::to_owned).or(from_layer).unwrap_or_else(|| element.name.clone())
}
