//! The arguments of the calls.

use std::num::NonZeroU32;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::config::Config;
use crate::error::{Code, Error, Result};
use crate::options::{Format, Options};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Generation {
    /// Keys to lay over the config, each with JSON text or else bare text.
    #[serde(default)]
    settings: Vec<(String, String)>,
    format: Option<String>,
    preview: Option<bool>,
    strict: Option<bool>,
    chunks: Option<(i32, i32, NonZeroU32, NonZeroU32)>,
    only_map: Option<String>,
    spare_seed: Option<(u32, u32)>,
}

impl Generation {
    pub fn config(&self, json: &[u8]) -> Result<Config> {
        let set = |config: Config, (key, text): &(String, String)| {
            config.with(key, serde_json::from_str(text).unwrap_or_else(|_| serde_json::Value::from(text.as_str())))
        };
        Ok(self.settings.iter().fold(Config::from_json(json)?, set))
    }

    pub fn options(&self) -> Result<Options> {
        let format = self.format.as_deref().map(|name| {
            let format = [Format::Json, Format::Tmx].into_iter().find(|own| own.extension() == name);
            format.ok_or_else(|| Error::invalid(Code::BadArgument, "the format must be json or tmx"))
        });
        let spare_seed = self.spare_seed.map(|(high, low)| u64::from(high) << 32 | u64::from(low));
        let mut options = Options { format: format.transpose()?, spare_seed, ..Options::new() };
        if let Some((x, y, columns, rows)) = self.chunks {
            options = options.chunks(x, y, columns.get(), rows.get());
        }
        let options = self.only_map.iter().fold(options, Options::only_map);
        Ok(options.preview(self.preview.unwrap_or_default()).strict(self.strict.unwrap_or_default()))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Validation {
    pub names: Vec<String>,
    /// Whether those are all files of a folder, and not just maps.
    pub is_the_folder: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    pub map: String,
    pub max_side: NonZeroU32,
}

pub(super) fn read<T: DeserializeOwned>(request: &str) -> Result<T> {
    serde_json::from_str(request).map_err(|cause| Error::invalid(Code::BadArgument, cause.to_string()))
}
