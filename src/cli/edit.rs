//! `tilewright edit`.

use std::path::{Path, PathBuf};

use super::console;
use crate::assets::{Files, Folder};
use crate::edit::{Anchor, Bounds, Editor, Record, Shrink};
use crate::error::{Code, Error, Result, Warning};
use crate::format::decode_text;
use crate::limits::Limits;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A JSON or TMX map
    map: PathBuf,
    #[command(subcommand)]
    operation: Operation,
    /// Write the result to this file, and leave the map as it is
    #[arg(long, value_name = "FILE", global = true)]
    out: Option<PathBuf>,
    /// Refuse an edit that would give the map a new fault
    #[arg(long, global = true)]
    strict: bool,
}

#[derive(clap::Subcommand)]
enum Operation {
    /// List the copies of elements and spots, with their ids
    List {
        /// Print the whole record, tile by tile, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Move a copy, with its doors, arrivals and objects
    #[command(allow_negative_numbers = true)]
    Move {
        /// An id that `list` shows
        id: String,
        /// Columns to the right
        dx: i32,
        /// Rows down
        dy: i32,
    },
    /// Delete a copy, with its doors, arrivals and objects
    Delete {
        /// An id that `list` shows
        id: String,
    },
    /// Merge the layers of each type, as far as the picture stays the same
    Merge {
        /// Layer types, such as `base` or `collisions`, or `spot`
        #[arg(value_name = "KEY", required = true)]
        keys: Vec<String>,
    },
    /// Crop the map and close its frame again
    Shrink {
        /// The number of columns to remove
        columns: u32,
        /// The number of rows to remove
        rows: u32,
        /// The part to keep: top-left, top, top-right, left, center, right, bottom-left, bottom or bottom-right
        #[arg(long, default_value = "top-left")]
        anchor: Anchor,
        /// Cut through whatever is in the way
        #[arg(long)]
        force: bool,
    },
    /// Make the copies on the map those of a record
    Rebuild {
        /// A changed copy of what `list --json` prints
        record: PathBuf,
    },
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut editor = Editor::open(&arguments.map)?;
    let faults = match &arguments.operation {
        Operation::List { json } => return list(&editor.record(), *json, arguments.out.as_deref()),
        Operation::Move { id, dx, dy } => editor.move_copy(id, *dx, *dy)?,
        Operation::Delete { id } => editor.delete(id)?,
        Operation::Merge { keys } => editor.merge(keys)?,
        &Operation::Shrink { columns, rows, anchor, force } => {
            editor.shrink(Shrink::by(columns, rows).anchor(anchor).force(force))?
        }
        Operation::Rebuild { record } => editor.rebuild(&read_record(record)?)?,
    };
    faults.iter().for_each(|fault| console::warning(&Warning::new(Code::NewFault, fault.to_string()), None));
    editor.warnings().iter().for_each(|warning| console::warning(warning, None));
    if arguments.strict && !faults.is_empty() {
        return Err(Error::invalid(Code::NewFault, "the edit would break the map, so nothing was written"));
    }
    match &arguments.out {
        Some(out) => editor.save_as(out)?,
        None => editor.save()?,
    }
    console::say(format_args!("wrote {}", arguments.out.as_ref().unwrap_or(&arguments.map).display()));
    Ok(())
}

fn list(record: &Record, as_json: bool, out: Option<&Path>) -> Result<()> {
    if out.is_some() {
        return Err(
            Error::invalid(Code::NothingToWrite, "list changes no map").with_hint("redirect its output instead")
        );
    }
    if record.warnings.iter().any(|warning| warning == Code::SharedLayers.name()) {
        let message = "the copies of elements share layers and have no markers; use elementLayers perCopy to edit them";
        console::warning(&Warning::new(Code::SharedLayers, message), None);
    }
    if as_json {
        console::json(record);
        return Ok(());
    }
    let instances = || record.elements.iter().chain(&record.spots);
    let id_width = instances().map(|instance| instance.instance_id.chars().count()).fold(2, usize::max);
    console::say(format_args!("{:id_width$}  column   row  size     layer types", "id"));
    for instance in instances() {
        let (id, Bounds { col, row, width, height }) = (&instance.instance_id, instance.bounds);
        let types: Vec<&str> = instance.layers.iter().map(|layer| layer.role.as_str()).collect();
        let size = format!("{width}x{height}");
        console::say(format_args!("{id:id_width$}  {col:>6}  {row:>4}  {size:7}  {}", types.join(", ")));
    }
    Ok(())
}

fn read_record(file: &Path) -> Result<Record> {
    let (assets, limits, file) = (Folder::new(""), Limits::default(), file.to_string_lossy());
    let bytes = Files { assets: &assets, limits: &limits }.read(&file)?;
    let parse =
        |text: &str| serde_json::from_str(text).map_err(|cause| Error::unreadable(Code::BadRecord, cause.to_string()));
    decode_text(&bytes).and_then(|text| parse(&text)).map_err(|error| error.in_file(file))
}
