//! Cuts a graph into its blocks: the largest parts that no single room holds together.

/// The rooms at the ends of each link.
pub(super) type Ends = [[usize; 2]];

pub(super) fn tail(ends: &Ends, dart: usize) -> usize {
    ends[dart / 2][dart % 2]
}

/// For each of `rooms`, the darts of `links` that leave it.
pub(super) fn leaving(rooms: usize, ends: &Ends, links: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let mut leaving = vec![Vec::new(); rooms];
    links.flat_map(|link| [2 * link, 2 * link + 1]).for_each(|dart| leaving[tail(ends, dart)].push(dart));
    leaving
}

/// The darts of each block, one for each link. A block comes after the one that it hangs on, and its first dart leaves
/// the room that they share. The search starts at `root`.
pub(super) fn blocks(leaving: &[Vec<usize>], ends: &Ends, root: usize) -> Vec<Vec<usize>> {
    // The depth of each room in the search, from 1, and the least that a link from below it leads back to.
    let (mut depth, mut low) = (vec![0; leaving.len()], vec![0; leaving.len()]);
    let (mut blocks, mut open) = (Vec::new(), Vec::new());
    for first in std::iter::once(root).chain(0..leaving.len()) {
        if depth[first] > 0 {
            continue;
        }
        depth[first] = 1;
        let mut way = vec![(first, leaving[first].iter(), 0)];
        while let Some((room, darts, _)) = way.last_mut() {
            let room = *room;
            let Some(&dart) = darts.next() else {
                let start = way.pop().map_or(0, |(.., start)| start);
                let Some(&(parent, ..)) = way.last() else { break };
                low[parent] = low[parent].min(low[room]);
                if low[room] >= depth[parent] {
                    blocks.push(open.split_off(start));
                }
                continue;
            };
            let next = tail(ends, dart ^ 1);
            if depth[next] == 0 {
                (depth[next], low[next]) = (depth[room] + 1, depth[room] + 1);
                way.push((next, leaving[next].iter(), open.len()));
                open.push(dart);
            } else if depth[next] + 1 < depth[room] {
                low[room] = low[room].min(depth[next]);
                open.push(dart);
            }
        }
    }
    blocks.reverse();
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_rings_and_a_spur_are_three_blocks() {
        let ends = [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2], [4, 5]];
        let found = blocks(&leaving(6, &ends, 0..7), &ends, 0);
        let summary: Vec<_> = found.iter().map(|darts| (tail(&ends, darts[0]), darts.len())).collect();
        assert_eq!(summary, [(0, 3), (2, 3), (4, 1)]);
    }
}
