//! What the user says of the samples, and whether they have all that it names.

use crate::conventions::Words;
use crate::error::{Code, Error, Result, nearest};
use crate::format::{Layer, LayerContent, Map, Object};

pub(super) struct Guidance<'a> {
    pub words: &'a Words,
    pub ignored_layers: &'a [String],
}

impl Guidance<'_> {
    pub fn check(&self, maps: &[&Map]) -> Result<()> {
        let (words, mut layers) = (self.words, Vec::new());
        maps.iter().for_each(|map| add_layers(&map.layers, &mut layers));
        let names = |test: fn(&Layer) -> bool| -> Vec<&str> {
            layers.iter().filter(|own| test(own)).map(|own| own.name.as_str()).collect()
        };
        let (all, drawn) = (names(|_| true), names(|own| !matches!(own.content, LayerContent::Objects(_))));
        for name in words.solid_layers.iter().chain(self.ignored_layers) {
            require(Code::UnknownLayer, "a layer", name, &all)?;
        }
        for name in &words.above_layers {
            require(Code::UnknownLayer, "a tile layer or group", name, &drawn)?;
        }
        if let Some(name) = &words.solid_property {
            let tiles = maps.iter().flat_map(|map| &map.tilesets).flat_map(|used| used.tileset.tiles.values());
            let flags = tiles.flat_map(|tile| &tile.properties).filter(|own| own.value.as_bool().is_some());
            require(
                Code::BadValue,
                "a tile with the bool property",
                name,
                &flags.map(|own| own.name.as_str()).collect::<Vec<_>>(),
            )?;
        }
        let objects =
            layers.iter().flat_map(|own| if let LayerContent::Objects(all) = &own.content { &all[..] } else { &[] });
        let objects: Vec<&Object> = objects.collect();
        for word in &words.doors {
            let only_it = Words { doors: vec![word.clone()], ..Words::default() };
            if !objects.iter().any(|own| only_it.is_door(own)) {
                let texts =
                    objects.iter().flat_map(|own| [own.class.as_str(), &own.name]).filter(|own| !own.is_empty());
                require(Code::BadValue, "an object whose class or name contains", word, &texts.collect::<Vec<_>>())?;
            }
        }
        Ok(())
    }
}

fn require(code: Code, what: &str, name: &str, known: &[&str]) -> Result<()> {
    if known.contains(&name) {
        return Ok(());
    }
    let hint =
        nearest(name, known.iter().copied()).map_or(String::new(), |other| format!("the nearest name is \"{other}\""));
    Err(Error::invalid(code, format!("no map has {what} \"{name}\"")).with_hint(hint))
}

fn add_layers<'a>(layers: &'a [Layer], all: &mut Vec<&'a Layer>) {
    for layer in layers {
        all.push(layer);
        if let LayerContent::Group(children) = &layer.content {
            add_layers(children, all);
        }
    }
}
