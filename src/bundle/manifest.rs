//! `manifest.json`: what a game needs to know before it loads a map.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Bundle;
use super::window::{EndlessEntry, Window};
use crate::config::GraphSettings;
use crate::error::Warning;
use crate::gather::Gather;
use crate::map::TileMap;
use crate::output::Checksum;

/// What a job has made.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Manifest<'a> {
    /// The seed, as text because it may have 64 bits. Absent from a player's view of a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// Goes up whenever a release gives an old config and seed a different map.
    revision: u32,
    /// Present if any part of the job had to be laid out anew: 1, and 1 more for each time.
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<u64>,
    /// Present if the first map was generated into a base map. Its maps may then be of other seeds.
    #[serde(rename = "hasBase", skip_serializing_if = "Option::is_none")]
    has_base: Option<bool>,
    /// For an endless world.
    #[serde(skip_serializing_if = "Option::is_none")]
    endless: Option<EndlessEntry>,
    /// Play starts on the first.
    maps: Vec<MapEntry<'a>>,
    /// Those of a world, the config's first; or the stairs of a dungeon from a graph.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<LinkEntry<'a>>,
    /// For a dungeon from a graph: that of the first map, as `dungeon.graph` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<serde_json::Map<String, serde_json::Value>>"))]
    graph: Option<&'a GraphSettings>,
    /// The names of all files, this one included.
    files: Vec<&'a str>,
    /// For each other file, its length and its CRC-32, both in hexadecimal, with a dash between them.
    /// The first release wrote none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, String>"))]
    checksums: BTreeMap<&'a str, &'a Checksum>,
    /// What was skipped or guessed.
    warnings: &'a [Warning],
    /// On a board, the state of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'a serde_json::Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MapEntry<'a> {
    /// Its name. Doors name it by its file without the extension, which differs only with `mapFileName`.
    name: &'a str,
    /// The name of its file.
    file: &'a str,
    /// In cells.
    width: i32,
    /// In cells.
    height: i32,
    /// The names of its layers, bottom to top.
    layers: Vec<&'a str>,
    /// The tilesets that it uses.
    tilesets: Vec<TilesetEntry<'a>>,
    /// If it starts a further dungeon from a graph: that graph.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<serde_json::Map<String, serde_json::Value>>"))]
    graph: Option<&'a GraphSettings>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LinkEntry<'a> {
    /// The text that its doors and arrivals have as their `link`.
    link: &'a str,
    /// One end, as `map:port`.
    from: String,
    /// The other.
    to: String,
    /// It leads only from `from` to `to`.
    #[serde(rename = "oneWay", skip_serializing_if = "Option::is_none")]
    one_way: Option<bool>,
    /// The lock that shuts it.
    #[serde(skip_serializing_if = "Option::is_none")]
    lock: Option<&'a str>,
}

/// Each link that has a name, once.
fn links(bundle: &Bundle) -> Vec<LinkEntry<'_>> {
    let of_world = bundle.world.iter().flat_map(|world| &world.links).map(|(link, own)| LinkEntry {
        link,
        from: own.from.clone(),
        to: own.to.clone(),
        one_way: own.one_way.then_some(true),
        lock: own.lock.as_deref(),
    });
    let (mut first_ends, mut entries) = (BTreeMap::new(), of_world.collect::<Vec<_>>());
    let listed: BTreeSet<&str> = entries.iter().map(|entry| entry.link).gather();
    let ends = bundle.maps.iter().flat_map(|map| map.links.iter().map(move |link| (map, link)));
    let ends = ends.filter(|(_, end)| end.name.as_deref().is_none_or(|name| !listed.contains(name)));
    for (link, place) in
        ends.filter_map(|(map, end)| Some((end.name.as_deref()?, format!("{}:{}", map.name, end.port))))
    {
        match first_ends.remove(link) {
            Some(from) => entries.push(LinkEntry { link, from, to: place, one_way: None, lock: None }),
            None => _ = first_ends.insert(link, place),
        }
    }
    entries
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TilesetEntry<'a> {
    /// The name that Phaser's `addTilesetImage` takes.
    name: &'a str,
    /// The name of its picture's file.
    image: &'a str,
}

impl<'a> Manifest<'a> {
    pub(super) fn of(bundle: &'a Bundle, checksums: BTreeMap<&'a str, &'a Checksum>) -> Self {
        let entry = |(TileMap { name, document: map, graph, .. }, file): (&'a TileMap, &'a str)| MapEntry {
            name,
            file,
            width: map.size.width,
            height: map.size.height,
            layers: map.layers.iter().map(|layer| layer.name.as_str()).collect(),
            tilesets: (map.tilesets.iter().map(|used| &used.tileset))
                .filter_map(|tileset| {
                    Some(TilesetEntry { name: &tileset.name, image: &tileset.image.as_ref()?.source })
                })
                .collect(),
            graph: graph.as_ref(),
        };
        let mut maps: Vec<MapEntry<'_>> = bundle.maps.iter().zip(bundle.file_names()).map(entry).collect();
        Self {
            seed: bundle.seed.map(|seed| seed.to_string()),
            revision: crate::REVISION,
            tries: Some(bundle.tries).filter(|&tries| tries > 1),
            has_base: bundle.maps[0].form.as_ref().map(|_| true),
            endless: bundle.window.as_ref().map(Window::entry),
            graph: maps.first_mut().and_then(|first| first.graph.take()),
            maps,
            links: links(bundle),
            files: bundle.file_names().collect(),
            checksums,
            warnings: &bundle.warnings,
            game: bundle.game.as_ref(),
        }
    }
}
