//! A config that has a `baseMap`, and the config of each of its areas.

use serde_json::Value;

use super::base::{AreaSettings, BaseSource, gives};
use super::document::Keys;
use super::world::overlay;
use super::{Config, LayoutKind, PinSettings, Resolved, Target, resolve};
use crate::assets::Files;
use crate::error::{Code, Error, Result, Warning};
use crate::grid::Rect;

/// Each is a whole job, on the stack of the one around it.
const MOST_NESTED: usize = 32;
/// The keys that say what to do with one base. No other config inherits them.
const OF_THE_ROUND: [&str; 4] = ["baseMap", "areas", "basePaths", "pins"];
const OF_ART: [&str; 6] =
    ["tilesets", "layerElementsFiles", "layerElements", "compositeElementsFile", "tileMapJSON", "tileSheetPath"];

pub(crate) struct BaseOrder<'a> {
    pub whole: &'a Resolved,
    pub source: BaseSource,
    /// Each with its own keys.
    pub areas: Vec<(Rect, Keys)>,
    /// Whether `areas` is a list with none, and not merely absent.
    pub changes_nothing: bool,
    /// The name that the config itself, not its preset, gives the result.
    pub name: Option<&'a str>,
    /// What the areas' own keys are laid over.
    shared: Keys,
}

impl Resolved {
    /// `written` is what it was resolved from. Checking takes out the nulls, which inner configs need for their presets.
    pub fn base_order<'a>(&'a self, written: &'a Config) -> Result<Option<BaseOrder<'a>>> {
        let base = &self.settings.base;
        let Some(source) = base.base_map.clone() else { return Ok(None) };
        let given = |key: &str| written.keys.get(key).or_else(|| self.keys().get(key));
        let source = given("baseMap").and_then(Value::as_object).cloned().map_or(source, BaseSource::Config);
        let nested = std::iter::successors(given("baseMap"), |inner| inner.get("baseMap"));
        if nested.count() > MOST_NESTED {
            let error = Error::limit(format!("more than {MOST_NESTED} configs lie in each other")).at("/baseMap");
            return Err(error.with_hint("write the inner ones out, and name that file"));
        }
        if matches!(&source, BaseSource::Config(keys) if keys.get("seed").is_none_or(Value::is_null)) {
            let error = Error::invalid(Code::MissingKey, "a config that is the base needs a seed").at("/baseMap/seed");
            return Err(error.with_hint("give that of the map which you want to change"));
        }
        let own_keys = given("areas").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
        let area = |(area, keys): (&AreaSettings, &Keys)| {
            let mut keys = keys.clone();
            keys.retain(|key, _| !["x", "y", "width", "height"].contains(&key.as_str()));
            (Rect::new(area.x, area.y, area.width, area.height), keys)
        };
        let is_named = written.keys.get("mapName").is_some_and(|name| !name.is_null());
        Ok(Some(BaseOrder {
            whole: self,
            source,
            areas: base.areas.iter().zip(own_keys).map(area).collect(),
            changes_nothing: given("areas").and_then(Value::as_array).is_some_and(Vec::is_empty),
            name: self.maps.first().filter(|_| is_named).map(|map| map.map_name.as_str()),
            shared: shared(&written.keys),
        }))
    }
}

/// `keys` for their areas. If they name no layout, they lie over those of the config that is their base.
fn shared(keys: &Keys) -> Keys {
    let inner = keys.get("baseMap").and_then(Value::as_object).filter(|_| !names_a_layout(keys));
    let mut all = inner.map(shared).unwrap_or_default();
    all.remove("keep");
    overlay(&mut all, keys);
    all.retain(|key, _| key != "seed" && !OF_THE_ROUND.contains(&key.as_str()));
    all
}

fn names_a_layout(keys: &Keys) -> bool {
    gives(keys, "preset") || gives(keys, "layout")
}

impl BaseOrder<'_> {
    /// Those that no area's config will repeat.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.whole.warnings.iter().filter(|warning| warning.code != Code::IgnoredKey.name()).cloned()
    }

    /// The config for an area that has the keys `own`, and those of the job's `pins` that lie in it. The base is the
    /// map `file`, and was made for `target`.
    pub fn area_config(
        &self,
        own: &Keys,
        pins: Vec<PinSettings>,
        (file, target): (&str, Target),
        files: Files<'_>,
    ) -> Result<Resolved> {
        if let Some(key) = OF_THE_ROUND[..3].iter().find(|key| gives(own, key)) {
            let error = Error::invalid(Code::ConflictingKeys, "an area cannot have this key").at(format!("/{key}"));
            return Err(error.with_hint("give it beside `areas`"));
        }
        let mut keys = if gives(own, "preset") { Keys::new() } else { self.shared.clone() };
        OF_THE_ROUND.iter().for_each(|&key| _ = keys.insert(key.to_owned(), Value::Null));
        overlay(&mut keys, own);
        if !names_a_layout(&keys) {
            keys.insert("layout".to_owned(), "outdoors".into());
        }
        if !gives(&keys, "preset") && !OF_ART.iter().any(|key| gives(&keys, key)) {
            keys.insert("tilesets".to_owned(), vec![file].into());
        }
        keys.insert("target".to_owned(), target.name().into());
        let mut config = resolve(&keys.into(), files, self.whole.own_presets)?;
        if !matches!(config.settings.layout, LayoutKind::Outdoors | LayoutKind::Dungeon) || config.settings.is_endless()
        {
            let message = "only the layouts outdoors and dungeon can generate into a map, and an endless world cannot";
            let error = Error::invalid(Code::ConflictingKeys, message).at("/layout");
            return Err(error.with_hint("give a preset such as village, wilds or dungeon; for a map of the preset town, village with --set terrain.path=road --set surfaces.paving=paving"));
        }
        config.settings.placement.pins.extend(pins);
        config.is_infill = true;
        Ok(config)
    }

    /// The target that the config asks for, if it does.
    pub fn target(&self) -> Option<Target> {
        let reldens = |name: &Value| if name == Target::Reldens.name() { Target::Reldens } else { Target::Tiled };
        self.shared.get("target").filter(|name| !name.is_null()).map(reldens)
    }
}
