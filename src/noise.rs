//! Smooth seeded noise. It uses only `+`, `-`, `*` and `/`, which give the same bits on every platform.

use crate::grid::{Cell, Grid, Mask, Rect, Size};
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

/// Noise over the whole world: any part of it can be made alone. Its mean is 0 and its standard deviation 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise {
    seed: Seed,
    wavelength: i32,
    octaves: u32,
}

/// The standard deviation of one octave whose lattice points lie evenly between -0.5 and 0.5.
const DEVIATION: f32 = 0.2145;

impl Noise {
    pub fn new(seed: Seed, wavelength: i32, octaves: u32) -> Self {
        Self { seed, wavelength, octaves: octaves.max(1) }
    }

    /// The value that `share` of all values lie above.
    pub fn exceeded_by(share: f64) -> f32 {
        const LEVELS: [(f64, f64); 8] =
            [(0.0, 3.2), (0.005, 2.35), (0.02, 1.95), (0.05, 1.62), (0.1, 1.3), (0.2, 0.88), (0.35, 0.4), (0.5, 0.0)];
        if share > 0.5 {
            return -Self::exceeded_by(1.0 - share);
        }
        let after = LEVELS.iter().position(|level| level.0 >= share).unwrap_or(0).max(1);
        let ((from, high), (to, low)) = (LEVELS[after - 1], LEVELS[after]);
        if share <= 0.0 { f32::MAX } else { (high + (low - high) * (share - from) / (to - from)) as f32 }
    }

    pub fn at(self, cell: Cell) -> f32 {
        let of_octave = |octave: Octave| {
            let ((column, across), (row, down)) =
                (octave.split(cell.x, octave.shift.x), octave.split(cell.y, octave.shift.y));
            let [upper, lower] =
                [row, row + 1].map(|row| blend(octave.point(column, row), octave.point(column + 1, row), across));
            blend(upper, lower, down)
        };
        self.octaves().map(of_octave).fold(0.0, |sum, value| sum + value)
    }

    /// The values of `area`, each the same as [`Noise::at`] gives.
    pub fn over(self, area: Rect) -> Grid<f32> {
        let mut sweeps: Vec<Sweep> = self.octaves().map(|octave| Sweep::new(octave, area)).collect();
        let mut values = Vec::with_capacity(area.size().area());
        for y in area.y..area.bottom() {
            let start = values.len();
            // Two octaves to a pass, and none to write zeros.
            let rest = match sweeps.as_mut_slice() {
                [one, other, rest @ ..] => {
                    values.extend(one.row(0, y).zip(other.row(0, y)).map(|(one, other)| one + other));
                    rest
                }
                alone => {
                    alone.iter_mut().for_each(|one| values.extend(one.row(0, y)));
                    &mut []
                }
            };
            rest.iter_mut().for_each(|sweep| add(&mut values[start..], sweep.row(0, y)));
        }
        Grid::of_values(area.size(), values)
    }

    /// Those of `cells` whose value is above `level`, with their map's first cell at `origin`. Few cells cost little.
    pub fn above_among(self, level: f32, cells: Mask, origin: Cell) -> Mask {
        if cells.is_empty() {
            return cells;
        }
        let area = Rect::at(origin, cells.size());
        let mut sweeps: Vec<Sweep> = self.octaves().map(|octave| Sweep::new(octave, area)).collect();
        let fill = |first: Cell, values: &mut [f32]| {
            sweeps.iter_mut().for_each(|sweep| add(values, sweep.row(first.x as usize, origin.y + first.y)));
        };
        cells.filtered(fill, |value| value > level)
    }

    fn octaves(self) -> impl Iterator<Item = Octave> {
        let weights = (0..self.octaves).map(|octave| 1.0 / (1 << octave) as f32);
        let deviation = DEVIATION * weights.clone().map(|weight| weight * weight).sum::<f32>().sqrt();
        // Wavelengths that share no factor, on shifted lattices, keep the octaves' straight seams from adding up.
        let wavelengths = std::iter::successors(Some(self.wavelength.max(2)), |longer| Some((longer * 4 / 9).max(2)));
        (0..).zip(weights.zip(wavelengths)).map(move |(number, (weight, wavelength))| {
            let seed = self.seed.numbered(number);
            let shift = Cell::new((seed.0 % wavelength as u64) as i32, ((seed.0 >> 32) % wavelength as u64) as i32);
            Octave { seed, wavelength, shift, weight: weight / deviation }
        })
    }
}

#[derive(Clone, Copy)]
struct Octave {
    seed: Seed,
    wavelength: i32,
    shift: Cell,
    weight: f32,
}

impl Octave {
    /// The lattice line at or before `at`, and the eased share of the way to the next.
    fn split(self, at: i32, shift: i32) -> (i32, f32) {
        let share = (at + shift).rem_euclid(self.wavelength) as f32 / self.wavelength as f32;
        ((at + shift).div_euclid(self.wavelength), share * share * (3.0 - 2.0 * share))
    }

    fn point(self, column: i32, row: i32) -> f32 {
        (unit(self.seed.at(column, row)) - 0.5) * self.weight
    }
}

/// One octave on its way down an area.
struct Sweep {
    octave: Octave,
    /// For each column, its share of the way between two lattice lines.
    across: Vec<f32>,
    /// The lattice line at or before the first column, and how many columns lie before the next.
    first: (i32, usize),
    /// The row that was last asked for, and its share of the way between two lattice rows.
    down: (i32, f32),
    /// The lattice row above, with the values along it and along the next.
    row: i32,
    upper: Vec<f32>,
    lower: Vec<f32>,
}

impl Sweep {
    fn new(octave: Octave, area: Rect) -> Self {
        let (width, wavelength) = (area.width.max(0) as usize, octave.wavelength);
        let period: Vec<f32> =
            (area.x..area.right()).take(wavelength as usize).map(|x| octave.split(x, octave.shift.x).1).collect();
        let across = period.iter().copied().cycle().take(width).collect();
        let first = (
            octave.split(area.x, octave.shift.x).0,
            (wavelength - (area.x + octave.shift.x).rem_euclid(wavelength)) as usize,
        );
        let row = octave.split(area.y, octave.shift.y).0 - 2;
        Self { octave, across, first, down: (area.y - 1, 0.0), row, upper: vec![0.0; width], lower: vec![0.0; width] }
    }

    fn step_down(&mut self) {
        std::mem::swap(&mut self.upper, &mut self.lower);
        self.row += 1;
        let (octave, (mut column, mut length), mut start) = (self.octave, self.first, 0);
        let mut left = octave.point(column, self.row + 1);
        while start < self.lower.len() {
            let (right, span) = (octave.point(column + 1, self.row + 1), start..(start + length).min(self.lower.len()));
            let values = self.lower[span.clone()].iter_mut().zip(&self.across[span]);
            values.for_each(|(value, &across)| *value = blend(left, right, across));
            (start, column, length, left) = (start + length, column + 1, octave.wavelength as usize, right);
        }
    }

    /// The values of row `y`, from the area's `column` on. Rows may be skipped, but not gone back to.
    #[inline]
    fn row(&mut self, column: usize, y: i32) -> impl Iterator<Item = f32> {
        if y != self.down.0 {
            let (row, down) = self.octave.split(y, self.octave.shift.y);
            (self.down, self.row) = ((y, down), self.row.max(row - 2));
            (self.row..row).for_each(|_| self.step_down());
        }
        let (both, down) = (self.upper[column..].iter().zip(&self.lower[column..]), self.down.1);
        both.map(move |(&upper, &lower)| blend(upper, lower, down))
    }
}

fn add(values: &mut [f32], more: impl Iterator<Item = f32>) {
    values.iter_mut().zip(more).for_each(|(value, more)| *value += more);
}

fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A number from 0 up to 1, from the top of 64 random bits.
pub(crate) fn unit(bits: u64) -> f32 {
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// The cells where `field` is above `level`.
pub(crate) fn above(field: &Grid<f32>, level: f32) -> Mask {
    Mask::of_values(field.size(), field.values(), |value| value > level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_part_of_the_world_is_made_alone_and_has_the_shares_that_are_asked_for() {
        let noise = Noise::new(Seed(4), 12, 3);
        for area in [Rect::new(-170, -150, 300, 300), Rect::new(90_000_000, 7, 300, 300)] {
            let field = noise.over(area);
            assert!(area.cells().step_by(97).all(|cell| field[cell - area.origin()] == noise.at(cell)));
            let few = area.size().rect().cells().filter(|cell| cell.y % 40 < 3 && cell.x % 150 > 70);
            let few = Mask::of_cells(area.size(), few);
            assert_eq!(noise.above_among(0.2, few.clone(), area.origin()), above(&field, 0.2) & &few);
            for share in [0.06, 0.3, 0.8] {
                let above = field.values().iter().filter(|&&value| value > Noise::exceeded_by(share)).count();
                assert!((above as f64 / 90_000.0 - share).abs() < 0.035, "{above} for {share}");
            }
        }
    }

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
