//! Our rules, a general validator of JSON Schema and the types must agree on what is valid.

use serde_json::{Value, json};

use crate::config::check::parse;
use crate::config::job::JobKeys;
use crate::config::rule::{ROOT, Rule};
use crate::config::{Settings, schema};

/// Values of every type at each place that `rule` describes, each inside the least that leads there.
fn samples(rule: &Rule) -> Vec<Value> {
    assert_eq!(rule.unknown_keyword, None);
    let plain = json!([true, 0, 1, 2, -1, 0.5, 101, 70_000, 5_000_000_000u64, "", "x", "#fff", [], [1, 2], ["x"], {}]);
    let mut all: Vec<Value> = plain.as_array().into_iter().flatten().chain(&rule.values).cloned().collect();
    all.retain(|value| !value.is_null());
    for (key, member) in rule
        .properties
        .iter()
        .map(|(key, member)| (key.as_str(), member))
        .chain(rule.others.as_deref().map(|others| ("any", others)))
    {
        all.extend(samples(member).into_iter().map(|value| json!({key: value})));
    }
    all.extend(rule.item(0).into_iter().flat_map(samples).map(|value| json!([value])));
    all.extend(rule.alternatives.iter().flat_map(samples));
    all
}

#[test]
fn the_rules_accept_just_what_the_validator_does_and_all_of_that_parses() {
    let configs: Vec<_> = samples(&ROOT).into_iter().filter(Value::is_object).collect();
    assert!(configs.len() > 2000);
    let validator = jsonschema::validator_for(&schema()).unwrap();
    for config in configs {
        let is_accepted = ROOT.accepts(&config);
        assert_eq!(is_accepted, validator.is_valid(&config), "{config}");
        if is_accepted {
            assert_eq!(parse::<Settings>(&config).and(parse::<JobKeys>(&config)).err(), None, "{config}");
        }
    }
}

#[test]
fn the_published_schema_allows_null_for_every_key() {
    let nulls: Value = ROOT.properties.keys().map(|key| (key.clone(), Value::Null)).collect();
    assert!(jsonschema::is_valid(&schema(), &nulls));
    assert!(jsonschema::is_valid(&schema(), &json!({"elementsQuantity": {"inn": null}, "town": {"square": null}})));
}
