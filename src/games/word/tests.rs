//! The rules, through the public face.

use super::*;
use crate::games::{Dictionary, Square};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Tiles from text such as `H8=C I8=a`.
fn tiles(text: &str) -> Vec<(Square, Tile)> {
    let tile = |(at, letter): (&str, &str)| (square(at), letter.chars().next().unwrap().into());
    text.split_whitespace().map(|entry| tile(entry.split_once('=').unwrap())).collect()
}

fn word(text: &str) -> Move {
    let (at, word) = text.split_once(' ').unwrap();
    Move::word(at, word).unwrap()
}

fn game_after(setup: Setup, words: &[&str]) -> Game {
    let mut game = setup.start().unwrap();
    for text in words {
        game.play(&word(text)).unwrap();
    }
    game
}

fn last_play(game: &Game) -> &Play {
    let Action::Place(play) = &game.turns().last().unwrap().action else { panic!("the last move laid no tiles") };
    play
}

#[test]
fn a_full_game_of_four_ends_with_the_known_scores() {
    let bag = "JEARVINENVO_NILLEWBKONUIEUWEAZBDESIAPAEOOURGOCDSNIADOAACAR_RMYELTUTYTEREOSITNIRFGPHAQLHESOIITXFDMETG";
    let moves = "8H RAVINE 20, L8 (N)OVEl 14, I7 W(A)KE 20, 9K N(O) 4, M7 B(E)D 17, 12I NAI(l) 3, 11K B(E)LLE 22, \
        J12 (A)WEE 9, O9 JA(E)GERS 51, 15D CANOPI(E)D 98, D11 SONI(C) 14, C10 AUDIO 23, E8 RAZeR 34, B6 MULEY 37, \
        C2 ROOTY 23, N4 ETUIS 21, A10 RACING 42, K4 HATP(IN) 22, L2 HAES 26, O1 DOUX 77, M1 GEM 25, 9D Q(A)T 12, \
        F13 IO(N) 5, J2 FIT 20";
    let mut game = Setup::new(0).players(["a", "b", "c", "d"]).bag(bag).start().unwrap();
    for entry in moves.split(", ") {
        let (text, score) = entry.rsplit_once(' ').unwrap();
        assert_eq!(game.play(&word(text)).unwrap().score.to_string(), score, "{text}");
        let notation = text.split_once(' ').unwrap().1;
        assert!(last_play(&game).words.iter().any(|word| word.notation == notation), "{text}");
        assert_eq!(last_play(&game).bingo, text.contains("CANOPI"));
    }
    assert_eq!(game.scores(), [184, 185, 109, 161]);
    assert_eq!(game.adjustments(), Some(&[-5, -1, -1, 7][..]));
    assert_eq!((game.winners(), game.to_move(), game.bag_count()), (vec![1], None, 0));
    assert_eq!(game.play(&Move::Pass).unwrap_err().to_string(), "move 25: the game is over");
}

#[test]
fn the_badge_points_into_the_board() {
    use Corner::{BottomLeft, TopRight};
    let game = Setup::new(0).start().unwrap();
    for (start, length, badge, corner) in [
        ("8H", 6, "M8", TopRight),
        ("1A", 4, "A1", BottomLeft),
        ("15L", 4, "L15", BottomLeft),
        ("A1", 15, "A15", BottomLeft),
        ("A10", 6, "A10", TopRight),
        ("1A", 15, "O1", TopRight),
        ("O5", 3, "O7", BottomLeft),
    ] {
        let (start, axis) = Square::with_axis(start).unwrap();
        let staged: Vec<_> = Run { start, axis, length }.squares().map(|square| (square, Tile::Letter('Q'))).collect();
        let geometry = game.board().preview(&staged).unwrap().geometry;
        assert_eq!((geometry.badge, geometry.corner), (square(badge), corner));
    }
}

#[test]
fn geometry_depends_only_on_the_filled_squares() {
    let game = game_after(Setup::new(0).bag("CATSEEEHOEEEEEEEEEE"), &["8G CAT", "H7 H."]);
    let runs = |staged: &str| {
        let play = game.board().preview(&tiles(staged))?;
        let name = |word: &Word| format!("{} {}", word.run.start.name_along(word.run.axis), word.notation);
        Some(play.words.iter().map(name).collect::<Vec<_>>().join(", "))
    };
    assert_eq!([runs(""), runs("A1=X B2=X"), runs("P1=X")], [None, None, None]);
    assert_eq!(runs("A1=X").unwrap(), "1A X");
    assert_eq!(runs("I7=X").unwrap(), "7H (H)X, I7 X(T)", "equal runs mean horizontal");
    assert_eq!(runs("H9=X").unwrap(), "H7 (HA)X");
    assert_eq!(runs("I9=z G9=X H9=?").unwrap(), "9G X?z, G8 (C)X, H7 (HA)?, I8 (T)z");
    assert_eq!(runs("A9=X G9=Y").unwrap(), "9A X, G8 (C)Y", "a gap ends the main word");
    assert_eq!(game.board().preview(&tiles("I7=X")).unwrap().geometry.squares(), ["H7", "I7", "I8"].map(square));
}

#[test]
fn premiums_multiply_and_are_then_spent() {
    let board = Premiums::from_rows([".......", "T.t*..T", "......."]).unwrap();
    let setup = Setup::new(0).premiums(board).dictionary(Dictionary::anything()).bag("?AQAAAABBBBBBBCC");
    let game = game_after(setup, &["2A zAQAAAA", "C2 .B"]);
    assert_eq!(game.scores(), [(30 + 5) * 3 * 2 * 3 + 50, 13]);
    assert_eq!(game.board().to_string(), "   A B C D E F G\n 1 . . . . . . .\n 2 z A Q A A A A\n 3 . . B . . . .");
}

#[test]
fn the_single_word_rule_ignores_cross_words_and_needs_an_older_tile_in_the_word() {
    let setup = Setup::new(0).bag("CATOOEEHOEEEEXEEEEEEE").single_word(true);
    let mut game = game_after(setup, &["8G CAT", "H7 H."]);
    assert_eq!(game.play(&word("9F OE")).unwrap_err().code(), "does-not-connect-with-word");
    game.play(&word("I6 OO.")).unwrap();
    assert_eq!((last_play(&game).words.len(), last_play(&game).score), (1, 4));
    assert_eq!(last_play(&game).geometry.squares(), ["I6", "I7", "I8"].map(square));
    game.play(&word("7G X..")).expect_err("the main word is still checked");
}

#[test]
fn each_refusal_names_the_move_and_the_rule_and_changes_nothing() {
    let setup = Setup::new(0).bag("CATSEEE?DOGXEEEEEE");
    let place = |text| Move::Place(tiles(text));
    let mut game = setup.clone().start().unwrap();
    assert_eq!(game.play(&word("8A CAT")).unwrap_err().code(), "does-not-cover-the-star-tile");
    assert_eq!(game.play(&word("8H A")).unwrap_err().code(), "words-not-in-dictionary");
    let mut game = game_after(setup, &["8G CAT"]);
    let before = format!("{game:?}");
    for (request, code, detail) in [
        (place(""), "no-tiles-placed", ""),
        (word("8G CAT"), "no-tiles-placed", ""),
        (place("A1=? P8=A"), "off-board", "P8"),
        (word(&format!("8J {}", "A".repeat(999))), "off-board", "P8"),
        (place("A1=É A2=?"), "cannot-place-blank-without-letter", "A2"),
        (place("G8=É"), "invalid-tile-letters", "'É' on G8"),
        (word("G9 [é]"), "not-assignable-to-blank", "G9 cannot stand for 'É'"),
        (word("8G DOG"), "placed-tile-on-occupied-square", "D cannot go on G8"),
        (place("G9=O G9=D"), "placed-tile-on-occupied-square", "G9"),
        (place("B2=D A1=O A2=G"), "misplaced-letter", "B2"),
        (place("A1=D B2=O C1=G"), "misplaced-letter", "B2"),
        (place("F8=D J8=O L8=G"), "misplaced-letter", "L8"),
        (word("9G DO."), "misplaced-letter", "I9"),
        (word("9G (D)O"), "misplaced-letter", "G9"),
        (word("1A ZZZ"), "does-not-connect-with-word", ""),
        (word("9G XXX"), "words-not-in-dictionary", "XXX, CX, TX"),
        (word("G8 .OO"), "player-cannot-place", "?DOGXEE of seat 2 lacks the tiles \"OO\""),
        (Move::exchange("??"), "player-cannot-exchange", "?DOGXEE"),
        (Move::exchange(""), "misc-error", ""),
        (Move::exchange("e"), "misc-error", ""),
    ] {
        let error = game.play(&request).unwrap_err();
        assert_eq!(error.code(), code, "{request:?}");
        assert!(error.message().starts_with("move 2: ") && error.message().contains(detail), "{error}");
        assert_eq!(format!("{game:?}"), before);
    }
}

#[test]
fn a_setup_is_checked() {
    let code = |setup: Setup| setup.start().unwrap_err().code().to_owned();
    assert_eq!(code(Setup::new(0).players(["a"])), "wrong-player-count");
    assert_eq!(code(Setup::new(0).players(["a"; 5])), "wrong-player-count");
    assert_eq!(code(Setup::new(0).bag(&"A".repeat(13))), "not-enough-letters-in-starting-bag");
    assert_eq!(code(Setup::new(0).bag(&"Ñ".repeat(14))), "invalid-tile-letters");
    assert_eq!(code(Setup::new(0).bag(&"A".repeat(10_001))), "limit-exceeded");
}

#[test]
fn one_tile_in_the_bag_is_enough_for_any_exchange() {
    let mut game = Setup::new(3).bag("AAAAAAABBBBBBBZ").start().unwrap();
    let turn = game.play(&Move::exchange("AAAAAAA")).unwrap();
    assert_eq!((spell(&turn.rack_before).as_str(), turn.rack_after.len(), turn.score), ("AAAAAAA", 7, 0));
    assert_eq!(game.bag_count(), 1);
    let mut game = Setup::new(3).bag("AAAAAAABBBBBBB").start().unwrap();
    assert_eq!(game.play(&Move::exchange("A")).unwrap_err().code(), "cannot-exchange-when-no-letters-in-bag");
}

#[test]
fn two_rounds_of_passes_end_the_game_and_equal_scores_share_the_win() {
    let mut game = Setup::new(0).bag(&"A".repeat(20)).start().unwrap();
    for request in [vec![Move::Pass; 3], vec![Move::exchange("A")], vec![Move::Pass; 4]].concat() {
        game.play(&request).unwrap();
    }
    assert_eq!((game.scores(), game.winners(), game.to_move()), (&[-7, -7][..], vec![0, 1], None));
}
