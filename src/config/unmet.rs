//! Warns of keys that cannot take effect, because of other keys or of where they stand.
//!
//! Only what the user wrote counts, and only if it asks for something: a preset is not theirs to mend, and Reldens'
//! exports spell out every default.

use serde_json::Value;

use super::document::Keys;
use super::job::JobKeys;
use super::{LayoutKind, PlacementOrder, Settings};
use crate::error::{Code, Warning, pointer_to};

const OF_THE_JOB: &str = "it is for the whole job, and an interior cannot have its own";
const OF_THE_OUTSIDE: &str = "an interior has one way out, which entryPosition places, and no road to it";

/// Why an interior cannot be given `key`, if it cannot.
pub(super) fn not_for_interiors(key: &str, value: &Value) -> Option<&'static str> {
    let reason = match key {
        "layout" if value == "overworld" => return None,
        "layout" | "land" | "endless" | "exits" | "settlement" | "landmarks" | "scatter" | "surfaces"
        | "layoutSettings" | "world" | "themes" | "interiors" | "dungeon" | "wordBoard" | "battleGrid" => {
            "an interior always has the layout overworld"
        }
        "preset" | "seed" | "target" | "generatorType" | "rootFolder" | "generatedFolder" | "tileOptions" => OF_THE_JOB,
        "mapName" | "mapTitle" | "mapNames" | "mapsInformation" | "mapFileName" => {
            "an interior is named after its door's subMapName and elementTitle"
        }
        "compositeElementsFile" | "tileMapJSON" => "an interior's composite is named by its door's compositeFileNames",
        "associationsProperties" => "doors inside an interior lead nowhere",
        "mainPathSize"
        | "entryPositionFrom"
        | "chainMainPaths"
        | "previousMainPath"
        | "previousMapSize"
        | "previousMapName"
        | "nextMapName"
        | "generatedMainPathIndexes"
        | "generatedMainPathIndexesBorder" => OF_THE_OUTSIDE,
        _ => return None,
    };
    (asks(value) || key == "seed" && !value.is_null()).then_some(reason)
}

/// The warnings for `written`, a config that resolved to `job` and `settings` and has `maps` top-level maps.
pub(super) fn warnings(
    written: &Keys,
    job: &JobKeys,
    settings: &Settings,
    maps: usize,
    has_interiors: bool,
) -> Vec<Warning> {
    let mut unmet: Vec<(String, &str)> = Vec::new();
    let mut add = |cases: &[(bool, &[&str], &'static str)]| {
        for &(_, pointers, reason) in cases.iter().filter(|case| case.0) {
            unmet.extend(pointers.iter().map(|&pointer| (pointer.to_owned(), reason)));
        }
    };
    let (is_listed, has_name) = (job.lists_maps(), job.map_name.as_ref().is_some_and(|name| !name.is_empty()));
    add(&[
        (is_listed, &["/mapName", "/mapTitle"], "a list names the maps; mapsInformation can give each a title"),
        (!is_listed && !has_name, &["/mapTitle"], "it needs mapName"),
        (!is_listed, &["/mapNames", "/mapsInformation"], "this generatorType makes one map"),
    ]);
    let Settings { terrain, town, frame, paths, placement, .. } = settings;
    let of_land = ["/terrain/scale", "/terrain/river", "/terrain/bridge", "/terrain/habitats"];
    if let LayoutKind::Custom(_) | LayoutKind::Outdoors = settings.layout {
        let reason = "it is for the landscapes of the layout overworld";
        add(&[(true, &of_land, reason), (true, &["/terrain/bands", "/terrain/island", "/terrain/rivers"], reason)]);
    }
    let of_edges = ["/mapSize", "/exits", "/land/coast", "/land/river", "/land/edge"];
    add(&[
        (settings.is_endless(), &of_edges, "an endless world has no edges"),
        (settings.is_endless(), &["/mapFileName"], "chunks are named after mapName"),
    ]);
    let (dungeon, is_dungeon) = (&settings.dungeon, settings.layout == LayoutKind::Dungeon);
    let has_own_graph = is_dungeon && dungeon.is_planned() && (dungeon.graph.is_some() || dungeon.cycles.is_none());
    add(&[
        (
            settings.layout == LayoutKind::World,
            &["/mapNames", "/mapsInformation", "/mapFileName", "/mapTitle"],
            "world.maps names the maps",
        ),
        (has_own_graph, &["/dungeon/rooms", "/dungeon/floors", "/dungeon/cycles"], "the graph decides that"),
        (is_dungeon && dungeon.is_planned(), &["/dungeon/loops", "/dungeon/locks"], "the graph decides that"),
        (
            is_dungeon && !dungeon.is_planned(),
            &["/themes"],
            "only the rooms of dungeon.graph or dungeon.cycles have themes",
        ),
    ]);
    if settings.layout == LayoutKind::Overworld {
        let has_entry = frame.block_map_border && !frame.entry_position.is_empty() && frame.entry_position_size > 0;
        let is_entered = !paths.previous_map_name.is_empty();
        let has_gates =
            has_entry || is_entered || !paths.next_map_name.is_empty() || settings.chain_main_paths && maps > 1;
        let has_given_stub =
            paths.generated_main_path_indexes.len() + paths.generated_main_path_indexes_border.len() > 0;
        let is_mirrored = is_entered || !has_gates && !has_given_stub && paths.main_path_size > 0;
        let wants_interiors = !job.associations_properties.is_empty() && !job.is_dry();
        let is_in_order = matches!(placement.place_elements_order, PlacementOrder::InOrder);
        add(&[
            (!has_interiors && wants_interiors, &["/associationsProperties"], "this mode makes no interiors"),
            (
                is_entered && frame.entry_position_from.is_empty(),
                &["/entryPosition"],
                "previousMapName makes the way in; entryPositionFrom would keep both",
            ),
            (maps < 2, &["/chainMainPaths"], "there is only one map"),
            (frame.entry_position.is_empty(), &["/entryPositionFrom"], "it needs entryPosition"),
            (
                has_gates,
                &["/generatedMainPathIndexes", "/generatedMainPathIndexesBorder"],
                "the road runs through a gate instead",
            ),
            (!is_mirrored, &["/previousMainPath"], "it needs previousMapName, or mainPathSize and no other entrance"),
            (paths.previous_main_path.is_empty(), &["/previousMapSize"], "it needs previousMainPath"),
            (is_in_order && !has_interiors, &["/placeElementsCloserToBorders"], "placeElementsOrder is inOrder"),
            (terrain.bands.is_empty(), &of_land, "it needs terrain.bands"),
            (town.square == 0, &["/town/paving", "/town/centerpiece", "/town/aroundSquare"], "it needs town.square"),
        ]);
        for (key, _) in settings.ground_spots.iter().filter(|(_, spot)| !spot.is_element) {
            let pointer = |member| pointer_to(&pointer_to("/groundSpots", key), member);
            unmet.extend(
                ["placeRandomPath", "variableTilesPercentage"].map(|member| (pointer(member), "it needs isElement")),
            );
        }
    }
    let is_asked = |pointer: &str| {
        let (key, rest) = pointer[1..].find('/').map_or((&pointer[1..], ""), |end| pointer[1..].split_at(end));
        written.get(key).and_then(|value| value.pointer(rest)).is_some_and(asks)
    };
    unmet.retain(|(pointer, _)| is_asked(pointer));

    let of_interiors = written.get("associationsProperties").and_then(Value::as_object).filter(|_| has_interiors);
    for (key, value) in of_interiors.into_iter().flatten() {
        unmet.extend(not_for_interiors(key, value).map(|reason| (pointer_to("/associationsProperties", key), reason)));
    }
    let warning = |(pointer, reason)| Warning::new(Code::IgnoredKey, format!("ignored, because {reason}")).at(pointer);
    unmet.into_iter().map(warning).collect()
}

/// Whether `value` is more than a way to say no or nothing.
fn asks(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Bool(true) => true,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !["", "0", "false"].contains(&text.as_str()),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => members.values().any(asks),
    }
}
