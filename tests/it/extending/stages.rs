//! Each stage can be replaced, and every layout that has a use for it then calls the replacement.

use serde_json::json;
use tilewright::extend::*;
use tilewright::grid::{Cell, Mask, Size};
use tilewright::map::MarkerKind;
use tilewright::{Generator, Result};

use super::run;
use crate::overworld::{hamlet, interiors};
use crate::reading::made;

struct Own;

impl MapGridBuilder for Own {
    fn size(&self, request: &SizeRequest<'_>) -> Result<Size> {
        let to_chunks = |side: i32| (side + 15) / 16 * 16;
        Standard.size(request).map(|size| Size::new(to_chunks(size.width), to_chunks(size.height)))
    }
}

impl PositionFinder for Own {
    fn places(&self, request: &PlaceRequest<'_>) -> Places {
        Box::new(Standard.places(request).filter(|cell| cell.x % 4 == 0))
    }
}

impl PathConnector for Own {
    fn connect(&self, request: &RoadRequest<'_>) -> Result<Mask> {
        Ok(request.roads().clone())
    }
}

impl SpotGenerator for Own {
    fn outline(&self, request: &SpotRequest<'_>) -> Mask {
        Mask::of_rect(request.size(), request.size().rect().grown(-2))
    }
}

impl WallsGenerator for Own {
    fn floor(&self, walkable: &Mask, kind: WallKind) -> Mask {
        let mut wider = walkable.clone();
        walkable.cells().filter(|cell| cell.x > 8).for_each(|cell| wider.insert(Cell::new(cell.x - 1, cell.y)));
        Standard.floor(&wider, kind)
    }
}

impl MapLayersComposer for Own {
    fn compose(&self, stack: &mut LayerStack<'_>) -> Result<()> {
        Standard.compose(stack)?;
        stack.names().iter().try_for_each(|name| stack.rename(name, &format!("my-{name}")))
    }
}

#[test]
fn sizes_of_towns_interiors_and_dungeons() {
    for keys in [hamlet(interiors()), json!({"preset": "dungeon", "seed": 1})] {
        let bundle = run(&Generator::new().map_grid_builder(Own), &keys).unwrap();
        assert!(
            bundle.maps().len() > 1 && bundle.maps().all(|map| map.size().width % 16 + map.size().height % 16 == 0)
        );
    }
}

#[test]
fn places_of_elements() {
    let bundle = run(&Generator::new().position_finder(Own), &hamlet(json!({}))).unwrap();
    let copies =
        bundle.map("hamlet").unwrap().markers().filter(|marker| matches!(marker.kind, MarkerKind::Element { .. }));
    assert_eq!(copies.map(|copy| copy.area.x % 4).collect::<Vec<_>>(), [0; 7]);
}

#[test]
fn roads_that_leave_a_door_out_give_no_map() {
    let error = run(&Generator::new().path_connector(Own), &hamlet(json!({}))).unwrap_err();
    assert!(error.code() == "unreachable-anchor" && error.hint().unwrap().contains("own PathConnector"), "{error}");
}

#[test]
fn outlines_of_spots() {
    let keys =
        hamlet(json!({"groundSpots": {"pit": {"tilesKey": "sand", "width": 9, "height": 7, "isElement": true}}}));
    let bundle = run(&Generator::new().spot_generator(Own), &keys).unwrap();
    assert_eq!(bundle.map("hamlet").unwrap().layer("ground-spot-pit-collisions-s0").unwrap().tiles().count(), 5 * 3);
}

#[test]
fn walls_of_dungeons() {
    let keys = json!({"preset": "caves", "seed": 1, "dungeon": {"locks": 0, "props": null}});
    let blocked = |bundle: tilewright::Bundle| bundle.map("caves").unwrap().blocked().count();
    assert!(blocked(run(&Generator::new().walls_generator(Own), &keys).unwrap()) < blocked(made(&keys)));
}

#[test]
fn layers_of_every_layout_under_other_names_still_pass_the_validators() {
    for (preset, target) in
        [("town", "tiled"), ("town", "reldens"), ("island", "tiled"), ("dungeon", "tiled"), ("word-board", "tiled")]
    {
        let keys = json!({"preset": preset, "seed": 1, "target": target});
        let (own, usual) = (run(&Generator::new().map_layers_composer(Own), &keys).unwrap(), made(&keys));
        for (own, usual) in own.maps().zip(usual.maps()) {
            assert!(own.layers().next().unwrap().name().starts_with("my-"));
            assert_eq!(own.blocked(), usual.blocked(), "{preset}");
        }
    }
}
