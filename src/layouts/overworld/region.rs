//! An outside map, with the interiors behind its doors.

use std::collections::{BTreeMap, BTreeSet};

use crate::config::check_map_name;
use crate::conventions::layer;
use crate::error::{Code, Error, Result};
use crate::layouts::{Indoors, LayoutRecipe, MapOrder, WAY_OUT};
use crate::limits::{Limits, within};
use crate::pack::{Element, ElementId, Pack};
use crate::random::Seed;
use crate::scene::{Placed, PortId, Scene, SceneSet};

/// For each element, the interiors of which one is drawn for each of its doors.
pub(crate) struct Buildings<'a>(pub BTreeMap<ElementId, Vec<Box<dyn Indoors + 'a>>>);

impl<'a> Buildings<'a> {
    /// The interior behind the door of `copy`, and its part of `seed`.
    pub fn behind(&self, copy: Placed, pack: &Pack, seed: Seed) -> Option<(&(dyn Indoors + 'a), Seed)> {
        let kinds = self.0.get(&copy.element)?;
        let seed = seed.branch(&pack.element(copy.element).name).numbered(copy.number.into());
        Some((&**seed.stream("kind").pick(kinds)?, seed))
    }
}

pub(crate) struct Region<'a, T> {
    /// It gives one scene.
    pub outside: T,
    pub buildings: Buildings<'a>,
    pub limits: &'a Limits,
}

impl<T: LayoutRecipe> LayoutRecipe for Region<'_, T> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let mut set = self.outside.lay_out(order)?;
        let interiors = self.interiors(&set.scenes[0], order)?;
        set.append(interiors);
        Ok(set)
    }
}

impl<T> Region<'_, T> {
    /// The interiors, and their links to `outside`.
    pub fn interiors(&self, outside: &Scene, order: &MapOrder<'_>) -> Result<SceneSet> {
        let (pack, title, seed) = (outside.pack(), order.title.unwrap_or(order.name), order.seed.branch("interiors"));
        let behind = |&copy: &Placed| self.buildings.behind(copy, pack, seed).map(|(kind, seed)| (copy, kind, seed));
        let houses: Vec<_> = outside
            .copies
            .iter()
            .filter(|copy| order.linked.is_none() || !order.links(&copy.port_name(pack)))
            .filter_map(behind)
            .collect();
        let maps = 1 + houses.iter().map(|(_, building, _)| building.maps() as u64).sum::<u64>();
        within("maps", maps, self.limits.maps).map_err(too_many_houses)?;

        let walled_in: BTreeSet<&str> =
            outside.ports().iter().filter(|port| port.arrival.is_none()).map(|port| &*port.name).collect();
        let (mut set, mut names, mut cells) = (SceneSet::default(), BTreeSet::new(), outside.size.area() as u64);
        for (copy, building, seed) in houses {
            let (element, door) = (pack.element(copy.element), copy.port_name(pack));
            if walled_in.contains(&*door) {
                return Err(walled_in_door(element));
            }
            // Two elements may share a `subMapName`, and then also a copy number.
            let numbered = (copy.number..).map(|number| format!("{}-{}-n{number}", outside.name, middle_name(element)));
            let name = numbered.take(names.len() + 1).find(|name| names.insert(name.clone())).unwrap_or_default();
            check_map_name(&name).map_err(|error| error.in_file(&element.file))?;

            let floors = building.lay_out(&name, &interior_title(title, element, copy), seed)?;
            cells += floors.cells();
            within("cells", cells, self.limits.cells).map_err(too_many_houses)?;
            set.links.push([PortId::new(&outside.name, &door), PortId::new(&name, WAY_OUT)]);
            set.append(floors);
        }
        Ok(set)
    }
}

pub(crate) fn walled_in_door(element: &Element) -> Error {
    Error::invalid(Code::BadElement, format!("the door of the element \"{}\" is walled in", element.name))
        .in_file(&element.file)
        .with_hint("clear a cell beside it of solid tiles")
}

/// `outside` is the title of the map that `copy` stands on.
pub(crate) fn interior_title(outside: &str, element: &Element, copy: Placed) -> String {
    format!("{outside} - {}-{}", door_text(element, "elementTitle").unwrap_or(&element.name), copy.number)
}

fn too_many_houses(error: Error) -> Error {
    error.at("/elementsQuantity").with_hint("ask for fewer buildings with interiors")
}

fn door_text<'e>(element: &'e Element, property: &str) -> Option<&'e str> {
    element.door.as_ref()?.properties.text(property).filter(|text| !text.is_empty())
}

/// What stands between the outside map's name and the copy number in the name of an interior.
pub(crate) fn middle_name(element: &Element) -> String {
    let door_layer = element.layers.iter().find(|layer| layer.name.contains(layer::CHANGE_POINTS));
    let from_layer = door_layer.map(|door| door.name.replace(&format!("-{}", layer::CHANGE_POINTS), ""));
    let from_layer = from_layer.filter(|name| name.starts_with(&element.name));
    door_text(element, "subMapName").map(str::to_owned).or(from_layer).unwrap_or_else(|| element.name.clone())
}
