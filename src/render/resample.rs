//! Changes a picture's size by averaging areas, one row at a time, in whole numbers.

use crate::format::Image;
use crate::grid::Size;

/// Takes the rows of a picture from the top, and keeps only the picture of the new size.
pub(super) struct Resampler {
    from: Size,
    to: Size,
    rows_taken: u64,
    /// The last row taken, at the new width.
    row: Vec<[u64; 4]>,
    /// The row of the new picture that is being gathered.
    sums: Vec<[u64; 4]>,
    pixels: Vec<[u8; 4]>,
}

impl Resampler {
    /// Neither size may be empty.
    pub fn new(from: Size, to: Size) -> Self {
        let row = vec![[0; 4]; to.width as usize];
        Self { from, to, rows_taken: 0, sums: row.clone(), row, pixels: Vec::with_capacity(to.area()) }
    }

    /// Takes the next row, whose alpha must be premultiplied.
    pub fn push(&mut self, row: &[[u8; 4]]) {
        if self.from == self.to {
            return self.pixels.extend_from_slice(row);
        }
        self.narrow(row);
        // Measured in units that divide both heights, an old row is `to` long and a new row `from`.
        let (from, to, whole) = (self.from.height as u64, self.to.height as u64, self.from.area() as u64);
        let (mut at, end) = (self.rows_taken * to, (self.rows_taken + 1) * to);
        self.rows_taken += 1;
        while at < end {
            let share = (from - at % from).min(end - at);
            self.sums.iter_mut().zip(&self.row).for_each(|(sum, pixel)| add(sum, *pixel, share));
            at += share;
            if at % from == 0 {
                let mean = |sum: &mut [u64; 4]| std::mem::take(sum).map(|total| ((total + whole / 2) / whole) as u8);
                self.pixels.extend(self.sums.iter_mut().map(mean));
            }
        }
    }

    fn narrow(&mut self, row: &[[u8; 4]]) {
        let (from, to) = (self.from.width as u64, self.to.width as u64);
        let (mut source, mut left) = (0, to);
        for sum in &mut self.row {
            *sum = [0; 4];
            let mut wanted = from;
            while wanted > 0 {
                let share = wanted.min(left);
                add(sum, row[source].map(u64::from), share);
                (wanted, left) = (wanted - share, left - share);
                if left == 0 {
                    (source, left) = (source + 1, to);
                }
            }
        }
    }

    pub fn finish(self) -> Image {
        Image { size: self.to, pixels: self.pixels }
    }
}

fn add(sum: &mut [u64; 4], pixel: [u64; 4], weight: u64) {
    sum.iter_mut().zip(pixel).for_each(|(total, channel)| *total += channel * weight);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_new_pixel_is_the_mean_of_the_area_that_it_covers() {
        let mut resampler = Resampler::new(Size::new(3, 2), Size::new(2, 1));
        resampler.push(&[[0; 4], [90; 4], [180; 4]]);
        resampler.push(&[[30; 4], [30; 4], [30; 4]]);
        assert_eq!(resampler.finish().pixels, [[30; 4], [90; 4]]);
    }
}
