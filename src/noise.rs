//! Smooth seeded noise. It uses only `+`, `-`, `*` and `/`, which give the same bits on every platform.

use crate::grid::{Cell, Grid, Size};
use crate::random::Seed;

/// Values from 0 to 1 with hills about `wavelength` cells apart, and `octaves - 1` ever finer ripples on them.
pub(crate) fn field(seed: Seed, size: Size, wavelength: i32, octaves: u32) -> Grid<f32> {
    let mut field = Grid::new(size, 0.0);
    let total = ((1u32 << octaves) - 1) as f32;
    for octave in 0..octaves {
        let weight = (1u32 << (octaves - 1 - octave)) as f32 / total;
        add_octave(&mut field, seed.numbered(octave.into()), (wavelength >> octave).max(1), weight);
    }
    field
}

fn add_octave(field: &mut Grid<f32>, seed: Seed, wavelength: i32, weight: f32) {
    let size = field.size();
    // Shifted lattices keep the octaves' straight seams from adding up.
    let shift = Cell::new((seed.at(-1, 0) % wavelength as u64) as i32, (seed.at(0, -1) % wavelength as u64) as i32);
    let eased: Vec<f32> =
        (0..wavelength).map(|step| step as f32 / wavelength as f32).map(|t| t * t * (3.0 - 2.0 * t)).collect();
    let lattice_row = |row: i32| -> Vec<f32> {
        let height = |column: i32| (seed.at(column, row) >> 40) as f32 / (1 << 24) as f32 * weight;
        let span = |column| {
            let (left, right) = (height(column), height(column + 1));
            eased.iter().map(move |t| left + (right - left) * t)
        };
        (0..).flat_map(span).skip(shift.x as usize).take(size.width as usize).collect()
    };
    let (mut upper, mut lower) = (lattice_row(0), lattice_row(1));
    for (y, values) in (shift.y..).zip(field.values_mut().chunks_mut(size.width.max(1) as usize)) {
        if y % wavelength == 0 && y > 0 {
            upper = std::mem::replace(&mut lower, lattice_row(y / wavelength + 1));
        }
        let t = eased[(y % wavelength) as usize];
        for (value, (upper, lower)) in values.iter_mut().zip(upper.iter().zip(&lower)) {
            *value += upper + (lower - upper) * t;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_in_range_and_changes_gently() {
        let size = Size::new(70, 50);
        let noise = field(Seed(1), size, 16, 2);
        assert!(noise.values().iter().all(|value| (0.0..=1.0).contains(value)));
        let steps =
            size.rect().grown(-1).cells().flat_map(|cell| cell.neighbours().map(|next| noise[cell] - noise[next]));
        assert!((0.02..0.13).contains(&steps.fold(0.0, f32::max)));
    }
}
