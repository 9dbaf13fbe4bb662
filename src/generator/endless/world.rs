//! Makes the chunks and the interiors of one job.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::super::group::{Member, each};
use super::super::proof::{Proven, Prover};
use super::cache::{DistrictCache, WorldKey};
use super::district_map::{DistrictMap, House};
use super::request::{Request, no_such_map};
use crate::bundle::{JobOutput, Window};
use crate::compose::{Piece, cut};
use crate::config::{MapInformation, Target, check_map_name};
use crate::conventions::{self, Marker, MarkerKind, chunk};
use crate::error::{Error, Result, Warning};
use crate::format::{Map, Properties, TilesetRef};
use crate::gather::Gather;
use crate::grid::{Cell, Rect};
use crate::layouts::entities::Population;
use crate::layouts::outdoors::{District, Endless};
use crate::layouts::overworld::{Buildings, interior_title, middle_name};
use crate::layouts::{LayoutRecipe, MapOrder, WAY_OUT};
use crate::limits::within;
use crate::map::TileMap;
use crate::options::Part;
use crate::output::Checksum;
use crate::pack::Pack;
use crate::random::Seed;
use crate::scene::{Link, Placed, SceneSet};

type Districts = BTreeMap<District, Arc<DistrictMap>>;

pub(in crate::generator) struct World<'a> {
    pub map: &'a MapInformation,
    pub layout: Endless<'a>,
    pub buildings: Buildings<'a>,
    /// That of the outside, and then those of the interiors.
    pub packs: Vec<Arc<Pack>>,
    pub population: Arc<Population<'a>>,
    pub prover: &'a Prover<'a>,
    pub cache: (&'a DistrictCache, WorldKey),
    pub identity: Checksum,
}

impl World<'_> {
    pub fn make(self, part: &Part, warnings: Vec<Warning>) -> Result<JobOutput> {
        let is_art = |file: &str| self.packs.iter().any(|pack| pack.file_names().any(|name| name == file));
        let request = Request::new(part, &self.map.map_name, &is_art)?;
        let window = match request {
            Request::Window(window) => window,
            Request::Chunk(chunk) | Request::Interior(_, chunk) => chunk.into(),
        };
        let (districts, in_window) = (self.districts(window)?, |cell: &Cell| window.contains(self.chunk_of(*cell)));
        let all_houses = districts.values().flat_map(|district| &district.houses);
        let (mut chunks, houses): (Vec<Cell>, Vec<&House>) = match request {
            Request::Window(_) => {
                (window.cells().collect(), all_houses.filter(|house| house.ends().iter().any(in_window)).collect())
            }
            Request::Chunk(chunk) => (vec![chunk], Vec::new()),
            Request::Interior(name, _) => {
                let is_it = |house: &&House| {
                    name.strip_prefix(&self.name_of(house))
                        .is_some_and(|floor| floor.is_empty() || floor.starts_with('-'))
                };
                (Vec::new(), all_houses.filter(is_it).collect())
            }
        };
        // Play starts on the first map.
        if let Some(home) = chunks.iter().position(|&chunk| chunk == Cell::default()) {
            chunks[..=home].rotate_right(1);
        }
        within("maps", (chunks.len() + houses.len()) as u64, self.prover.composer.limits.maps).map_err(too_large)?;
        let mut maps = each(chunks.len(), |index| self.chunk(chunks[index], &districts))?;
        let mut of_maps: Vec<Warning> = districts.values().flat_map(|district| district.warnings.clone()).collect();
        for interior in each(houses.len(), |index| self.interior(houses[index]))? {
            maps.extend(interior.maps);
            of_maps.extend(interior.warnings.concat());
        }
        if let Request::Interior(name, _) = request {
            let position =
                maps.iter().position(|map| map.name == name).ok_or_else(|| no_such_map(name, &self.map.map_name))?;
            maps[..=position].rotate_right(1);
        }
        let (name, chunk_size) = (self.map.map_name.clone(), self.layout.settings.chunk_size);
        Ok(JobOutput {
            target: Target::Tiled,
            seed: Some(self.layout.seed),
            maps,
            starts: vec![0],
            first_name: None,
            game: None,
            tries: 1,
            world: None,
            warnings: [warnings, of_maps],
            window: Some(Window { name, chunk_size, identity: self.identity, packs: self.packs }),
        })
    }

    /// Those that cover the chunks of `window`.
    fn districts(&self, window: Rect) -> Result<Districts> {
        let (limits, control) = (self.prover.composer.limits, self.prover.composer.control);
        let chunks = window.width as u64 * window.height as u64;
        within("maps", chunks, limits.maps).map_err(too_large)?;
        within("cells", chunks.saturating_mul(self.side() as u64 * self.side() as u64), limits.cells)
            .map_err(too_large)?;
        let needed: Vec<District> = District::overlapping(self.cells_of(window)).collect();
        let (done, layer_cells) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let made = each(needed.len(), |index| {
            let map = self.cache.0.get((&self.cache.1, needed[index]), control, || self.district(needed[index]))?;
            let own =
                needed[index].area().intersection(self.cells_of(window)).size().area() * map.document.layers.len();
            within("cells times layers", (layer_cells.fetch_add(own, Relaxed) + own) as u64, limits.layer_cells)
                .map_err(too_large)?;
            control.report(done.fetch_add(1, Relaxed) + 1, needed.len());
            Ok(map)
        })?;
        Ok(needed.into_iter().zip(made).gather())
    }

    fn district(&self, district: District) -> Result<DistrictMap> {
        let layout = |order: &MapOrder<'_>| {
            let mut scene = self.layout.lay_out(district, order.name, order.seed)?;
            let houses = scene.copies.iter().filter(|copy| self.buildings.0.contains_key(&copy.element));
            for port in houses.map(|copy| copy.port_name(self.pack())).collect::<Vec<_>>() {
                scene.lead_beyond(&port, &port);
            }
            let own = district.area().moved(Cell::default() - scene.origin);
            self.population.settle(scene.into(), Some(own), order.seed)
        };
        let origin = district.with_margin().origin();
        let name = format!("{} from the cell {}, {}", self.map.map_name, origin.x, origin.y);
        let Proven { mut maps, warnings, .. } = self.prove(&layout, name, district.seed(self.layout.seed))?;
        DistrictMap::new(district, maps.swap_remove(0), warnings.concat())
    }

    fn prove(&self, layout: &dyn LayoutRecipe, map_name: String, seed: Seed) -> Result<Proven> {
        let map = &MapInformation { map_name, map_title: None };
        self.prover.prove(&Member { layout, map, gates: Vec::new(), seed }.into())
    }

    fn chunk(&self, chunk: Cell, districts: &Districts) -> Result<TileMap> {
        self.prover.composer.control.check()?;
        let (area, pack) = (self.cells_of(chunk.into()), self.pack());
        let covering: Vec<&DistrictMap> = District::overlapping(area).map(|district| &*districts[&district]).collect();
        // A marker is whole in the chunk that has its top left cell.
        let local = |place: Rect| area.contains(place.origin()).then(|| place.moved(Cell::default() - area.origin()));
        let (mut marks, mut copies, mut links, mut properties) =
            (Vec::new(), Vec::new(), Vec::new(), Properties::default());
        self.map.map_title.iter().for_each(|title| properties.push(conventions::TITLE, title.as_str()));
        chunk::mark(&mut properties, chunk);
        for district in &covering {
            marks.extend(
                district.marks.iter().filter_map(|mark| Some(Marker::new(mark.kind.clone(), local(mark.area)?))),
            );
            copies.extend(district.copies.iter().filter_map(|&copy| Some(Placed { area: local(copy.area)?, ..copy })));
            for house in &district.houses {
                let (name, (cell, facing)) = (self.name_of(house), house.arrival);
                if let Some(door) = local(house.door) {
                    marks.push(Marker::new(MarkerKind::door(Some(name.clone())), door));
                    let port = self.own_name_of(house);
                    links.push(Link { port, door, to: name.clone(), arrival: None, name: None });
                }
                marks.extend(local(cell.into()).map(|cell| Marker::new(MarkerKind::arrival(name, facing), cell)));
            }
            let has_village = district.copies.iter().any(|copy| copy.area.overlaps(area));
            let shared = district
                .document
                .properties
                .0
                .iter()
                .filter(|property| has_village || property.name != conventions::PLAN);
            properties.add_missing(&Properties(shared.cloned().collect()));
        }
        let piece =
            |map: &&'_ DistrictMap| (map.district.with_margin().origin(), map.district.area().intersection(area));
        let pieces: Vec<Piece<'_>> =
            covering.iter().map(|map| Piece { map: &map.document, origin: piece(map).0, area: piece(map).1 }).collect();
        let markers: Vec<Marker> = marks.iter().cloned().chain(copies.iter().map(|copy| copy.marker(pack))).collect();
        let first = &covering[0].document;
        let document = Map {
            size: area.size(),
            kind: first.kind.clone(),
            version: first.version.clone(),
            background: first.background.clone(),
            properties,
            tilesets: vec![TilesetRef { first_gid: 1, source: None, tileset: Arc::clone(&pack.sheet.tileset) }],
            layers: cut(&pieces, area, &markers),
            extras: first.extras.clone(),
            ..*first
        };
        let name = chunk::name(&self.map.map_name, chunk);
        check_map_name(&name).map_err(|error| error.at("/mapName"))?;
        Ok(TileMap {
            name,
            document,
            pack: Arc::clone(pack),
            copies,
            marks,
            links,
            graph: None,
            blocked: OnceLock::new(),
            form: None,
        })
    }

    /// All its floors. The way out leads to the chunk that has the arrival, which may not be the one with the door.
    fn interior(&self, house: &House) -> Result<Proven> {
        let (world, element) = (&self.map.map_name, self.pack().element(house.copy.element));
        let [from, to] = house.ends().map(|cell| chunk::name(world, self.chunk_of(cell)));
        let title = interior_title(self.map.map_title.as_deref().unwrap_or(world), element, house.copy);
        let layout = |order: &MapOrder<'_>| {
            let Some((building, seed)) = self.buildings.behind(house.copy, self.pack(), order.seed) else {
                return Ok(SceneSet::default());
            };
            let mut floors = building.lay_out(order.name, &title, seed)?;
            let ground_floor = &mut floors.scenes[0];
            let arrival = ground_floor.lead_beyond(WAY_OUT, &to).and_then(|port| port.arrival);
            if let Some((cell, facing)) = arrival.filter(|_| from != to) {
                ground_floor.mark(MarkerKind::arrival(from.clone(), facing), cell);
                ground_floor.promises.outside_maps.push(from.clone());
            }
            Ok(floors)
        };
        let name = self.name_of(house);
        check_map_name(&name).map_err(|error| error.in_file(&element.file))?;
        self.prove(&layout, name, house.district.seed(self.layout.seed).branch("interiors"))
    }

    /// Such as `endless_3_-2-inn-n1234`: the chunk of its arrival, and the index of that cell in the chunk.
    fn name_of(&self, house: &House) -> String {
        format!("{}-{}", chunk::name(&self.map.map_name, self.chunk_of(house.arrival.0)), self.own_name_of(house))
    }

    fn own_name_of(&self, house: &House) -> String {
        let (Cell { x, y }, side) = (house.arrival.0, self.side());
        format!(
            "{}-n{}",
            middle_name(self.pack().element(house.copy.element)),
            y.rem_euclid(side) * side + x.rem_euclid(side)
        )
    }

    fn pack(&self) -> &Arc<Pack> {
        &self.packs[0]
    }

    fn side(&self) -> i32 {
        self.layout.settings.chunk_size.into()
    }

    fn chunk_of(&self, cell: Cell) -> Cell {
        Cell::new(cell.x.div_euclid(self.side()), cell.y.div_euclid(self.side()))
    }

    fn cells_of(&self, chunks: Rect) -> Rect {
        let side = self.side();
        Rect::new(chunks.x * side, chunks.y * side, chunks.width * side, chunks.height * side)
    }
}

fn too_large(error: Error) -> Error {
    error.with_hint("ask for fewer chunks at a time")
}
