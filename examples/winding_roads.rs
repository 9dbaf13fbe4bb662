//! Replaces one stage: the island's roads wind like footpaths instead of running straight.
//!
//! `cargo run --example winding_roads -- generated`

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use tilewright::extend::{PathConnector, RoadRequest};
use tilewright::grid::{Cell, Mask};
use tilewright::{Config, Generator, Options, Result};

struct Winding;

impl PathConnector for Winding {
    fn connect(&self, request: &RoadRequest<'_>) -> Result<Mask> {
        let (mut roads, mut random) = (request.roads().clone(), request.random());
        // Patches of rough ground, four cells across, for the roads to bend around.
        let roughness: Vec<u32> = (0..64 * 64).map(|_| 1 + random.below(4).pow(3) as u32).collect();
        let cost =
            |cell: Cell| 4 * request.extra_cost(cell) + roughness[(cell.y / 4 % 64 * 64 + cell.x / 4 % 64) as usize];
        for stop in request.stops() {
            let (mut came_from, mut open) = (HashMap::new(), BinaryHeap::from([(Reverse(0), stop)]));
            while let Some((Reverse(so_far), mut cell)) = open.pop() {
                if roads.contains(cell) {
                    while cell != stop {
                        cell = came_from[&cell];
                        roads.insert(cell);
                    }
                    break;
                }
                for next in cell.neighbours().into_iter().filter(|&next| request.is_open(next)) {
                    came_from.entry(next).or_insert_with(|| {
                        open.push((Reverse(so_far + cost(next)), next));
                        cell
                    });
                }
            }
        }
        Ok(roads)
    }
}

fn main() -> Result<()> {
    let generator = Generator::new().path_connector(Winding);
    let bundle = generator.generate_with(&Config::preset("island").with("seed", 7), &Options::new().preview(true))?;
    bundle.write_to(std::env::args().nth(1).as_deref().unwrap_or("generated"))
}
