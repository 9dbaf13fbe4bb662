//! From a config as it was written to the settings that the stages read.

use std::sync::Arc;

use serde_json::Value;

use super::check::{check, parse, whole};
use super::job::{JobKeys, Mode, without_json};
use super::written::Written;
use super::{
    ArtSettings, Config, LayoutKind, MapInformation, Settings, Target, base, check_map_name, entries, legacy, preset,
    scope, unmet,
};
use crate::assets::Files;
use crate::error::{Code, Error, Result, Warning};
use crate::limits::within;
use crate::random::Seed;

/// A config with its preset applied, its mode settled and every key checked.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub settings: Settings,
    /// Absent if the config gives none.
    pub seed: Option<Seed>,
    pub target: Target,
    /// The top-level maps, in order. Empty for one map that the config does not name.
    pub maps: Vec<MapInformation>,
    /// Whether doors get interiors.
    pub interiors: bool,
    /// Whether this is the config of an interior, which may have inherited keys that its art cannot serve.
    pub is_interior: bool,
    /// Whether this is the config of an area of a base map.
    pub is_infill: bool,
    pub warnings: Vec<Warning>,
    pub(super) written: Arc<Written>,
    /// Whether a preset is first looked for among the assets.
    pub(super) own_presets: bool,
    /// The entries of the outdoors, as far as the config itself gives them and not its preset.
    pub(super) own_entries: Value,
}

impl Resolved {
    /// Whether the config itself, not its preset, has the key at `pointer`, which lies in an entry of the outdoors.
    pub fn gives(&self, pointer: &str) -> bool {
        self.own_entries.pointer(pointer).is_some()
    }

    /// All its keys but the seed, with those of its preset.
    pub fn keys(&self) -> &Value {
        &self.written.keys
    }

    /// The pointer of the key that does most for the size of the sheet.
    pub fn key_of_art(&self) -> &'static str {
        let art = &self.settings.art;
        let keys = [
            ("/factor", art.factor > 1.0),
            ("/tileMapJSON", art.tile_map_json.is_some()),
            ("/compositeElementsFile", art.composite_elements_file.is_some()),
            ("/tileSheetPath", art.sheet.tile_sheet_path.is_some()),
            ("/tilesets", !art.tilesets.is_empty()),
        ];
        keys.into_iter().find(|&(_, is_set)| is_set).map_or("/layerElementsFiles", |(key, _)| key)
    }

    /// The pointer of the key that does most for the size of the job.
    pub fn key_of_size(&self) -> &'static str {
        match self.settings.layout {
            _ if self.maps.len() > 1 && self.written.keys.get("mapNames").is_some() => "/mapNames",
            _ if self.maps.len() > 1 => "/mapsInformation",
            _ if self.settings.is_endless() => "/endless",
            LayoutKind::WordBoard => "/wordBoard",
            LayoutKind::BattleGrid => "/battleGrid",
            _ if self.settings.size.map_size.map_width > 0 => "/mapSize",
            LayoutKind::Overworld => "/elementsQuantity",
            LayoutKind::Outdoors => "/settlement/buildings",
            LayoutKind::Dungeon => "/dungeon",
            LayoutKind::World => "/world",
            LayoutKind::Custom(_) => "/layout",
        }
    }
}

/// With `own_presets`, a preset is first looked for as `<name>.json` among the user's assets.
pub(crate) fn resolve(config: &Config, files: Files<'_>, own_presets: bool) -> Result<Resolved> {
    resolve_with_layouts(config, files, own_presets, &[])
}

/// Like [`resolve`], but `layout` may also be one of `own_layouts`.
pub(crate) fn resolve_with_layouts(
    config: &Config,
    files: Files<'_>,
    own_presets: bool,
    own_layouts: &[&str],
) -> Result<Resolved> {
    let mut keys = preset::expand(config, files, own_presets)?;
    let own_layout = own_layouts.iter().position(|&name| keys.get("layout").is_some_and(|layout| layout == name));
    if own_layout.is_some() {
        keys.insert("layout".to_owned(), Value::Null);
    }
    let seed = keys.remove("seed").map_or(Ok(None), |seed| read_seed(&seed))?;
    let overrides = keys.get("associationsProperties").and_then(Value::as_object).cloned().unwrap_or_default();
    let repeated =
        |pointer| Warning::new(Code::RepeatedKey, "this key is given twice; the last one counts").at(pointer);
    let mut warnings = config.repeated.iter().map(repeated).collect();

    // Checking takes out the nulls, which the maps of a world need for their presets.
    let of_world = (keys.get("layout").is_some_and(|layout| layout == "world")).then(|| keys.clone());
    let mut keys = Value::Object(keys);
    check(&mut keys, &mut warnings).map_err(|error| offer(own_layouts, error))?;
    if let Value::Object(keys) = &mut keys {
        if let Some(Value::Object(options)) = keys.remove("tileOptions") {
            keys.extend(options);
        }
        warnings.extend(legacy::unmet_requests(keys));
    }
    let (job, mut settings): (JobKeys, Settings) = (parse(&keys)?, parse(&keys)?);
    settings.layout = own_layout.map_or(settings.layout, LayoutKind::Custom);
    // What only the preset says is not the user's to mend.
    warnings.extend(scope::of_other_layouts(&config.keys, settings.layout));

    // The config of an area has `baseMap` as a null.
    warnings.extend(base::idle_keys(&config.keys, &settings.base, config.keys.contains_key("baseMap")));

    let is_native = own_layout.is_some() || keys.get("preset").or(keys.get("layout")).is_some();
    choose_art(&mut settings.art, job.generator_type, is_native, &mut warnings);
    if (settings.size.map_size.map_width == 0) != (settings.size.map_size.map_height == 0) {
        let message = "ignored, because it needs both mapWidth and mapHeight; the size is automatic";
        warnings.push(Warning::new(Code::IgnoredKey, message).at("/mapSize"));
    }
    let maps = job.maps(&mut warnings)?;
    let is_by_names = job.map_names.as_ref().is_some_and(|names| names.len() == maps.len());
    within("maps", maps.len() as u64, files.limits.maps)
        .map_err(|error| error.at(if is_by_names { "/mapNames" } else { "/mapsInformation" }))?;
    settle_file_name(&mut settings.output.map_file_name, maps.len(), &mut warnings)?;
    let interiors = matches!(settings.layout, LayoutKind::Overworld | LayoutKind::Outdoors)
        && job.has_interiors(!is_native && settings.art.has_composite());
    warnings.extend(unmet::warnings(&config.keys, &job, &settings, maps.len(), interiors));
    let own_entries = entries::of(&config.keys);
    warnings.extend(entries::vain_removals(&own_entries, config, files, own_presets)?);
    if let Some(written) = of_world {
        let maps = written.get("world").and_then(|world| world.get("maps"));
        for (name, own) in &mut settings.world.maps {
            maps.and_then(|maps| maps.get(name)?.as_object()).into_iter().for_each(|written| own.clone_from(written));
        }
        keys = written.into();
    }
    Ok(Resolved {
        own_entries,
        seed,
        target: job.target.unwrap_or(if is_native { Target::Tiled } else { Target::Reldens }),
        maps,
        interiors,
        is_interior: false,
        is_infill: false,
        own_presets,
        settings,
        warnings,
        written: Arc::new(Written::new(keys, overrides, files.limits.config_values)),
    })
}

/// Adds `own_layouts` to the hint for a `layout` that is unknown.
fn offer(own_layouts: &[&str], error: Error) -> Error {
    if own_layouts.is_empty() || error.pointer() != Some("/layout") {
        return error;
    }
    let hint = format!("{}; this program adds \"{}\"", error.hint().unwrap_or_default(), own_layouts.join("\", \""));
    error.with_hint(hint)
}

fn read_seed(seed: &Value) -> Result<Option<Seed>> {
    let number = match seed {
        Value::Null => return Ok(None),
        Value::String(text) => return Ok(Some(Seed::from_text(text))),
        Value::Number(number) => number.as_u64().or_else(|| whole(number)?.as_u64()),
        _ => None,
    };
    number.map(|number| Some(Seed(number))).ok_or_else(|| {
        Error::invalid(Code::BadValue, format!("a seed is a whole number from 0 to {}, or text", u64::MAX))
            .at("/seed")
            .with_hint("put it in quotes to have it read as text")
    })
}

/// A config made for Reldens uses a composite or element files, never both. Ours may mix them.
fn choose_art(art: &mut ArtSettings, mode: Option<Mode>, is_native: bool, warnings: &mut Vec<Warning>) {
    // Forms write an empty text for a field that was left blank.
    for file in [&mut art.composite_elements_file, &mut art.sheet.tile_sheet_path, &mut art.sheet.tile_sheet_name] {
        file.take_if(|name| name.is_empty());
    }
    if mode == Some(Mode::Object) {
        (art.composite_elements_file, art.tile_map_json) = (None, None);
    } else if art.has_composite() && (mode.is_some() || !is_native) {
        if mode.is_none() && art.layer_elements_files.len() + art.layer_elements.len() > 0 {
            let key = if art.layer_elements_files.is_empty() { "/layerElements" } else { "/layerElementsFiles" };
            let message = "ignored, because the composite supplies the elements; set `layout` to use both";
            warnings.push(Warning::new(Code::IgnoredKey, message).at(key));
        }
        art.layer_elements_files.clear();
        art.layer_elements.clear();
    }
}

/// Leaves a bare name without `.json`, or none.
fn settle_file_name(file_name: &mut Option<String>, maps: usize, warnings: &mut Vec<Warning>) -> Result<()> {
    let Some(name) = file_name.take().filter(|name| !name.is_empty()) else { return Ok(()) };
    if maps > 1 {
        warnings.push(Warning::new(Code::IgnoredKey, "ignored, because there are several maps").at("/mapFileName"));
        return Ok(());
    }
    check_map_name(without_json(&name)).map_err(|error| error.at("/mapFileName"))?;
    *file_name = Some(without_json(&name).to_owned());
    Ok(())
}
