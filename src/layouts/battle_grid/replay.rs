//! From the keys of a config to a game.

use super::KEY;
use crate::config::{BattleGridSettings, BattleMove, PlayerSetting, SpecialSetting, UnitSetting, VictorySetting};
use crate::error::{Code, Error, Result, Warning};
use crate::games::battle::{Deployment, Game, Move, Player, Setup, Special, Unit, Victory};
use crate::games::only;
use crate::layouts::board::{BoardJob, moves_to_replay};

pub(super) fn replay(board: &BoardJob<'_>, settings: &BattleGridSettings, warnings: &mut Vec<Warning>) -> Result<Game> {
    let mut game = setup(board, settings)?.start();
    if !settings.players.contains(&PlayerSetting::Human) {
        if !settings.moves.is_empty() {
            let error = Error::invalid(Code::ConflictingKeys, "there are moves, but no human to make them");
            return Err(error.at(format!("{KEY}/moves")).with_hint("make one of `players` \"human\""));
        }
        let played = let_computers_move(board, &mut game, settings.up_to.map_or(usize::MAX, |moves| moves as usize))?;
        moves_to_replay(settings.up_to, played, KEY, warnings);
        return Ok(game);
    }
    let count = moves_to_replay(settings.up_to, settings.moves.len(), KEY, warnings);
    if settings.up_to != Some(0) {
        let_computers_move(board, &mut game, usize::MAX)?;
    }
    for (index, written) in settings.moves[..count].iter().enumerate() {
        let request = read_move(written).map_err(|error| error.in_part(format_args!("move {}", index + 1)));
        let played = request.and_then(|request| game.play(&request).map(drop));
        played.map_err(|error| error.at(format!("{KEY}/moves/{index}")))?;
        let_computers_move(board, &mut game, usize::MAX)?;
    }
    Ok(game)
}

/// Returns how many moves they made. They soon stop: each move uses up a cell or letters, or is one of four skips.
fn let_computers_move(board: &BoardJob<'_>, game: &mut Game, most: usize) -> Result<usize> {
    for played in 0..most {
        board.control.check()?;
        if game.play_computer().is_none() {
            return Ok(played);
        }
    }
    Ok(most)
}

fn setup(board: &BoardJob<'_>, settings: &BattleGridSettings) -> Result<Setup> {
    let deployment = |seat: usize| {
        let units = settings.deployments.get(seat).and_then(Option::as_deref);
        units.map(|units| read_deployment(units).map_err(|error| error.under(&format!("{KEY}/deployments/{seat}"))))
    };
    let players = settings.players.map(|player| match player {
        PlayerSetting::Human => Player::Human,
        PlayerSetting::Easy => Player::Easy,
        PlayerSetting::Hard => Player::Hard,
    });
    let victory = match settings.victory {
        VictorySetting::Classic => Victory::Classic,
        VictorySetting::Lexicon => Victory::Lexicon,
        VictorySetting::Hybrid => Victory::Hybrid,
    };
    Ok(Setup::new(board.seed.0)
        .players(players)
        .victory(victory)
        .deployments([deployment(0).transpose()?, deployment(1).transpose()?])
        .dictionary(board.dictionary(settings.dictionary.as_ref(), KEY)?))
}

fn read_deployment(written: &[UnitSetting]) -> Result<Deployment> {
    let read = |(index, unit)| read_unit(unit).map_err(|error| error.at(format!("/{index}")));
    Deployment::new(written.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?)
}

fn read_unit(written: &UnitSetting) -> Result<Unit> {
    let at = written.at.parse()?;
    let special = written.special.map(|special| match special {
        SpecialSetting::Vault => Special::Vault,
        SpecialSetting::Poison => Special::Poison,
        SpecialSetting::Mirror => Special::Mirror,
        SpecialSetting::Charged => Special::Charged,
    });
    let unit = match &written.letter {
        Some(letter) => only(letter.chars()).map(|letter| Unit { special, ..Unit::new(letter, at) }),
        None => special.map(|special| Unit::special(special, at)),
    };
    let unit =
        unit.ok_or_else(|| Error::invalid(Code::UnknownUnit, "a unit needs one `letter`, or a `special` kind"))?;
    Ok(if written.down { unit.down() } else { unit })
}

fn read_move(written: &BattleMove) -> Result<Move> {
    match written {
        BattleMove { strike: Some(cell), bomb: None, target: None, skip: false } => cell.parse().map(Move::Strike),
        BattleMove { strike: None, bomb: Some(word), target, skip: false } => {
            Ok(Move::bomb(word, target.as_deref().map(str::parse).transpose()?))
        }
        BattleMove { strike: None, bomb: None, target: None, skip: true } => Ok(Move::Skip),
        _ => Err(Error::invalid(Code::MalformedMove, "this is not one move")
            .with_hint(r#"write {"strike": "C4"}, {"bomb": "STORM", "target": "B"} or {"skip": true}"#)),
    }
}
