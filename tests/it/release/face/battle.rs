//! The module `games::battle`.

use tilewright::games::battle::{
    Bomb, Damage, Deployment, Game, Mark, Move, Player, Setup, Special, Target, Turn, Unit, Victory, View, WILDCARD,
};
use tilewright::games::{Axis, Dictionary};

use super::square;

fn deployment(special: Special) -> Deployment {
    let letters = "STORAEIEZ".chars().chain([WILDCARD]).zip("A1 C1 E1 G1 I1 A3 C3 E3 G3 I3".split(' '));
    let specials = [(Special::Vault, "A5"), (special, "C5"), (Special::Mirror, "E5")];
    let units = letters.map(|(letter, at)| Unit::new(letter, square(at)));
    let units = units.chain(specials.map(|(special, at)| Unit::special(special, square(at))));
    Deployment::new(units.chain([Unit::new('L', square("A9")).down(), Unit::new('D', square("D9"))])).unwrap()
}

fn game() -> Game {
    let deployments = [Special::Charged, Special::Poison].map(|special| Some(deployment(special)));
    Setup::new(1).deployments(deployments).victory(Victory::Classic).dictionary(Dictionary::english()).start()
}

fn strike(game: &mut Game, at: &str) -> Turn {
    game.play(&Move::Strike(square(at))).unwrap().clone()
}

#[test]
fn units_targets_and_bombs() {
    let unit = deployment(Special::Poison).units()[13];
    let Unit { letter, special, at, axis, .. } = unit;
    assert_eq!((letter, special, at, axis), ('L', None, square("A9"), Axis::Vertical));
    assert_eq!(unit.squares().collect::<Vec<_>>(), ["A9", "A10"].map(square));
    assert_eq!((Deployment::automatic(7_u64, 1_usize).units().len(), WILDCARD), (15, '★'));

    for (text, target) in [("C4", Target::Cell(square("C4"))), ("4", Target::Row(3)), ("C", Target::Column(2))] {
        assert_eq!((text.parse(), target.to_string().as_str()), (Ok(target), text));
    }
    let bombs: Vec<Bomb> = (0..=8).filter_map(Bomb::of_length).collect();
    assert_eq!(bombs, [Bomb::Spark, Bomb::Blast, Bomb::Surge, Bomb::Storm, Bomb::Tempest, Bomb::Obliterate]);
    assert_eq!((Player::default(), Victory::default()), (Player::Human, Victory::Hybrid));
}

#[test]
fn a_turn_tells_what_a_strike_did() {
    let mut game = game();
    let Turn { seat, action, bomb, score, cells, found, harvested, lost, stolen, earned_bonus, goes_on, .. } =
        strike(&mut game, "A1");
    assert_eq!((seat, action, bomb, score), (0_usize, Move::Strike(square("A1")), None, 0_i64));
    assert_eq!((found, harvested, lost, stolen), (None::<bool>, Some('S'), None::<char>, None::<char>));
    assert_eq!((earned_bonus, goes_on, cells[0].0), (false, true, square("A1")));
    assert!(matches!(cells[0].1, Mark::Hit { letter: 'S', special: None, damage: Damage::UnitDestroyed, .. }));
    let mut mark = |at| strike(&mut game, at).cells[0].1;
    assert!(matches!(mark("A5"), Mark::Hit { special: Some(Special::Vault), damage: Damage::Damaged, .. }));
    assert!(matches!(mark("D9"), Mark::Hit { damage: Damage::CellDestroyed, .. }));
    assert_eq!(mark("J10"), Mark::Miss);
    assert_eq!([Mark::Miss, Mark::Revealed, Mark::Unknown].map(Mark::is_resolved), [true, false, false]);
    assert_eq!((game.turns().len(), game.to_move(), game.bonus_shots()), (4, Some(1), 0_usize));
    assert_eq!(game.play(&Move::Skip).unwrap().seat, 1);
}

#[test]
fn a_view_shows_what_one_player_knows() {
    let mut game = game();
    "A1 C1 E1 G1 A3 I1".split(' ').for_each(|at| drop(strike(&mut game, at)));
    let bomb = Move::bomb("STORE", Some(Target::Row(8)));
    assert!(matches!(&bomb, Move::Bomb { word, target: Some(Target::Row(8)), .. } if word == "STORE"));
    assert_eq!(game.play(&bomb).unwrap().bomb, Some(Bomb::Surge));
    assert_eq!(game.scores(), [5_i64, 0]);

    let (own, enemy): (View<'_>, View<'_>) = (game.view(0), game.view(1));
    assert_eq!(own.deployment(), &deployment(Special::Charged));
    assert_eq!([own.shot(square("D9")), own.enemy_shot(square("D9"))], [Mark::Revealed, Mark::Unknown]);
    assert_eq!((own.bank().len(), own.bank().next(), enemy.enemy_bank_size()), (1, Some('A'), 1_usize));
    assert_eq!((own.units_destroyed(), own.units_lost(), enemy.units_lost()), (6_usize, 0_usize, 6));
    assert!(own.to_string().contains("S#"));
}

#[test]
fn computers_play_to_the_end() {
    let mut game = Setup::new(2).players([Player::Hard, Player::Easy]).victory(Victory::Lexicon).start();
    let mut moves = 0;
    while let Some(Turn { .. }) = game.play_computer() {
        moves += 1;
    }
    assert_eq!((game.turns().len(), game.to_move(), game.winner()), (moves, None, Some(0_usize)));
}
