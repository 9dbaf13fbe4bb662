//! Which corridors meet at each node of a sketch.

use super::sketch::Corridor;

/// A corridor, and the node to which it leads.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    pub corridor: usize,
    pub to: usize,
}

pub(super) struct Graph {
    /// For each node, where its steps begin; and last, where all end.
    starts: Vec<usize>,
    steps: Vec<Step>,
}

impl Graph {
    pub fn new(nodes: usize, corridors: &[Corridor]) -> Self {
        let mut starts = vec![0; nodes + 1];
        corridors.iter().flat_map(|corridor| corridor.ends).for_each(|node| starts[node] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut steps = vec![Step::default(); 2 * corridors.len()];
        for (corridor, &Corridor { ends: [one, other], .. }) in corridors.iter().enumerate() {
            for (from, to) in [(one, other), (other, one)] {
                starts[from] -= 1;
                steps[starts[from]] = Step { corridor, to };
            }
        }
        Self { starts, steps }
    }

    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn steps(&self, from: usize) -> &[Step] {
        &self.steps[self.starts[from]..self.starts[from + 1]]
    }

    /// For each node, a node from which it is reached: `first` if it can be. Ways end at nodes that fail `leads_on`.
    pub fn pieces(&self, first: usize, leads_on: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut pieces, mut pending) = (vec![usize::MAX; self.nodes()], Vec::new());
        for first in std::iter::once(first).chain(0..self.nodes()) {
            pending.push(first);
            while let Some(node) = pending.pop() {
                if pieces[node] == usize::MAX {
                    pieces[node] = first;
                    pending.extend(self.steps(node).iter().filter(|_| leads_on(node)).map(|step| step.to));
                }
            }
        }
        pieces
    }
}
