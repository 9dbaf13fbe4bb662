//! Adds a layout and a check: cottages around a lake, and a cellar behind the inn's door.
//!
//! `cargo run --example lake_village -- generated`

use serde_json::json;
use tilewright::extend::{Brief, Layout, SceneBuilder};
use tilewright::grid::{Cell, Direction, Mask, Rect, Size};
use tilewright::map::{MarkerKind, TileMap};
use tilewright::{Config, Error, Generator, Options, Result};

struct LakeVillage;

impl Layout for LakeVillage {
    fn lay_out(&self, brief: &mut Brief<'_>) -> Result<()> {
        let (name, size) = (brief.name(), brief.size().unwrap_or(Size::new(56, 48)));
        let radius = brief.settings()["lakeRadius"].as_i64().unwrap_or(7).clamp(2, 100) as i32;
        let (middle, start) = (size.rect().centre(), Cell::new(size.width / 2, size.height - 2));
        let mut lake = Mask::new(size);
        for cell in size.rect().cells() {
            if (cell.x - middle.x).pow(2) + 2 * (cell.y - middle.y).pow(2) < radius * radius {
                lake.insert(cell);
            }
        }

        let mut village = brief.scene(name, size)?;
        village.block("water", &lake)?;
        village.zone("lake", Rect::from(middle).grown(2))?;
        village.spawn(start, Direction::Up)?;
        scatter(brief, &mut village, "inn", 1)?;
        scatter(brief, &mut village, "cottage", 5)?;
        village.lay_roads(&[start])?;
        scatter(brief, &mut village, "oak", 24)?;
        brief.add(village)?;

        let (cellar_name, size) = (format!("{name}-cellar"), Size::new(20, 18));
        let mut cellar = brief.scene(&cellar_name, size)?;
        cellar.enclose("cave", &Mask::of_rect(size, Rect::new(4, 6, 12, 7)))?;
        cellar.port("way-out", Rect::new(9, 12, 2, 1), Cell::new(9, 10), Direction::Up)?;
        cellar.spawn(Cell::new(9, 10), Direction::Up)?;
        brief.add(cellar)?;
        brief.link((name, "inn-0"), (&cellar_name, "way-out"));
        Ok(())
    }
}

/// Places `copies` of `element` wherever they fit.
fn scatter(brief: &Brief<'_>, scene: &mut SceneBuilder<'_>, element: &str, mut copies: u32) -> Result<()> {
    let mut places: Vec<Cell> = scene.size().rect().cells().collect();
    brief.random(element).shuffle(&mut places);
    while copies > 0 {
        let full = || Error::custom("village-full", format!("there is no room for another {element}")).try_again();
        copies -= u32::from(scene.try_place(element, places.pop().ok_or_else(full)?)?);
    }
    Ok(())
}

/// Guests should find the inn soon after they arrive.
fn inn_is_near(map: &TileMap) -> Result<(), String> {
    let inn = map.links().iter().find(|link| link.port == "inn-0");
    let spawn = map.markers().find(|marker| matches!(marker.kind, MarkerKind::Spawn { .. }));
    match inn.zip(spawn).map(|(inn, spawn)| inn.door.origin().distance(spawn.area.origin())) {
        Some(cells @ 21..) => Err(format!("the inn is {cells} cells from the spawn")),
        _ => Ok(()),
    }
}

fn main() -> Result<()> {
    let keys = json!({
        "layout": "lake-village", "layoutSettings": {"lakeRadius": 9}, "mapName": "lakeside", "seed": 3,
        "tilesets": ["builtin:tilesets/outdoor.tsj", "builtin:tilesets/dungeon.tsj"],
        "terrain": {"ground": "grass", "path": "road"},
        "layerElementsFiles": {
            "inn": "builtin:town/inn.tmj", "cottage": "builtin:town/cottage.tmj", "oak": "builtin:town/oak.tmj",
        },
    });
    let generator = Generator::new().layout("lake-village", LakeVillage).check("inn-too-far", inn_is_near);
    let options = Options::new().preview(true).strict(true);
    let bundle = generator.generate_with(&Config::from_json(keys.to_string())?, &options)?;
    println!("{} maps, after {} tries", bundle.maps().len(), bundle.tries());
    bundle.write_to(std::env::args().nth(1).as_deref().unwrap_or("generated"))
}
