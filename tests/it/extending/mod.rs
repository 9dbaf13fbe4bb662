//! Stages, layouts and checks that a program brings along.

mod checks;
mod layouts;
mod stages;

use serde_json::Value;
use tilewright::{Bundle, Config, Generator, Result};

fn run(generator: &Generator, keys: &Value) -> Result<Bundle> {
    generator.generate(&Config::from_json(keys.to_string())?)
}
