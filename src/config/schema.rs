//! The JSON Schema of configs, derived from the types that read them.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::Settings;
use super::job::{EarlyKeys, JobKeys};
use super::legacy::LegacyKeys;

#[derive(JsonSchema)]
#[schemars(title = "Tilewright config", description = "What Tilewright is to generate.")]
#[expect(dead_code, reason = "it only describes keys for the schema")]
struct AllKeys {
    #[serde(flatten)]
    early: EarlyKeys,
    #[serde(flatten)]
    job: JobKeys,
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    legacy: LegacyKeys,
}

/// The schema of a config whose nulls are gone.
pub(super) fn derive<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// The names of the keys of one group.
pub(super) fn keys_of<T: JsonSchema>() -> Vec<String> {
    derive::<T>()["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()).collect()
}

pub(super) fn of_tidy_config() -> Value {
    derive::<AllKeys>()
}

/// The schema for editors and clients. It leaves out that numbers and booleans may be typed as text, so that editors
/// lead people to the plain form.
pub(crate) fn schema() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.with_transform(RecursiveTransform(polish)).into_generator().into_root_schema_for::<AllKeys>().to_value()
}

fn polish(schema: &mut Schema) {
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    // Rust's names for number types are unknown formats to other tools, which some refuse.
    if let Some(Value::String(format)) = schema.remove("format")
        && let Some((minimum, maximum)) = range_of(&format)
    {
        schema.ensure_object().entry("minimum").or_insert(minimum.into());
        schema.ensure_object().entry("maximum").or_insert(maximum.into());
    }
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        let optional = properties.iter_mut().filter(|(key, _)| !required.iter().any(|required| required == *key));
        optional.for_each(|(_, property)| allow_null(property));
    }
    schema.get_mut("additionalProperties").into_iter().for_each(allow_null);
    if schema.get("$schema").is_some() {
        schema.insert("type".to_owned(), json!(["object", "null"]));
    }
}

/// The range of a number type for which `schemars` states none.
pub(super) fn range_of(format: &str) -> Option<(i64, i64)> {
    match format {
        "uint32" | "uint" => Some((0, u32::MAX.into())),
        "int32" | "int" => Some((i32::MIN.into(), i32::MAX.into())),
        _ => None,
    }
}

fn allow_null(schema: &mut Value) {
    let null_type = json!({"type": "null"});
    for (keyword, choice) in
        [("type", json!("null")), ("enum", Value::Null), ("anyOf", null_type.clone()), ("oneOf", null_type)]
    {
        match schema.get_mut(keyword) {
            Some(Value::Array(choices)) if !choices.contains(&choice) => choices.push(choice),
            Some(single @ Value::String(_)) => *single = json!([single, choice]),
            _ => {}
        }
    }
}
