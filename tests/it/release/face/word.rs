//! The modules `games` and `games::word`.

use tilewright::games::word::{
    Action, Board, Corner, Game, Geometry, Letters, Move, Play, Premium, Premiums, Run, Setup, Tile, Turn, Word,
};
use tilewright::games::{Axis, Dictionary, Square};

use super::square;

fn game() -> Game {
    Setup::new(7).players(["Ada", "Ben"]).bag("CATSEEE?DOGXEEEEEEEE").start().unwrap()
}

#[test]
fn squares_and_dictionaries() {
    let at = Square::new(2, 3);
    assert_eq!((at.column(), at.row(), at.to_string(), at), (2_usize, 3_usize, "C4".to_owned(), square("C4")));
    assert!(square("A1") < at);
    assert!(Dictionary::english().contains("cat") && !Dictionary::default().contains("xqz"));
    assert!(Dictionary::anything().contains("xqz"));
    for own in [Dictionary::from_words(["xqz"]), Dictionary::parse("xqz\n").unwrap()] {
        assert!(own.contains("XQZ") && !own.contains("cat"));
    }
}

#[test]
fn tiles_letters_and_premiums() {
    let tiles = ['Q', 'q', '?'].map(Tile::from);
    assert_eq!(tiles, [Tile::Letter('Q'), Tile::Blank(Some('Q')), Tile::Blank(None)]);
    assert_eq!(tiles.map(Tile::letter), [Some('Q'), Some('Q'), None]);
    assert_eq!(tiles.map(|tile| tile.to_string()), ["Q", "q", "?"]);
    assert_eq!(tiles.map(|tile| Letters::english().value(tile)), [10_u32, 0, 0]);
    assert_eq!((Letters::default(), Premiums::default()), (Letters::english(), Premiums::standard()));

    let premiums = Premiums::from_rows([".dtDT", "..*..", "....."]).unwrap();
    assert_eq!((premiums.width(), premiums.height(), premiums.star()), (5_usize, 3_usize, square("C2")));
    let top: Vec<Premium> = (0..9).filter_map(|column| premiums.get(Square::new(column, 0))).collect();
    use Premium::{DoubleLetter, DoubleWord, Plain, TripleLetter, TripleWord};
    assert_eq!(top, [Plain, DoubleLetter, TripleLetter, DoubleWord, TripleWord]);
    assert_eq!(premiums.rows(), [".dtDT", "..D..", "....."].map(String::from));
    assert_eq!(Premiums::random(11, 7).unwrap().width(), 11);

    let letters = Letters::parse("A 3 20").unwrap();
    assert_eq!(letters.values().collect::<Vec<(char, u32)>>(), [('A', 3)]);
    let setup = Setup::new(1).premiums(premiums.clone()).letters(letters.clone());
    let mut game = setup.dictionary(Dictionary::anything()).single_word(true).start().unwrap();
    assert_eq!((game.board().premiums(), game.board().letters()), (&premiums, &letters));
    assert_eq!(game.play(&Move::word("2B", "AAA").unwrap()).unwrap().score, 18);
}

#[test]
fn a_play_tells_its_words_and_their_places() {
    let mut game = game();
    let request = Move::word("8G", "CAT").unwrap();
    assert!(matches!(&request, Move::Word { start, axis: Axis::Horizontal, text, .. }
        if *start == square("G8") && text == "CAT"));
    let Turn { seat, action, score, total, rack_before, rack_after, .. } = game.play(&request).unwrap().clone();
    assert_eq!((seat, score, total, rack_before.len(), rack_after.len()), (0_usize, 10_i64, 10_i64, 7, 7));
    let Action::Place(Play { tiles, geometry, words, bingo, score, .. }) = action else { panic!("{action:?}") };
    assert_eq!((tiles[0], bingo, score), ((square("G8"), Tile::Letter('C')), false, 10_i64));
    let Word { run, text, notation, score, .. } = words[0].clone();
    assert_eq!((text.as_str(), notation.as_str(), score), ("CAT", "CAT", 10_i64));
    let Run { start, axis, length, .. } = run;
    assert_eq!((start, axis, length), (square("G8"), Axis::Horizontal, 3_usize));
    assert_eq!(geometry.squares(), run.squares().collect::<Vec<Square>>());
    assert_eq!(geometry.runs().collect::<Vec<Run>>(), [run]);
    let Geometry { main, crosses, badge, corner, .. } = geometry;
    assert_eq!((main, crosses, badge, corner), (run, vec![], square("I8"), Corner::TopRight));

    let board: &Board = game.board();
    assert_eq!((board.get(square("H8")), board.tiles().collect::<Vec<_>>()), (Some(Tile::Letter('A')), tiles));
    assert!(board.to_string().contains("C A T"));
    let in_corner = board.preview(&[(square("O1"), 'A'.into()), (square("O2"), 'X'.into())]).unwrap().geometry;
    assert_eq!((in_corner.main.axis, in_corner.corner), (Axis::Vertical, Corner::BottomLeft));
    let below = vec![(square("G9"), 'O'.into()), (square("G10"), 'G'.into())];
    assert_eq!(game.play(&Move::Place(below)).unwrap().seat, 1);
}

#[test]
fn a_game_runs_to_its_end() {
    let mut game = game();
    let (players, racks): (&[String], &[Vec<Tile>]) = (game.players(), game.racks());
    assert_eq!((players[1].as_str(), racks.len(), game.bag_count(), game.to_move()), ("Ben", 2, 6_usize, Some(0)));
    assert_eq!(Move::exchange("E"), Move::Exchange(vec![Tile::Letter('E')]));
    assert_eq!(game.play(&Move::exchange("E")).unwrap().action, Action::Exchange(vec![Tile::Letter('E')]));
    assert_eq!(game.play(&Move::Pass).unwrap().action, Action::Pass);
    assert_eq!((game.passes(), game.turns().len(), game.adjustments()), (1_usize, 2, None));
    while game.to_move().is_some() {
        game.play(&Move::Pass).unwrap();
    }
    let scores: &[i64] = game.scores();
    assert_eq!((game.adjustments(), game.winners()), (Some(scores), vec![0_usize]));
}
