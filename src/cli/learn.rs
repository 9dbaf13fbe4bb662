//! `tilewright learn`.

use std::path::{Path, PathBuf};

use super::console;
use super::inputs::Inputs;
use crate::error::Result;
use crate::learn::Learner;

#[derive(clap::Args)]
pub(super) struct LearnFlags {
    /// Finished Tiled maps with one size of cells, as JSON or TMX. They are not changed
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<String>,
    /// A new or empty folder, or one that was learned into before. Files that you have corrected there are kept
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// A tile layer, group or object layer that says what is solid; may be repeated
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
    /// A bool property that makes a tile solid
    #[arg(long, value_name = "NAME")]
    solid_property: Option<String>,
    /// A tile layer or group that is drawn above the player; may be repeated
    #[arg(long, value_name = "LAYER")]
    above: Vec<String>,
    /// Objects with this in their class or name are doors; may be repeated
    #[arg(long, value_name = "WORD")]
    door: Vec<String>,
    /// A layer to learn nothing from; may be repeated
    #[arg(long, value_name = "LAYER")]
    ignore: Vec<String>,
}

pub(super) fn run(flags: &LearnFlags) -> Result<()> {
    let mut learner = flags.solid.iter().fold(Learner::new(), Learner::solid_layer);
    learner = flags.solid_property.iter().fold(learner, Learner::solid_property);
    learner = flags.above.iter().fold(learner, Learner::above_layer);
    learner = flags.door.iter().fold(learner, Learner::door);
    learner = flags.ignore.iter().fold(learner, Learner::ignored_layer);
    let inputs = Inputs::default();
    let learned = learner.learn(&inputs.folder(Path::new(".")), &flags.maps)?;
    inputs.protect_from(learned.file_names().map(|name| flags.out.join(name)))?;
    let kept = learned.write_to(&flags.out)?;
    learned.warnings().iter().chain(&kept).for_each(|warning| console::warning(warning, None));
    let path = |name: &str| flags.out.join(name).display().to_string();
    console::say(format_args!("Learned {}. {} shows them. Next:", learned.summary(), path("contact-sheet.png")));
    console::say(format_args!("  tilewright generate {} --preview", path("config.json")));
    Ok(())
}
