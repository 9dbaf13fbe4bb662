//! The JSON Schemas of what the service takes and gives, derived from the types that read and write it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

use super::presets::Presets;
use super::problem::Problem;
use crate::config;

/// The schema of a type that is public or holds one. Such a type derives `JsonSchema` only in tests, or the version of
/// `schemars` would be part of the public face. So the program embeds the file, and a test keeps that current.
macro_rules! of_library {
    ($type:ty, $name:literal) => {{
        #[cfg(test)]
        let schema = of_output::<$type>();
        #[cfg(not(test))]
        let schema = include_str!(concat!("../../schemas/", $name, ".schema.json")).parse().unwrap_or_default();
        schema
    }};
}

/// By the name under `/v1/schemas/`. None refers to another.
pub(super) static SCHEMAS: LazyLock<BTreeMap<&str, Value>> = LazyLock::new(|| {
    BTreeMap::from([
        ("config", config::schema()),
        ("manifest", of_library!(crate::bundle::Manifest<'_>, "manifest")),
        ("presets", of_output::<Presets>()),
        ("problem", of_output::<Problem>()),
        ("report", of_library!(crate::validate::Report, "report")),
    ])
});

pub(super) fn of_input<T: JsonSchema>() -> Value {
    derive::<T>(SchemaSettings::draft2020_12().for_deserialize())
}

fn of_output<T: JsonSchema>() -> Value {
    derive::<T>(SchemaSettings::draft2020_12().for_serialize())
}

fn derive<T: JsonSchema>(settings: SchemaSettings) -> Value {
    // Rust's names for number types are unknown formats to other tools, which some refuse.
    let without_formats = RecursiveTransform(|schema: &mut Schema| drop(schema.remove("format")));
    let settings = settings.with(|settings| settings.inline_subschemas = true).with_transform(without_formats);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}
