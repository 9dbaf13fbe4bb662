//! Finds the keys of an overworld's config that cannot take effect.

use crate::config::Settings;
use crate::error::{Code, Warning};
use crate::pack::Pack;
use crate::scene::RoadLook;

/// Warnings for the keys that ask for something which the art or another key rules out.
pub(super) fn idle_keys(settings: &Settings, pack: &Pack) -> Vec<Warning> {
    let varies = settings.ground.variable_tiles_percentage > 0.0;
    let has_walls = settings.paths.apply_paths_inner_walls || settings.paths.apply_paths_outer_walls;
    let has_edges = pack.palette.path.as_ref().is_some_and(|brush| RoadLook::draws_edges(&settings.paths, brush));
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
