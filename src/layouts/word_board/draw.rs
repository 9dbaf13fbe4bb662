//! The map of a position.

use super::position::Position;
use super::{KEY, KIND};
use crate::conventions::MarkerKind;
use crate::error::Result;
use crate::games::Square;
use crate::games::word::{Corner, Letters, Play, Premium, Premiums, Tile};
use crate::grid::{Cell, Rect};
use crate::layouts::board::BoardJob;
use crate::layouts::board_symbols::{BoardSymbols, LABELS, SQUARES};
use crate::scene::Scene;

const TILES: &str = "tiles";
const LETTERS: &str = "letters";
const VALUES: &str = "values";
const HIGHLIGHT: &str = "highlight";
/// A cell has room for this many pieces of the badge side by side, each on a layer of its own.
const BADGE: [&str; 4] = ["badge", "badge-2", "badge-3", "badge-4"];
const LAYERS: [&str; 10] = [SQUARES, LABELS, TILES, LETTERS, VALUES, HIGHLIGHT, BADGE[0], BADGE[1], BADGE[2], BADGE[3]];

/// The scene, and where the squares lie on it.
pub(super) fn draw(board: &BoardJob<'_>, position: &Position, has_labels: bool) -> Result<(Scene, Rect)> {
    let (premiums, letters) = (position.board.premiums(), position.board.letters());
    let margin = i32::from(has_labels);
    let grid = Rect::at(Cell::new(margin, margin), premiums.size());
    let cell_of = |square: Square| grid.origin() + square.0;
    let mut symbols = BoardSymbols::new(&board.style.pack, grid.grown(margin).size(), &LAYERS);
    for square in premiums.size().rect().cells().map(Square) {
        symbols.put(SQUARES, cell_of(square), square_name(premiums, square))?;
    }
    if has_labels {
        symbols.frame(grid)?;
    }
    check_alphabet(&symbols, letters)?;
    let is_covered = |square| position.staged.iter().any(|staged| staged.0 == square);
    for (square, tile) in position.board.tiles().filter(|&(square, _)| !is_covered(square)) {
        draw_tile(&mut symbols, cell_of(square), tile, letters, "")?;
    }
    for &(square, tile) in &position.staged {
        if let Some(letter) = tile.letter() {
            symbols.require(&format!("letter-{letter}")).map_err(|error| error.at(format!("{KEY}/staged")))?;
        }
        draw_tile(&mut symbols, cell_of(square), tile, letters, "-staged")?;
    }
    let play =
        if position.staged.is_empty() { position.last_play.clone() } else { position.board.preview(&position.staged) };
    if let Some(play) = &play {
        play.geometry
            .squares()
            .into_iter()
            .try_for_each(|square| symbols.put(HIGHLIGHT, cell_of(square), "highlight"))?;
        draw_badge(&mut symbols, grid, play)?;
    }
    let mut scene = board.scene(KIND, symbols, &[])?;
    if let Some(Play { geometry, score, .. }) = play {
        // Tiled's `int` has 32 bits. Only staged tiles on a board full of word premiums go past that.
        let badge = MarkerKind::Badge { score: score.min(i32::MAX.into()), corner: geometry.corner.name().to_owned() };
        scene.mark(badge, cell_of(geometry.badge));
    }
    Ok((scene, grid))
}

fn square_name(premiums: &Premiums, square: Square) -> &'static str {
    match premiums.get(square) {
        _ if square == premiums.star() => "square-star",
        Some(Premium::DoubleLetter) => "square-double-letter",
        Some(Premium::TripleLetter) => "square-triple-letter",
        Some(Premium::DoubleWord) => "square-double-word",
        Some(Premium::TripleWord) => "square-triple-word",
        Some(Premium::Plain) | None => "square-plain",
    }
}

/// A letter that cannot be drawn is refused at the start, rather than when a player lays it in the middle of a game.
fn check_alphabet(symbols: &BoardSymbols<'_>, letters: &Letters) -> Result<()> {
    let key = if *letters == Letters::english() { "/tilesets".to_owned() } else { format!("{KEY}/letters") };
    let mut names = letters.values().flat_map(|(letter, value)| [format!("letter-{letter}"), format!("value-{value}")]);
    names.try_for_each(|name| symbols.require(&name)).map_err(|error| error.at(key))
}

fn draw_tile(symbols: &mut BoardSymbols<'_>, cell: Cell, tile: Tile, letters: &Letters, state: &str) -> Result<()> {
    let body = if matches!(tile, Tile::Blank(_)) { "tile-blank" } else { "tile" };
    symbols.put(TILES, cell, &format!("{body}{state}"))?;
    if let Some(letter) = tile.letter() {
        symbols.put(LETTERS, cell, &format!("letter-{letter}"))?;
    }
    if matches!(tile, Tile::Letter(letter) if letters.contains(letter)) {
        symbols.put(VALUES, cell, &format!("value-{}", letters.value(tile)))?;
    }
    Ok(())
}

/// The badge is a row of pieces, each a quarter of a cell wide. It is centred on its corner, then kept on the board.
///
/// Layer offsets would take fewer tiles, but a game that places its layers itself loses them.
fn draw_badge(symbols: &mut BoardSymbols<'_>, grid: Rect, play: &Play) -> Result<()> {
    if !symbols.has_any("badge-") {
        return Ok(());
    }
    let digits = play.score.to_string();
    let pieces: Vec<_> = ["open"].into_iter().chain(digits.split_inclusive(|_| true)).chain(["close"]).collect();
    let (anchor, per_cell, width) = (grid.origin() + play.geometry.badge.0, BADGE.len() as i32, pieces.len() as i32);
    let (edge, corner_x) =
        if play.geometry.corner == Corner::TopRight { ("top", anchor.x + 1) } else { ("bottom", anchor.x) };
    // An odd piece goes to the side away from the tile, to keep its letter clear.
    let lead = if play.geometry.corner == Corner::TopRight { width / 2 } else { (width + 1) / 2 };
    let first = (corner_x * per_cell - lead).min(grid.right() * per_cell - width).max(grid.x * per_cell);
    for (slot, piece) in (first..grid.right() * per_cell).zip(pieces) {
        let (cell, quarter) = (Cell::new(slot / per_cell, anchor.y), slot % per_cell);
        let earlier_in_cell = quarter.min(slot - first);
        symbols.put(BADGE[earlier_in_cell as usize], cell, &format!("badge-{edge}-{piece}-{quarter}"))?;
    }
    Ok(())
}
