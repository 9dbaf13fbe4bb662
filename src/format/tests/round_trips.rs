//! Reading after writing changes nothing, and no input makes a reader panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::format::*;
use crate::grid::{Cell, Rect, Size};

fn parsed(file: &[u8]) -> serde_json::Value {
    serde_json::from_slice(file).unwrap()
}

#[test]
fn nothing_that_tiled_keeps_is_lost() {
    let map = read(sample("everything.tmx")).unwrap();
    assert_eq!(read(written(&map, write_tmx)).unwrap(), map);

    // Compared as plain JSON, so that a key which the reader skips is missed too. Compressors differ.
    let (mut ours, mut original) = (parsed(&written(&map, write_json)), parsed(sample("everything.tmj")));
    assert_eq!(read(ours.to_string()).unwrap(), map);
    for file in [&mut ours, &mut original] {
        file["layers"][1]["layers"][0]["data"].take();
    }
    assert_eq!(ours, original);
}

#[test]
fn long_layers_are_written_exactly_whether_dense_or_sparse() {
    let size = Size::new(301, 200);
    let gid = |index: usize| match index {
        0..300 => index as u32 * 997,
        30_000..31_000 => u32::MAX - 0x1000_0000,
        _ => u32::from(index.is_multiple_of(20_011)) * 16_383,
    };
    let expected: Vec<u32> = (0..size.area()).map(gid).collect();
    let all: Vec<Gid> = expected.iter().copied().map(Gid).collect();
    for cells in [Cells::dense(size, all.clone()), Cells::compact(size, all)] {
        let map = Map { size, layers: vec![Layer::of_tiles("a", cells)], ..Map::default() };
        assert_eq!(parsed(&written(&map, write_json))["layers"][0]["data"], json!(expected));
    }
}

#[test]
fn a_failing_destination_fails_the_writing() {
    let map = read(sample("everything.tmx")).unwrap();
    assert_eq!(write_json(&map, &mut &mut [0; 100][..]).unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn text_that_xml_cannot_hold_is_refused_and_not_changed() {
    let map = Map { properties: Properties::default().with("bell", "\u{7}"), ..read(tmx_map("")).unwrap() };
    assert_eq!(write_tmx(&map, &mut Vec::new()).unwrap_err().kind(), io::ErrorKind::InvalidData);
    assert_eq!(read(written(&map, write_json)).unwrap().properties, map.properties);
}

#[test]
fn a_world_lists_its_maps_with_their_places() {
    let mut file = Vec::new();
    write_world(&[("a \"b\".json".to_owned(), Rect::new(-32, 0, 64, 96))], &mut file).unwrap();
    let maps = json!([{"fileName": "a \"b\".json", "x": -32, "y": 0, "width": 64, "height": 96}]);
    assert_eq!(parsed(&file), json!({"type": "world", "onlyShowAdjacentMaps": false, "maps": maps}));
}

fn text() -> impl Strategy<Value = String> {
    vec(select(&['a', 'é', '🌲', ' ', '"', '\'', '\\', '<', '>', '&', ']', '\n', '\r', '\t', '7'][..]), 0..6)
        .prop_map(String::from_iter)
}

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![(-20_000..20_000).prop_map(f64::from), -1e4..1e4, prop::num::f64::NORMAL]
}

fn properties() -> impl Strategy<Value = Properties> {
    let plain = prop_oneof![
        text().prop_map(Value::String),
        any::<i64>().prop_map(Value::Int),
        number().prop_map(Value::Float),
        any::<bool>().prop_map(Value::Bool),
    ];
    let nested = plain.prop_recursive(2, 6, 3, |inner| {
        let class = |members: Vec<Value>| {
            Value::Class(
                members
                    .into_iter()
                    .zip(["a", "b", "c"])
                    .fold(Properties::default(), |all, (value, name)| all.with(name, value)),
            )
        };
        let item = |value| Property { name: String::new(), value, custom_type: None };
        prop_oneof![vec(inner.clone(), 0..3).prop_map(class), vec(inner.prop_map(item), 0..3).prop_map(Value::List)]
    });
    let value = prop_oneof![nested, text().prop_map(Value::File), any::<u32>().prop_map(Value::Object)];
    let property = (text(), value, prop::option::of(text()));
    vec(property.prop_map(|(name, value, custom_type)| Property { name, value, custom_type }), 0..3)
        .prop_map(Properties)
}

fn gid() -> impl Strategy<Value = Gid> {
    (1..20_000_u32, 0..8_u32).prop_map(|(number, flips)| Gid(number | (flips << 29)))
}

fn object() -> impl Strategy<Value = Object> {
    let shape = prop_oneof![
        select(vec![Shape::Rectangle, Shape::Ellipse, Shape::Capsule, Shape::Point]),
        vec((number(), number()), 0..3).prop_map(Shape::Polygon),
        gid().prop_map(Shape::Tile),
        text().prop_map(|text| Shape::Text(text, Extras::default())),
    ];
    (0..99_u32, text(), text(), [number(), number(), number()], any::<bool>(), shape, properties()).prop_map(
        |(id, name, class, [x, width, rotation], visible, shape, properties)| Object {
            id,
            name,
            class,
            x,
            width,
            rotation,
            visible,
            shape,
            properties,
            ..Object::default()
        },
    )
}

fn cells(size: Size) -> impl Strategy<Value = Cells> {
    let cell = (0..size.width, 0..size.height).prop_map(|(x, y)| Cell::new(x, y));
    prop_oneof![
        vec(prop_oneof![Just(Gid::EMPTY), gid()], size.area()).prop_map(move |gids| Cells::dense(size, gids)),
        vec((cell, gid()), 0..4).prop_map(move |tiles| Cells::sparse(size, tiles)),
    ]
}

fn layer(size: Size) -> impl Strategy<Value = Layer> {
    let encoding = select(&[Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip, Encoding::Zstd][..]);
    let leaf = prop_oneof![
        (cells(size), encoding).prop_map(|(cells, encoding)| Layer { encoding, ..Layer::of_tiles("", cells) }),
        vec(object(), 0..3).prop_map(|objects| Layer::new("", LayerContent::Objects(objects))),
    ];
    let leaf = (leaf, text(), 0.0..1.0, any::<bool>(), (number(), number()), any::<Option<[u8; 4]>>(), properties());
    let leaf = leaf.prop_map(|(layer, name, opacity, visible, offset, tint, properties)| Layer {
        name,
        opacity,
        visible,
        offset,
        tint,
        properties,
        ..layer
    });
    leaf.prop_recursive(2, 4, 2, |inner| vec(inner, 0..3).prop_map(|all| Layer::new("", LayerContent::Group(all))))
}

/// The sample's tilesets and settings, with any layers and properties.
fn map() -> impl Strategy<Value = Map> {
    let base = Map { next_object_id: 100, ..read(sample("everything.tmx")).unwrap() };
    let content = (1..12, 1..6).prop_map(|(width, height)| Size::new(width, height));
    let content = content.prop_flat_map(|size| (Just(size), vec(layer(size), 0..4), properties()));
    content.prop_map(move |(size, layers, properties)| Map { size, layers, properties, ..base.clone() })
}

/// A sample's name, and the sample cut short or with some bytes changed, dropped or replaced by awkward text.
fn damaged_sample() -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    let names: Vec<&str> = DATA.files().filter_map(|file| file.path().to_str()).collect();
    let awkward = ["", "-", "0", "9999999", "2147483647", "1e308", "\"", "<", "[", "{", "&#0;", "null"];
    let insert = prop_oneof![select(awkward.to_vec()).prop_map(Vec::from), vec(any::<u8>(), 1)];
    let edits = vec((any::<Index>(), 0..3_usize, insert), 1..4);
    (select(names), edits, prop::option::weighted(0.2, any::<Index>())).prop_map(|(name, edits, cut)| {
        let mut bytes = sample(name).to_vec();
        for (at, removed, insert) in edits {
            let at = at.index(bytes.len() - removed);
            bytes.splice(at..at + removed, insert);
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        (name, bytes)
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn reading_after_writing_is_the_identity(map in map()) {
        prop_assert_eq!(&read(written(&map, write_json)).unwrap(), &map);
        prop_assert_eq!(&read(written(&map, write_tmx)).unwrap(), &map);
    }

    #[test]
    fn the_tiled_crate_reads_our_tmx_to_the_same_cells(
        cells in cells(Size::new(7, 5)),
        name in text(),
        encoding in select(&[Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip][..]),
    ) {
        let tileset = r#"<tileset firstgid="1" name="a" tilewidth="6" tileheight="4"><image source="a.png" width="1200" height="400"/></tileset>"#;
        let layers = vec![Layer { encoding, ..Layer::of_tiles(&name, cells.clone()) }];
        let file = written(&Map { size: cells.size(), layers, ..read(tmx_map(tileset)).unwrap() }, write_tmx);
        let open = move |_: &std::path::Path| io::Result::Ok(io::Cursor::new(file.clone()));
        let theirs = tiled::Loader::with_reader(open).load_tmx_map("map.tmx").unwrap();
        let layer = theirs.get_layer(0).unwrap();
        prop_assert_eq!(&layer.name, &name);
        for cell in cells.size().rect().cells() {
            let gid = layer.as_tile_layer().unwrap().get_tile(cell.x, cell.y).map_or(0, |tile| {
                [tile.flip_h, tile.flip_v, tile.flip_d].into_iter().fold(0, |flips, flip| flips << 1 | u32::from(flip)) << 29 | (tile.id() + 1)
            });
            prop_assert_eq!(Gid(gid), cells.get(cell));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_file_is_read_or_named_and_never_panics((name, bytes) in damaged_sample()) {
        let limits = Limits { image_pixels: 1 << 14, ..Limits::default() };
        let (assets, map) = match name.rsplit('.').next() {
            Some("tmx" | "tmj") => (samples().with(name, bytes), name),
            Some("tsx" | "tsj") => (samples().with("external.tsx", bytes), "everything.tmj"),
            Some("tx") => (samples().with(name, bytes), "everything.tmj"),
            _ => (samples().with("sheet.png", bytes), "infinite.tmx"),
        };
        if let Err(error) = crate::render(&assets, map, 64, &limits) {
            prop_assert!(error.file().is_some(), "{}", error);
        }
    }
}
