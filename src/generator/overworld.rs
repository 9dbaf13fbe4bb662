//! Builds the overworld's steps from a config, giving each the stage, the settings and the art that it uses.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::dungeon;
use super::idle_keys::idle_keys;
use super::wiring::{Wiring, style};
use crate::config::{Resolved, Settings, SpotSettings, Target};
use crate::conventions::{STAIRS, layer};
use crate::error::{Code, Error, Result, pointer_to};
use crate::format::Gid;
use crate::grid::Direction;
use crate::layouts::dungeon::House;
use crate::layouts::entities::Peopled;
use crate::layouts::overworld::{
    Building, Buildings, Catalogue, EntranceBuilder, Groundwork, LandRules, Margins, Overworld, PieceMaker, Placer,
    Region, RoadLiner, RoadPlanner, SceneWriter, Sizer, SpotKind, Storeys, TownRules,
};
use crate::layouts::{Along, Gate, Indoors, Pin, WAY_OUT};
use crate::limits::within;
use crate::pack::{Brush, Choice, FaceTiles, Houses, Interior, Interiors, Pack};
use crate::placing::{Flight, Piece, RoadRules, Source, Staircase, StandingRoom};
use crate::scene::{FrameLook, RoadLook, SpotLook, WallLook};
use crate::stages::{Pieces, Standard};

pub(super) fn wire<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &'a Arc<Pack>) -> Result<Overworld<'a>> {
    let (overworld, _) = steps(wiring, config, pack)?;
    wiring.warnings.extend(idle_keys(&config.settings, pack));
    Ok(overworld)
}

/// `outside`, with `interiors` behind its doors.
pub(super) fn with_interiors<'a, T>(
    wiring: &mut Wiring<'a>,
    outside: T,
    interiors: &'a Interiors,
) -> Result<Region<'a, T>> {
    Ok(Region { outside, buildings: buildings(wiring, interiors)?, limits: wiring.limits })
}

pub(super) fn buildings<'a>(wiring: &mut Wiring<'a>, interiors: &'a Interiors) -> Result<Buildings<'a>> {
    let mut buildings = BTreeMap::<_, Vec<Box<dyn Indoors>>>::new();
    for interior in &interiors.drawn {
        let empty = building(wiring, interior).map_err(|error| error.in_file(&interior.file))?;
        let population = wiring.population(&interior.config, "/associationsProperties", &interior.pack)?;
        buildings.entry(interior.element).or_default().push(Box::new(Peopled { empty, population }));
    }
    if let Some(Houses { config, pack, outside, doors }) = &interiors.planned {
        wiring.warnings.extend(config.warnings.iter().chain(&pack.warnings).cloned());
        let planned = Arc::new(dungeon::planned(wiring, config, pack).map_err(|error| error.under("/interiors"))?);
        let population = wiring.population(config, "/interiors", pack)?;
        for (element, house) in doors {
            let (empty, population) =
                (House::new(&planned, house, outside.element(*element))?, Arc::clone(&population));
            buildings.entry(*element).or_default().push(Box::new(Peopled { empty, population }));
        }
    }
    Ok(Buildings(buildings))
}

fn building<'a>(wiring: &mut Wiring<'a>, interior: &'a Interior) -> Result<Building<'a>> {
    let Interior { file, config, pack, floors: (above, below), .. } = interior;
    wiring.warnings.extend(config.warnings.iter().chain(&pack.warnings).cloned());
    let (rooms, stairs) = steps(wiring, config, pack)?;
    let storeys = match stairs {
        _ if above + below == 0 => None,
        Some((staircase, pieces)) => Some(Storeys { above: *above, below: *below, staircase, pieces }),
        None => {
            let message = "a building with floors needs the elements stairs-up and stairs-down, each with a door and an open cell beside it";
            let hint = "draw them on layers such as stairs-up-change-points, or remove upperFloors and downFloors";
            return Err(Error::invalid(Code::MissingStairs, message).with_hint(hint));
        }
    };
    let (position, width) = (&config.settings.frame.entry_position, config.settings.frame.entry_position_size.max(1));
    let anyhow = Gate {
        side: Direction::Down,
        along: Along::Middle,
        width: width.into(),
        port: WAY_OUT,
        beyond: None,
        river: None,
    };
    Ok(Building { file, rooms, exit: Gate::at_entry(position, width, WAY_OUT).unwrap_or(anyhow), storeys })
}

/// The stairs of an interior, which go only where a floor lies beyond.
type Stairs = Option<(Staircase, [Piece; 2])>;

fn steps<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &'a Arc<Pack>) -> Result<(Overworld<'a>, Stairs)> {
    let Wiring { parts, limits, retry, .. } = *wiring;
    let (settings, control) = (&config.settings, &retry.control);
    if pack.palette.grounds.is_empty() && settings.terrain.bands.is_empty() {
        let hint = "set groundTile or terrain.ground, or give a painted tile the property key = groundTile";
        return Err(Error::invalid(Code::MissingTile, "the art has no ground tile").with_hint(hint));
    }
    let spots = spots(wiring, settings, pack)?;
    let look = pack.palette.path.as_ref().map(|brush| road_look(settings, pack, brush, &spots)).transpose()?;
    let wall_reach = look.as_ref().map_or(0, |look| look.wall_reach);
    let (mut catalogue, stairs) = catalogue(wiring, config, pack, spots, wall_reach)?;
    let frame = frame_look(settings, pack)?;
    let land = LandRules::new(&settings.terrain, pack, &mut catalogue.pieces)?;
    let town = TownRules::new(&settings.town, pack, &catalogue.pieces)?;

    let contents = Pieces {
        settings: &settings.size,
        pieces: &[],
        stairs: &[],
        other_cells: catalogue.zone_cells() + town.street_cells(&catalogue.pieces),
        has_frame: frame.is_some(),
        walkable_share: land.as_ref().map(LandRules::walkable_share),
    };
    let (given, least_layers) = (wiring.given_size(config)?, catalogue.least_layers(&settings.output));
    let distance_from_borders = settings.size.minimum_distance_from_borders.into();
    let margins = Margins {
        may_build_on_frame: settings.frame.is_border_walkable && frame.iter().all(|frame| frame.face.is_none()),
        frame: frame.clone(),
        distance_from_borders,
        has_ground: !settings.ground.remove_ground_layer,
        wall_reach,
    };
    let entrances = EntranceBuilder {
        settings: &settings.paths,
        room: StandingRoom::on_tiles_of(pack.sheet.tileset.tile_size),
        prefers_middle: settings.town.streets,
        gates_need_roads: wall_reach > 0,
    };
    let spares_elements = settings.paths.clean_path_border_tiles_from_elements;
    let liner = look.clone().map(|look| RoadLiner { walls: &*parts.walls, look, spares_elements });
    let pins = Pin::all(&settings.placement.pins, pack)?;
    let least = Pin::size_for(&pins, 4 + distance_from_borders + wall_reach);
    let overworld = Overworld {
        catalogue,
        sizer: Sizer {
            stage: &*parts.grid,
            given,
            least,
            contents,
            least_layers,
            output: &settings.output,
            limits,
            retry,
        },
        groundwork: Groundwork { margins, entrances, land, control },
        placer: Placer {
            stage: &*parts.positions,
            settings: &settings.placement,
            town,
            pins,
            has_walled_roads: wall_reach > 0,
            control,
        },
        roads: RoadPlanner { stage: parts.roads_or(&Standard), settings: &settings.paths, look, control },
        writer: SceneWriter {
            style: style(config, pack),
            ground: &settings.ground,
            frame,
            roads: liner,
            distance_from_borders,
            control,
        },
    };
    Ok((overworld, stairs))
}

fn catalogue<'a>(
    wiring: &mut Wiring<'a>,
    config: &Resolved,
    pack: &Pack,
    spots: Vec<SpotKind<'a>>,
    wall_reach: i32,
) -> Result<(Catalogue<'a>, Stairs)> {
    let settings = &config.settings;
    let anchors: Vec<Gid> = pack.palette.path.iter().filter_map(Brush::fill).flat_map(Choice::gids).collect();
    let maker = PieceMaker {
        settings: &settings.placement,
        pack,
        roads: RoadRules {
            fill: &anchors,
            joins: settings.paths.generate_elements_path,
            stopping_layers: &settings.paths.collision_layers_for_paths,
            crosses_empty_cells: settings.paths.allow_place_path_over_elements_free_area,
        },
        path_size: settings.paths.path_size,
        wall_reach,
        room: StandingRoom::on_tiles_of(pack.sheet.tileset.tile_size),
        moves_arrivals: config.target == Target::Reldens,
    };
    let (mut pieces, mut stairs) = (maker.elements()?, None);
    if config.is_interior {
        pieces.retain(|piece| !STAIRS.contains(&piece.name.as_str()));
        let with_door = |name| pack.find_element(name).filter(|&id| pack.element(id).door.is_some());
        if let [Some(up), Some(down)] = STAIRS.map(with_door) {
            let flights = [maker.element(up)?, maker.element(down)?].map(|piece| Piece { copies: 1, ..piece });
            let ends = Flight::of(up, &flights[0], pack).zip(Flight::of(down, &flights[1], pack));
            stairs = ends.map(|(up, down)| (Staircase::new(up, down), flights));
        }
    } else {
        // Configs exported for a composite often list elements that it no longer has, so those only get a warning.
        for (error, has_copies) in maker.unknown_names() {
            if has_copies && !settings.art.has_composite() {
                return Err(error);
            }
            wiring.warnings.push(error.into_warning());
        }
    }
    pieces.extend(spots.iter().enumerate().filter_map(|(index, spot)| maker.spot(index, spot)));
    let key_of = |piece: &Piece| match piece.source {
        Source::Element(_) => pointer_to("/elementsQuantity", &piece.name),
        Source::Spot(_) => quantity_of_spot(&piece.name),
    };
    within("copies", pieces.iter().map(|piece| u64::from(piece.copies)).sum(), wiring.limits.copies).map_err(
        |error| pieces.iter().max_by_key(|piece| piece.copies).map(key_of).into_iter().fold(error, Error::at),
    )?;
    Ok((Catalogue { pieces, spots }, stairs))
}

fn spots<'a>(wiring: &Wiring<'a>, settings: &'a Settings, pack: &'a Pack) -> Result<Vec<SpotKind<'a>>> {
    let Wiring { parts, limits, .. } = *wiring;
    let wanted = settings.ground_spots.iter().filter_map(|(key, spot)| Some((key, spot, pack.palette.spots.get(key)?)));
    let most = wanted.clone().max_by_key(|(_, spot, _)| spot.quantity).map(|(key, ..)| quantity_of_spot(key));
    within("copies", wanted.clone().map(|(_, spot, _)| u64::from(spot.quantity)).sum(), limits.copies)
        .map_err(|error| most.into_iter().fold(error, Error::at))?;
    let mut numbers: BTreeMap<String, u32> = BTreeMap::new();
    let kind = |(key, spot, art): (&'a String, &SpotSettings, _)| {
        let look = SpotLook::new(key, spot, art, &pack.palette);
        let next = numbers.entry(look.name.clone()).or_default();
        let kind = SpotKind::new(look, std::mem::replace(next, *next + spot.quantity), &*parts.spots, &*parts.walls)?;
        let fits = limits.check_map(kind.size.width as u64, kind.size.height as u64);
        fits.map(|()| kind).map_err(|error| error.at(pointer_to("/groundSpots", key)))
    };
    wanted.map(kind).collect()
}

fn quantity_of_spot(key: &str) -> String {
    format!("{}/quantity", pointer_to("/groundSpots", key))
}

fn frame_look(settings: &Settings, pack: &Pack) -> Result<Option<FrameLook>> {
    let frame = &settings.frame;
    let has_face = frame.block_map_border && frame.apply_map_border_inner_walls;
    let face = has_face.then(|| face(pack, layer::FRAME_WALLS, "/applyMapBorderInnerWalls")).transpose()?;
    Ok(frame.block_map_border.then(|| FrameLook::new(frame, pack.palette.frame, face)))
}

fn road_look(settings: &Settings, pack: &Pack, brush: &Brush, spots: &[SpotKind<'_>]) -> Result<Arc<RoadLook>> {
    let paths = &settings.paths;
    let wall = |is_on: bool, key: &str, kind: &str, pointer: &str| {
        (is_on && RoadLook::draws_edges(paths, brush))
            .then(|| face(pack, &format!("{key}-{kind}-walls"), pointer))
            .transpose()
    };
    let faces = [
        wall(paths.apply_paths_inner_walls, &paths.paths_inner_walls_tiles_key, "inner", "/pathsInnerWallsTilesKey")?,
        wall(paths.apply_paths_outer_walls, &paths.paths_outer_walls_tiles_key, "outer", "/pathsOuterWallsTilesKey")?,
    ];
    let rooms: Vec<_> =
        spots.iter().filter(|spot| spot.joins_walled_roads()).filter_map(|spot| spot.look.walls.as_ref()).collect();
    Ok(Arc::new(RoadLook::new(paths, WallLook::new(brush, faces, &pack.palette), &rooms)))
}

fn face(pack: &Pack, name: &str, pointer: &str) -> Result<FaceTiles> {
    pack.palette.face(name)?.ok_or_else(|| {
        let hint = "add it to a tileset in Tiled, or turn these walls off";
        Error::invalid(Code::UnknownTerrain, format!("the art has no Wang set \"{name}\"")).at(pointer).with_hint(hint)
    })
}
