//! The manifest's `game`.

use serde_json::{Value, json};

use super::KIND;
use super::draw::Panel;
use crate::config::BattleGridSettings;
use crate::error::{Code, Warning};
use crate::games::battle::{Damage, Game, Mark, Move, Turn, Unit, View, squares};
use crate::games::{Axis, Square};
use crate::layouts::board::{Viewer, grid_json, joined, outcome_json, without_nulls};

pub(super) fn game(game: &Game, settings: &BattleGridSettings, viewer: Viewer, panels: &[Panel]) -> Value {
    let views = [game.view(0), game.view(1)];
    let grid = |panel: &Panel| {
        joined(grid_json(panel.area), json!({"unitsOf": panel.units_of + 1, "shotsOf": panel.shots_of + 1}))
    };
    let bank = |seat: usize| viewer.hand(seat, views[seat].bank().len(), Some(views[seat].bank().collect()));
    let units = |seat: usize| {
        viewer.knows(seat).then(|| views[seat].deployment().units().iter().map(unit_json).collect::<Vec<_>>())
    };
    // Both players know all shots: each has made them or taken them.
    let shots = |view: View<'_>| cells_json(squares().map(|square| (square, view.shot(square))));
    let text = match viewer.0 {
        Some(seat) => views[seat].to_string(),
        None => View::side_by_side(&views[0].own_text(), &views[1].own_text()),
    };
    let details = json!({
        "kind": KIND,
        "view": viewer.to_json(),
        "players": settings.players,
        "victory": settings.victory,
        "grids": panels.iter().map(grid).collect::<Vec<_>>(),
        "banks": [bank(0), bank(1)],
        "destroyed": views.map(View::units_destroyed),
        "bonusShots": game.bonus_shots(),
        "units": [units(0), units(1)],
        "shots": views.map(shots),
        "moves": game.turns().iter().map(|turn| turn_json(turn, viewer)).collect::<Vec<_>>(),
        "text": text,
    });
    joined(outcome_json(&game.scores(), game.to_move(), game.winner()), details)
}

/// A warning for each visible side whose automatic deployment had to let units touch.
pub(super) fn fallbacks(game: &Game, viewer: Viewer) -> impl Iterator<Item = Warning> {
    (0..2).filter(move |&seat| viewer.knows(seat) && game.view(seat).deployment().is_fallback()).map(|seat| {
        Warning::new(Code::CrowdedDeployment, format!("some units of seat {} touch; try another seed", seat + 1))
    })
}

fn unit_json(unit: &Unit) -> Value {
    without_nulls(json!({
        "letter": unit.letter,
        "tier": if unit.special.is_some() { "special" } else { unit.tier().name() },
        "special": unit.special.map(|special| special.name()),
        "at": unit.at.to_string(),
        "down": unit.axis == Axis::Vertical,
        "cells": unit.squares().map(|square| square.to_string()).collect::<Vec<_>>(),
    }))
}

fn cells_json(cells: impl Iterator<Item = (Square, Mark)>) -> Value {
    let cell_json = |(square, mark): (Square, Mark)| {
        let result = match mark {
            Mark::Unknown => return None,
            Mark::Revealed => json!({"result": "revealed"}),
            Mark::Miss => json!({"result": "miss"}),
            Mark::Hit { letter, special, damage } => {
                let damage = match damage {
                    Damage::Damaged => "damaged",
                    Damage::CellDestroyed => "cell-destroyed",
                    Damage::UnitDestroyed => "unit-destroyed",
                };
                json!({"result": "hit", "letter": letter, "special": special.map(|kind| kind.name()), "damage": damage})
            }
        };
        Some(without_nulls(joined(result, json!({"at": square.to_string()}))))
    };
    cells.filter_map(cell_json).collect()
}

fn turn_json(turn: &Turn, viewer: Viewer) -> Value {
    let action = match &turn.action {
        Move::Strike(square) => json!({
            "kind": "strike",
            "at": square.to_string(),
            "result": if turn.cells.iter().any(|&(_, mark)| mark == Mark::Miss) { "miss" } else { "hit" },
            "earnedBonus": turn.earned_bonus,
        }),
        Move::Bomb { word, target } => json!({
            "kind": "bomb",
            "word": word,
            "effect": turn.bomb.map(|bomb| bomb.name()),
            "target": target.map(|target| target.to_string()),
            "found": turn.found,
            "stolen": turn.stolen,
        }),
        Move::Skip => json!({"kind": "skip"}),
    };
    let common = json!({
        "seat": turn.seat + 1,
        "score": turn.score,
        "cells": cells_json(turn.cells.iter().copied()),
        "goesOn": turn.goes_on,
        "harvested": turn.harvested.filter(|_| viewer.knows(turn.seat)),
        "lost": turn.lost.filter(|_| viewer.knows(turn.seat)),
    });
    without_nulls(joined(action, common))
}
