//! The names by which a game says what is solid, what lies above the player, and what is a door.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::format::{Layer, LayerContent, Map, Object, Tile};

/// What the names of solid layers contain, in lower case.
const FOR_SOLID: [&str; 6] = ["collision", "collide", "solid", "blocked", "blocking", "obstacle"];
const DENIALS: [&str; 3] = ["no", "non", "not"];
/// The tile properties that games take for solid, in lower case.
const SOLID_PROPERTIES: [&str; 5] = ["collides", "collide", "collision", "solid", "blocked"];
const FOR_ABOVE: [&str; 8] = ["above", "over", "overhead", "fringe", "roof", "roofs", "top", "foreground"];
const FOR_DOORS: [&str; 5] = ["door", "warp", "teleport", "portal", "entrance"];

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Words {
    /// The names of the tile layers, groups and object layers that are solid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub solid_layers: Vec<String>,
    /// A bool property that makes a tile solid on any layer, such as `collides`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solid_property: Option<String>,
    /// A tile with a collision shape is solid on any layer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solid_shapes: bool,
    /// The names of the tile layers and groups that are drawn above the player.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub above_layers: Vec<String>,
    /// An object is a door if its class or its name contains one of these, in any letter case.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64))]
    pub doors: Vec<String>,
}

impl Words {
    /// What `map` seems to mean.
    pub fn guessed(map: &Map) -> Self {
        let (mut words, mut pending) = (Self::default(), map.layers.iter().rev().collect::<Vec<&Layer>>());
        while let Some(layer) = pending.pop() {
            let parts = parts_of(&layer.name);
            let is_solid = |place: &usize| FOR_SOLID.iter().any(|word| parts[*place].contains(word));
            let is_denied = |place: usize| {
                DENIALS.iter().any(|no| parts[place].starts_with(no) || place > 0 && parts[place - 1] == *no)
            };
            if (0..parts.len()).filter(is_solid).any(|place| !is_denied(place)) {
                words.solid_layers.push(layer.name.clone());
            }
            match &layer.content {
                LayerContent::Objects(objects) => {
                    let is_used = |word: &&str| objects.iter().any(|object| says(object, word));
                    words.doors.extend(FOR_DOORS.into_iter().filter(is_used).map(str::to_owned));
                    continue;
                }
                LayerContent::Group(children) => pending.extend(children.iter().rev()),
                _ => {}
            }
            if parts.iter().any(|part| FOR_ABOVE.contains(&part.as_str())) {
                words.above_layers.push(layer.name.clone());
            }
        }
        if words.above_layers.is_empty() {
            // Games draw their characters where the object layer is.
            let later = map.leaves().skip_while(|own| own.cells().is_none()).skip_while(|own| own.cells().is_some());
            let later = later.filter(|own| own.cells().is_some() && !words.solid_layers.contains(&own.name));
            words.above_layers = later.map(|own| own.name.clone()).collect();
        }
        let tiles = || map.tilesets.iter().flat_map(|used| used.tileset.tiles.values());
        let flags = tiles().flat_map(|tile| &tile.properties).filter(|own| own.value.as_bool() == Some(true));
        let mut names = flags.map(|flag| &flag.name);
        words.solid_property = names.find(|name| SOLID_PROPERTIES.contains(&&*name.to_lowercase())).cloned();
        words.solid_shapes = tiles().any(|tile| !tile.shapes.is_empty());
        Self::default().with(&words)
    }

    /// With all that `other` says too.
    pub fn with(mut self, other: &Self) -> Self {
        let lists = [&mut self.solid_layers, &mut self.above_layers, &mut self.doors];
        for (own, more) in lists.into_iter().zip([&other.solid_layers, &other.above_layers, &other.doors]) {
            for name in more {
                if !own.contains(name) {
                    own.push(name.clone());
                }
            }
        }
        self.solid_property = other.solid_property.clone().or(self.solid_property);
        self.solid_shapes |= other.solid_shapes;
        self
    }

    pub fn is_solid_tile(&self, tile: &Tile) -> bool {
        let flag = self.solid_property.as_ref().and_then(|name| tile.properties.get(name));
        self.solid_shapes && !tile.shapes.is_empty() || flag.is_some_and(|flag| flag.as_bool() == Some(true))
    }

    pub fn is_door(&self, object: &Object) -> bool {
        let texts = [&object.class, &object.name].map(|text| text.to_lowercase());
        self.doors.iter().any(|word| !word.is_empty() && texts.iter().any(|text| text.contains(&word.to_lowercase())))
    }
}

/// Its words, in lower case. A capital after a small letter starts one.
fn parts_of(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        spaced.extend((letter.is_uppercase() && last.is_lowercase()).then_some(' ').into_iter().chain([letter]));
        last = letter;
    }
    let parts = spaced.split(|letter: char| !letter.is_alphabetic()).filter(|part| !part.is_empty());
    parts.map(str::to_lowercase).collect()
}

fn says(object: &Object, word: &str) -> bool {
    [&object.class, &object.name].into_iter().any(|text| parts_of(text).iter().any(|part| part == word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Cells;
    use crate::grid::Size;

    fn guessed(names: &[&str]) -> Words {
        let layer = |name: &&str| match *name {
            "objects" => Layer::new(*name, LayerContent::Objects(Vec::new())),
            _ => Layer::of_tiles(*name, Cells::empty(Size::default())),
        };
        Words::guessed(&Map { layers: names.iter().map(layer).collect(), ..Map::default() })
    }

    #[test]
    fn layers_are_told_by_their_words_or_their_place() {
        let words = guessed(&["Cover", "no collision", "NonSolid", "WallCollisions", "Over2", "abovePlayer"]);
        assert!(
            words.solid_layers == ["WallCollisions"] && words.above_layers == ["Over2", "abovePlayer"],
            "{words:?}"
        );
        assert_eq!(guessed(&["a", "b", "objects", "c", "Blocked"]).above_layers, ["c"]);
    }
}
