//! The presets that the service offers: the built-in ones, and the configs at the top of the assets folder.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::art::ServedArt;
use crate::assets::{BuiltIn, Files, path};
use crate::config::{self, Config};
use crate::error::{Code, Error, Warning, nearest, pointer_to};
use crate::gather::Gather;

/// Keys that tell the command where to read and write, which a request may not choose.
const FOLDER_KEYS: [&str; 2] = ["rootFolder", "generatedFolder"];
/// Maps, tilesets and templates are JSON too. Each has one of these keys, and no config does.
const TILED_KEYS: [&str; 4] = ["layers", "tiledversion", "tilecount", "object"];

/// The presets of this service.
#[derive(Serialize, JsonSchema)]
pub(super) struct Presets {
    /// In name order.
    presets: Vec<Preset>,
}

/// A named config.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Preset {
    /// The value for the key `preset`, and for the GET route.
    name: String,
    /// The kind of map that it makes.
    layout: String,
    /// False for a config of the assets folder, which hides a built-in one of the same name.
    built_in: bool,
    /// The config, ready to post: a built-in one names its files with `builtin:`.
    config: Map<String, Value>,
}

pub(super) fn list(art: &ServedArt) -> Presets {
    let assets = art.files(BTreeMap::new());
    let files = Files { assets: &assets, limits: &art.limits };
    let built_in = BuiltIn::presets().into_iter().map(|name| (name.to_owned(), true));
    let presets = built_in.chain(own_names(art).map(|name| (name, false))).filter_map(|(name, built_in)| {
        let file = format!("{}{name}.json", if built_in { path::BUILT_IN } else { "" });
        let config: Map<_, _> = Config::from_json(files.read(&file).ok()?).ok()?.into();
        if TILED_KEYS.iter().any(|key| config.contains_key(*key)) {
            return None;
        }
        let whole = config::expand_preset(&Config::preset(&name), files, !built_in).unwrap_or_default();
        let layout = whole.get("layout").and_then(Value::as_str).unwrap_or("overworld").to_owned();
        let config = if built_in { whole } else { config };
        Some((name.clone(), Preset { name, layout, built_in, config }))
    });
    Presets { presets: presets.gather::<BTreeMap<_, _>>().into_values().collect() }
}

fn own_names(art: &ServedArt) -> impl Iterator<Item = String> {
    let entries = art.root().and_then(|root| root.read_dir().ok()).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()));
    // `init` writes the schema of configs beside them.
    names.filter(|name| !name.ends_with(".schema"))
}

/// Makes the error for the unknown preset `name` offer those of the assets folder too.
pub(super) fn offer_own(art: &ServedArt, name: &str, error: Error) -> Error {
    if !error.is(Code::UnknownPreset) || error.file().is_some() || art.root().is_none() {
        return error;
    }
    let presets = list(art).presets;
    let nearest = nearest(name, presets.iter().map(|preset| &*preset.name)).unwrap_or_default();
    error.with_hint(format!("the nearest is \"{nearest}\"; /v1/presets lists all"))
}

/// A warning for each key of `config` that the service ignores.
pub(super) fn ignored_keys(config: &Config) -> Vec<Warning> {
    let given = FOLDER_KEYS.into_iter().filter(|key| config.get(key).is_some_and(|value| !value.is_null()));
    let message = "the service ignores this key: it reads only uploads and its assets folder, and writes nothing";
    given.map(|key| Warning::new(Code::IgnoredKey, message).at(pointer_to("", key))).collect()
}

/// The ignored keys of the presets in the assets folder, which only the operator can change.
pub(super) fn warnings(art: &ServedArt) -> Vec<Warning> {
    let of_preset = |Preset { name, config, .. }| {
        let named = move |warning: Warning| Warning { message: format!("{name}.json: {}", warning.message), ..warning };
        ignored_keys(&config.into()).into_iter().map(named)
    };
    list(art).presets.into_iter().flat_map(of_preset).collect()
}
