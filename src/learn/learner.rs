//! The steps of learning, in their order.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::dialect;
use super::guidance::Guidance;
use super::learned::{CONFIG, Learned};
use super::mix::{Mix, covered_by};
use super::notes::Notes;
use super::output::{Shelf, contact_sheet, element_file, json_text, report};
use super::sample::Sample;
use super::terrain::{self, FoundSet, Purpose, SetTile, Surfaces, Terrains};
use super::things::{self, Sort, Things};
use super::tile::ArtTile;
use crate::assets::{Assets, Files, path};
use crate::config;
use crate::control::Control;
use crate::conventions::Words;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{self, Reader, WangKind, WangTile};
use crate::grid::Mask;
use crate::limits::{Limits, within};

const SCHEMA: &str = "config.schema.json";
/// A config that named more would be of no use.
const MOST_ELEMENTS: u64 = 2000;

/// Makes art and a config from finished maps.
///
/// ```no_run
/// use tilewright::{Config, Folder, Generator, Learner};
///
/// let learned = Learner::new().solid_layer("Walls").learn(&Folder::new("maps"), &["town.tmx"])?;
/// learned.write_to("art")?;
/// let bundle = Generator::with_assets(learned.clone()).generate(&learned.config().with("seed", 7))?;
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Learner {
    words: Words,
    ignored_layers: Vec<String>,
    limits: Limits,
    control: Control,
}

impl Learner {
    /// One that goes by what the maps seem to mean.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the tile layer, group or object layer called `name` for solid.
    #[must_use]
    pub fn solid_layer(mut self, name: impl Into<String>) -> Self {
        self.words.solid_layers.push(name.into());
        self
    }

    /// Takes each tile whose bool property `name` is true for solid.
    #[must_use]
    pub fn solid_property(mut self, name: impl Into<String>) -> Self {
        self.words.solid_property = Some(name.into());
        self
    }

    /// Takes the tile layer or group called `name` for one that is drawn above the player.
    #[must_use]
    pub fn above_layer(mut self, name: impl Into<String>) -> Self {
        self.words.above_layers.push(name.into());
        self
    }

    /// Takes each object whose class or name contains `word` for a door.
    #[must_use]
    pub fn door(mut self, word: impl Into<String>) -> Self {
        self.words.doors.push(word.into());
        self
    }

    /// Learns nothing from the layer called `name`.
    #[must_use]
    pub fn ignored_layer(mut self, name: impl Into<String>) -> Self {
        self.ignored_layers.push(name.into());
        self
    }

    /// Bounds the maps that are read.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Ends the learning early when `control` says so.
    #[cfg(feature = "server")]
    pub(crate) fn controlled(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Learns from all `maps` together. They are paths in `assets`, which also supply their tilesets and pictures.
    ///
    /// # Errors
    ///
    /// If a file is missing or damaged, a layer, property or door that was named is in no map, or the maps have too little to learn from.
    pub fn learn(&self, assets: &dyn Assets, maps: &[impl AsRef<str>]) -> Result<Learned> {
        self.learn_files(Files { assets, limits: &self.limits }, &maps.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }

    fn learn_files(&self, files: Files<'_>, maps: &[&str]) -> Result<Learned> {
        let (control, mut notes) = (&self.control, Notes::default());

        let mut sample = Sample::new(self.read(files, maps)?, &self.guidance(), (files, control), &mut notes)?;
        let terrains = terrain::read(&mut sample, control)?;
        let things = things::find(&mut sample, &terrains, &mut notes, control)?;
        within("different objects", things.stamps.len() as u64, MOST_ELEMENTS)?;
        let (built, wooded) = [Sort::Building, Sort::Tree].map(|sort| covered_by(&things.stamps, sort, &sample)).into();
        let mut fronts: Mask = built.shifted(0, 2) | &built.shifted(0, 1);
        sample.doors.iter().filter(|door| door.width <= 2).for_each(|door| fronts.insert_rect(door.grown(3)));
        let surfaces = Surfaces::new(&mut sample, &terrains, [&(fronts - &built), &wooded], &mut notes)?;
        let (mut dialect, mark) = dialect::of(&mut sample);
        let found = Findings { sample: &sample, terrains: &terrains, surfaces: &surfaces, things: &things };
        let mut warnings = found.doubts(&mut notes);

        let (mut shelf, plain_road) = (Shelf::new(&sample.looks), found.plain_road());
        let lines = things.lines.fences.iter().chain(&things.lines.trail);
        let sets: Vec<&FoundSet> = surfaces.sets.iter().chain(lines).chain(&plain_road).collect();
        sets.iter().try_for_each(|set| shelf.add_set(set))?;
        let given = terrains.all.iter().filter_map(|own| Some(own.given.as_ref()?.set.0));
        given.chain(mark.map(|own| own.0)).for_each(|tileset| _ = shelf.copy(tileset));
        let (road_name, road_tile) = found.road(plain_road.as_ref());
        let drawings = things
            .stamps
            .iter()
            .map(|stamp| element_file(stamp, road_tile.as_ref(), &mut shelf))
            .collect::<Result<Vec<_>>>()?;
        let (mut made, mut elements) = (shelf.close(files, control)?, Map::new());
        for (stamp, drawing) in things.stamps.iter().zip(drawings) {
            let file = format!("elements/{}.tmj", stamp.name);
            made.insert(file.clone(), json_text(&drawing.map(sample.looks.cell(), &shelf))?);
            elements.insert(stamp.name.clone(), file.into());
        }
        if let Some((output, (tileset, id))) = dialect.output.as_mut().zip(mark) {
            (output.solid_tileset, output.solid_tile) = (Some(shelf.file(Some(tileset))), Some(id));
        }

        let name = Some(path::file_stem(maps[0]))
            .filter(|name| config::check_map_name(name).is_ok())
            .map_or("map".to_owned(), |name| format!("like-{name}"));
        let first = [("$schema", SCHEMA.into()), ("layout", "outdoors".into()), ("mapName", name.into())];
        let mix = Mix { sample: &sample, terrains: &terrains, surfaces: &surfaces, things: &things }
            .keys(&road_name, &mut notes)?;
        let last = [
            ("dialect", json!(dialect)),
            ("tilesets", shelf.files_with_sets().into()),
            ("layerElementsFiles", elements.into()),
        ];
        made.insert(CONFIG.to_owned(), config_text(first.into_iter().chain(mix).chain(last)).into_bytes());
        made.insert(SCHEMA.to_owned(), format!("{:#}\n", config::schema()).into_bytes());
        made.insert("report.md".to_owned(), report(&sample, &surfaces, &things, &notes).into_bytes());
        let sheet =
            contact_sheet(&sets, &things.stamps, &notes, (&sample.looks, found.ground().picture(&sample.looks)));
        made.insert("contact-sheet.png".to_owned(), sheet.to_png(control)?);
        if !notes.left_out.is_empty() || !notes.unsure.is_empty() {
            let message = format!(
                "report.md lists what was left out ({}) and what is unsure ({}), and why",
                notes.left_out.len(),
                notes.unsure.len()
            );
            warnings.push(Warning::new(Code::NotLearned, message));
        }
        Learned::new(made, found.summary(), warnings)
    }

    fn guidance(&self) -> Guidance<'_> {
        Guidance { words: &self.words, ignored_layers: &self.ignored_layers }
    }

    fn read(&self, files: Files<'_>, maps: &[&str]) -> Result<Vec<(String, format::Map)>> {
        if maps.is_empty() {
            return Err(Error::invalid(Code::TooLittleToLearn, "no map was given").with_hint("name at least one"));
        }
        let (reader, mut read) = (Reader::new(files).until(&self.control), BTreeMap::new());
        for (position, file) in maps.iter().map(|file| path::normalise(file)).enumerate() {
            let map = reader.map(&file)?;
            read.entry(file).or_insert((position, map));
        }
        self.guidance().check(&read.values().map(|own| &own.1).collect::<Vec<_>>())?;
        let mut read: Vec<_> = read.into_iter().collect();
        read.sort_by_key(|own| own.1.0);
        Ok(read.into_iter().map(|(file, (_, map))| (file, map)).collect())
    }
}

/// In the order of `keys`, which a JSON value would not keep.
fn config_text(keys: impl Iterator<Item = (&'static str, Value)>) -> String {
    let is_said = |(_, value): &(&str, Value)| value.as_object().is_none_or(|own| !own.is_empty());
    let lines: Vec<String> =
        keys.filter(is_said).map(|(key, value)| format!("  \"{key}\": {value:#}").replace('\n', "\n  ")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

struct Findings<'a, 'b> {
    sample: &'a Sample<'b>,
    terrains: &'a Terrains,
    surfaces: &'a Surfaces,
    things: &'a Things,
}

impl Findings<'_, '_> {
    fn fill(&self, purpose: Purpose) -> Option<(String, ArtTile)> {
        let class = self.surfaces.having(purpose).next()?;
        Some((self.surfaces.names[class].clone(), ArtTile::Look(self.terrains.all[class].main?)))
    }

    fn ground(&self) -> ArtTile {
        self.fill(Purpose::Ground)
            .map_or_else(|| ArtTile::still(format::Image::transparent(self.sample.looks.cell())), |own| own.1)
    }

    /// If the sample has no road: a set for one that is clear, and so only keeps its way free.
    fn plain_road(&self) -> Option<FoundSet> {
        let (name, tile) =
            ("unseen-road".to_owned(), ArtTile::still(format::Image::transparent(self.sample.looks.cell())));
        let tiles = vec![SetTile { tile, id: WangTile::of_corners(0, [1; 4]).id, probability: 1.0 }];
        let set = FoundSet {
            colours: vec![(name.clone(), [128, 128, 128, 255])],
            name,
            kind: WangKind::Corner,
            home: None,
            tiles,
        };
        self.fill(Purpose::Road).is_none().then_some(set)
    }

    /// Its name, and a tile of it if it can be seen.
    fn road(&self, plain: Option<&FoundSet>) -> (String, Option<ArtTile>) {
        let (name, tile) = self.fill(Purpose::Road).unzip();
        (name.or(plain.map(|set| set.name.clone())).unwrap_or_default(), tile)
    }

    /// Those that concern all maps that will be made.
    fn doubts(&self, notes: &mut Notes) -> Vec<Warning> {
        let doubts = [
            (
                self.sample.told.is_empty(),
                "What is solid",
                "no map says it, so it is guessed from the pictures; name a layer with --solid, or a tile property with --solid-property",
            ),
            (
                self.fill(Purpose::Road).is_none(),
                "The road",
                "none was found, so ways are kept free but not drawn; mark one with an object of the class `terrain` named `road`",
            ),
        ];
        let doubts = doubts.into_iter().filter(|own| own.0).inspect(|own| notes.doubt(own.1, own.2));
        doubts.map(|(_, what, why)| Warning::new(Code::NotLearned, format!("{}: {why}", what.to_lowercase()))).collect()
    }

    fn summary(&self) -> String {
        let count = |sort: Sort| self.things.stamps.iter().filter(|own| own.sort == sort).count();
        let terrains =
            self.surfaces.purposes.len() + self.things.lines.fences.len() + self.things.lines.trail.iter().count();
        let counts = [
            (terrains, "terrain"),
            (count(Sort::Building), "building"),
            (count(Sort::Tree), "tree"),
            (count(Sort::Prop) + count(Sort::Decor), "prop"),
        ];
        counts.map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" })).join(", ")
    }
}
