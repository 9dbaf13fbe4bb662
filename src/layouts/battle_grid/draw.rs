//! The map of a position. Each grid is drawn from one player's view, so it can show nothing that they may not know.

use super::KIND;
use crate::conventions::{Marker, MarkerKind};
use crate::error::Result;
use crate::games::Square;
use crate::games::battle::{Damage, GRID, Game, Mark, Tier, Unit, View, squares};
use crate::grid::{Cell, Rect, Size};
use crate::layouts::board::{BoardJob, Viewer};
use crate::layouts::board_symbols::{BoardSymbols, LABELS, SQUARES};
use crate::scene::Scene;

const UNITS: &str = "units";
const LETTERS: &str = "letters";
const DAMAGE: &str = "damage";
const REVEALED: &str = "revealed";
const MISSES: &str = "misses";
const HITS: &str = "hits";
const HIT_LETTERS: &str = "hit-letters";
const LAYERS: [&str; 9] = [SQUARES, LABELS, UNITS, LETTERS, DAMAGE, REVEALED, MISSES, HITS, HIT_LETTERS];

/// One grid on the map, and the seats whose units and shots it shows.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub area: Rect,
    pub units_of: usize,
    pub shots_of: usize,
}

impl Panel {
    fn cell(self, square: Square) -> Cell {
        self.area.origin() + square.0
    }
}

pub(super) fn panels(viewer: Viewer) -> Vec<Panel> {
    let area = |place: i32| Rect::at(Cell::new(1 + place * (GRID.width + 2), 1), GRID);
    match viewer.0 {
        Some(seat) => vec![Panel { area: area(0), units_of: seat, shots_of: seat }],
        None => (0..2).map(|seat| Panel { area: area(seat as i32), units_of: seat, shots_of: 1 - seat }).collect(),
    }
}

pub(super) fn draw(board: &BoardJob<'_>, game: &Game, panels: &[Panel]) -> Result<Scene> {
    let size = Size::new(panels.len() as i32 * (GRID.width + 2), GRID.height + 2);
    let (mut symbols, mut markers) = (BoardSymbols::new(&board.style.pack, size, &LAYERS), Vec::new());
    for &panel in panels {
        symbols.frame(panel.area)?;
        for square in squares() {
            let is_odd = (square.row() + square.column()) % 2 == 1;
            symbols.put(SQUARES, panel.cell(square), if is_odd { "sea-alternate" } else { "sea" })?;
        }
        let owner = game.view(panel.units_of);
        for &unit in owner.deployment().units() {
            draw_unit(&mut symbols, panel, unit, owner)?;
            markers.push(marker(unit, panel, &markers));
        }
        draw_shots(&mut symbols, panel, game.view(panel.shots_of), owner.deployment().units())?;
    }
    let mut scene = board.scene(KIND, symbols, &[UNITS, LETTERS, DAMAGE])?;
    scene.promises.board_pieces = markers.len();
    markers.into_iter().for_each(|marker| scene.mark(marker.kind, marker.area));
    Ok(scene)
}

fn draw_unit(symbols: &mut BoardSymbols<'_>, panel: Panel, unit: Unit, owner: View<'_>) -> Result<()> {
    let bodies = match unit.tier() {
        Tier::Uncommon if unit.area().width == 2 => ["left", "right"],
        Tier::Uncommon => ["top", "bottom"],
        tier => [tier.name(); 2],
    };
    for (square, body) in unit.squares().zip(bodies) {
        let cell = panel.cell(square);
        symbols.put(UNITS, cell, &format!("unit-{body}"))?;
        symbols.put(LETTERS, cell, &format!("letter-{}", unit.letter))?;
        if let Some(damage) = owner.enemy_shot(square).damage() {
            symbols.put(DAMAGE, cell, if damage == Damage::Damaged { "damaged" } else { "destroyed" })?;
        }
    }
    Ok(())
}

fn marker(unit: Unit, panel: Panel, earlier: &[Marker]) -> Marker {
    let name = match unit.tier() {
        tier @ (Tier::Wildcard | Tier::Special(_)) => format!("unit-{}", tier.name()),
        _ => format!("unit-{}", unit.letter),
    };
    let is_alike = |other: &&Marker| matches!(&other.kind, MarkerKind::Element { name: other, .. } if *other == name);
    let index = earlier.iter().filter(is_alike).count() as u32;
    Marker::new(MarkerKind::Element { name, index }, unit.area().moved(panel.area.origin()))
}

fn draw_shots(symbols: &mut BoardSymbols<'_>, panel: Panel, attacker: View<'_>, units: &[Unit]) -> Result<()> {
    for square in squares() {
        let size = if units.iter().any(|unit| unit.area().contains(square.0)) { "small-" } else { "" };
        let mut put = |layer, name: &str| symbols.put(layer, panel.cell(square), &format!("{size}{name}"));
        match attacker.shot(square) {
            Mark::Unknown => {}
            Mark::Revealed => put(REVEALED, "revealed")?,
            Mark::Miss => put(MISSES, "miss")?,
            Mark::Hit { letter, damage, .. } => {
                put(HITS, if damage == Damage::Damaged { "hit-damaged" } else { "hit" })?;
                put(HIT_LETTERS, &format!("hit-letter-{letter}"))?;
            }
        }
    }
    Ok(())
}
