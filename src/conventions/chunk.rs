//! How the chunks of an endless world are named, and how a map says that it is one.

use crate::format::{Map, Properties};
use crate::grid::Cell;

/// The map properties that hold a chunk's column and row.
const COLUMN: &str = "chunkX";
const ROW: &str = "chunkY";
/// No chunk lies farther from the chunk 0, 0 than this. Twice the cells of the largest then still fit in 32 bits.
pub(crate) const FARTHEST: i32 = 2_000_000;

pub(crate) fn name(world: &str, chunk: Cell) -> String {
    format!("{world}_{}_{}", chunk.x, chunk.y)
}

/// The column and row with which `name` starts after that of its `world`, and the rest of it. Each chunk has one
/// spelling, so that no cache holds it twice. A number too large to hold is the largest that can be.
pub(crate) fn parse<'a>(world: &str, name: &'a str) -> Option<(Cell, &'a str)> {
    let number = |text: &'a str| {
        let text = text.strip_prefix('_')?;
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let rest = unsigned.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let spelling = &text[..text.len() - rest.len()];
        let is_plain = spelling == "0" || unsigned.starts_with(|letter| matches!(letter, '1'..='9'));
        is_plain.then(|| (spelling.parse().unwrap_or(i32::MAX), rest))
    };
    let (x, rest) = number(name.strip_prefix(world)?)?;
    number(rest).map(|(y, rest)| (Cell::new(x, y), rest))
}

/// Whether `name` is that of a chunk of any world.
pub(crate) fn is_name(name: &str) -> bool {
    let world = name.rsplitn(3, '_').nth(2);
    world.and_then(|world| parse(world, name)).is_some_and(|(_, rest)| rest.is_empty())
}

pub(crate) fn mark(properties: &mut Properties, chunk: Cell) {
    properties.push(COLUMN, i64::from(chunk.x));
    properties.push(ROW, i64::from(chunk.y));
}

/// The column and row of `map`, if it is a chunk.
pub(crate) fn of(map: &Map) -> Option<Cell> {
    let read = |name| map.properties.int(name).filter(|at| at.unsigned_abs() <= FARTHEST as u64).map(|at| at as i32);
    Some(Cell::new(read(COLUMN)?, read(ROW)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chunk_has_one_spelling() {
        assert_eq!(parse("a_b", "a_b_-3_0"), Some((Cell::new(-3, 0), "")));
        assert_eq!(parse("a", "a_10_-2-inn-n5"), Some((Cell::new(10, -2), "-inn-n5")));
        assert_eq!(parse("a", "a_1_99999999999"), Some((Cell::new(1, i32::MAX), "")));
        for name in ["a_1", "a_1_", "a_01_2", "a_-0_2", "a_+1_2", "a_--1_2", "a_x_2", "b_1_2", "a_1_00"] {
            assert_eq!(parse("a", name), None, "{name}");
        }
        assert!(is_name("a_b_-3_0") && !is_name("a_1_2-inn-n5"));
    }
}
