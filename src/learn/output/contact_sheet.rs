//! One picture of all that was found and all that was left out, with names.

use font8x8::{BASIC_FONTS, UnicodeFonts};

use super::super::looks::Looks;
use super::super::notes::Notes;
use super::super::pixels::{Pixel, drawn, lay_on, pixel};
use super::super::terrain::FoundSet;
use super::super::things::{Sort, Stamp};
use crate::format::{Image, WangKind, WangTile};
use crate::grid::{Cell, Rect, Size};
use crate::placing::candidates::rim;

const WIDTH: i32 = 1280;
const GAP: i32 = 10;
const LETTER: i32 = 8;
/// Small art is enlarged until a cell has about so many pixels, and nothing is shown larger than the second.
const CELL: i32 = 24;
const LARGEST: i32 = 400;
/// A section shows no more, so that the picture stays one that can be opened.
const MOST_SHOWN: usize = 300;
const PAPER: Pixel = [118, 126, 138, 255];
const INK: Pixel = [255; 4];
const SOLID: Pixel = [255, 60, 60, 255];
const DOOR: Pixel = [255, 230, 0, 255];
/// The corners of a patch that has every shape of a terrain.
const PATCH: [&str; 7] = [".......", "..###..", ".#####.", ".#####.", ".#####.", "..###..", "......."];
/// And the cells of a line that has every bend.
const RING: [&str; 3] = ["####", "#..#", "####"];

type Item = (Image, String);

/// `ground` is a tile to show terrains on.
pub(in super::super) fn contact_sheet(
    sets: &[&FoundSet],
    stamps: &[Stamp],
    notes: &Notes,
    (looks, ground): (&Looks<'_>, &Image),
) -> Image {
    let terrains = sets.iter().flat_map(|set| {
        (1..).zip(&set.colours).filter_map(|(colour, own)| Some((terrain(set, colour, looks, ground)?, own.0.clone())))
    });
    let mut sections = vec![("Terrains".to_owned(), terrains.collect::<Vec<Item>>())];
    for (sort, title) in [
        (Sort::Building, "Buildings (red: solid, yellow: door)"),
        (Sort::Tree, "Trees"),
        (Sort::Prop, "Props"),
        (Sort::Decor, "Decor"),
        (Sort::Gate, "Gate"),
        (Sort::Span, "Bridges and docks, which are not placed"),
    ] {
        let item = |stamp: &Stamp| (marked(stamp, looks.cell()), format!("{} x{}", stamp.name, stamp.copies.len()));
        sections.push((title.to_owned(), stamps.iter().filter(|own| own.sort == sort).map(item).collect()));
    }
    sections.push((
        "Left out (column,row; report.md says why)".to_owned(),
        notes.left_out.iter().filter_map(|own| own.picture.clone()).collect(),
    ));

    let zoom = (CELL + looks.cell().width / 2) / looks.cell().width;
    let (mut placed, mut y): (Vec<(Cell, Image)>, i32) = (Vec::new(), GAP);
    for (title, items) in sections.into_iter().filter(|own| !own.1.is_empty()) {
        let title = if items.len() > MOST_SHOWN { format!("{title}: {MOST_SHOWN} of {}", items.len()) } else { title };
        placed.push((Cell::new(GAP, y), scaled(&text(&title), 2)));
        let (mut x, mut bottom) = (WIDTH, y + 2 * LETTER);
        for (picture, caption) in items.iter().take(MOST_SHOWN) {
            let (picture, caption) = (scaled(picture, zoom.max(1)), text(caption));
            let width = picture.size.width.max(caption.size.width);
            if x + width > WIDTH - GAP {
                (x, y) = (GAP, bottom + GAP);
            }
            bottom = bottom.max(y + LETTER + 2 + picture.size.height);
            placed.extend([(Cell::new(x, y), caption), (Cell::new(x, y + LETTER + 2), picture)]);
            x += width + GAP;
        }
        y = bottom + 2 * GAP;
    }
    let mut sheet = drawn(Size::new(WIDTH, y), |_| PAPER);
    placed.iter().for_each(|(origin, picture)| lay_on(&mut sheet, picture, *origin));
    sheet
}

/// A patch of the `colour` of `set`, or a ring if that is a line; none if a tile for it is missing.
fn terrain(set: &FoundSet, colour: u8, looks: &Looks<'_>, ground: &Image) -> Option<Image> {
    let (cell, is_a_line) = (looks.cell(), set.kind == WangKind::Edge);
    let rows: &[&str] = if is_a_line { &RING } else { &PATCH };
    let has = |at: Cell| {
        usize::try_from(at.y).ok().and_then(|y| rows.get(y)?.as_bytes().get(usize::try_from(at.x).ok()?)) == Some(&b'#')
    };
    let size = Size::new(rows[0].len() as i32 - i32::from(!is_a_line), rows.len() as i32 - i32::from(!is_a_line));
    let against = |outside: u8| {
        let mut picture = Image::transparent(Size::new(size.width * cell.width, size.height * cell.height));
        for at in size.rect().cells() {
            let id = match is_a_line {
                true => [(0, -1), (0, 0), (1, 0), (0, 0), (0, 1), (0, 0), (-1, 0), (0, 0)]
                    .map(|(x, y)| u8::from((x, y) != (0, 0) && has(at) && has(at.offset(x, y)))),
                false => {
                    WangTile::of_corners(
                        0,
                        [(0, 0), (1, 0), (0, 1), (1, 1)]
                            .map(|(x, y)| if has(at.offset(x, y)) { colour } else { outside }),
                    )
                    .id
                }
            };
            let origin = Cell::new(at.x * cell.width, at.y * cell.height);
            lay_on(&mut picture, ground, origin);
            if id != [0; 8] {
                lay_on(&mut picture, set.tiles.iter().find(|own| own.id == id)?.tile.picture(looks), origin);
            }
        }
        Some(picture)
    };
    (0..=set.colours.len() as u8).filter(|&outside| outside != colour || colour == 1).find_map(against)
}

fn marked(stamp: &Stamp, cell: Size) -> Image {
    let mut picture = stamp.picture.clone();
    let doors = stamp.door.into_iter().flat_map(Rect::cells).map(|own| (own, DOOR));
    for (at, colour) in stamp.solid.cells().map(|own| (own, SOLID)).chain(doors) {
        let area = Rect::at(Cell::new(at.x * cell.width, at.y * cell.height), cell);
        let dot = Rect::from(area.centre()).grown(cell.width / 16);
        let marks: Vec<Cell> = if colour == DOOR { rim(area).collect() } else { dot.cells().collect() };
        for mark in marks.into_iter().filter(|&own| stamp.picture.size.contains(own)) {
            picture.pixels[stamp.picture.size.index(mark)] = colour;
        }
    }
    picture
}

/// `picture` enlarged `zoom` times, or as far as it fits.
fn scaled(picture: &Image, zoom: i32) -> Image {
    let (size, longest) = (picture.size, picture.size.width.max(picture.size.height));
    let is_text = size.height == LETTER;
    let (times, over) = if is_text || zoom * longest <= LARGEST { (zoom, 1) } else { (LARGEST, longest) };
    let new = Size::new((size.width * times / over).max(1), (size.height * times / over).max(1));
    drawn(new, |at| pixel(picture, Cell::new(at.x * over / times, at.y * over / times)))
}

fn text(words: &str) -> Image {
    let glyphs: Vec<[u8; 8]> = words
        .chars()
        .take(72)
        .map(|letter| BASIC_FONTS.get(letter).or(BASIC_FONTS.get('?')).unwrap_or_default())
        .collect();
    let is_ink = |at: Cell| glyphs[(at.x / LETTER) as usize][at.y as usize] >> (at.x % LETTER) & 1 == 1;
    drawn(Size::new(LETTER * glyphs.len() as i32, LETTER), |at| if is_ink(at) { INK } else { [0; 4] })
}
