//! The manifest's `game`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::KIND;
use super::position::Position;
use crate::games::word::gcg::{Event, EventKind, Record, Replay};
use crate::games::word::{Action, Game, Play, Tile, Turn, Word, spell};
use crate::games::{Axis, Player, Square};
use crate::gather::Gather;
use crate::grid::Rect;
use crate::layouts::board::{Viewer, grid_json, joined, outcome_json, without_nulls};

pub(super) fn game(position: &Position, grid: Rect) -> Value {
    let board = &position.board;
    let of_board = json!({
        "kind": KIND,
        "view": position.viewer.to_json(),
        "grids": [grid_json(grid)],
        "premiums": board.premiums().rows(),
        "star": board.premiums().star().to_string(),
        "values": board.letters().values().gather::<BTreeMap<_, _>>(),
        "tiles": tiles_json(board.tiles()),
        "staged": board.preview(&position.staged).as_ref().map(play_json),
        "stagedRefusal": position.refusal.as_ref().map(|error| json!({"code": error.code(), "message": error.message()})),
        "text": board.to_string(),
    });
    joined(of_board, position.history.clone())
}

pub(super) fn history(game: &Game, viewer: Viewer) -> Value {
    let racks = game.racks().iter().enumerate().map(|(seat, rack)| viewer.hand(seat, rack.len(), Some(spell(rack))));
    let ending = game.adjustments().map(|adjustments| {
        let before: Vec<_> = game.scores().iter().zip(adjustments).map(|(score, change)| score - change).collect();
        json!({"scoresBefore": before, "adjustments": adjustments})
    });
    let details = json!({
        "players": game.players(),
        "seats": game.seats().iter().map(|seat| seat.name()).collect::<Vec<_>>(),
        "racks": racks.collect::<Vec<_>>(),
        "bagCount": game.bag_count(),
        "passes": game.passes(),
        "moves": game.turns().iter().map(|turn| turn_json(turn, viewer)).collect::<Vec<_>>(),
        "ending": ending,
    });
    joined(outcome_json(game.scores(), game.to_move(), game.winners()), details)
}

fn turn_json(turn: &Turn, viewer: Viewer) -> Value {
    let secret = |tiles: &[Tile]| viewer.knows(turn.seat).then(|| spell(tiles));
    let action = match &turn.action {
        Action::Place(play) => joined(json!({"kind": "place"}), play_json(play)),
        Action::Exchange(tiles) => json!({"kind": "exchange", "count": tiles.len(), "letters": secret(tiles)}),
        Action::Pass => json!({"kind": "pass"}),
    };
    let common = json!({
        "seat": turn.seat + 1,
        "score": turn.score,
        "total": turn.total,
        "rackBefore": secret(&turn.rack_before),
        "rackAfter": secret(&turn.rack_after),
    });
    without_nulls(joined(action, common))
}

pub(super) fn tournament(record: &Record<'_>, replay: &Replay, viewer: Viewer) -> Value {
    let (racks, bag_count) = replay.tile_counts();
    let passes = replay.events.iter().rev().take_while(|event| matches!(event.kind, EventKind::Pass)).count();
    let details = json!({
        "players": record.players,
        "seats": vec![Player::Human.name(); record.players.len()],
        "racks": racks.into_iter().enumerate().map(|(seat, count)| viewer.hand(seat, count, None)).collect::<Vec<_>>(),
        "bagCount": bag_count,
        "passes": passes,
        "moves": replay.events.iter().map(|event| event_json(event, viewer)).collect::<Vec<_>>(),
        "ending": null,
    });
    joined(outcome_json(&replay.scores, replay.to_move, replay.winners()), details)
}

fn event_json(event: &Event, viewer: Viewer) -> Value {
    let action = match &event.kind {
        EventKind::Place(play) => joined(json!({"kind": "place"}), play_json(play)),
        EventKind::Exchange { count, tiles } => {
            json!({"kind": "exchange", "count": count, "letters": tiles.as_ref().filter(|_| viewer.knows(event.seat))})
        }
        EventKind::Pass => json!({"kind": "pass"}),
        EventKind::Withdrawal => json!({"kind": "withdrawal"}),
        EventKind::ChallengeBonus => json!({"kind": "challenge-bonus"}),
        EventKind::EndRack(tiles) => json!({"kind": "end-rack", "letters": tiles}),
        EventKind::TimePenalty => json!({"kind": "time-penalty"}),
    };
    let common = json!({"seat": event.seat + 1, "score": event.score, "total": event.total, "line": event.line});
    without_nulls(joined(action, common))
}

fn play_json(play: &Play) -> Value {
    let geometry = &play.geometry;
    json!({
        "at": geometry.main.start.name_along(geometry.main.axis),
        "word": play.words.first().map(|word| &word.notation),
        "score": play.score,
        "bingo": play.bingo,
        "tiles": tiles_json(play.tiles.iter().copied()),
        "words": play.words.iter().map(word_json).collect::<Vec<_>>(),
        "highlight": geometry.squares().iter().map(Square::to_string).collect::<Vec<_>>(),
        "badge": {"at": geometry.badge.to_string(), "corner": geometry.corner.name()},
    })
}

fn word_json(word: &Word) -> Value {
    json!({
        "word": word.text,
        "notation": word.notation,
        "start": word.run.start.to_string(),
        "axis": if word.run.axis == Axis::Horizontal { "horizontal" } else { "vertical" },
        "length": word.run.length,
        "score": word.score,
    })
}

fn tiles_json(tiles: impl Iterator<Item = (Square, Tile)>) -> Value {
    tiles.map(|(square, tile)| json!({"at": square.to_string(), "letter": tile.to_string()})).collect()
}
