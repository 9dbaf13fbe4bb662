//! Which rooms Reldens' importer must be given, so that it keeps every arrival.
//!
//! It follows doors depth first and stores a room's arrivals as it leaves the room, dropping those from rooms that it has
//! not met yet. So it must meet the start of a one-way link before it is done with the end.

use std::collections::BTreeMap;

use crate::conventions::reldens::CHANGE_POINT;
use crate::gather::Gather;
use crate::map::TileMap;

/// One run of the importer. Rooms are positions among the maps.
pub(super) struct Import {
    /// The rooms that no door leads it to first.
    pub listed: Vec<usize>,
    /// The doors whose arrival it drops, each as the room that it leaves and the one that it enters.
    pub lost: Vec<(usize, usize)>,
}

impl Import {
    /// The run that loses the least: from `starts` if that loses nothing, else from another room that leads to all.
    pub fn best(maps: &[TileMap], starts: &[usize]) -> Self {
        let rooms: BTreeMap<&str, usize> = maps.iter().map(TileMap::name).zip(0..).gather();
        let doors_of = |map: &TileMap| {
            let properties = map.document.layers.iter().flat_map(|layer| &layer.properties.0);
            properties.filter_map(|own| rooms.get(own.name.strip_prefix(CHANGE_POINT)?).copied()).collect()
        };
        Self::best_by(&maps.iter().map(doors_of).collect::<Vec<_>>(), starts)
    }

    fn best_by(doors: &[Vec<usize>], starts: &[usize]) -> Self {
        let mut best = Self::run(doors, starts.iter().copied());
        // Beginning where a one-way link starts saves at least that link.
        for first in (0..doors.len()).filter(|&room| doors[room].iter().any(|&next| !doors[next].contains(&room))) {
            if best.lost.is_empty() {
                break;
            }
            let other = Self::run(doors, [first].into_iter().chain(starts.iter().copied()));
            // The file lists its rooms by name, so only one that leads to all others is sure to come first.
            if other.listed == [first] && other.lost.len() < best.lost.len() {
                best = other;
            }
        }
        best
    }

    fn run(doors: &[Vec<usize>], roots: impl Iterator<Item = usize>) -> Self {
        let (mut is_met, mut is_done) = (vec![false; doors.len()], vec![false; doors.len()]);
        let mut import = Self { listed: Vec::new(), lost: Vec::new() };
        for root in roots {
            let mut path = vec![(None, std::slice::from_ref(&root).iter())];
            import.listed.extend((!is_met[root]).then_some(root));
            while let Some((room, onward)) = path.last_mut() {
                if let Some(&next) = onward.find(|&&next| !is_met[next]) {
                    is_met[next] = true;
                    import.lost.extend(doors[next].iter().filter(|&&to| is_done[to]).map(|&to| (next, to)));
                    path.push((Some(next), doors[next].iter()));
                } else {
                    room.iter().for_each(|&room| is_done[room] = true);
                    path.pop();
                }
            }
        }
        // A wide door is named once for each of its cells.
        import.lost.sort_unstable();
        import.lost.dedup();
        import
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(doors: &[&[usize]]) -> (Vec<usize>, Vec<(usize, usize)>) {
        let import = Import::best_by(&doors.iter().map(|own| own.to_vec()).collect::<Vec<_>>(), &[0]);
        (import.listed, import.lost)
    }

    #[test]
    fn the_import_begins_elsewhere_only_to_save_an_arrival() {
        assert_eq!(best(&[&[2, 1], &[0], &[0, 1]]), (vec![0], vec![]));
        assert_eq!(best(&[&[1, 2], &[0], &[0, 1, 1]]), (vec![2], vec![]));
    }

    #[test]
    fn an_arrival_that_no_beginning_saves_is_named() {
        assert_eq!(best(&[&[1, 2, 3, 4], &[0], &[0, 1], &[0], &[0, 3, 3]]), (vec![2], vec![(4, 3)]));
    }
}
