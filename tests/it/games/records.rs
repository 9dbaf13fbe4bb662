//! Whole games in tests/records/, each a config and the transcript of its replay.
//!
//! Users store such records. If one replays differently, undo the change: the transcripts are never to be remade.

use std::path::Path;

use serde_json::Value;

use super::{draw, items};

/// What happened in a game, without the members of the manifest that later releases may add.
fn transcript(game: &Value) -> String {
    let told = [
        "seat",
        "kind",
        "at",
        "word",
        "target",
        "result",
        "letters",
        "harvested",
        "lost",
        "stolen",
        "found",
        "score",
        "rackBefore",
        "rackAfter",
    ];
    let line = |turn: &Value| {
        let known = told.into_iter().filter(|&key| !turn[key].is_null());
        known.map(|key| format!("{key}={}", turn[key])).collect::<Vec<_>>().join(" ").replace('"', "") + "\n"
    };
    let moves: String = items(&game["moves"]).iter().map(line).collect();
    format!("{moves}scores={} winners={}\n{}\n", game["scores"], game["winners"], game["text"].as_str().unwrap())
}

#[test]
fn stored_records_replay_as_they_always_have() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
    for name in [
        "word-standard",
        "word-random",
        "word-computers",
        "word-seats",
        "battle-human",
        "battle-classic",
        "battle-lexicon",
    ] {
        let read = |ending| std::fs::read_to_string(folder.join(format!("{name}.{ending}"))).unwrap();
        let game = draw(&serde_json::from_str(&read("json")).unwrap()).game;
        assert_eq!(game["finished"], true, "{name}");
        assert_eq!(transcript(&game), read("txt"), "{name}");
    }
}
