//! One entry of `entities`, looked up in the art and checked.

use std::sync::Arc;

use crate::config::{Amount, EntitySettings, PropertyValue, in_order};
use crate::error::{Code, Error, Result};
use crate::format::{Gid, Properties, Value};
use crate::pack::{ElementId, Pack};
use crate::scene::EntityKind;

/// Every entity is given these.
const OWN_PROPERTIES: [&str; 4] = ["distance", "progress", "role", "zone"];

pub(super) struct Entry<'a> {
    pub kind: Arc<EntityKind>,
    pub settings: &'a EntitySettings,
    pub near: Vec<ElementId>,
    pub pointer: String,
}

impl<'a> Entry<'a> {
    pub fn new(name: &str, settings: &'a EntitySettings, pointer: String, pack: &Pack) -> Result<Self> {
        let at = |key: &str| format!("{pointer}/{key}");
        let refuse =
            |key: &str, code, message: &str, hint: &str| Err(Error::invalid(code, message).at(at(key)).with_hint(hint));
        let amounts = [("count", settings.count), ("perZone", settings.per_zone), ("group", Some(settings.group))];
        amounts
            .into_iter()
            .try_for_each(|(key, amount)| amount.map_or(Ok(()), |amount| amount.checked(&at(key)).map(drop)))?;
        settings.distance.map(|range| in_order(range, &at("distance"))).transpose()?;
        settings.progress.map(|range| in_order(range, &at("progress"))).transpose()?;
        if settings.count.is_some() && settings.per_zone.is_some() {
            return refuse(
                "perZone",
                Code::ConflictingKeys,
                "both count and perZone say how many there are",
                "set one of them to null",
            );
        }
        if Amount::least(settings.group) == 0 {
            return refuse("group", Code::BadValue, "a group has at least one member", "use 1 or more");
        }
        if let Some(own) = OWN_PROPERTIES.into_iter().find(|&own| settings.properties.contains_key(own)) {
            return refuse(
                &format!("properties/{own}"),
                Code::BadValue,
                "every entity is given a property of this name",
                "choose another",
            );
        }
        let mut properties = Properties::default();
        settings.properties.iter().for_each(|(name, value)| properties.push(name, property(value)));
        let tile = settings.tile.as_ref().map(|name| only_tile(name, pack, &at("tile"))).transpose()?;
        let near = settings.near.iter().map(|name| pack.require_element(name, &at("near"))).collect::<Result<_>>()?;
        let kind = Arc::new(EntityKind { name: name.to_owned(), class: settings.class.clone(), properties, tile });
        Ok(Self { kind, settings, near, pointer })
    }
}

fn property(value: &PropertyValue) -> Value {
    match value {
        PropertyValue::Bool(truth) => Value::Bool(*truth),
        PropertyValue::Int(number) => Value::Int((*number).into()),
        PropertyValue::Float(number) => Value::Float(*number),
        PropertyValue::Text(text) => Value::String(text.clone()),
    }
}

fn only_tile(name: &str, pack: &Pack, pointer: &str) -> Result<Gid> {
    let unknown = |error: Error| {
        let hint =
            format!("{}; to add one, name its file in layerElementsFiles", error.hint().unwrap_or("the art has none"));
        error.with_hint(hint)
    };
    let element = pack.element(pack.require_element(name, pointer).map_err(unknown)?);
    let tiles: Vec<Gid> = element.layers.iter().flat_map(|layer| &layer.tiles).map(|&(_, gid)| gid).collect();
    if let [tile] = tiles[..] {
        return Ok(tile);
    }
    let error = Error::invalid(
        Code::BadElement,
        format!("an object shows one tile, but the element \"{name}\" has {}", tiles.len()),
    );
    Err(error
        .at(pointer)
        .in_file(&element.file)
        .with_hint("draw it as one tile; `size` stretches that over more cells"))
}
