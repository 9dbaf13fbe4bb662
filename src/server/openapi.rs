//! The OpenAPI document. Its schemas and parameters come from the types that the handlers use.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde_json::{Map, Value, json};

use super::parameters::{FileChoice, FilePath};
use super::problem;
use super::schemas::{self, SCHEMAS};
use crate::gather::Gather;
use crate::learn::LearnRequest;

pub(super) static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let schemas: Map<_, _> = SCHEMAS.iter().map(|(name, schema)| ((*name).to_owned(), embedded(name, schema))).gather();
    let problems: Map<_, _> = PROBLEMS.iter().map(|&(status, why)| (status.to_string(), problem(status, why))).gather();
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tilewright",
            "version": env!("CARGO_PKG_VERSION"),
            "description": env!("CARGO_PKG_DESCRIPTION"),
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "security": [{}, {"bearer": []}, {"basic": []}],
        "paths": paths(),
        "components": {
            "schemas": schemas,
            "responses": problems,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer", "description": "Needed if TILEWRIGHT_TOKEN is set."},
                "basic": {"type": "http", "scheme": "basic", "description": "Any user, with the token as password."},
            },
        },
    })
});

const PROBLEMS: [(u16, &str); 8] = [
    (400, "The query, the body or a file cannot be read."),
    (401, "The service has a token, and the request does not."),
    (404, "There is no such preset, file or schema."),
    (408, "The body did not arrive by the deadline, or stalled while memory was short."),
    (413, "The request is past a limit."),
    (415, "The body is compressed in a way that the service does not read."),
    (422, "The input is invalid, or asks for the impossible."),
    (503, "The service is busy, or the job did not end by the deadline."),
];

fn paths() -> Value {
    let all_problems = PROBLEMS.map(|(status, _)| status);
    let binary = json!({"type": "string", "format": "binary"});
    let schema_name = json!({"type": "string", "enum": Vec::from_iter(SCHEMAS.keys())});
    let object = json!({"type": "object"});
    json!({
        "/v1/maps": {"post": {
            "operationId": "generate",
            "summary": "Generate maps from a config",
            "parameters": parameters::<FileChoice>("query"),
            "requestBody": {"required": true, "content": {
                "application/json": {"schema": schema("config"), "example": {"preset": "town", "seed": 42}},
                "multipart/form-data": {
                    "schema": {
                        "type": "object",
                        "description": "Each part but `config` is a file, named by the path that the config gives it.",
                        "required": ["config"],
                        "properties": {"config": schema("config")},
                        "additionalProperties": binary,
                    },
                    "encoding": {"config": {"contentType": "application/json"}},
                },
            }},
            "responses": responses(bundle_file("The first map, or what `file` and `format` ask for."), &all_problems),
        }},
        "/v1/maps/{preset}/{seed}/{file}": {"get": {
            "operationId": "getFile",
            "summary": "One file of the bundle of a preset and a seed",
            "parameters": parameters::<FilePath>("path"),
            "responses": cached(responses(bundle_file("The file."), &[400, 401, 404, 413, 422, 503])),
        }},
        "/v1/validate": {"post": {
            "operationId": "validate",
            "summary": "Check a finished map",
            "requestBody": {"required": true, "content": {
                "application/json": {"schema": {"type": "object", "description": "A map as Tiled JSON."}},
                "application/xml": {"schema": {"type": "string", "description": "A map as TMX."}},
            }},
            "responses": responses(json_of("The report, whether or not the map has faults.", schema("report")), &all_problems),
        }},
        "/v1/learn": {"post": {
            "operationId": "learn",
            "summary": "Learn art and a config from finished maps",
            "requestBody": {"required": true, "content": {"multipart/form-data": {
                "schema": {
                    "type": "object",
                    "description": "Each part but `learn` is a map, or a file that one names.",
                    "required": ["learn"],
                    "properties": {"learn": embedded("learn", &schemas::of_input::<LearnRequest>())},
                    "additionalProperties": binary,
                },
                "encoding": {"learn": {"contentType": "application/json"}},
            }}},
            "responses": responses(json!({"description": "What `tilewright learn` writes.", "content": {"application/zip": {}}}), &all_problems),
        }},
        "/v1/presets": {"get": {
            "operationId": "listPresets",
            "summary": "The built-in presets and those of the assets folder",
            "responses": cached(responses(json_of("The presets.", schema("presets")), &[401])),
        }},
        "/v1/schemas/{name}": {"get": {
            "operationId": "getSchema",
            "summary": "A JSON Schema",
            "parameters": [{"name": "name", "in": "path", "required": true, "schema": schema_name}],
            "responses": cached(responses(json_of("The schema.", object.clone()), &[401, 404])),
        }},
        "/openapi.json": {"get": {
            "operationId": "getOpenApi",
            "summary": "This document",
            "responses": cached(responses(json_of("The document.", object), &[401])),
        }},
        "/healthz": {"get": {
            "operationId": "getHealth",
            "summary": "Whether the service is up; it needs no token and no worker",
            "security": [],
            "responses": responses(json_of("It is.", json!({"const": {"status": "ok"}})), &[]),
        }},
        "/metrics": {"get": {
            "operationId": "getMetrics",
            "summary": "Counts, latencies and queue depth, for Prometheus",
            "responses": responses(json!({"description": "The metrics.", "content": {"text/plain": {}}}), &[401]),
        }},
        "/": {"get": {
            "operationId": "getPlayground",
            "summary": "The playground",
            "responses": cached(responses(json!({"description": "The page.", "content": {"text/html": {}}}), &[401])),
        }},
    })
}

/// One parameter for each field of `T`.
fn parameters<T: JsonSchema>(place: &str) -> Vec<Value> {
    let whole = schemas::of_input::<T>();
    let fields = whole["properties"].as_object().into_iter().flatten();
    let parameter = |(name, schema): (&String, &Value)| {
        let mut schema = schema.as_object().cloned().unwrap_or_default();
        let description = schema.remove("description");
        // A URL has no null: an optional field is simply left out.
        for (keyword, null) in [("type", json!("null")), ("enum", Value::Null)] {
            if let Some(Value::Array(choices)) = schema.get_mut(keyword) {
                choices.retain(|choice| *choice != null);
            }
        }
        if let Some(Value::Array(types)) = schema.get("type")
            && let [only] = types.as_slice()
        {
            schema.insert("type".to_owned(), only.clone());
        }
        json!({"name": name, "in": place, "required": place == "path", "description": description, "schema": schema})
    };
    fields.map(parameter).collect()
}

fn schema(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// A schema as a part of the document, where `#` no longer means the schema's own root.
fn embedded(name: &str, own: &Value) -> Value {
    fn rebase(value: &mut Value, root: &str) {
        if let Some(Value::String(target)) = value.get_mut("$ref") {
            *target = target.replacen('#', root, 1);
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| rebase(item, root)),
            Value::Object(keywords) => keywords.values_mut().for_each(|inner| rebase(inner, root)),
            _ => {}
        }
    }
    let mut schema = own.clone();
    schema.as_object_mut().map(|keywords| keywords.remove("$schema"));
    rebase(&mut schema, &format!("#/components/schemas/{name}"));
    schema
}

fn responses(success: Value, problems: &[u16]) -> Value {
    let problems =
        problems.iter().map(|status| (status.to_string(), json!({"$ref": format!("#/components/responses/{status}")})));
    Value::Object(problems.chain([("200".to_owned(), success)]).gather())
}

fn cached(mut responses: Value) -> Value {
    responses["200"]["headers"]["ETag"] = header("For If-None-Match.", true);
    responses["200"]["headers"]["Cache-Control"] = header("How long the answer holds.", true);
    responses["304"] = json!({"description": "The client's copy is current."});
    responses
}

fn json_of(description: &str, schema: Value) -> Value {
    json!({"description": description, "content": {"application/json": {"schema": schema}}})
}

fn bundle_file(description: &str) -> Value {
    let json = json!({
        "type": "object",
        "description": "A Tiled map or world, or `manifest.json`, whose schema is `/v1/schemas/manifest`.",
    });
    json!({
        "description": description,
        "headers": {
            "Tilewright-Seed": header("The seed that was used. A player's view of a board has none.", false),
            "Tilewright-Warning": header("One for each of the first five warnings, percent-encoded.", false),
        },
        "content": {"application/json": {"schema": json}, "application/xml": {}, "image/png": {}, "application/zip": {}},
    })
}

fn problem(status: u16, description: &str) -> Value {
    let mut response =
        json!({"description": description, "content": {problem::MEDIA_TYPE: {"schema": schema("problem")}}});
    if status == 503 {
        response["headers"]["Retry-After"] = header("Seconds to wait.", true);
    }
    response
}

fn header(description: &str, required: bool) -> Value {
    json!({"description": description, "required": required, "schema": {"type": "string"}})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::derived::assert_current;

    #[test]
    fn a_config_within_a_config_is_held_to_the_configs_schema() {
        let mut document = DOCUMENT.clone();
        document["$ref"] = schema("config")["$ref"].take();
        let is_valid = |size: Value| jsonschema::is_valid(&document, &json!({"tileOptions": {"pathSize": size}}));
        assert!(is_valid(json!(2)) && !is_valid(json!([])));
        assert!(!DOCUMENT.to_string().contains(r##""$ref":"#""##));
    }

    #[test]
    fn the_files_in_schemas_match_the_types() {
        // The config's schema has a test of its own, which needs no server.
        let schemas = SCHEMAS.iter().filter(|(name, _)| **name != "config");
        let files = schemas.map(|(name, schema)| (format!("{name}.schema.json"), schema));
        for (name, document) in files.chain([("openapi.json".to_owned(), &*DOCUMENT)]) {
            assert_current(&format!("schemas/{name}"), &format!("{document:#}\n"));
        }
    }
}
