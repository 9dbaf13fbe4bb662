//! From the keys of a config to a position.

use super::position::Position;
use super::{KEY, report};
use crate::config::{NamedPremiums, PremiumsSetting, TileSetting, WordBoardSettings, WordMove};
use crate::error::{Code, Error, Result, Warning};
use crate::games::word::gcg::{Record, Replay};
use crate::games::word::{self, Action, Game, Letters, Move, Player, Premiums, Setup, Tile, next_tile};
use crate::games::{Square, quoted};
use crate::layouts::board::{BoardJob, Viewer, moves_to_replay};
use crate::layouts::board_record::{self, player};
use crate::limits::within;

/// As many as `moves` may list. Each takes a hundred times its text in the manifest's history.
const MOST_RECORDED_MOVES: u64 = 10_000;
const LACKS_TILES: &str = "the player's rack lacks the tiles";

pub(super) fn replay(
    board: &BoardJob<'_>,
    settings: &WordBoardSettings,
    warnings: &mut Vec<Warning>,
) -> Result<Position> {
    let premiums = premiums(settings, board.seed.0)?;
    let letters = match &settings.letters {
        Some(file) => board.read(file, [Code::LetterBagFileNotOpenable, Code::MalformedLetterBagFile], Letters::parse),
        None => Ok(Letters::english()),
    };
    let letters = letters.map_err(at("letters"))?;
    match &settings.gcg {
        Some(file) => {
            check_keys_beside_gcg(settings, warnings)?;
            let empty = word::Board::new(premiums, letters, settings.single_word);
            let replay = |text: &str| replay_gcg(board, settings, empty, text, warnings);
            let position = board.read(file, [Code::MissingFile, Code::MalformedGcgFile], replay).map_err(at("gcg"))?;
            Ok(Position { staged: stage(&position.board, &settings.staged, warnings)?, ..position })
        }
        None => replay_moves(board, settings, Setup::new(board.seed.0).premiums(premiums).letters(letters), warnings),
    }
}

fn at(key: &str) -> impl Fn(Error) -> Error {
    move |error| error.at(format!("{KEY}/{key}"))
}

fn premiums(settings: &WordBoardSettings, seed: u64) -> Result<Premiums> {
    let size = settings.size.map(usize::from);
    let premiums = match (&settings.premiums, size.unwrap_or(15)) {
        (Some(PremiumsSetting::Rows(rows)), _) => Premiums::from_rows(rows).map_err(at("premiums"))?,
        (Some(PremiumsSetting::Named(NamedPremiums::Standard)), _) | (None, 15) => Premiums::standard(),
        (_, size) => Premiums::random(size, seed).map_err(at("size"))?,
    };
    if size.is_some_and(|size| [premiums.width(), premiums.height()] != [size; 2]) {
        let error =
            Error::invalid(Code::ConflictingKeys, format!("the given premiums make a board of {}", premiums.size()));
        return Err(at("size")(error.with_hint("leave out `size`, or set `premiums` to \"random\"")));
    }
    Ok(premiums)
}

fn replay_moves(
    board: &BoardJob<'_>,
    settings: &WordBoardSettings,
    mut setup: Setup,
    warnings: &mut Vec<Warning>,
) -> Result<Position> {
    setup = setup.dictionary(board.dictionary(settings.dictionary.as_ref(), KEY)?).single_word(settings.single_word);
    setup = setup.seats(settings.seats.iter().copied().map(player));
    if let Some(names) = &settings.players {
        setup = setup.players(names);
    }
    if let Some(tiles) = &settings.bag {
        setup = setup.bag(tiles);
    }
    let of_the_bag = if settings.bag.is_some() { "bag" } else { "letters" };
    let blame = |error: Error| at(if error.is(Code::WrongPlayerCount) { "players" } else { of_the_bag })(error);
    let mut game = setup.start().map_err(blame)?;
    let viewer = Viewer::new(settings.view, game.players().len(), KEY)?;
    let has_a_human = game.seats().contains(&Player::Human);
    let record = board_record::Record {
        key: KEY,
        key_of_seats: "seats",
        has_a_human,
        moves: &settings.moves,
        up_to: settings.up_to,
    };
    let play = |game: &mut Game, written: &WordMove, number| {
        let numbered = |error: Error| error.in_part(format_args!("move {number}"));
        let (request, seat) = (read_move(written).map_err(numbered)?, game.to_move());
        game.play(&request).map(drop).map_err(|error| match shows_a_secret(&error, seat, viewer) {
            true => numbered(error.with_message(LACKS_TILES)),
            false => error,
        })
    };
    record.replay(board, &mut game, play, |game| Ok(game.play_computer_until(board.control)?.is_some()), warnings)?;
    let last_play = game.turns().iter().rev().find_map(|turn| match &turn.action {
        Action::Place(play) => Some(play.clone()),
        _ => None,
    });
    let history = report::history(&game, viewer);
    let staged = stage(game.board(), &settings.staged, warnings)?;
    // Trying tiles costs nothing, so an answer about a hidden rack would give that rack away.
    let refusal = (!staged.is_empty()).then(|| game.refusal_of(&Move::Place(staged.clone()))).flatten();
    let refusal = refusal.filter(|error| !shows_a_secret(error, game.to_move(), viewer));
    Ok(Position { viewer, board: game.board().clone(), last_play, staged, refusal, history })
}

/// Whether the refusal of a move by `seat` names a rack that `viewer` may not know.
fn shows_a_secret(error: &Error, seat: Option<usize>, viewer: Viewer) -> bool {
    let names_the_rack = error.is(Code::PlayerCannotPlace) || error.is(Code::PlayerCannotExchange);
    names_the_rack && seat.is_some_and(|seat| !viewer.knows(seat))
}

fn read_move(written: &WordMove) -> Result<Move> {
    match written {
        WordMove { at: Some(at), word: Some(word), tiles: None, exchange: None, pass: false } => Move::word(at, word),
        WordMove { at: None, word: None, tiles: Some(tiles), exchange: None, pass: false } => {
            tiles.iter().map(read_tile).collect::<Result<_>>().map(Move::Place)
        }
        WordMove { at: None, word: None, tiles: None, exchange: Some(tiles), pass: false } => Ok(Move::exchange(tiles)),
        WordMove { at: None, word: None, tiles: None, exchange: None, pass: true } => Ok(Move::Pass),
        _ => Err(Error::invalid(Code::MalformedMove, "this is not one move").with_hint(
            r#"write {"at": "8H", "word": "RAVINE"}, {"tiles": [...]}, {"exchange": "QV"} or {"pass": true}"#,
        )),
    }
}

fn read_tile(written: &TileSetting) -> Result<(Square, Tile)> {
    let mut rest = written.letter.as_str();
    let tile = next_tile(&mut rest).filter(|_| rest.is_empty());
    let tile =
        tile.ok_or_else(|| Error::invalid(Code::MalformedMove, format!("{} is not one tile", quoted(&written.letter))));
    Ok((written.at.parse()?, tile?))
}

fn check_keys_beside_gcg(settings: &WordBoardSettings, warnings: &mut Vec<Warning>) -> Result<()> {
    if !settings.moves.is_empty() {
        let error = Error::invalid(Code::ConflictingKeys, "a game has either `moves` or a `gcg` record");
        return Err(at("moves")(error.with_hint("leave one of them out")));
    }
    let given = [
        ("players", settings.players.is_some()),
        ("seats", !settings.seats.is_empty()),
        ("bag", settings.bag.is_some()),
        ("dictionary", settings.dictionary.is_some()),
    ];
    for (key, _) in given.into_iter().filter(|&(_, is_given)| is_given) {
        warnings.push(
            Warning::new(Code::IgnoredKey, "ignored, because the game is a `gcg` record").at(format!("{KEY}/{key}")),
        );
    }
    Ok(())
}

fn replay_gcg(
    board: &BoardJob<'_>,
    settings: &WordBoardSettings,
    empty: word::Board,
    text: &str,
    warnings: &mut Vec<Warning>,
) -> Result<Position> {
    within(
        "moves in the record",
        text.split(['\n', '\r']).filter(|line| line.trim_start().starts_with('>')).count() as u64,
        MOST_RECORDED_MOVES,
    )?;
    let record = Record::parse(text)?;
    let viewer = Viewer::new(settings.view, record.players.len(), KEY)?;
    let mut replay = Replay::new(empty, record.players.len());
    for line in &record.lines[..moves_to_replay(settings.up_to, record.lines.len(), KEY, warnings)] {
        board.control.check()?;
        replay.apply(line)?;
    }
    warnings.extend(replay.warnings.drain(..).map(|warning| warning.at(format!("{KEY}/gcg"))));
    let (history, last_play) = (report::tournament(&record, &replay, viewer), replay.last_play().cloned());
    Ok(Position { viewer, board: replay.board, last_play, staged: Vec::new(), refusal: None, history })
}

/// The staged tiles, one to a square. They need obey no rule, but must lie on the board to be drawn.
fn stage(board: &word::Board, written: &[TileSetting], warnings: &mut Vec<Warning>) -> Result<Vec<(Square, Tile)>> {
    let mut staged: Vec<(Square, Tile)> = Vec::new();
    for (index, written) in written.iter().enumerate() {
        let pointer = || format!("{KEY}/staged/{index}");
        let (square, tile) = read_tile(written).map_err(|error| error.at(pointer()))?;
        board.check_inside(square).map_err(|error| error.at(pointer()))?;
        let earlier = staged.iter().position(|other| other.0 == square).map(|place| staged.remove(place).1);
        if let Some(covered) = earlier.or(board.get(square)) {
            warnings.push(
                Warning::new(Code::CoveredTile, format!("{tile} covers the {covered} on {square}")).at(pointer()),
            );
        }
        staged.push((square, tile));
    }
    Ok(staged)
}
