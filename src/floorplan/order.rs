//! The ties of one axis in an order in which they can be met one by one.

use super::skeleton::{Tie, TieKind};

/// Every tie into a line comes before all that leave it, and those that leave one line stand together.
pub(super) struct Ordered(Vec<Tie>);

impl Ordered {
    /// `ties` have no circle.
    pub fn new(lines: usize, ties: &[Tie]) -> Self {
        const NONE: usize = usize::MAX;
        // For each line, the ties into it that are not listed yet, and the last that leaves it.
        let (mut of_line, mut earlier) = (vec![(0, NONE); lines], Vec::with_capacity(ties.len()));
        for (number, tie) in ties.iter().enumerate() {
            of_line[tie.to].0 += 1;
            earlier.push(std::mem::replace(&mut of_line[tie.from].1, number));
        }
        let mut ready: Vec<usize> = (0..lines).filter(|&line| of_line[line].0 == 0).collect();
        let mut ordered = Vec::with_capacity(ties.len());
        while let Some(line) = ready.pop() {
            let mut number = of_line[line].1;
            while let Some(&tie) = ties.get(number) {
                ordered.push(tie);
                of_line[tie.to].0 -= 1;
                if of_line[tie.to].0 == 0 {
                    ready.push(tie.to);
                }
                number = earlier[number];
            }
        }
        debug_assert_eq!(ordered.len(), ties.len());
        Self(ordered)
    }

    /// Moves lines on, no farther than need be, until every tie is met.
    pub fn push(&self, places: &mut [i32]) {
        self.0.iter().for_each(|tie| places[tie.to] = places[tie.to].max(places[tie.from] + tie.gap));
    }

    /// Lets each line that starts a room or a stretch follow its other end, as far as the ties allow.
    pub fn pull(&self, places: &mut [i32]) {
        for ties in self.0.chunk_by(|one, other| one.from == other.from).rev() {
            if ties.iter().any(|tie| matches!(tie.kind, TieKind::Room(_) | TieKind::Stretch(_))) {
                places[ties[0].from] = ties.iter().fold(i32::MAX, |place, tie| place.min(places[tie.to] - tie.gap));
            }
        }
    }
}
