//! Which copy a layer belongs to, as far as its name tells.

use super::layer;

/// The roles that mark a layer as an element's even if its name has no number, the longest first.
const ROLES: [&str; 6] = ["collisions-over-player", layer::COLLISIONS, "over-player", "below-player", "path", "base"];
/// Layers of the map itself.
const RESERVED: [&str; 5] =
    [layer::GROUND, layer::GROUND_VARIATIONS, layer::BORDERS, layer::CHANGE_POINTS, layer::PATH];
const RESERVED_STARTS: [&str; 8] = [
    "spot-layer-",
    "return-to-main-map-",
    "main-path-links-",
    layer::PATH_BORDERS,
    layer::FRAME,
    layer::FRAME_WALLS,
    layer::MERGED,
    layer::DOOR_CELLS,
];

/// The parts of a name such as `tree2-collisions` or `lake-s0-borders`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Owner<'a> {
    /// `tree2`, `lake-s0`.
    pub id: &'a str,
    /// `tree`, `lake`.
    pub key: &'a str,
    pub index: u32,
    /// `collisions`, `borders`; `spot` for a spot's fill.
    pub role: &'a str,
    pub is_spot: bool,
}

impl<'a> Owner<'a> {
    /// The role of a spot's fill layer.
    pub const SPOT: &'static str = "spot";

    pub fn of(name: &'a str) -> Option<Self> {
        if RESERVED.contains(&name) || RESERVED_STARTS.iter().any(|start| name.starts_with(start)) {
            return None;
        }
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        // Each dash-separated part with the length of the name up to its end.
        let parts = name.split('-').scan(0, |start, part| {
            *start += part.len() + 1;
            Some((part, *start - 1))
        });
        if let Some((_, end)) = parts.clone().skip(1).find(|(part, _)| part.strip_prefix('s').is_some_and(is_number)) {
            let owner = Self::split(name, end);
            let role = if owner.role.is_empty() { Self::SPOT } else { owner.role };
            return Some(Self { key: owner.key.strip_suffix("-s")?, role, is_spot: true, ..owner });
        }
        let mut before_role = parts.filter(|&(_, end)| end < name.len());
        let numbered = before_role.clone().skip(1).find(|(part, _)| is_number(part));
        let numbered = numbered.or_else(|| before_role.find(|(part, _)| part.ends_with(|c: char| c.is_ascii_digit())));
        let by_role = || ROLES.iter().find_map(|role| name.strip_suffix(role)?.strip_suffix('-')).map(str::len);
        let end = numbered.map(|(_, end)| end).or_else(|| by_role().filter(|_| !ROLES.contains(&name)))?;
        Some(Self::split(name, end)).filter(|owner| !owner.key.is_empty())
    }

    fn split(name: &'a str, end: usize) -> Self {
        let (id, role) = (&name[..end], name.get(end + 1..).unwrap_or_default());
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let index = id[stem.len()..].parse().unwrap_or(0);
        Self { id, key: stem.trim_end_matches('-'), index, role, is_spot: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_split_into_copy_and_role() {
        for (name, expected) in [
            ("house-010-shadow", ("house-010", "house", 10, "shadow", false)),
            ("tree2-collisions", ("tree2", "tree", 2, "collisions", false)),
            ("apple-tree3-shadow", ("apple-tree3", "apple-tree", 3, "shadow", false)),
            ("old-well-collisions-over-player", ("old-well", "old-well", 0, "collisions-over-player", false)),
            ("cave-lvl-1-2-s3", ("cave-lvl-1-2-s3", "cave-lvl-1-2", 3, "spot", true)),
            ("lake-s0-borders", ("lake-s0", "lake", 0, "borders", true)),
        ] {
            let owner = Owner::of(name).unwrap();
            assert_eq!((owner.id, owner.key, owner.index, owner.role, owner.is_spot), expected);
        }
    }

    #[test]
    fn the_layers_of_the_map_itself_belong_to_no_copy() {
        let names = "ground path path-borders-collisions collisions-map-border merge-base door-cells-2 collisions \
                     collisions-over-player shadow return-to-main-map-change-points 7-base - é";
        assert_eq!(names.split_whitespace().filter_map(Owner::of).collect::<Vec<_>>(), []);
    }
}
