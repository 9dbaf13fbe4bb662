//! What the npm package calls. Requests and answers are JSON text, and an error is JSON that is thrown.
//!
//! Nothing of a job stays here but prepared art: its files are handed over at once, so JavaScript has nothing to free.

mod host;
mod request;

use std::sync::LazyLock;

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::host::{Source, give_file};
use self::request::{Generation, Picture, Validation, read};
use crate::assets::Files;
use crate::config::{Config, expand_preset};
use crate::error::{Error, Result};
use crate::games::english;
use crate::generator::Generator;
use crate::learn::LearnRequest;
use crate::limits::Limits;
use crate::render::render_with_warnings;
use crate::validate::Validator;

/// Memory grows by small steps, each of which costs JavaScript a collection, so what most jobs need is taken at once.
const FIRST_BYTES: usize = 32 << 20;

static GENERATOR: LazyLock<Generator> = LazyLock::new(|| {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_BYTES)));
    Generator::with_assets(Source::Art)
});

#[wasm_bindgen]
pub fn generate(config: &[u8], request: &str) -> Result<String, String> {
    answer(|| {
        let request: Generation = read(request)?;
        let bundle = GENERATOR.generate_with(&request.config(config)?, &request.options()?)?;
        for name in bundle.file_names() {
            give_file(name, &bundle.file(name)?);
        }
        Ok(Value::Null)
    })
}

/// The values of some `keys` that `generate` would go by.
#[wasm_bindgen]
pub fn look_up(config: &[u8], request: &str, keys: Vec<String>) -> Result<String, String> {
    answer(|| {
        let config = read::<Generation>(request)?.config(config)?;
        Ok(keys.into_iter().filter_map(|key| Some((key.clone(), config.get(&key)?.clone()))).collect())
    })
}

#[wasm_bindgen]
pub fn validate(config: Option<Vec<u8>>, request: &str) -> Result<String, String> {
    answer(|| {
        let Validation { names, is_the_folder } = read(request)?;
        let config = config.map(Config::from_json).transpose()?;
        let validator = config.into_iter().fold(Validator::new(), |own, config| own.config(config, Source::Art));
        Ok(json!(validator.check_assets(&Source::Maps, &names, is_the_folder)?))
    })
}

#[wasm_bindgen]
pub fn render(request: &str) -> Result<String, String> {
    answer(|| {
        let Picture { map, max_side } = read(request)?;
        let files = Files { assets: &Source::Maps, limits: &Limits::default() };
        let (png, warnings) = render_with_warnings(files, &map, max_side.get())?;
        give_file(&map, &png);
        Ok(json!(warnings))
    })
}

#[wasm_bindgen]
pub fn learn(request: &str) -> Result<String, String> {
    answer(|| {
        let request: LearnRequest = read(request)?;
        let learned = request.learner().learn(&Source::Maps, &request.maps)?;
        learned.file_names().for_each(|name| give_file(name, learned.file(name).unwrap_or_default()));
        Ok(json!({"summary": learned.summary(), "warnings": learned.warnings()}))
    })
}

/// All keys of a built-in preset.
#[wasm_bindgen]
pub fn preset(name: &str) -> Result<String, String> {
    let files = Files { assets: &Source::Art, limits: &Limits::default() };
    answer(|| Ok(expand_preset(&Config::preset(name), files, false)?.into()))
}

#[wasm_bindgen]
pub fn lend_words(lines: String) {
    english::lend(lines);
}

fn answer(work: impl FnOnce() -> Result<Value>) -> Result<String, String> {
    let described = |own: Error| {
        let (code, message) = (own.code(), own.message());
        json!({"code": code, "message": message, "pointer": own.pointer(), "file": own.file(), "hint": own.hint()})
    };
    work().map(|value| value.to_string()).map_err(|error| described(error).to_string())
}
