//! The layout `word-board`.

use serde_json::{Value, json};
use tilewright::games::word::{Setup, Tile};
use tilewright::{ErrorKind, Memory};

use super::{Drawn, draw, items, property, refusal, try_draw};

fn config(keys: Value) -> Value {
    json!({"preset": "word-board", "seed": 7, "wordBoard": keys})
}

/// Two words, an exchange and a pass, with more keys.
fn opening(more: Value) -> Value {
    let mut keys = json!({
        "bag": "JEARVINENVO?NILLEWBKONUIEUWEAZ",
        "moves": [{"at": "8H", "word": "RAVINE"}, {"at": "L8", "word": ".OVEl"}, {"exchange": "W"}, {"pass": true}],
    });
    keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    config(keys)
}

fn badge(drawn: &Drawn) -> String {
    let [marker] = drawn.markers() else { panic!("there is not one marker") };
    assert_eq!(marker["type"], "badge");
    format!(
        "{} {} {}",
        drawn.square_of(marker),
        property(marker, "corner").as_str().unwrap(),
        property(marker, "score")
    )
}

fn badge_pieces(drawn: &Drawn) -> Vec<String> {
    let mut pieces = ["badge", "badge-2", "badge-3", "badge-4"].map(|layer| drawn.tiles(layer)).concat();
    pieces.sort_by_key(|piece| (piece.chars().next(), piece.chars().last()));
    pieces
}

#[test]
fn the_map_shows_letters_values_blanks_and_the_last_play() {
    for labels in [false, true] {
        let drawn = draw(&opening(json!({"labels": labels})));
        assert_eq!(drawn.map["width"], if labels { 17 } else { 15 });
        assert_eq!(
            drawn.tiles("letters")[5..],
            ["M8 letter-E", "L9 letter-O", "L10 letter-V", "L11 letter-E", "L12 letter-L"]
        );
        assert_eq!(drawn.tiles("values")[7..], ["L10 value-4", "L11 value-1"]);
        assert_eq!(drawn.tiles("tiles")[8..], ["L11 tile", "L12 tile-blank"]);
        assert_eq!(drawn.tiles("highlight"), [8, 9, 10, 11, 12].map(|row| format!("L{row} highlight")));
        assert_eq!(badge(&drawn), "L8 top-right 14");
        let pieces = ["L8 badge-top-open-2", "L8 badge-top-1-3", "M8 badge-top-4-0", "M8 badge-top-close-1"];
        assert_eq!(badge_pieces(&drawn), pieces);
        assert_eq!((&drawn.game["scores"], &drawn.game["turn"]), (&json!([20, 14]), &json!(1)));
        assert!(drawn.warnings().is_empty());
    }
}

#[test]
fn the_manual_shows_a_play_as_the_manifest_does() {
    let manual = include_str!("../../../docs/word-board.md");
    let examples: Vec<Value> = manual
        .split("```json")
        .skip(1)
        .map(|block| serde_json::from_str(block.split("```").next().unwrap()).unwrap())
        .collect();
    let game = draw(&examples[0]).game;
    examples[1].as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&game["moves"][1][key], value, "{key}"));
}

#[test]
fn up_to_shows_an_earlier_position() {
    let start = draw(&opening(json!({"upTo": 0})));
    assert_eq!((start.tiles("letters").len(), start.markers().len(), &start.game["bagCount"]), (0, 0, &json!(16)));
    assert_eq!(badge(&draw(&opening(json!({"upTo": 1})))), "M8 top-right 20");
    assert_eq!(draw(&opening(json!({"upTo": 5}))).warnings(), ["past-last-move"]);
}

#[test]
fn staged_tiles_get_their_geometry_unchecked_and_the_badge_stays_on_the_board() {
    let staged = |squares: Vec<String>| {
        let tiles: Vec<_> = squares.iter().map(|at| json!({"at": at, "letter": "A"})).collect();
        draw(&opening(json!({"staged": tiles})))
    };
    let top_row = |length| ('A'..).take(length).map(|column| format!("{column}1")).collect();
    let short = staged(top_row(4));
    assert_eq!((badge(&short).as_str(), &short.game["staged"]["word"]), ("A1 bottom-left 15", &json!("AAAA")));
    assert_eq!(badge_pieces(&short)[0], "A1 badge-bottom-open-0");
    let full = staged(top_row(15));
    assert_eq!(badge(&full), "O1 top-right 459");
    assert_eq!((badge_pieces(&full).len(), badge_pieces(&full)[4].as_str()), (5, "O1 badge-top-close-3"));
    assert_eq!(full.game["scores"], json!([20, 14]));

    let scattered = staged(vec!["A1".into(), "B2".into()]);
    assert_eq!((&scattered.game["staged"], scattered.tiles("highlight").len()), (&Value::Null, 0));
    assert_eq!(scattered.tiles("tiles")[..2], ["A1 tile-staged", "B2 tile-staged"]);
    assert_eq!(staged(vec!["H8".into()]).warnings(), ["covered-tile"]);
}

#[test]
fn the_single_word_rule_highlights_no_cross_word() {
    let highlighted = |single_word| {
        let staged = [json!({"at": "H9", "letter": "x"}), json!({"at": "I9", "letter": "X"})];
        draw(&opening(json!({"singleWord": single_word, "staged": staged}))).tiles("highlight").len()
    };
    assert_eq!([highlighted(false), highlighted(true)], [4, 2]);
}

#[test]
fn a_view_depends_on_neither_the_other_rack_nor_the_seed() {
    let view = |seed: u64, bag: &str| {
        let moves = json!([{"at": "8G", "word": "CAT"}, {"exchange": &bag[7..9]}]);
        draw(&json!({"preset": "word-board", "seed": seed, "wordBoard": {"bag": bag, "moves": moves, "view": 1}}))
    };
    let drawn = view(1, "CATEEEEQZJXKVWSSSAAAA");
    assert!(drawn.files() == view(2, "CATEEEEBBCCDDFSSSIIII").files());
    assert_eq!(drawn.game["racks"], json!([{"count": 7, "letters": "EEEESSS"}, {"count": 7}]));

    let refused = |view| {
        let keys = json!({"bag": "CATEEEEQZJXKVWS", "moves": [{"pass": true}, {"exchange": "E"}], "view": view});
        refusal(&config(keys)).to_string()
    };
    assert!(refused(2).contains("QZJXKVW") && !refused(1).contains("QZJ"));
}

#[test]
fn a_config_and_the_library_deal_the_same_game() {
    let rack: String = Setup::new(7).start().unwrap().racks()[1].iter().map(Tile::to_string).collect();
    let mut renamed = config(json!({}));
    renamed["mapName"] = json!("another");
    assert_eq!(draw(&renamed).game["racks"][1]["letters"], rack);
}

#[test]
fn a_refusal_names_the_key_and_the_rule() {
    let second = |request: Value| json!({"moves": [{"at": "8H", "word": "RAVINE"}, request]});
    for (keys, code, pointer) in [
        (second(json!({"at": "L8", "word": ".VO"})), "words-not-in-dictionary", "moves/1"),
        (second(json!({"tiles": [{"at": "L9", "letter": "?"}]})), "cannot-place-blank-without-letter", "moves/1"),
        (second(json!({"tiles": [{"at": "L9", "letter": "OV"}]})), "malformed-move", "moves/1"),
        (second(json!({"at": "88", "word": "NO"})), "malformed-square", "moves/1"),
        (second(json!({"exchange": "V", "pass": true})), "malformed-move", "moves/1"),
        (second(json!({})), "malformed-move", "moves/1"),
        (json!({"size": 8}), "malformed-board", "size"),
        (json!({"size": 9, "premiums": "standard"}), "conflicting-keys", "size"),
        (json!({"premiums": ["...", ".x.", "..."]}), "malformed-board", "premiums"),
        (json!({"players": ["alone"]}), "wrong-player-count", "players"),
        (json!({"bag": "ABC"}), "not-enough-letters-in-starting-bag", "bag"),
        (json!({"view": 3}), "unknown-seat", "view"),
        (json!({"gcg": "game.gcg"}), "conflicting-keys", "moves"),
        (json!({"staged": [{"at": "P1", "letter": "A"}]}), "off-board", "staged/0"),
        (json!({"staged": [{"at": "A1", "letter": "Ж"}]}), "missing-board-tile", "staged"),
    ] {
        let error = refusal(&opening(keys));
        assert_eq!((error.kind(), error.code()), (ErrorKind::Invalid, code));
        assert_eq!(error.pointer().unwrap(), format!("/wordBoard/{pointer}"));
        assert_eq!(error.message().starts_with("move 2: "), pointer == "moves/1", "{error}");
    }
}

#[test]
fn users_bring_their_own_letters_and_words() {
    let files = || {
        let files = [("bag", "A 1 9\nÑ 8 9\nO 1 9"), ("words", "año"), ("greek", "Ω 1 20"), ("dear", "A 99 20")];
        files
            .into_iter()
            .fold(Memory::new().with("latin", [b'a', 0xf1, b'o']), |all, (name, text)| all.with(name, text))
    };
    let moves = json!([{"at": "8G", "word": "AÑO"}]);
    let keys = json!({"letters": "bag", "dictionary": "words", "bag": "AÑO".repeat(5), "moves": moves});
    let drawn = try_draw(files(), &config(keys)).unwrap();
    assert_eq!((drawn.tiles("letters")[1].as_str(), drawn.tiles("values")[1].as_str()), ("H8 letter-Ñ", "H8 value-8"));
    for (key, file, code) in [
        ("letters", "absent", "letter-bag-file-not-openable"),
        ("letters", "words", "malformed-letter-bag-file"),
        ("letters", "greek", "missing-board-tile"),
        ("letters", "dear", "missing-board-tile"),
        ("dictionary", "absent", "dictionary-file-not-found"),
        ("dictionary", "bag", "malformed-dictionary-file"),
        ("dictionary", "latin", "malformed-dictionary-file"),
        ("gcg", "words", "malformed-gcg-file"),
    ] {
        let error = try_draw(files(), &config(json!({key: file}))).err().unwrap();
        assert_eq!((error.code(), error.pointer().unwrap()), (code, format!("/wordBoard/{key}").as_str()));
    }
}

#[test]
fn a_record_may_have_as_many_moves_as_a_config() {
    let replay = |rounds: usize| {
        let record = format!("#player1 a A\n#player2 b B\n{}", ">a: A - +0 0\r>b: B - +0 0\n".repeat(rounds));
        try_draw(Memory::new().with("long.gcg", record), &config(json!({"gcg": "long.gcg", "upTo": 2}))).err()
    };
    assert_eq!(replay(5000), None);
    let error = replay(5001).unwrap();
    assert_eq!((error.code(), error.pointer()), ("limit-exceeded", Some("/wordBoard/gcg")));
}

#[test]
fn a_second_tileset_adds_letters_and_replaces_tiles() {
    let tile = |id, name| json!({"id": id, "properties": [{"name": "boardTile", "type": "string", "value": name}]});
    let tileset = json!({
        "name": "own", "image": "own.png", "tilewidth": 32, "tileheight": 32, "columns": 16, "tilecount": 16,
        "tiles": [tile(0, "letter-Ω"), tile(1, "square-star")],
    });
    let picture = include_bytes!("../../../elements/boards/battle-grid.png");
    let files = Memory::new().with("own.tsj", tileset.to_string()).with("own.png", *picture).with("bag", "Ω 1 20");
    let mut own = config(json!({"letters": "bag", "dictionary": false, "moves": [{"at": "8H", "word": "ΩΩ"}]}));
    own["tilesets"] = json!(["builtin:boards/word-board.tsj", "own.tsj"]);
    let drawn = try_draw(files, &own).unwrap();
    assert_eq!(drawn.tiles("letters"), ["H8 letter-Ω", "I8 letter-Ω"]);
    let gid = |layer| drawn.layer(layer)["data"][7 * 15 + 7].as_u64().unwrap();
    assert_eq!(gid("squares"), gid("letters") + 1);
}

fn replay_gcg(text: impl Into<Vec<u8>>) -> Drawn {
    try_draw(Memory::new().with("game.gcg", text.into()), &config(json!({"gcg": "game.gcg"}))).unwrap()
}

#[test]
fn a_gcg_record_is_scored_from_the_board() {
    let drawn =
        replay_gcg("#player1 a Ada\n#player2 b Ben\n>a: ACT 8G CAT +11 10\n>b: QS 8G ...S +6 6\n>b: QS -- -6 0");
    let [warning] = drawn.bundle.warnings() else { panic!("there is not one warning") };
    assert_eq!(warning.to_string(), "/wordBoard/gcg: line 3: the recorded score is 11, but the board gives 10");
    assert_eq!((badge(&drawn).as_str(), &drawn.game["players"]), ("I8 top-right 10", &json!(["Ada", "Ben"])));
}

#[test]
fn a_gcg_record_may_be_in_latin_1_and_end_its_lines_with_cr() {
    let drawn = replay_gcg(*b"#player1 z Zo\xeb\r#player2 b Ben\r>z: ACT 8G CAT +10 10\r>b: QS 8G ...S +6 6\r");
    assert_eq!((&drawn.game["players"], &drawn.game["scores"]), (&json!(["Zoë", "Ben"]), &json!([10, 6])));
}

#[test]
#[ignore = "needs real games, in the folder named by TILEWRIGHT_GCG_DIR"]
fn gcg_games_replay_to_their_recorded_scores() {
    let folder = std::env::var("TILEWRIGHT_GCG_DIR").expect("TILEWRIGHT_GCG_DIR names a folder of .gcg files");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "gcg")).collect();
    assert!(!paths.is_empty(), "the folder has no .gcg file");
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let drawn = replay_gcg(text.as_str());
        let events: Vec<_> = text.lines().filter(|line| line.starts_with('>')).collect();
        assert_eq!((drawn.bundle.warnings(), items(&drawn.game["moves"]).len()), (&[][..], events.len()), "{path:?}");
        for (line, turn) in events.into_iter().zip(items(&drawn.game["moves"])) {
            let figures = [format!("{:+}", turn["score"].as_i64().unwrap()), turn["total"].to_string()];
            let words: Vec<_> = line.split_whitespace().collect();
            assert!(words.windows(2).any(|pair| pair == figures), "{path:?}: {line} gave {figures:?}");
        }
        assert_eq!(drawn.game["finished"], true, "{path:?}");
    }
}
