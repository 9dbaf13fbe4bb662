//! Notices layers that seem to be named for a keyword which takes no effect.

use crate::conventions::layer::{CHANGE_POINTS, COLLISIONS, GAME_KEYWORDS, PATH, RETURN_POINT};
use crate::pack::flat::FlatLayer;

/// The keywords that the generator itself acts on, and so needs tiles for.
const OF_TILES: [&str; 3] = [COLLISIONS, CHANGE_POINTS, RETURN_POINT];

/// What to say of the layer, for each such keyword.
pub(super) fn idle_in(flat: &FlatLayer<'_>) -> Vec<String> {
    let has_tiles = flat.layer.cells().is_some();
    let of_keyword = |keyword: &str| {
        let group = || flat.groups.iter().find(|group| hints_at(&group.name, keyword));
        if !has_tiles {
            let is_meant = OF_TILES.contains(&keyword) && (hints_at(&flat.name, keyword) || group().is_some());
            is_meant.then(|| format!("holds objects, and \"{keyword}\" acts only on tiles; paint them on a tile layer"))
        } else if flat.name.contains(keyword) {
            None
        } else if hints_at(&flat.name, keyword) {
            Some(format!("does not count as \"{keyword}\"; spell the keyword exactly so"))
        } else {
            let group = &group()?.name;
            Some(format!("does not take \"{keyword}\" from its group \"{group}\"; put the keyword in its own name"))
        }
    };
    let misses_path = has_tiles && flat.name != PATH && flat.name.trim().eq_ignore_ascii_case(PATH);
    let of_path = misses_path.then(|| format!("does not count as \"{PATH}\"; spell the name exactly so"));
    GAME_KEYWORDS.into_iter().chain([RETURN_POINT]).filter_map(of_keyword).chain(of_path).collect()
}

/// Whether `name` has `keyword` but for letter case, separators and a plural, and does not deny it.
fn hints_at(name: &str, keyword: &str) -> bool {
    let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' ', '.'], "");
    let denies = |before: &str| ["no", "non", "not", "without"].iter().any(|word| before.ends_with(word));
    letters(name).split_once(letters(keyword).trim_end_matches('s')).is_some_and(|(before, _)| !denies(before))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_is_recognised_in_other_spellings() {
        for name in ["Collisions", "collision", "wall_COLLISION 2"] {
            assert!(hints_at(name, COLLISIONS), "{name}");
        }
        assert!(hints_at("ChangePoint", CHANGE_POINTS) && hints_at("Return point", RETURN_POINT));
        assert!(!hints_at("decor-no-collision", COLLISIONS) && !hints_at("base", COLLISIONS));
    }
}
