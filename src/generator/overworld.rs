//! Builds the stages of the overworld from a config, giving each the settings and the art that it uses.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::config::{FrameSettings, MapInformation, Resolved, Settings};
use crate::control::Control;
use crate::conventions::{STAIRS, layer};
use crate::error::{Code, Error, Result, Warning};
use crate::format::Gid;
use crate::grid::Direction;
use crate::layouts::overworld::{Building, Floors, Overworld, Region, Stairs, TownPlanner};
use crate::limits::{Limits, within};
use crate::pack::{Brush, Choice, FaceTiles, Interior, Interiors, Pack};
use crate::pipeline::{
    Along, Catalogue, EntranceBuilder, FrameBuilder, Gate, LandGenerator, MapGridBuilder, Piece, RoadPainter,
    RoadRules, SpotGenerator,
};

pub(super) struct Wiring<'a> {
    pub limits: &'a Limits,
    pub control: &'a Control,
    pub warnings: Vec<Warning>,
}

impl<'a> Wiring<'a> {
    pub fn region(
        &mut self,
        config: &'a Resolved,
        pack: &'a Arc<Pack>,
        maps: &'a [MapInformation],
        interiors: &'a Interiors,
    ) -> Result<Region<'a>> {
        let (settings, mut buildings) = (&config.settings, BTreeMap::<_, Vec<_>>::new());
        let (outdoors, _) = self.stages(config, pack)?;
        for interior in &interiors.0 {
            let building = self.building(interior).map_err(|error| error.in_file(&interior.file))?;
            buildings.entry(interior.element).or_default().push(building);
        }
        self.warnings.extend(idle_keys(settings, pack));
        let entry = self.entry(&settings.frame);
        Ok(Region { outdoors, maps, entry, is_chained: settings.chain_main_paths, buildings, limits: self.limits })
    }

    fn building(&mut self, interior: &'a Interior) -> Result<Building<'a>> {
        let Interior { file, config, pack, floors: (above, below), .. } = interior;
        self.warnings.extend(pack.warnings.iter().cloned());
        let (rooms, stairs) = self.stages(config, pack)?;
        let floors = match stairs {
            _ if above + below == 0 => None,
            Some(stairs) => Some(Floors { above: *above, below: *below, stairs }),
            None => {
                let message = "a building with floors needs the elements stairs-up and stairs-down, each with a door";
                let hint = "draw them on layers such as stairs-up-change-points, or remove upperFloors and downFloors";
                return Err(Error::invalid(Code::MissingStairs, message).with_hint(hint));
            }
        };
        let frame = &config.settings.frame;
        let anyhow = Gate {
            side: Direction::Down,
            along: Along::Middle,
            width: frame.entry_position_size.max(1).into(),
            leads_to: None,
        };
        let exit = Gate::at_entry(&frame.entry_position, frame.entry_position_size.max(1), None).unwrap_or(anyhow);
        Ok(Building { file, rooms, exit, floors })
    }

    /// The stages, and for an interior its stairs, which go only where a floor lies beyond.
    fn stages(&mut self, config: &'a Resolved, pack: &'a Arc<Pack>) -> Result<(Overworld<'a>, Option<Stairs>)> {
        let settings = &config.settings;
        if pack.palette.grounds.is_empty() && settings.terrain.bands.is_empty() {
            let hint = "set groundTile or terrain.ground, or give a painted tile the property key = groundTile";
            return Err(Error::invalid(Code::MissingTile, "the art has no ground tile").with_hint(hint));
        }
        let spots = self.spots(settings, pack)?;
        let roads = pack.palette.path.as_ref().map(|brush| road_painter(settings, pack, brush, &spots)).transpose()?;
        let anchors: Vec<Gid> = pack.palette.path.iter().filter_map(Brush::fill).flat_map(Choice::gids).collect();
        let wall_reach = roads.as_ref().map_or(0, RoadPainter::wall_reach);
        let catalogue = Catalogue {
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
            target: config.target,
        };
        let mut pieces = catalogue.elements()?;
        let mut stairs = None;
        if config.is_interior {
            pieces.retain(|piece| !STAIRS.contains(&piece.name.as_str()));
            let with_door = |name| pack.find_element(name).filter(|&id| pack.element(id).door.is_some());
            if let [Some(up), Some(down)] = STAIRS.map(with_door) {
                stairs = Some(Stairs { up: catalogue.element(up)?, down: catalogue.element(down)? });
            }
        } else {
            self.check_names(&catalogue, settings.art.has_composite())?;
        }
        pieces.extend(spots.iter().enumerate().filter_map(|(index, spot)| catalogue.spot(index, spot)));
        within("copies", pieces.iter().map(|piece: &Piece| u64::from(piece.copies)).sum(), self.limits.copies)?;

        let tile_size = pack.sheet.tileset.tile_size;
        let has_face = settings.frame.block_map_border && settings.frame.apply_map_border_inner_walls;
        let face = has_face.then(|| face(pack, layer::FRAME_WALLS, "/applyMapBorderInnerWalls")).transpose()?;
        let stages = Overworld {
            pack,
            land: LandGenerator::new(&settings.terrain, pack, pack.palette.path.as_ref(), &mut pieces)?,
            town: TownPlanner::new(&settings.town, pack, &pieces)?,
            pieces,
            grid: MapGridBuilder::new(&settings.size, settings.frame.block_map_border, self.limits),
            frame: FrameBuilder { settings: &settings.frame, tiles: pack.palette.frame, face },
            entrances: EntranceBuilder {
                settings: &settings.paths,
                tile_size,
                prefers_middle: settings.town.streets,
                gates_need_roads: wall_reach > 0,
            },
            spots,
            roads,
            distance_from_borders: settings.size.minimum_distance_from_borders.into(),
            placement: &settings.placement,
            paths: &settings.paths,
            ground: &settings.ground,
            output: &settings.output,
            limits: self.limits,
            control: self.control,
        };
        Ok((stages, stairs))
    }

    fn spots(&self, settings: &'a Settings, pack: &'a Pack) -> Result<Vec<SpotGenerator<'a>>> {
        let wanted =
            settings.ground_spots.iter().filter_map(|(key, spot)| Some((key, spot, pack.palette.spots.get(key)?)));
        within("copies", wanted.clone().map(|(_, spot, _)| u64::from(spot.quantity)).sum(), self.limits.copies)?;
        let mut numbers: BTreeMap<String, u32> = BTreeMap::new();
        let generator = |(key, spot, art): (&'a String, &'a crate::config::SpotSettings, _)| {
            let next = numbers.entry(SpotGenerator::base_name(key, spot)).or_default();
            let generator = SpotGenerator::new(key, spot, art, std::mem::replace(next, *next + spot.quantity))?;
            self.limits.check_map(generator.size.width as u64, generator.size.height as u64).map(|()| generator)
        };
        wanted.map(generator).collect()
    }

    /// Configs exported for a composite often list elements that it no longer has, so those only get a warning.
    fn check_names(&mut self, catalogue: &Catalogue<'_>, is_composite: bool) -> Result<()> {
        for (error, has_copies) in catalogue.unknown_names() {
            if has_copies && !is_composite {
                return Err(error);
            }
            self.warnings.push(error.into_warning());
        }
        Ok(())
    }

    fn entry(&mut self, frame: &FrameSettings) -> Option<Gate> {
        let leads_to = Some(frame.entry_position_from.as_str()).filter(|map| !map.is_empty());
        let gate = Gate::at_entry(&frame.entry_position, frame.entry_position_size, leads_to)
            .filter(|_| frame.block_map_border);
        if gate.is_none() && !frame.entry_position.is_empty() {
            let message = "nothing is opened: that takes a position such as \"down-middle\", an entryPositionSize above 0 and blockMapBorder";
            self.warnings.push(Warning::new(Code::IgnoredKey, message).at("/entryPosition"));
        }
        gate
    }
}

fn road_painter<'a>(
    settings: &'a Settings,
    pack: &Pack,
    brush: &'a Brush,
    spots: &[SpotGenerator<'_>],
) -> Result<RoadPainter<'a>> {
    let rooms = || spots.iter().filter(|spot| spot.joins_walled_roads()).filter_map(SpotGenerator::wall_art);
    let paths = &settings.paths;
    let wall = |is_on: bool, key: &str, kind: &str, pointer: &str| {
        (is_on && RoadPainter::draws_edges(paths, brush))
            .then(|| face(pack, &format!("{key}-{kind}-walls"), pointer))
            .transpose()
    };
    Ok(RoadPainter {
        settings: paths,
        brush,
        faces_of_rooms: (rooms().any(|art| art.inner_face.is_some()), rooms().any(|art| art.outer_face.is_some())),
        inner_face: wall(
            paths.apply_paths_inner_walls,
            &paths.paths_inner_walls_tiles_key,
            "inner",
            "/pathsInnerWallsTilesKey",
        )?,
        outer_face: wall(
            paths.apply_paths_outer_walls,
            &paths.paths_outer_walls_tiles_key,
            "outer",
            "/pathsOuterWallsTilesKey",
        )?,
    })
}

fn face(pack: &Pack, name: &str, pointer: &str) -> Result<FaceTiles> {
    pack.palette.face(name)?.ok_or_else(|| {
        let hint = "add it to a tileset in Tiled, or turn these walls off";
        Error::invalid(Code::UnknownTerrain, format!("the art has no Wang set \"{name}\"")).at(pointer).with_hint(hint)
    })
}

/// Warnings for the keys that ask for something which the art or another key rules out.
fn idle_keys(settings: &Settings, pack: &Pack) -> Vec<Warning> {
    let varies = settings.ground.variable_tiles_percentage > 0.0;
    let has_walls = settings.paths.apply_paths_inner_walls || settings.paths.apply_paths_outer_walls;
    let has_edges = pack.palette.path.as_ref().is_some_and(|brush| RoadPainter::draws_edges(&settings.paths, brush));
    let (terrain, has_land) = (&settings.terrain, !settings.terrain.bands.is_empty());
    let cases = [
        (
            !has_land && (terrain.rivers > 0 || terrain.island.share() > 0.0),
            "/terrain",
            "an island and rivers need terrain.bands",
        ),
        (has_land && settings.ground.remove_ground_layer, "/removeGroundLayer", "a landscape keeps its ground"),
        (
            settings.paths.main_path_size > 0 && pack.palette.path.is_none(),
            "/mainPathSize",
            "no road is drawn, because the art has no path tile",
        ),
        (
            varies && pack.palette.ground_variations.is_empty(),
            "/variableTilesPercentage",
            "the art has no ground variations",
        ),
        (
            varies && settings.ground.remove_ground_layer,
            "/variableTilesPercentage",
            "there is no ground to vary, because of removeGroundLayer",
        ),
        (has_walls && !has_edges, "/applySurroundingPathTiles", "roads get no walls, because they have no edge tiles"),
        (
            settings.frame.apply_map_border_inner_walls && !settings.frame.block_map_border,
            "/applyMapBorderInnerWalls",
            "there is no frame to put a wall on, without blockMapBorder",
        ),
    ];
    let idle = cases.into_iter().filter(|&(applies, ..)| applies);
    let of_spots = settings.ground_spots.iter().filter(|(_, spot)| {
        (spot.border_inner_walls.is_on() || spot.border_outer_walls.is_on()) && !spot.can_have_walls()
    });
    let of_spots = of_spots.map(|(key, _)| {
        let message = "the spot gets no walls: they need isElement, applyCornersTiles and splitBordersInLayers";
        Warning::new(Code::IgnoredKey, message).at(crate::error::pointer_to("/groundSpots", key))
    });
    idle.map(|(_, pointer, message)| Warning::new(Code::IgnoredKey, message).at(pointer)).chain(of_spots).collect()
}
