//! What a job asks of an endless world, checked.

use crate::assets::path;
use crate::config::{ElementLayers, Resolved, Target};
use crate::conventions::chunk::{self, FARTHEST};
use crate::error::{Code, Error, ErrorKind, Result};
use crate::grid::{Cell, Rect};
use crate::options::Part;
use crate::output::Checksum;
use crate::random::Seed;

/// The chunks of a job that names none.
const AROUND_THE_SPAWN: Rect = Rect::new(-1, -1, 3, 3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Request<'a> {
    /// These chunks, with the interiors behind their doors.
    Window(Rect),
    Chunk(Cell),
    /// The building of which this is a floor, and whose way out leads to this chunk.
    Interior(&'a str, Cell),
}

impl<'a> Request<'a> {
    /// `is_art` tells the files that every job of the `world` has.
    #[cfg_attr(not(feature = "server"), expect(unused_variables))]
    pub fn new(part: &'a Part, world: &str, is_art: &dyn Fn(&str) -> bool) -> Result<Self> {
        match part {
            Part::Usual => Ok(Self::Window(AROUND_THE_SPAWN)),
            &Part::Window(Rect { x, y, width, height }) => {
                if width.min(height) < 1 {
                    return Err(Error::invalid(
                        Code::BadValue,
                        "a window has at least one column and one row of chunks",
                    ));
                }
                check_distance(Cell::new(x, y))?;
                check_distance(Cell::new(x.saturating_add(width - 1), y.saturating_add(height - 1)))?;
                Ok(Self::Window(Rect::new(x, y, width, height)))
            }
            Part::Map(name) => Self::of_map(name, world),
            #[cfg(feature = "server")]
            Part::File(file) => {
                match [".preview.png", ".json", ".tmx"].iter().find_map(|ending| file.strip_suffix(ending)) {
                    _ if file == crate::output::MANIFEST || *file == format!("{world}.world") => {
                        Ok(Self::Window(AROUND_THE_SPAWN))
                    }
                    _ if is_art(file) => Ok(Self::Chunk(Cell::default())),
                    Some(name) => Self::of_map(name, world),
                    None if Self::of_map(file, world).is_ok() => {
                        Err(no_such_map(file, world).with_hint("add the ending .json, .tmx or .preview.png"))
                    }
                    None => Err(no_such_map(file, world)),
                }
            }
        }
    }

    fn of_map(name: &'a str, world: &str) -> Result<Self> {
        let (chunk, rest) = chunk::parse(world, name).ok_or_else(|| no_such_map(name, world))?;
        check_distance(chunk)?;
        match rest {
            "" => Ok(Self::Chunk(chunk)),
            _ if rest.starts_with('-') && rest.contains("-n") => Ok(Self::Interior(name, chunk)),
            _ => Err(no_such_map(name, world)),
        }
    }
}

fn check_distance(chunk: Cell) -> Result<()> {
    match chunk.x.unsigned_abs().max(chunk.y.unsigned_abs()) > FARTHEST as u32 {
        true => {
            let error =
                Error::new(ErrorKind::NotFound, Code::UnknownFile, "that chunk lies past the limit of the world");
            Err(error.with_hint(format!("columns and rows go from -{FARTHEST} to {FARTHEST}")))
        }
        false => Ok(()),
    }
}

pub(super) fn no_such_map(name: &str, world: &str) -> Error {
    let name: String = name.chars().take(100).collect();
    let hint = format!(
        "a chunk is named by its column and row in plain whole numbers, as {world}_3_-2, and an interior by its door"
    );
    Error::new(ErrorKind::NotFound, Code::UnknownFile, format!("the world has no map \"{name}\"")).with_hint(hint)
}

/// Refuses the keys that an endless world cannot serve.
pub(in crate::generator) fn check_config(config: &Resolved) -> Result<()> {
    let (pointer, message, hint) = match () {
        () if config.target == Target::Reldens => (
            "/target",
            "Reldens loads each room whole, so it cannot stream an endless world",
            "use the target tiled, or take out `endless` for a map with edges",
        ),
        () if !config.settings.placement.pins.is_empty() => {
            ("/pins", "an endless world can have no pins", "list them under `landmarks`, or take out `endless`")
        }
        () if config.maps.len() > 1 => {
            (config.key_of_size(), "an endless world has one name, but several are given", "give one `mapName`")
        }
        () if config.settings.output.element_layers == ElementLayers::PerCopy => (
            "/elementLayers",
            "a layer's name must mean the same in every chunk, so copies cannot have layers of their own",
            "set it to \"shared\"",
        ),
        () if config.settings.entities.values().any(|entity| entity.progress.is_some()) => (
            "/entities",
            "an endless world has no farthest cell, so its entities can have no `progress`",
            "use `distance`",
        ),
        () => return Ok(()),
    };
    Err(Error::invalid(Code::ConflictingKeys, message).at(pointer).with_hint(hint))
}

/// The same for all jobs that ask for parts of one world, wherever they read and write, and from a copy of its preset.
pub(in crate::generator) fn identity(config: &Resolved, seed: Seed) -> Checksum {
    let keys = config.keys().as_object().into_iter().flatten();
    let deciding = keys.filter(|(key, _)| !["$schema", "preset", "rootFolder", "generatedFolder"].contains(&&***key));
    let text = deciding.fold(seed.0.to_string(), |text, (key, value)| text + &format!(" {key} {value}"));
    Checksum::of(text.replace(path::BUILT_IN, "").as_bytes())
}

/// For a job whose maps have edges.
pub(in crate::generator) fn refuse_part(part: &Part) -> Result<()> {
    if !matches!(part, Part::Window(_) | Part::Map(_)) {
        return Ok(());
    }
    let error = Error::invalid(Code::MissingKey, "chunks are asked for, but this is no endless world").at("/endless");
    Err(error.with_hint("use the preset endless, or give the layout outdoors the key `endless`"))
}
