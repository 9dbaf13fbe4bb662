//! The stored schema and the page of keys are made from the types. `TILEWRIGHT_BLESS=1` writes them anew.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::config::job::{EarlyKeys, JobKeys};
use crate::config::legacy::LegacyKeys;
use crate::config::rule::Rule;
use crate::config::schema::{derive, of_tidy_config};
use crate::config::*;
use crate::derived::assert_current;

#[test]
fn the_stored_schema_matches_the_types() {
    assert_current("schemas/config.schema.json", &format!("{:#}\n", schema()));
}

#[test]
fn the_page_of_keys_matches_the_types() {
    // A key stands in the first group that has it. The layouts take what is left.
    let groups = [
        ("The job", vec![derive::<EarlyKeys>(), derive::<JobKeys>()]),
        ("A given sheet", vec![derive::<SheetSettings>()]),
        ("Tiles by gid", vec![derive::<GidSettings>()]),
        ("Art", vec![derive::<ArtSettings>()]),
        ("Size", vec![derive::<SizeSettings>()]),
        ("Placement", vec![derive::<PlacementSettings>()]),
        ("Frame", vec![derive::<FrameSettings>()]),
        ("Roads", vec![derive::<PathSettings>()]),
        ("Ground", vec![derive::<GroundSettings>()]),
        ("Output", vec![derive::<OutputSettings>()]),
        ("A base map", vec![derive::<BaseSettings>()]),
        ("Accepted from Reldens configs", vec![derive::<LegacyKeys>()]),
        ("Layouts", vec![of_tidy_config()]),
    ];
    let mut taken = BTreeSet::new();
    let mut sections = groups.map(|(title, schemas)| {
        let keys = schemas.iter().flat_map(members).filter(|(key, _)| taken.insert((*key).clone()));
        section(&format!("## {title}"), "", keys.collect())
    });
    sections[1..=3].rotate_right(1);
    sections.swap(11, 12);
    let head = "# Config keys\n\n\
        <!-- Made from the types in src/config by `TILEWRIGHT_BLESS=1 cargo test config`. -->\n\n\
        Every key is optional, and `null` stands for its default. [Configs](config.md) explains presets, seeds and modes,\n\
        and [Elements and tiles](elements.md) what the art must hold.\n";
    assert_current("docs/config-keys.md", &format!("{head}{}", sections.concat()));
}

fn members(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

/// A table of `keys`, and after it one for each of them that has keys of its own.
fn section(heading: &str, parent: &str, keys: Vec<(&String, &Value)>) -> String {
    let mut table = format!("\n{heading}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
    let mut inner = String::new();
    for (key, schema) in keys {
        let default = match &schema["default"] {
            Value::Number(number) => format!("`{}`", number.as_f64().unwrap()),
            Value::Bool(truth) => format!("`{truth}`"),
            Value::String(text) if !text.is_empty() => format!("`\"{text}\"`"),
            Value::Array(items) if !items.is_empty() => format!("`{}`", schema["default"]),
            _ => String::new(),
        };
        let meaning = schema["description"].as_str().unwrap_or_else(|| panic!("{parent}{key} needs a comment"));
        table += &format!(
            "| `{key}` | {} | {default} | {} |\n",
            kind(schema),
            meaning.replace('\n', " ").replace('|', "\\|")
        );
        for (ending, object) in [("", schema), (".*", &schema["additionalProperties"]), ("[]", &schema["items"])] {
            let alternatives = object["anyOf"].as_array().into_iter().flatten();
            let keys: Vec<_> = alternatives.chain([object]).flat_map(members).collect();
            if !keys.is_empty() {
                inner += &section(&format!("### `{parent}{key}{ending}`"), &format!("{parent}{key}{ending}."), keys);
            }
        }
    }
    table + &inner
}

fn kind(schema: &Value) -> String {
    let rule = Rule::new(schema.clone());
    let mut kinds = rule.expectations();
    for kind in &mut kinds {
        // The limit of a number's type is no help in choosing one.
        let words = [
            (" from 0 to 65535", ""),
            (" from 0 to 4294967295", ""),
            ("a whole number", "integer"),
            ("an object", "object"),
        ];
        *kind = words.iter().fold(kind.clone(), |kind, (long, short)| kind.replace(long, short));
        *kind = match kind.trim_start_matches("a ") {
            word if word.starts_with('"') => format!("`{}`", word.trim_matches('"')),
            word if word.starts_with("text that") => "text".to_owned(),
            word => word.to_owned(),
        };
    }
    let kinds = kinds.join(", ").replace("true, false", "boolean");
    let inside = [&schema["items"], &schema["additionalProperties"]].into_iter().find(|inside| inside.is_object());
    match inside.map(kind).filter(|inside| !inside.is_empty()) {
        Some(inside) => format!("{kinds}: each {inside}"),
        None if kinds.is_empty() => "any".to_owned(),
        None => kinds,
    }
}
