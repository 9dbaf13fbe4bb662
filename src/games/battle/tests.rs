//! The rules, through the public face.

use std::collections::BTreeMap;

use super::*;
use crate::games::Dictionary;

/// Each unit is its letter or special kind, and its cell. The L and the D also cover B9 and E9.
const FLEET: &str =
    "S A1, T C1, O E1, R G1, A I1, E A3, I C3, E E3, Z G3, * I3, vault A5, poison C5, mirror E5, L A9, D D9";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn units(text: &str) -> Vec<Unit> {
    let unit = |(kind, at): (&str, &str)| match Special::ALL.into_iter().find(|special| special.name() == kind) {
        Some(special) => Unit::special(special, square(at)),
        None => Unit::new(kind.chars().next().unwrap(), square(at)),
    };
    text.split(", ").map(|entry| unit(entry.split_once(' ').unwrap())).collect()
}

fn setup(fleet: &str) -> Setup {
    let deployment = Deployment::new(units(fleet)).unwrap();
    Setup::new(1).deployments([Some(deployment.clone()), Some(deployment)])
}

/// `-` skips, `WORD@target` fires a bomb, and anything else is a strike.
fn request(text: &str) -> Move {
    match text.split_once('@') {
        Some((word, target)) => Move::Bomb { word: word.to_owned(), target: target.parse().ok() },
        None if text == "-" => Move::Skip,
        None => Move::Strike(square(text)),
    }
}

/// Plays all of `moves`, and returns the last.
fn play(game: &mut Game, moves: &str) -> Turn {
    let turns: Vec<_> = moves.split(' ').map(|text| game.play(&request(text)).expect(text).clone()).collect();
    turns.last().unwrap().clone()
}

fn bank(game: &Game, seat: usize) -> String {
    game.view(seat).bank().collect()
}

fn cells(turn: &Turn) -> String {
    let describe = |(square, mark): &(Square, Mark)| match mark.damage() {
        Some(damage) => format!("{square} {damage:?}"),
        None => format!("{square} {mark:?}"),
    };
    turn.cells.iter().map(describe).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_deployment_is_checked_against_every_rule() {
    for (from, to, code, pointer) in [
        ("D D9", "D J9", "unit-off-grid", Some("/14")),
        ("S A1", "S A11", "unit-off-grid", Some("/0")),
        ("D D9", "D B9", "units-overlap", Some("/14")),
        ("D D9", "D C10", "units-too-close", Some("/14")),
        ("S A1", "É A1", "unknown-unit", Some("/0")),
        (", D D9", "", "wrong-unit-count", None),
        ("D D9", "D D9, N J10", "wrong-unit-count", None),
        ("O E1", "N E1", "too-few-vowels", None),
        ("S A1, T C1", "E A1, E C1", "unit-limit-exceeded", Some("/7")),
        ("S A1, T C1", "R A1, R C1", "unit-limit-exceeded", Some("/3")),
        ("S A1, T C1", "Q A1, X C1", "unit-limit-exceeded", Some("/8")),
        ("S A1", "Z A1", "unit-limit-exceeded", Some("/8")),
        ("S A1", "★ A1", "unit-limit-exceeded", Some("/9")),
        ("S A1", "vault A1", "unit-limit-exceeded", Some("/10")),
        ("D D9", "L D9", "unit-limit-exceeded", Some("/14")),
    ] {
        let error = Deployment::new(units(&FLEET.replace(from, to))).unwrap_err();
        assert_eq!((error.code(), error.pointer()), (code, pointer), "{to}");
    }
    assert!(Deployment::new(units(&FLEET.replace("S A1", "V A1"))).is_ok(), "a rare V is no Vault");
}

#[test]
fn ten_thousand_automatic_deployments_are_legal() {
    for (seed, seat) in (0..5000).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let deployment = Deployment::automatic(seed, seat);
        assert_eq!(Deployment::new(deployment.units().to_vec()).as_ref(), Ok(&deployment), "seed {seed}");
        // Once more without the checker, which shares its geometry with the deployer.
        let (mut owners, mut tiers) = ([[None; 10]; 10], BTreeMap::new());
        for (index, unit) in deployment.units().iter().enumerate() {
            unit.squares().for_each(|at| assert_eq!(owners[at.row()][at.column()].replace(index), None));
            *tiers.entry(if unit.special.is_some() { "special" } else { unit.tier().name() }).or_insert(0) += 1;
        }
        for (y, x) in (0..9).flat_map(|y| (0..9).map(move |x| (y, x))) {
            let block = [owners[y][x], owners[y][x + 1], owners[y + 1][x], owners[y + 1][x + 1]];
            assert_eq!(block.iter().flatten().min(), block.iter().flatten().max(), "seed {seed}");
        }
        assert_eq!(
            Vec::from_iter(tiers),
            [("common", 6), ("rare", 2), ("special", 2), ("uncommon", 4), ("wildcard", 1)]
        );
    }
}

#[test]
fn hits_chain_and_a_bonus_shot_forgives_one_miss() {
    let mut game = setup(FLEET).start();
    assert!(!play(&mut game, "A1 A9").earned_bonus);
    assert!(play(&mut game, "B9").earned_bonus);
    assert_eq!((bank(&game, 0).as_str(), game.view(0).units_destroyed(), game.bonus_shots()), ("SLL", 2, 1));
    assert!(play(&mut game, "J10").goes_on);
    assert!(!play(&mut game, "J9").goes_on);
    assert_eq!(game.to_move(), Some(1));
    play(&mut game, "A9 B9 -");
    assert!(!play(&mut game, "J8").goes_on, "an unused bonus shot lapses");
}

#[test]
fn special_units_have_their_abilities() {
    let mut game = setup(FLEET).start();
    assert_eq!(play(&mut game, "C5").lost, None);
    assert_eq!([play(&mut game, "A5").harvested, play(&mut game, "A5").harvested], [None, Some('V')]);
    assert_eq!([play(&mut game, "E5").harvested, play(&mut game, "E5").harvested], [Some('M'), None]);
    assert_eq!(game.view(0).units_destroyed(), 3);
    let poisoned = play(&mut game, "- A1 C5");
    assert_eq!((poisoned.lost, poisoned.harvested, poisoned.goes_on), (Some('S'), None, true));
    assert_eq!(bank(&game, 1), "");

    for (moves, earns) in [("C5", false), ("A5 E5 C5", false), ("C1 C3 C5", true), ("A5 A5 E5 E5 C5", true)] {
        let turn = play(&mut setup(&FLEET.replace("poison", "charged")).start(), moves);
        assert_eq!((turn.harvested, turn.earned_bonus), (Some('C'), earns), "{moves}");
    }
}

#[test]
fn each_bomb_has_its_effect_and_ends_the_turn() {
    let mut armed = setup(FLEET).victory(Victory::Classic).start();
    play(&mut armed, "- G3 - A1 C1 E1 G1 I1 A3 C3 E3 A9");
    let fire = |bomb: &str| {
        let mut game = armed.clone();
        let turn = play(&mut game, bomb);
        assert_eq!((game.to_move(), game.scores()[0]), (Some(1), turn.score));
        (turn, game)
    };
    assert_eq!([fire("sat@1").0.found, fire("SAT@A").0.found], [Some(false), Some(true)]);
    let (blast, game) = fire("STAR@B9");
    assert_eq!((cells(&blast).as_str(), blast.earned_bonus, blast.score), ("B9 UnitDestroyed", false, 4));
    assert_eq!(bank(&game, 0), "OEIELL");
    assert_eq!(cells(&fire("STAR@A5").0), "A5 Damaged");
    let (surge, game) = fire("STORE@9");
    assert_eq!(cells(&surge), "B9 Revealed, D9 Revealed, E9 Revealed");
    assert_eq!([game.view(0).shot(square("D9")), game.view(0).shot(square("C9"))], [Mark::Revealed, Mark::Unknown]);
    assert_eq!(cells(&fire("STEREO@C8").0), "C8 Miss, D8 Miss, C9 Miss, D9 CellDestroyed");
    assert_eq!(cells(&fire("STEREO@J10").0), "J10 Miss");
    let (tempest, game) = fire("ISOLATE@");
    assert_eq!((tempest.stolen, bank(&game, 0).as_str(), bank(&game, 1).as_str()), (Some('Z'), "REZ", ""));
    let (obliterate, game) = fire("EARLIEST@5");
    assert_eq!(obliterate.cells.iter().filter(|(_, mark)| *mark == Mark::Miss).count(), 7);
    assert_eq!((game.view(0).units_destroyed(), bank(&game, 0).as_str()), (11, "O"));
}

#[test]
fn rare_letters_score_double_and_the_wildcard_only_fills_a_lack() {
    let mut game = setup(&FLEET.replace("S A1", "V A1")).start();
    assert_eq!(play(&mut game, "I3 G3 I1 C1 ZAP@A").score, 21);
    assert_eq!(play(&mut game, "I3 A5 A5 A1 I1 C1 VAT@A").score, 3, "the Vault's V is the older one");
    assert_eq!([bank(&game, 0), bank(&game, 1)], ["T", "★V"]);
}

#[test]
fn each_refusal_names_the_move_and_the_rule_and_changes_nothing() {
    let mut game = setup(FLEET).victory(Victory::Classic).start();
    play(&mut game, "J10 C1 E1 A3 TOE@A A1 C1 E1 G1 I1 A3 C3 A9");
    let before = format!("{game:?}");
    for (text, code) in [
        ("K1", "off-board"),
        ("J10", "cell-already-resolved"),
        ("A9", "cell-already-resolved"),
        ("STAR@A1", "cell-already-resolved"),
        ("AT@A", "word-too-short"),
        ("TSR@A", "words-not-in-dictionary"),
        ("toe@A", "word-already-used"),
        ("TOT@A", "letters-not-in-bank"),
        ("SAT@", "missing-target"),
        ("SAT@A1", "wrong-target"),
        ("SAT@11", "wrong-target"),
        ("STAR@A", "wrong-target"),
        ("TAILOR@K1", "wrong-target"),
        ("ISOLATE@A", "wrong-target"),
    ] {
        let error = game.play(&request(text)).unwrap_err();
        assert!(error.code() == code && error.message().starts_with("move 14: "), "{text}: {error:?}");
        assert_eq!(format!("{game:?}"), before);
    }
    let mut game = setup(FLEET).players([Player::Easy, Player::Human]).start();
    assert_eq!(game.play(&Move::Skip).unwrap_err().code(), "computers-turn");
}

#[test]
fn there_are_three_ways_to_win() {
    let nine = "A1 C1 E1 G1 I1 A3 C3 E3 A9 B9";
    for (moves, wins) in [
        ("ISOLATE@", [false, false, true]),
        ("EARLIEST@J", [false, true, true]),
        ("G3", [false, false, true]),
        ("G3 I3 A5 A5 C5 E5 E5 D9 E9", [true, false, true]),
    ] {
        for (victory, wins) in [Victory::Classic, Victory::Lexicon, Victory::Hybrid].into_iter().zip(wins) {
            let mut game = setup(FLEET).victory(victory).start();
            play(&mut game, nine);
            assert_eq!(game.winner(), None);
            let last = moves.split(' ').try_for_each(|text| game.play(&request(text)).map(drop));
            assert_eq!((game.winner(), game.to_move().is_none()), (wins.then_some(0), wins), "{victory:?} {moves}");
            assert!(last.err().is_none_or(|error| error.code() == "game-not-in-progress"));
        }
    }
}

#[test]
fn four_skips_end_the_game_on_points() {
    for (moves, winner) in [("- - - J1 - - - -", None), ("- A1 I1 C1 SAT@A - - - -", Some(1))] {
        let mut game = setup(FLEET).start();
        play(&mut game, moves);
        assert_eq!((game.to_move(), game.winner()), (None, winner));
    }
}

#[test]
fn the_hard_opponent_follows_its_priorities() {
    let choice = |victory, words: &[&str], moves: &str| {
        let mut game = setup(FLEET).victory(victory).start();
        play(&mut game, moves);
        let mut hard = opponent::Opponent::new(Player::Hard, crate::random::Seed(0)).unwrap();
        hard.choose(game.view(0), game.turns(), victory, &Dictionary::from_words(words))
    };
    let words = ["stereo", "satire", "isolate", "earliest", "atelier", "realties"];
    let eight = "A1 C1 E1 G1 I1 A3 C3 E3";
    assert_eq!(choice(Victory::Hybrid, &words, &format!("{eight} A9")), request("EARLIEST@5"));
    assert_eq!(choice(Victory::Classic, &words, &format!("{eight} A9 E5")), request("E5"));
    assert_eq!(choice(Victory::Classic, &words, &format!("{eight} A9")), request("A8"));
    assert_eq!(choice(Victory::Classic, &words, &format!("{eight} STORE@9 -")), request("A9"));
    assert_eq!(choice(Victory::Hybrid, &words, eight), request("SATIRE@G3"));
    assert!(matches!(choice(Victory::Lexicon, &words, eight), Move::Strike(_)));
}

#[test]
fn a_view_does_not_depend_on_the_enemy_units_that_were_not_found() {
    let view = |enemy: &str| {
        let fleets = [FLEET, enemy].map(|fleet| Some(Deployment::new(units(fleet)).unwrap()));
        let mut game = Setup::new(1).deployments(fleets).start();
        play(&mut game, "A1 A5 B2 C1 J10");
        format!("{0:?}\n{0}", game.view(0))
    };
    assert_eq!(view(FLEET), view(&FLEET.replace("D D9", "B H7")));
    assert!(view(FLEET).contains("\n 1 S  .  T# .  O  .  R  .  A  .     1 S# .  .  .  .  .  .  .  .  .\n"));
}

/// Plays `games` to their ends, with the seats swapped for every other one, and counts the hard opponent's wins.
fn hard_wins(games: u64, victory: Victory) -> u64 {
    let is_won = |&seed: &u64| {
        let hard = (seed % 2) as usize;
        let players = [0, 1].map(|seat| if seat == hard { Player::Hard } else { Player::Easy });
        let mut game = Setup::new(seed).players(players).victory(victory).start();
        let moves = (0..1000).take_while(|_| game.play_computer().is_some()).count();
        assert!(game.to_move().is_none() && moves < 250, "seed {seed} took {moves} moves");
        game.winner() == Some(hard)
    };
    (0..games).filter(is_won).count() as u64
}

#[test]
fn computers_finish_games_under_every_rule() {
    for victory in [Victory::Classic, Victory::Lexicon, Victory::Hybrid] {
        assert!(hard_wins(10, victory) >= 8, "{victory:?}");
    }
}

#[test]
#[ignore = "a sweep"]
fn sweep_hard_beats_easy_in_95_percent_of_1000_games() {
    let wins = hard_wins(1000, Victory::Hybrid);
    println!("the hard opponent won {wins} of 1000 games");
    assert!(wins >= 950);
}
