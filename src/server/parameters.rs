//! What a URL says to the routes that generate.

use schemars::JsonSchema;
use serde::Deserialize;

/// Which part of the bundle a POST wants.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FileChoice {
    /// A file of the bundle, such as `manifest.json`, instead of the first map. With `format=png`, the map to draw.
    pub file: Option<String>,
    /// A map as Tiled JSON, as TMX or as a picture, or the whole bundle as a zip.
    pub format: Option<Form>,
    /// Of an endless world, the chunks to make, as `X,Y,COLUMNS,ROWS`. Without it, `file` may name any chunk or interior.
    pub chunks: Option<String>,
    /// Adds `<map>.preview.png` to the bundle for each map.
    #[serde(default)]
    pub preview: bool,
    /// Makes every warning an error.
    #[serde(default)]
    pub strict: bool,
}

impl FileChoice {
    /// `file`, with an ending even where it names a map to draw.
    pub fn wanted_file(&self) -> Option<String> {
        let file = self.file.as_deref()?;
        let is_bare =
            self.format == Some(Form::Png) && ![".png", ".json", ".tmx"].iter().any(|ending| file.ends_with(ending));
        Some(if is_bare { format!("{file}.json") } else { file.to_owned() })
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Form {
    Json,
    Tmx,
    Png,
    Zip,
}

/// One file of the bundle of a preset and a seed.
#[derive(Deserialize, JsonSchema)]
pub(super) struct FilePath {
    /// A name from `/v1/presets`.
    #[schemars(example = &"town")]
    pub preset: String,
    /// A whole number or any text.
    #[schemars(example = &"42")]
    pub seed: String,
    /// A file that `manifest.json` lists, `<map>.tmx` or `<map>.preview.png`. In an endless world, the map may be any chunk or interior.
    #[schemars(example = &"manifest.json")]
    pub file: String,
}
