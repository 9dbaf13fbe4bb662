//! `tilewright generate`.

mod leftovers;
mod order;
mod progress;
mod series;
mod signals;
mod single;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use self::order::WorkOrder;
use super::config_file::ConfigFile;
use super::inputs::Inputs;
use crate::error::Result;
use crate::generator::Generator;
use crate::grid::Rect;
use crate::options::{Format, Options, Part, read_window};

#[derive(Args)]
#[command(after_help = "Example: tilewright generate --preset town --seed 42 --out generated --preview")]
pub(super) struct GenerateFlags {
    /// A JSON config, or - for standard input. The files that it names are found relative to it
    #[arg(required_unless_present_any = ["preset", "base"])]
    config: Option<PathBuf>,
    /// Start from a built-in config: world, village, wilds, endless, crypt, house, town, island, dungeon, caves, maze, word-board or battle-grid
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// A whole number or any text [default: the config's seed, else a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Set a config key to a JSON value or bare text, as in dungeon.rooms=12; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting)]
    settings: Vec<(String, Value)>,
    /// The folder to write to [default: the config's generatedFolder, else generated]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A Tiled map to generate into. It is not changed: the result is a new file of its name
    #[arg(long, value_name = "MAP")]
    base: Option<PathBuf>,
    /// Of that map, cells that may change; may be repeated [default: its objects of the class generate, else its bare ground]
    #[arg(long = "area", value_name = "X,Y,WIDTH,HEIGHT", allow_hyphen_values = true, value_parser = area)]
    areas: Vec<Value>,
    /// Put a copy of an element with its top left at a cell; may be repeated
    #[arg(long = "pin", value_name = "ELEMENT,X,Y", value_parser = pin)]
    pins: Vec<Value>,
    /// The file format of the maps [default: json, or that of the base map]
    #[arg(long, value_enum)]
    format: Option<MapFormat>,
    /// Also write a picture of each map, <map>.preview.png
    #[arg(long)]
    preview: bool,
    /// Of an endless world, the chunks to make, from the one at their top left [default: -1,-1,3,3]
    #[arg(long, value_name = "X,Y,COLUMNS,ROWS", allow_hyphen_values = true, value_parser = read_window)]
    chunks: Option<Rect>,
    /// Generate N consecutive seeds, each into DIR/<seed>/
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Remove what is left of earlier jobs that this one makes anew, unless it was changed
    #[arg(long)]
    clean: bool,
    /// Treat every warning of the job as an error
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum MapFormat {
    Json,
    Tmx,
}

fn setting(text: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as dungeon.rooms=12")?;
    if key.split('.').any(str::is_empty) {
        return Err("the key, or a part of it between dots, is empty");
    }
    // Each part is one more level of nesting, and a config is walked by recursion.
    if key.split('.').count() > 64 {
        return Err("the key has more than 64 parts");
    }
    Ok((key.to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

fn area(text: &str) -> Result<Value, &'static str> {
    let area = read_window(text).map_err(|_| "write it as X,Y,WIDTH,HEIGHT in cells, such as 10,4,30,20")?;
    Ok(json!({"x": area.x, "y": area.y, "width": area.width, "height": area.height}))
}

fn pin(text: &str) -> Result<Value, &'static str> {
    let parts: Vec<&str> = text.rsplitn(3, ',').map(str::trim).collect();
    match (parts.get(2), parts.iter().take(2).map(|number| number.parse::<u32>().ok()).collect::<Vec<_>>().as_slice()) {
        (Some(element), &[Some(y), Some(x)]) => Ok(json!({"element": element, "x": x, "y": y})),
        _ => Err("write it as ELEMENT,X,Y in cells, such as inn,40,22"),
    }
}

impl GenerateFlags {
    /// The config file with the flags laid over it.
    fn config_file(&self) -> Result<ConfigFile> {
        let mut file = self.config.as_deref().map(ConfigFile::read).transpose()?.unwrap_or_default();
        if let Some(base) = &self.base {
            // A config's paths count from its own folder, and a flag's from the current one.
            let is_here = file.assets_folder() == Path::new(".");
            let path = if is_here { base.clone() } else { std::path::absolute(base).unwrap_or_else(|_| base.clone()) };
            // A config that has no base of its own names the map that it would make, and not this one.
            if file.config.get("baseMap").is_none() && file.config.get("mapName").is_some() {
                file.config = file.config.with("mapName", Value::Null).with("mapTitle", Value::Null);
            }
            file.config = file.config.with("baseMap", path.to_string_lossy());
        }
        if !self.areas.is_empty() {
            file.config = file.config.with("areas", self.areas.clone());
        }
        if !self.pins.is_empty() {
            let own = file.config.get("pins").and_then(Value::as_array).into_iter().flatten();
            let pins: Vec<Value> = own.chain(&self.pins).cloned().collect();
            file.config = file.config.with("pins", pins);
        }
        let text = |key, value: &Option<String>| Some((key, Value::from(value.as_deref()?)));
        let settings = self.settings.iter().map(|(key, value)| (key.as_str(), value.clone()));
        for (key, value) in settings.chain(text("preset", &self.preset)).chain(text("seed", &self.seed)) {
            file.config = file.config.with(key, value);
        }
        Ok(file)
    }

    fn options(&self) -> Options {
        let format = self.format.map(|format| match format {
            MapFormat::Json => Format::Json,
            MapFormat::Tmx => Format::Tmx,
        });
        let part = self.chunks.map_or(Part::Usual, Part::Window);
        Options { part, format, ..Options::new().preview(self.preview).strict(self.strict) }
    }
}

pub(super) fn run(arguments: &GenerateFlags) -> Result<()> {
    let file = arguments.config_file()?;
    let inputs = Inputs::default();
    file.path.iter().for_each(|path| inputs.add(path));
    let order = WorkOrder {
        generator: Generator::with_assets(inputs.folder(&file.assets_folder())),
        config: &file.config,
        options: arguments.options().stop_when(signals::interruption()),
        inputs,
        cleans: arguments.clean,
        folder: &arguments.out.clone().unwrap_or_else(|| file.output_folder()),
    };
    match arguments.count {
        None => single::generate(&order),
        Some(count) => series::generate(&order, count),
    }
}

#[cfg(test)]
mod tests {
    use super::setting;

    #[test]
    fn a_key_cannot_nest_until_the_stack_overflows() {
        assert!(setting(&format!("{}a=1", "a.".repeat(63))).is_ok());
        assert_eq!(setting(&format!("{}a=1", "a.".repeat(64))), Err("the key has more than 64 parts"));
    }
}
