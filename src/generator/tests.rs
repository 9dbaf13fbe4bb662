//! What only shows between the layouts and the composer.

use serde_json::{Value, json};

use super::group::{Group, Member};
use super::parts::Parts;
use super::proof::Prover;
use super::wiring::Wiring;
use super::{dungeon, outdoors, overworld};
use crate::assets::{Files, Memory};
use crate::compose::Composer;
use crate::config::{Config, LayoutKind, MapInformation, Resolved, Target, resolve};
use crate::control::Control;
use crate::conventions::MarkerKind;
use crate::grid::{Cell, Direction};
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::limits::Limits;
use crate::pack::{Interiors, PackCache};
use crate::random::Seed;
use crate::retry::Retry;
use crate::scene::{Footing, Port, PortId};
use crate::stages::Standard;

fn with_layout(keys: Value, test: &mut dyn FnMut(&dyn LayoutRecipe, Composer<'_>)) {
    let (limits, packs, parts) = (&Limits::default(), PackCache::new(1 << 28), &Parts::default());
    let files = Files { assets: &Memory::new(), limits };
    let config: Resolved = resolve(&Config::from_json(keys.to_string()).unwrap(), files, false).unwrap();
    let pack = packs.pack(&config, files, &Control::default()).unwrap();
    let interiors = Interiors::load(&config, &pack, files, &packs, &Control::default()).unwrap();
    let mut wiring = Wiring { parts, limits, retry: &Retry::default(), warnings: Vec::new() };
    let composer =
        Composer { stage: &Standard, target: Target::Tiled, seed: None, limits, control: &Control::default() };
    match config.settings.layout {
        LayoutKind::Dungeon => test(&dungeon::wire(&mut wiring, &config, &pack).unwrap(), composer),
        LayoutKind::Outdoors => test(&outdoors::wire(&mut wiring, &config, &pack).unwrap(), composer),
        _ => {
            let outside = overworld::wire(&mut wiring, &config, &pack).unwrap();
            test(&overworld::with_interiors(&mut wiring, outside, &interiors).unwrap(), composer);
        }
    }
}

#[test]
fn what_a_scene_says_is_solid_is_what_its_map_blocks() {
    let caverns = serde_json::from_str(include_str!("../../golden/caverns/config.json")).unwrap();
    let presets =
        ["village", "wilds", "town", "island", "dungeon", "caves", "maze"].map(|preset| json!({"preset": preset}));
    for keys in presets.into_iter().chain([caverns]) {
        with_layout(keys.clone(), &mut |layout, composer| {
            for seed in (0..3).map(Seed) {
                for scene in layout
                    .lay_out(&MapOrder { name: "map", title: None, seed, gates: &[], linked: None })
                    .unwrap()
                    .scenes
                {
                    let solid = Footing::of(&scene).solid;
                    assert!(*composer.compose(scene, Vec::new()).unwrap().map.blocked() == solid, "{keys}");
                }
            }
        });
    }
}

#[test]
fn maps_of_different_layouts_and_art_are_linked_and_proven_as_one_job() {
    with_layout(json!({"preset": "town", "dryRun": true}), &mut |town, composer| {
        with_layout(json!({"preset": "dungeon"}), &mut |dungeon, _| {
            // A dungeon has no port to the outside of its own, so this makes one beside its spawn.
            let cellar = |order: &MapOrder<'_>| {
                let mut set = dungeon.lay_out(order)?;
                let spawn =
                    set.scenes[0].markers(&[]).into_iter().find(|mark| matches!(mark.kind, MarkerKind::Spawn { .. }));
                let spawn: Cell = spawn.unwrap().area.origin();
                set.scenes[0].add_port(Port::new("hatch", spawn.offset(0, -2).into(), Some((spawn, Direction::Down))));
                Ok(set)
            };
            let maps = ["town", "cellar"].map(|name| MapInformation { map_name: name.to_owned(), map_title: None });
            let members = [town, &cellar].into_iter().zip(&maps);
            let members =
                members.map(|(layout, map)| Member { layout, map, gates: Vec::new(), seed: Seed(1) }).collect();
            let group = Group {
                members,
                links: vec![[PortId::new("town", "inn-0"), PortId::new("cellar", "hatch")]],
                is_world: false,
            };
            let prover = Prover { composer, checks: &[], tries: Some(1), retry: &Retry::default() };
            let maps = prover.prove_all(&[group]).unwrap().remove(0).maps;
            let ways: Vec<Vec<&str>> =
                maps.iter().map(|map| map.links().iter().map(|link| &*link.to).collect()).collect();
            assert_eq!(ways, [vec!["cellar"], vec!["town", "cellar-floor-2"], vec!["cellar"]]);
        });
    });
}
