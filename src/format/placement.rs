//! Where Tiled draws a tile: on a layer, and as an object.

use super::{Map, Object, Shape, Tileset, flipped};
use crate::grid::{Cell, Rect, Size};

/// No position lies further from 0, so that sums of a few cannot overflow.
const FAR: f64 = (1 << 28) as f64;

impl Tileset {
    /// The room that a tile of `own` pixels takes on a layer whose cells have `cell` pixels.
    pub fn room_on_layer(&self, own: Size, cell: Size) -> Size {
        if self.is_drawn_at_grid_size() { cell } else { own }
    }

    pub fn is_drawn_at_grid_size(&self) -> bool {
        self.extras.text("tilerendersize") == Some("grid")
    }

    pub fn keeps_aspect(&self) -> bool {
        self.extras.text("fillmode") == Some("preserve-aspect-fit")
    }

    /// The factors, across and down, by which a picture is stretched into a room of this width and height.
    pub fn stretch(&self, picture: Size, (width, height): (f64, f64)) -> (f64, f64) {
        let (across, down) = (width / f64::from(picture.width.max(1)), height / f64::from(picture.height.max(1)));
        if self.keeps_aspect() { (across.min(down), across.min(down)) } else { (across, down) }
    }

    /// The pixels that a flipped picture covers in `room`, from the room's bottom left.
    pub fn place(&self, picture: Size, room: Size, flips: u32) -> Rect {
        let (across, down) = self.stretch(picture, (room.width.into(), room.height.into()));
        let whole = |pixels: i32, factor: f64| (f64::from(pixels) * factor + 0.5).floor().clamp(-FAR, FAR) as i32;
        let drawn = Size::new(whole(picture.width, across).max(1), whole(picture.height, down).max(1));
        let (drawn, room) = (flipped(drawn, flips), flipped(room, flips));
        let x = whole(self.tile_offset.0, across) + (room.width - drawn.width) / 2;
        let bottom = whole(self.tile_offset.1, down) - (room.height - drawn.height) / 2;
        Rect::at(Cell::new(x, bottom - drawn.height), drawn)
    }

    /// The point of a tile object that its position gives, in shares of its width and height from its top left.
    pub fn object_anchor(&self) -> (f64, f64) {
        match self.extras.text("objectalignment").unwrap_or_default() {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => Object::USUAL_ANCHOR,
        }
    }
}

/// An upright rectangle, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PixelBox {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl PixelBox {
    /// Its sides may cross, if they have nothing in common.
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// The cells of `cell` pixels that it reaches into. A line between two cells is in neither.
    pub fn cells(self, cell: Size) -> Rect {
        /// A hair's breadth of a cell is rounding, and no overhang.
        const SLACK: f64 = 1e-6;
        let span = |from: f64, to: f64, side: i32| {
            let in_cells = |pixels: f64| (pixels / f64::from(side.max(1))).clamp(-1e6, 1e6);
            let first = (in_cells(from) + SLACK).floor() as i32;
            (first, ((in_cells(to) - SLACK).ceil() as i32).saturating_sub(first).max(0))
        };
        let ((x, width), (y, height)) =
            (span(self.left, self.right, cell.width), span(self.top, self.bottom, cell.height));
        Rect::new(x, y, width, height)
    }
}

impl Object {
    /// The bottom left, from which a tile object hangs unless its tileset says otherwise.
    pub const USUAL_ANCHOR: (f64, f64) = (0.0, 1.0);

    /// A tile object that states no size has that of its picture.
    pub fn size_or(&self, picture: Size) -> (f64, f64) {
        let side = |stated: f64, own: i32| if stated > 0.0 { stated } else { own.into() };
        (side(self.width, picture.width), side(self.height, picture.height))
    }

    /// Where a point comes to lie that is `x` and `y` pixels from the object's position before it is turned.
    pub fn turned(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let (sine, cosine) = sine_and_cosine(self.rotation);
        (self.x + x * cosine - y * sine, self.y + x * sine + y * cosine)
    }

    /// The rectangle around it. If it is a tile, `anchor` is that of its tileset.
    pub fn bounds(&self, anchor: (f64, f64)) -> PixelBox {
        let (across, down) = if matches!(self.shape, Shape::Tile(_)) { anchor } else { (0.0, 0.0) };
        let (left, top) = (-across * self.width, -down * self.height);
        let (right, bottom) = (left + self.width, top + self.height);
        let corners = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => &points[..],
            _ => &[(left, top), (right, top), (left, bottom), (right, bottom)],
        };
        let (x, y) = self.turned(corners[0]);
        corners.iter().map(|&corner| self.turned(corner)).fold(
            PixelBox { left: x, top: y, right: x, bottom: y },
            |PixelBox { left, top, right, bottom }, (x, y)| PixelBox {
                left: left.min(x),
                top: top.min(y),
                right: right.max(x),
                bottom: bottom.max(y),
            },
        )
    }
}

impl Map {
    /// The tileset of a tile object, and the tile's id there.
    pub fn tile_of(&self, object: &Object) -> Option<(&Tileset, u32)> {
        let Shape::Tile(gid) = object.shape else { return None };
        self.locate(gid).map(|(owner, id)| (&*self.tilesets[owner].tileset, id))
    }

    /// The rectangle around one of its objects.
    pub fn bounds_of(&self, object: &Object) -> PixelBox {
        object.bounds(self.tile_of(object).map_or(Object::USUAL_ANCHOR, |(tileset, _)| tileset.object_anchor()))
    }

    /// The directions, across and down, in which the tiles of a layer are drawn.
    pub fn render_steps(&self) -> (i32, i32) {
        let order = self.extras.text("renderorder").unwrap_or_default();
        (if order.starts_with("left") { -1 } else { 1 }, if order.ends_with("up") { -1 } else { 1 })
    }
}

/// By their series, since the platform's functions differ in the last digits. Quarter turns are exact.
fn sine_and_cosine(degrees: f64) -> (f64, f64) {
    let degrees = degrees.rem_euclid(360.0);
    let angle = (degrees % 90.0).to_radians();
    let series = |first: f64, power: u32| {
        let next = |&(term, power): &(f64, u32)| {
            Some((-term * angle * angle / f64::from((power + 1) * (power + 2)), power + 2))
        };
        std::iter::successors(Some((first, power)), next).take(12).map(|(term, _)| term).sum::<f64>()
    };
    (0..(degrees / 90.0) as u32).fold((series(angle, 1), series(1.0, 0)), |(sine, cosine), _| (cosine, -sine))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agree_with_the_platform_and_quarter_turns_are_exact() {
        for degrees in (-720..720).step_by(7).map(f64::from) {
            let (own, theirs) = (sine_and_cosine(degrees), degrees.to_radians().sin_cos());
            assert!((own.0 - theirs.0).abs() + (own.1 - theirs.1).abs() < 1e-12, "{degrees}");
        }
        assert_eq!([0.0, 90.0, 180.0, -90.0].map(sine_and_cosine), [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)]);
    }
}
