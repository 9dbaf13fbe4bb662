//! The maps that doors join, in the order in which a player gets to them, and the dungeons that they make up.

use std::collections::BTreeSet;

use super::links::Atlas;
use super::survey::Survey;

/// For each map, the positions of those that a door joins it to, in either direction.
pub(super) fn neighbours(surveys: &[Survey<'_>], atlas: &Atlas<'_>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); surveys.len()];
    for (position, survey) in surveys.iter().enumerate() {
        for target in survey.doors().filter_map(|(target, _)| atlas.position(target)) {
            neighbours[position].push(target);
            neighbours[target].push(position);
        }
    }
    neighbours
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// The position of the map.
    pub map: usize,
    /// Equal for the maps on the way to the same goals, and for those that lie beside that way.
    pub dungeon: usize,
}

/// Every map that is joined to `start`, which comes first.
pub(super) fn tour(surveys: &[Survey<'_>], neighbours: &[Vec<usize>], start: usize) -> Vec<Stop> {
    // Each map with the place in this list of the one from which it is entered.
    let (mut entered, mut seen) = (vec![(start, 0)], BTreeSet::from([start]));
    let mut place = 0;
    while let Some(&(map, _)) = entered.get(place) {
        entered.extend(neighbours[map].iter().filter(|&&next| seen.insert(next)).map(|&next| (next, place)));
        place += 1;
    }
    let mut goals_ahead: Vec<usize> = entered.iter().map(|&(map, _)| surveys[map].has_goal().into()).collect();
    for (place, &(_, before)) in entered.iter().enumerate().skip(1).rev() {
        goals_ahead[before] += goals_ahead[place];
    }
    let mut stops = vec![Stop { map: start, dungeon: 0 }];
    for (place, &(map, before)) in entered.iter().enumerate().skip(1) {
        let goes_on = [0, goals_ahead[before]].contains(&goals_ahead[place]);
        stops.push(Stop { map, dungeon: if goes_on { stops[before].dungeon } else { place } });
    }
    stops
}
