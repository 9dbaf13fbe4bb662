//! Keeps Reldens' link properties in step with the tiles.

use std::collections::BTreeMap;

use super::layers::leaves_mut;
use crate::conventions::{cell_of_index, reldens};
use crate::format::{Map, Properties, Value};
use crate::gather::Gather;
use crate::grid::{Cell, Size};

const RETURN_PARTS: [&str; 5] =
    [reldens::RETURN_POINT, reldens::RETURN_X, reldens::RETURN_Y, reldens::RETURN_FACING, reldens::RETURN_IS_DEFAULT];

/// What a link property stands for.
#[derive(Clone, Copy)]
pub(crate) enum LinkProperty<'a> {
    Door,
    /// An arrival from the map of this name.
    Arrival(&'a str),
    /// A return point that only serves as the spawn.
    Spawn,
}

pub(crate) fn is_link(name: &str) -> bool {
    name.starts_with(reldens::CHANGE_POINT) || RETURN_PARTS.iter().any(|prefix| name.starts_with(prefix))
}

/// Gives each link the cell that `place` finds for it on a map of the size `to`, or removes it.
pub(crate) fn relink(map: &mut Map, to: Size, place: impl Fn(LinkProperty<'_>, Cell) -> Option<Cell>) {
    let from = map.size;
    for layer in leaves_mut(&mut map.layers) {
        let points: BTreeMap<String, Option<Cell>> = return_points(&layer.properties, from)
            .map(|(name, link, cell)| (name.to_owned(), place(link, cell).filter(|&cell| to.contains(cell))))
            .collect();
        layer.properties.0.retain_mut(|property| {
            let (prefix, cell) = if property.name.starts_with(reldens::CHANGE_POINT) {
                let Some(cell) = cell_of_index(&property.value, from) else { return true };
                (reldens::CHANGE_POINT, place(LinkProperty::Door, cell).filter(|&cell| to.contains(cell)))
            } else {
                let Some((prefix, name)) = return_part(&property.name) else { return true };
                let Some(&cell) = points.get(name) else { return true };
                (prefix, cell)
            };
            let Some(cell) = cell else { return false };
            property.value = Value::Int(match prefix {
                reldens::CHANGE_POINT | reldens::RETURN_POINT => to.index(cell) as i64,
                reldens::RETURN_X => cell.x.into(),
                reldens::RETURN_Y => cell.y.into(),
                _ => return true,
            });
            true
        });
    }
}

/// The prefix of a property of a return point, and the name that all properties of that point share.
fn return_part(property: &str) -> Option<(&'static str, &str)> {
    let (prefix, name) = RETURN_PARTS.into_iter().find_map(|prefix| Some((prefix, property.strip_prefix(prefix)?)))?;
    Some((prefix, name.strip_prefix(reldens::DEFAULT).unwrap_or(name)))
}

fn return_points(properties: &Properties, size: Size) -> impl Iterator<Item = (&str, LinkProperty<'_>, Cell)> {
    let values: BTreeMap<_, _> =
        properties.0.iter().filter_map(|property| Some((return_part(&property.name)?, &property.value))).gather();
    properties.0.iter().filter_map(move |property| {
        let declared = property.name.strip_prefix(reldens::RETURN_POINT)?;
        let (_, name) = return_part(&property.name)?;
        let coordinate = |prefix| i32::try_from(values.get(&(prefix, name))?.as_int()?).ok();
        let cell = Cell::new(coordinate(reldens::RETURN_X)?, coordinate(reldens::RETURN_Y)?);
        size.contains(cell).then_some((
            name,
            if name == declared { LinkProperty::Arrival(name) } else { LinkProperty::Spawn },
            cell,
        ))
    })
}
