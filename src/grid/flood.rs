//! What is joined to what, by steps in four directions.

use super::{Cell, Mask, Rect};

impl Mask {
    /// The members that can be walked to from any of `starts` without leaving the mask.
    pub fn flood(&self, starts: impl IntoIterator<Item = Cell>) -> Self {
        let mut unreached = self.clone();
        unreached.drain(starts, |_| ());
        self.clone() - &unreached
    }

    /// Removes the members joined to `starts`, and hands each removed horizontal run to `visit`.
    ///
    /// It takes time in proportion to what it removes, so many calls on one mask stay linear.
    pub(crate) fn drain(&mut self, starts: impl IntoIterator<Item = Cell>, mut visit: impl FnMut(Rect)) {
        let mut pending: Vec<Cell> = starts.into_iter().collect();
        while let Some(cell) = pending.pop() {
            if !self.contains(cell) {
                continue;
            }
            let left = self.previous_in_row(cell, false) + 1;
            let run = Rect::new(left, cell.y, self.next_in_row(cell, false) - left, 1);
            self.remove_run(run);
            visit(run);
            for y in [cell.y - 1, cell.y + 1].into_iter().filter(|y| (0..self.size().height).contains(y)) {
                let mut x = self.next_in_row(Cell::new(left, y), true);
                while x < run.right() {
                    pending.push(Cell::new(x, y));
                    x = self.next_in_row(Cell::new(x, y), false);
                    x = self.next_in_row(Cell::new(x, y), true);
                }
            }
        }
    }

    /// The separate regions, each as its horizontal runs, in the reading order of their first cells.
    pub(crate) fn regions(&self) -> Vec<Vec<Rect>> {
        let mut rest = self.clone();
        let region_from = |start: Rect| {
            let mut runs = Vec::new();
            rest.contains(start.origin()).then(|| rest.drain([start.origin()], |run| runs.push(run))).map(|()| runs)
        };
        self.runs().filter_map(region_from).collect()
    }

    /// The region with the most cells; of equals, the last.
    pub(crate) fn largest_region(&self) -> Self {
        let mut largest = Self::new(self.size());
        let runs = self.regions().into_iter().max_by_key(|runs| runs.iter().map(|run| run.width).sum::<i32>());
        runs.into_iter().flatten().for_each(|run| largest.insert_rect(run));
        largest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_turns_corners_but_crosses_no_diagonal() {
        let mask = Mask::parse("#.#.. #.#.# ###.# ...#.");
        assert_eq!(mask.flood([Cell::new(0, 0)]), Mask::parse("#.#.. #.#.. ###.. ....."));
        assert_eq!(mask.regions().len(), 3);
        assert_eq!(mask.largest_region().count(), 7);
    }
}
