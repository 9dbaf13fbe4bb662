//! Decides which files a job has, and what they are called.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::{Bundle, Content, Window, WorldPlan, dialect, reldens};
use crate::config::Target;
use crate::conventions::chunk;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{Map, Tileset};
use crate::grid::Rect;
use crate::limits::Limits;
use crate::map::TileMap;
use crate::options::Options;
use crate::output::MANIFEST;
use crate::pack::Pack;
use crate::random::Seed;

/// The cells between maps in a `.world` file.
const WORLD_GAP: i32 = 2;

/// All that a job has made.
pub(crate) struct JobOutput {
    pub target: Target,
    /// None if it must stay secret.
    pub seed: Option<Seed>,
    pub maps: Vec<TileMap>,
    /// The positions of the maps from which all others can be reached.
    pub starts: Vec<usize>,
    /// The name of the first map, which may differ from that of its file.
    pub first_name: Option<String>,
    pub game: Option<serde_json::Value>,
    pub tries: u64,
    /// For an endless world.
    pub window: Option<Window>,
    /// For the layout `world`.
    pub world: Option<WorldPlan>,
    /// Of the whole job, and then of the single maps.
    pub warnings: [Vec<Warning>; 2],
}

impl Bundle {
    pub(crate) fn new(output: JobOutput, options: &Options, limits: &Limits) -> Result<Self> {
        let JobOutput { target, seed, mut maps, starts, mut first_name, game, tries, warnings, window, world } = output;
        let [mut warnings, of_maps] = warnings;
        if target == Target::Reldens {
            warnings.extend(reldens::warnings(&maps, &starts, options.format.unwrap_or_default()));
        }
        warnings.extend(of_maps);
        let stems: Vec<String> = maps.iter().map(|map| map.name.clone()).collect();
        for (map, stem) in maps.iter_mut().zip(&stems) {
            first_name.take().into_iter().for_each(|name| map.name = name);
            dialect::speak(map);
            if target == Target::Reldens && map.pack.has_sheet() {
                let image = (!map.pack.sheet.is_copied).then(|| format!("{stem}.png"));
                reldens::name_tileset(&mut map.document, &map.name, image);
            }
        }
        let mut seen = BTreeSet::new();
        warnings.retain(|warning| seen.insert(warning.to_string()));
        let files = files(&maps, &stems, (target, window.as_ref(), world.as_ref()), options)?;
        Ok(Self {
            seed: seed.map(|seed| seed.0),
            format: options.format.unwrap_or_default(),
            limits: *limits,
            maps,
            starts,
            checksums: files.iter().map(|_| OnceLock::new()).collect(),
            files,
            warnings,
            game,
            tries,
            window,
            world,
        })
    }

    /// The maps' files with their places in pixels: in rows, each top-level map starting a new one.
    pub(super) fn world(&self) -> Vec<(String, Rect)> {
        if let Some(plan) = &self.world {
            return self.file_names().map(str::to_owned).zip(self.places(plan)).collect();
        }
        let pixels = |map: &Map, more: i32| {
            let (width, height) = (map.size.width + more, map.size.height + more);
            Rect::new(0, 0, width.saturating_mul(map.tile_size.width), height.saturating_mul(map.tile_size.height))
        };
        let row_width = self
            .maps
            .iter()
            .map(|bundled| pixels(&bundled.document, WORLD_GAP).width)
            .max()
            .unwrap_or(0)
            .saturating_mul(2);
        let (mut x, mut y, mut next_row) = (0, 0, 0);
        let place = |(index, bundled): (usize, &TileMap)| {
            let room = pixels(&bundled.document, WORLD_GAP);
            if room.width > row_width - x || self.starts.binary_search(&index).is_ok() {
                (x, y) = (0, next_row);
            }
            let place = Rect { x, y, ..pixels(&bundled.document, 0) };
            (x, next_row) = (x + room.width, next_row.max(y.saturating_add(room.height)));
            (self.files[index].0.clone(), place)
        };
        self.maps.iter().enumerate().map(place).collect()
    }
}

fn files(
    maps: &[TileMap],
    stems: &[String],
    (target, window, world): (Target, Option<&Window>, Option<&WorldPlan>),
    options: &Options,
) -> Result<Vec<(String, Content)>> {
    let named = |ending: &str, content: fn(usize) -> Content| -> Vec<_> {
        stems.iter().enumerate().map(|(index, stem)| (format!("{stem}.{ending}"), content(index))).collect()
    };
    let mut files = named(options.format.unwrap_or_default().extension(), Content::Map);
    for (((file, _), stem), map) in files.iter_mut().zip(stems).zip(maps) {
        map.form.iter().for_each(|form| *file = format!("{stem}.{}", form.extension));
    }
    let art: Vec<(&Tileset, &Arc<Pack>)> = match window {
        Some(window) => window.packs.iter().map(|pack| (&*pack.sheet.tileset, pack)).collect(),
        None => maps
            .iter()
            .map(|map| {
                (
                    if map.pack.has_sheet() { &*map.document.tilesets[0].tileset } else { &*map.pack.sheet.tileset },
                    &map.pack,
                )
            })
            .collect(),
    };
    let (mut sheets, mut packs, mut attached) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    // The copy of a sheet that came with a base map may have been repainted, and so is the one that counts.
    let of_the_base = maps.iter().take(1).filter(|map| map.form.is_some()).flat_map(|map| &map.pack.attachments);
    sheets.extend(of_the_base.filter(|file| !file.is_withheld).map(|file| &file.name));
    for (index, (tileset, _)) in art.iter().enumerate() {
        let new = tileset.image.iter().filter(|image| sheets.insert(&image.source));
        files.extend(new.map(|image| (image.source.clone(), Content::Sheet(index))));
    }
    for (index, (_, pack)) in art.iter().enumerate().filter(|(_, (_, pack))| packs.insert(Arc::as_ptr(pack))) {
        let new =
            pack.attachments.iter().enumerate().filter(|(_, file)| !file.is_withheld && attached.insert(&file.name));
        files.extend(new.map(|(position, file)| (file.name.clone(), Content::Attachment(index, position))));
    }
    if options.preview {
        files.extend(named("preview.png", Content::Picture));
        files.extend(world.map(|world| (format!("{}.preview.png", world.name), Content::Overview)));
    }
    let has_world = if window.is_some() { chunk::of(&maps[0].document).is_some() } else { maps.len() > 1 };
    match target {
        Target::Tiled if has_world => {
            let name = window.map(|window| &window.name).or(world.map(|world| &world.name));
            files.push((format!("{}.world", name.unwrap_or(&stems[0])), Content::World));
        }
        Target::Tiled => {}
        Target::Reldens => files.push(("reldens-import.json".to_owned(), Content::ReldensImport)),
    }
    files.push((MANIFEST.to_owned(), Content::Manifest));

    // Many file systems ignore letter case.
    let mut taken = BTreeMap::new();
    match files.iter().find_map(|(name, _)| taken.insert(name.to_lowercase(), name)) {
        Some(name) => Err(Error::invalid(Code::NameClash, format!("two files of the job would be called \"{name}\""))
            .with_hint("give each map and a world a name of its own, and the sheet another with tileSheetName")),
        None => Ok(files),
    }
}
