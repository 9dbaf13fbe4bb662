//! Turns, strikes and bombs.

use super::moves::was_fired;
use super::opponent::Opponent;
use super::side::Side;
use super::{Bomb, Damage, Deployment, GRID, Mark, Move, Player, Special, Target, Tier, Turn, Victory, View};
use crate::error::{Code, Error, Result};
use crate::games::player::computers_turn;
use crate::games::{Dictionary, Square, capital, leaders, only, quoted};
use crate::grid::Rect;
use crate::random::{Random, Seed};

const SKIPS_TO_END: usize = 4;

/// The choices made before a game. The defaults are two humans, automatic deployments, hybrid victory and English.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    seed: u64,
    players: [Player; 2],
    deployments: [Option<Deployment>; 2],
    victory: Victory,
    dictionary: Dictionary,
}

impl Setup {
    /// A game whose chance all comes from `seed`. Whoever knows the seed can work out the automatic deployments.
    pub fn new(seed: u64) -> Self {
        let (players, deployments, victory, dictionary) = Default::default();
        Self { seed, players, deployments, victory, dictionary }
    }

    /// Who plays each seat.
    pub fn players(self, players: [Player; 2]) -> Self {
        Self { players, ..self }
    }

    /// Each seat's units; `None` deploys them automatically.
    pub fn deployments(self, deployments: [Option<Deployment>; 2]) -> Self {
        Self { deployments, ..self }
    }

    /// How the game is won.
    pub fn victory(self, victory: Victory) -> Self {
        Self { victory, ..self }
    }

    /// The words that count.
    pub fn dictionary(self, dictionary: Dictionary) -> Self {
        Self { dictionary, ..self }
    }

    /// Deploys the units. Seat 0 moves first.
    pub fn start(mut self) -> Game {
        let seed = Seed(self.seed);
        let side = |seat: usize| {
            Side::new(self.deployments[seat].take().unwrap_or_else(|| Deployment::automatic(self.seed, seat)))
        };
        Game {
            sides: [0, 1].map(side),
            opponents: [0, 1].map(|seat| Opponent::new(self.players[seat], seed.numbered(seat as u64))),
            victory: self.victory,
            dictionary: self.dictionary,
            random: seed.stream("battle-grid banks"),
            scores: [0; 2],
            turns: Vec::new(),
            to_move: Some(0),
            winner: None,
            bonus_shots: 0,
            human_moves: 0,
        }
    }
}

/// A battle, made by [`Setup::start`]. It knows both grids: show a player only their [`View`].
#[derive(Clone, Debug)]
pub struct Game {
    sides: [Side; 2],
    opponents: [Option<Opponent>; 2],
    victory: Victory,
    dictionary: Dictionary,
    random: Random,
    scores: [i64; 2],
    turns: Vec<Turn>,
    to_move: Option<usize>,
    winner: Option<usize>,
    bonus_shots: usize,
    human_moves: usize,
}

impl Game {
    /// Makes the move of the human whose turn it is. The number in an error counts only the humans' moves.
    pub fn play(&mut self, request: &Move) -> Result<&Turn> {
        let turn = match self.to_move {
            None => Err(Error::invalid(Code::GameNotInProgress, "the game is over")),
            Some(seat) if self.opponents[seat].is_some() => Err(computers_turn()),
            Some(seat) => self.act(seat, request),
        };
        let turn = turn.map_err(|error| error.in_part(format_args!("move {}", self.human_moves + 1)))?;
        self.human_moves += 1;
        Ok(self.conclude(turn))
    }

    /// Makes one move for the computer whose turn it is; none if it is a human's turn, or the game is over.
    pub fn play_computer(&mut self) -> Option<&Turn> {
        let seat = self.to_move?;
        let view = View::new(&self.sides, seat);
        let choice = self.opponents[seat].as_mut()?.choose(view, &self.turns, self.victory, &self.dictionary);
        let turn = self.act(seat, &choice);
        debug_assert!(turn.is_ok(), "the computer chose {choice:?}: {turn:?}");
        Some(self.conclude(turn.unwrap_or_else(|_| Turn::new(seat, Move::Skip))))
    }

    fn act(&mut self, seat: usize, request: &Move) -> Result<Turn> {
        match request {
            Move::Strike(square) => self.strike(seat, *square),
            Move::Bomb { word, target } => self.bomb(seat, &word.chars().map(capital).collect::<String>(), *target),
            Move::Skip => Ok(Turn::new(seat, Move::Skip)),
        }
    }

    fn strike(&mut self, seat: usize, square: Square) -> Result<Turn> {
        self.check_unresolved(seat, square)?;
        let mut turn = Turn::new(seat, Move::Strike(square));
        let mark = self.shoot(square, &mut turn);
        let enemy = &self.sides[1 - seat];
        let is_clear = |line: Target| !line.area().cells().any(|cell| enemy.is_standing(Square(cell)));
        turn.earned_bonus = match enemy.unit_at(square).map(|unit| unit.tier()) {
            Some(Tier::Uncommon) => mark.damage() == Some(Damage::UnitDestroyed),
            Some(Tier::Special(Special::Charged)) => {
                is_clear(Target::Row(square.row() as u8)) || is_clear(Target::Column(square.column() as u8))
            }
            _ => false,
        };
        turn.goes_on = mark != Mark::Miss || self.bonus_shots > 0;
        self.bonus_shots =
            (self.bonus_shots + usize::from(turn.earned_bonus)).saturating_sub((mark == Mark::Miss).into());
        Ok(turn)
    }

    fn check_unresolved(&self, seat: usize, square: Square) -> Result<()> {
        match self.sides[1 - seat].marks.get(square.0) {
            None => Err(Error::invalid(Code::OffBoard, format!("{square} is off the grid of {GRID}"))),
            Some(mark) if mark.is_resolved() => {
                let state = if mark == Mark::Miss { "a miss" } else { "destroyed" };
                Err(Error::invalid(Code::CellAlreadyResolved, format!("{square} is {state} already")))
            }
            Some(_) => Ok(()),
        }
    }

    /// What a strike and a Blast share: the hit, and what it does to the bank.
    fn shoot(&mut self, square: Square, turn: &mut Turn) -> Mark {
        let enemy = &mut self.sides[1 - turn.seat];
        let (mark, unit) = (enemy.take_shot(square, false), enemy.unit_at(square));
        turn.cells.push((square, mark));
        let Some(unit) = unit else { return mark };
        let bank = &mut self.sides[turn.seat].bank;
        match (unit.special, mark.is_resolved()) {
            (Some(Special::Poison), _) => turn.lost = bank.take_any(&mut self.random).map(|token| token.letter),
            (Some(Special::Vault), false) | (Some(Special::Mirror), true) => {}
            _ => turn.harvested = Some(bank.add(unit.into())),
        }
        mark
    }

    fn bomb(&mut self, seat: usize, word: &str, target: Option<Target>) -> Result<Turn> {
        let refuse = |code, fault: &str| Error::invalid(code, format!("{} {fault}", quoted(word)));
        let bomb = Bomb::of_length(word.chars().count());
        let bomb = bomb.ok_or_else(|| refuse(Code::WordTooShort, "has fewer than three letters"))?;
        if !word.chars().all(char::is_alphabetic) || !self.dictionary.contains(word) {
            return Err(refuse(Code::WordsNotInDictionary, "is not in the dictionary"));
        }
        if was_fired(word, &self.turns) {
            return Err(refuse(Code::WordAlreadyUsed, "has been fired before"));
        }
        let spelled = self.sides[seat].bank.after_spelling(word);
        let (bank, score) = spelled.ok_or_else(|| refuse(Code::LettersNotInBank, "cannot be spelled from the bank"))?;
        let area = bomb.reach(target)?;
        if bomb == Bomb::Blast {
            self.check_unresolved(seat, Square(area.origin()))?;
        }
        self.sides[seat].bank = bank;
        let action = Move::bomb(word, target);
        let mut turn = Turn { bomb: Some(bomb), score, ..Turn::new(seat, action) };
        self.explode(bomb, area, &mut turn);
        Ok(turn)
    }

    fn explode(&mut self, bomb: Bomb, area: Rect, turn: &mut Turn) {
        let enemy = &mut self.sides[1 - turn.seat];
        let mut squares = area.cells().map(Square);
        match bomb {
            Bomb::Spark => turn.found = Some(squares.any(|square| enemy.is_standing(square))),
            Bomb::Blast => {
                self.shoot(Square(area.origin()), turn);
            }
            Bomb::Surge => {
                turn.cells = squares.filter(|&at| enemy.is_standing(at)).map(|at| (at, Mark::Revealed)).collect();
                for (square, _) in &turn.cells {
                    if enemy.marks[square.0] == Mark::Unknown {
                        enemy.marks[square.0] = Mark::Revealed;
                    }
                }
            }
            Bomb::Storm | Bomb::Obliterate => {
                let fresh: Vec<_> = squares.filter(|square| !enemy.marks[square.0].is_resolved()).collect();
                turn.cells = fresh.into_iter().map(|square| (square, enemy.take_shot(square, true))).collect();
            }
            Bomb::Tempest => {
                let token = enemy.bank.take_any(&mut self.random);
                turn.stolen = token.map(|token| self.sides[turn.seat].bank.add(token));
            }
        }
    }

    /// Records a move, and settles who is next or who has won.
    fn conclude(&mut self, mut turn: Turn) -> &Turn {
        let (seat, index) = (turn.seat, self.turns.len());
        self.scores[seat] += turn.score;
        let latest = std::iter::once(&turn).chain(self.turns.iter().rev());
        let skips = latest.take_while(|turn| turn.action == Move::Skip).count();
        if self.victory.is_won_by_destroying(self.sides[1 - seat].units_lost())
            || turn.bomb.is_some_and(|bomb| self.victory.is_won_by(bomb))
        {
            (self.to_move, self.winner, turn.goes_on) = (None, Some(seat), false);
        } else if skips == SKIPS_TO_END {
            (self.to_move, self.winner) = (None, only(leaders(&self.scores)));
        } else if !turn.goes_on {
            self.to_move = Some(1 - seat);
        }
        if !turn.goes_on {
            self.bonus_shots = 0;
        }
        self.turns.push(turn);
        &self.turns[index]
    }

    /// What the player in `seat` may know of the grids and banks.
    ///
    /// # Panics
    /// If `seat` is neither 0 nor 1.
    pub fn view(&self, seat: usize) -> View<'_> {
        View::new(&self.sides, seat)
    }

    /// The scores, in seat order.
    pub fn scores(&self) -> [i64; 2] {
        self.scores
    }

    /// The moves made so far, the computers' too.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The seat whose turn it is; none once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        self.to_move
    }

    /// The misses that the player to move will still be forgiven in this turn.
    pub fn bonus_shots(&self) -> usize {
        self.bonus_shots
    }

    /// The seat that has won; none while the game goes on, and after a draw.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }
}
