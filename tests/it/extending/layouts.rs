//! A layout of the user's own gives validated maps, or an error that says what is wrong with its scenes.

use serde_json::{Value, json};
use tilewright::extend::{Brief, Layout, SceneBuilder};
use tilewright::grid::{Cell, Direction, Mask, Rect, Size};
use tilewright::{Bundle, Generator, Result};

use super::run;
use crate::reading::{GameMap, with};

const SIZE: Size = Size::new(30, 24);
const START: Cell = Cell::new(4, 20);

struct Steps(fn(&mut Brief<'_>, &mut SceneBuilder<'_>) -> Result<()>);

impl Layout for Steps {
    fn lay_out(&self, brief: &mut Brief<'_>) -> Result<()> {
        let mut scene = brief.scene(brief.name(), brief.size().unwrap_or(SIZE))?;
        scene.spawn(START, Direction::Up)?;
        self.0(brief, &mut scene)?;
        brief.add(scene)
    }
}

fn lay_out(steps: Steps, keys: Value) -> Result<Bundle> {
    let base = json!({
        "layout": "own", "seed": 1, "mapName": "field", "tilesets": ["builtin:tilesets/outdoor.tsj"],
        "terrain": {"ground": "grass", "path": "road"}, "layerElementsFiles": {"inn": "builtin:town/inn.tmj"},
    });
    run(&Generator::new().layout("own", steps).tries(2), &with(base, keys))
}

#[test]
fn each_step_keeps_to_those_before_it() {
    let steps = Steps(|brief, scene| {
        scene.block("water", &Mask::of_rect(SIZE, Rect::new(10, 4, 3, 20)))?;
        scene.cover("sand", &Mask::of_rect(SIZE, Rect::new(26, 2, 2, 2)))?;
        for origin in [Cell::new(8, 8), Cell::new(2, 16), Cell::new(29, 0), Cell::new(i32::MAX, i32::MIN)] {
            assert!(!scene.try_place("inn", origin)?, "{origin}");
        }
        assert!(scene.try_place("inn", Cell::new(18, 8))?);
        scene.zone(brief.settings()["role"].as_str().unwrap(), Rect::new(1, 1, 2, 2))?;
        scene.lay_roads(&[START])
    });
    for target in ["tiled", "reldens"] {
        let bundle =
            lay_out(Steps(steps.0), json!({"layoutSettings": {"role": "camp"}, "target": target, "mapTitle": "Field"}))
                .unwrap();
        let map = bundle.map("field").unwrap();
        assert!(map.blocked().contains(Cell::new(11, 10)) && !map.blocked().contains(Cell::new(26, 2)));
        assert!(map.layer("path").unwrap().tiles().any(|(cell, _)| cell.x == 11 && cell.y < 4));
        assert_eq!((bundle.tries(), map.title()), (1, Some("Field")));
        assert!(target == "reldens" || GameMap::first(&bundle).all("spot").any(|zone| zone.name == "camp"));
    }
}

#[test]
fn its_maps_are_validated() {
    let cut_off = Steps(|_, scene| {
        scene.try_place("inn", Cell::new(18, 8))?;
        scene.block("water", &Mask::of_rect(SIZE, Rect::new(10, 0, 3, 24)))
    });
    let error = lay_out(cut_off, json!({})).unwrap_err();
    assert!(error.code() == "unplayable" && error.message().starts_with("none of 2 tries"), "{error}");
}

#[test]
fn a_scene_that_cannot_be_a_map_is_refused_with_the_reason() {
    let cases = [
        (Steps(|_, scene| scene.spawn(START, Direction::Up)), "has two spawns"),
        (Steps(|_, scene| scene.zone("far", Rect::new(i32::MAX, 0, i32::MAX, 1))), "does not lie on its 30x24 cells"),
        (Steps(|_, scene| scene.try_place("in", START).map(drop)), "the nearest name is \"inn\""),
        (Steps(|_, scene| scene.block("water", &Mask::of_rect(SIZE, START.into()))), "set the terrain first"),
        (Steps(|_, scene| scene.block("water", &Mask::new(Size::new(3, 3)))), "is given a mask of 3x3"),
        (Steps(|_, scene| scene.port("gate", START.into(), START, Direction::Up)), "on its own arrival"),
        (
            Steps(|_, scene| {
                scene.lay_roads(&[START]).and_then(|()| scene.try_place("inn", Cell::new(18, 8)).map(drop))
            }),
            "after its roads",
        ),
        (Steps(|_, scene| scene.cover("lava", &Mask::new(SIZE))), "lava"),
        (Steps(|_, scene| scene.enclose("sand", &!Mask::new(SIZE))), "no room for walls"),
        (Steps(|_, scene| scene.lay_roads(&[START]).and_then(|()| scene.lay_roads(&[]))), "gets roads twice"),
        (Steps(|brief, _| brief.scene("flat", Size::new(3, -1)).map(drop)), "cannot have the size"),
        (Steps(|brief, _| brief.scene("../up", SIZE).map(drop)), "../up"),
        (Steps(|brief, _| brief.add(brief.scene("field", SIZE)?)), "has no spawn"),
        (
            Steps(|brief, _| {
                brief.link(("field", "gate"), ("field", "well"));
                Ok(())
            }),
            "there is no port field:gate",
        ),
    ];
    for (steps, reason) in cases {
        let error = lay_out(steps, json!({})).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_layout_is_chosen_by_name_and_comes_before_a_built_in_one() {
    let error = lay_out(Steps(|_, _| Ok(())), json!({"layout": "onw"})).unwrap_err();
    assert!(error.hint().unwrap().ends_with("this program adds \"own\""), "{error}");
    let generator = Generator::new().layout("overworld", Steps(|_, _| Ok(())));
    let bundle = run(&generator, &json!({"preset": "town", "seed": 1, "mainPathSize": 2})).unwrap();
    assert_eq!(bundle.maps().map(|map| map.size()).collect::<Vec<_>>(), [SIZE]);
    assert_eq!(bundle.warnings()[0].pointer.as_deref(), Some("/mainPathSize"));
}

#[test]
fn a_later_cover_leads_over_water() {
    let steps = Steps(|_, scene| {
        scene.block("water", &Mask::of_rect(SIZE, Rect::new(10, 0, 3, 24)))?;
        scene.cover("bridge", &Mask::of_rect(SIZE, Rect::new(7, 20, 9, 1)))?;
        assert!(scene.try_place("inn", Cell::new(18, 8))? && scene.size_of("inn")? == Size::new(8, 8));
        scene.lay_roads(&[START])
    });
    let bundle = lay_out(steps, json!({})).unwrap();
    let blocked = bundle.map("field").unwrap().blocked();
    assert!(!blocked.contains(Cell::new(11, 20)) && blocked.contains(Cell::new(11, 19)));
}

#[test]
fn a_scene_that_no_link_leads_to_is_refused() {
    struct Apart;
    impl Layout for Apart {
        fn lay_out(&self, brief: &mut Brief<'_>) -> Result<()> {
            [brief.name(), "attic"].into_iter().try_for_each(|name| {
                let mut scene = brief.scene(name, SIZE)?;
                scene.spawn(START, Direction::Up).and_then(|()| brief.add(scene))
            })
        }
    }
    let error =
        run(&Generator::new().layout("apart", Apart), &json!({"preset": "town", "layout": "apart"})).unwrap_err();
    assert_eq!(error.message(), "no links lead from \"town\" to the scene \"attic\"");
}
