//! From the keys of a config to a game.

use super::KEY;
use crate::config::{BattleGridSettings, BattleMove, PlayerSetting, SpecialSetting, UnitSetting, VictorySetting};
use crate::error::{Code, Error, Result, Warning};
use crate::games::battle::{Deployment, Game, Move, Setup, Special, Unit, Victory};
use crate::games::only;
use crate::layouts::board::BoardJob;
use crate::layouts::board_record::{Record, player};

pub(super) fn replay(board: &BoardJob<'_>, settings: &BattleGridSettings, warnings: &mut Vec<Warning>) -> Result<Game> {
    let mut game = setup(board, settings)?.start();
    let has_a_human = settings.players.contains(&PlayerSetting::Human);
    let record =
        Record { key: KEY, key_of_seats: "players", has_a_human, moves: &settings.moves, up_to: settings.up_to };
    let play = |game: &mut Game, written: &BattleMove, number| {
        game.play(&read_move(written).map_err(|error| error.in_part(format_args!("move {number}")))?).map(drop)
    };
    record.replay(board, &mut game, play, |game| Ok(game.play_computer().is_some()), warnings)?;
    Ok(game)
}

fn setup(board: &BoardJob<'_>, settings: &BattleGridSettings) -> Result<Setup> {
    let deployment = |seat: usize| {
        let units = settings.deployments.get(seat).and_then(Option::as_deref);
        units.map(|units| read_deployment(units).map_err(|error| error.under(&format!("{KEY}/deployments/{seat}"))))
    };
    let victory = match settings.victory {
        VictorySetting::Classic => Victory::Classic,
        VictorySetting::Lexicon => Victory::Lexicon,
        VictorySetting::Hybrid => Victory::Hybrid,
    };
    Ok(Setup::new(board.seed.0)
        .players(settings.players.map(player))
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
