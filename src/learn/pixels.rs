//! Compares and combines small pictures, whose colours are premultiplied by their alpha.

use std::collections::BTreeMap;

use crate::format::Image;
use crate::grid::{Cell, Direction, Rect, Size};
use crate::order_by::OrderBy;

pub(super) type Pixel = [u8; 4];

pub(super) const CLEAR: Pixel = [0; 4];
/// A palette keeps no more colours, which is all of a pixel-art terrain and enough of a painted one.
const MOST_COLOURS: usize = 40;

/// The sum of the differences in all four channels.
pub(super) fn distance(one: Pixel, other: Pixel) -> u32 {
    one.into_iter().zip(other).map(|(own, theirs)| u32::from(own.abs_diff(theirs))).sum()
}

pub(super) fn mean(pixels: impl IntoIterator<Item = Pixel>) -> Pixel {
    let (mut sums, mut count) = ([0_u64; 4], 0);
    for pixel in pixels {
        sums.iter_mut().zip(pixel).for_each(|(sum, own)| *sum += u64::from(own));
        count += 1;
    }
    sums.map(|sum| (sum / count.max(1)) as u8)
}

pub(super) fn brightness([red, green, blue, _]: Pixel) -> u32 {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
}

/// `part` of `whole`, and 0 of nothing.
pub(super) fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// The share of `items` that pass `test`.
pub(super) fn share_of<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (passed, all) =
        items.into_iter().fold((0, 0), |(passed, all), item| (passed + usize::from(test(item)), all + 1));
    share(passed, all)
}

/// What `items` have most often; of equals, the last in order.
pub(super) fn most_common<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0_usize) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}

pub(super) fn pixel(picture: &Image, at: Cell) -> Pixel {
    picture.pixels[picture.size.index(at)]
}

pub(super) fn within(picture: &Image, area: Rect) -> impl Iterator<Item = Pixel> + '_ {
    area.cells().map(|at| pixel(picture, at))
}

pub(super) fn drawn(size: Size, colour: impl Fn(Cell) -> Pixel) -> Image {
    Image { size, pixels: size.rect().cells().map(colour).collect() }
}

/// The row or column that lies `depth` pixels inside `side`.
pub(super) fn line(Size { width, height }: Size, side: Direction, depth: i32) -> Rect {
    let (across, down) = (depth.min(width - 1), depth.min(height - 1));
    match side {
        Direction::Up => Rect::new(0, down, width, 1),
        Direction::Down => Rect::new(0, height - 1 - down, width, 1),
        Direction::Left => Rect::new(across, 0, 1, height),
        Direction::Right => Rect::new(width - 1 - across, 0, 1, height),
    }
}

/// In the order of a tile's corners, each with a `fraction`th of the sides.
pub(super) fn corner_patches(size: Size, fraction: i32) -> [Rect; 4] {
    let patch = Size::new((size.width / fraction).max(1), (size.height / fraction).max(1));
    let (right, bottom) = (size.width - patch.width, size.height - patch.height);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Rect::at(Cell::new(x, y), patch))
}

/// How unlike the outermost pixels of two pictures are, if each side is blurred into so many `stretches`.
pub(super) fn border_distance(one: &Image, other: &Image, stretches: usize) -> u32 {
    let (mut sum, mut count) = (0, 0);
    for side in Direction::ALL {
        let cells: Vec<Cell> = line(one.size, side, 0).cells().collect();
        for stretch in cells.chunks(cells.len().div_ceil(stretches)) {
            let [own, theirs] = [one, other].map(|picture| mean(stretch.iter().map(|&at| pixel(picture, at))));
            (sum, count) = (sum + distance(own, theirs), count + 1);
        }
    }
    sum / count
}

/// Lays `picture` over `canvas` with its top left at `origin`.
pub(super) fn lay_on(canvas: &mut Image, picture: &Image, origin: Cell) {
    for at in Rect::at(origin, picture.size).intersection(canvas.size.rect()).cells() {
        let (top, index) = (pixel(picture, at - origin), canvas.size.index(at));
        let showing = |under: u8| (u32::from(under) * u32::from(u8::MAX - top[3]) / 255) as u8;
        let under = canvas.pixels[index];
        canvas.pixels[index] = [0, 1, 2, 3].map(|channel| top[channel].saturating_add(showing(under[channel])));
    }
}

/// The commonest colours of something.
#[derive(Clone, Debug, Default)]
pub(super) struct Palette(Vec<Pixel>);

impl Palette {
    pub fn of<'a>(pictures: impl IntoIterator<Item = &'a Image>) -> Self {
        // Colours that are nearly the same count as one, so that noise does not crowd out the rest.
        let mut counts: BTreeMap<Pixel, (usize, Pixel)> = BTreeMap::new();
        for &own in pictures.into_iter().flat_map(|picture| &picture.pixels) {
            counts.entry(own.map(|channel| channel >> 3)).or_insert((0, own)).0 += 1;
        }
        let mut colours: Vec<(usize, Pixel)> = counts.into_values().collect();
        colours.order_by(|&(count, _)| usize::MAX - count);
        Self(colours.into_iter().take(MOST_COLOURS).map(|(_, colour)| colour).collect())
    }

    /// To the nearest of them.
    pub fn distance(&self, pixel: Pixel) -> u32 {
        self.0.iter().map(|&own| distance(own, pixel)).min().unwrap_or(4 * 255)
    }

    pub fn mean_distance(&self, picture: &Image) -> u32 {
        picture.pixels.iter().map(|&own| self.distance(own)).sum::<u32>() / picture.pixels.len().max(1) as u32
    }
}
