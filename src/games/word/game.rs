//! Racks, the bag, turns and the ending.

use super::letters::MOST_TILES;
use super::{Action, Board, Letters, Move, Premiums, RACK_SIZE, Tile, Turn, spell};
use crate::error::{Code, Error, Result};
use crate::games::{Dictionary, Square, capital, leaders, quoted};
use crate::random::{Random, Seed};

/// The choices made before a game. The defaults are two players, the standard board, and English letters and words.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    seed: Seed,
    players: Vec<String>,
    premiums: Premiums,
    letters: Letters,
    bag: Option<Vec<Tile>>,
    dictionary: Dictionary,
    single_word: bool,
}

impl Setup {
    /// A game whose shuffles all come from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed: Seed(seed),
            players: vec!["Player 1".to_owned(), "Player 2".to_owned()],
            premiums: Premiums::standard(),
            letters: Letters::english(),
            bag: None,
            dictionary: Dictionary::english(),
            single_word: false,
        }
    }

    /// The names of two to four players, in seat order.
    pub fn players(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { players: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// The board to play on.
    pub fn premiums(self, premiums: Premiums) -> Self {
        Self { premiums, ..self }
    }

    /// The letters, their values and their counts.
    pub fn letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Fills the bag with these tiles, to be drawn in this order. `?` and `_` are blanks; case and spaces are ignored.
    pub fn bag(self, tiles: &str) -> Self {
        let tiles = tiles.chars().filter(|tile| !tile.is_whitespace()).map(|tile| capital(tile).into());
        Self { bag: Some(tiles.take(MOST_TILES + 1).collect()), ..self }
    }

    /// The words that count.
    pub fn dictionary(self, dictionary: Dictionary) -> Self {
        Self { dictionary, ..self }
    }

    /// If true, cross words are neither checked nor scored, and every word after the first runs through an older tile.
    pub fn single_word(self, single_word: bool) -> Self {
        Self { single_word, ..self }
    }

    /// Deals the racks.
    pub fn start(self) -> Result<Game> {
        let seats = self.players.len();
        if !(2..=4).contains(&seats) {
            return Err(Error::invalid(Code::WrongPlayerCount, format!("a game takes 2 to 4 players, not {seats}")));
        }
        let mut random = self.seed.stream("word-board bag");
        let mut bag = self.bag.unwrap_or_else(|| {
            let mut tiles = self.letters.tiles();
            random.shuffle(&mut tiles);
            tiles
        });
        check_bag(&bag, &self.letters, seats)?;
        Ok(Game {
            board: Board::new(self.premiums, self.letters, self.single_word),
            dictionary: self.dictionary,
            racks: (0..seats).map(|_| bag.drain(..RACK_SIZE).collect()).collect(),
            bag,
            random,
            players: self.players,
            scores: vec![0; seats],
            turns: Vec::new(),
            passes: 0,
            adjustments: None,
        })
    }
}

fn check_bag(bag: &[Tile], letters: &Letters, seats: usize) -> Result<()> {
    if let Some(stranger) = bag.iter().filter_map(|tile| tile.letter()).find(|&letter| !letters.contains(letter)) {
        Err(Error::invalid(Code::InvalidTileLetters, format!("the bag holds {stranger:?}, which has no value"))
            .with_hint("give a bag file that lists it"))
    } else if bag.len() > MOST_TILES {
        Err(Error::limit(format!("the bag is past the limit of {MOST_TILES} tiles")))
    } else if bag.len() < seats * RACK_SIZE {
        let message = format!("the bag holds {} tiles, and {seats} players need {}", bag.len(), seats * RACK_SIZE);
        Err(Error::invalid(Code::NotEnoughLettersInStartingBag, message))
    } else {
        Ok(())
    }
}

/// A crossword game, made by [`Setup::start`]. It knows every rack: show each player only their own.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    dictionary: Dictionary,
    /// Drawn from the front.
    bag: Vec<Tile>,
    random: Random,
    players: Vec<String>,
    racks: Vec<Vec<Tile>>,
    scores: Vec<i64>,
    turns: Vec<Turn>,
    passes: usize,
    adjustments: Option<Vec<i64>>,
}

impl Game {
    /// Makes the move of the player whose turn it is.
    pub fn play(&mut self, request: &Move) -> Result<&Turn> {
        let index = self.turns.len();
        let turn = self.take_turn(request).map_err(|error| error.in_part(format_args!("move {}", index + 1)))?;
        self.passes = if turn.action == Action::Pass { self.passes + 1 } else { 0 };
        if turn.rack_after.is_empty() || self.passes == 2 * self.players.len() {
            self.settle();
        }
        self.turns.push(turn);
        Ok(&self.turns[index])
    }

    fn take_turn(&mut self, request: &Move) -> Result<Turn> {
        let seat = self.to_move().ok_or_else(|| Error::invalid(Code::GameNotInProgress, "the game is over"))?;
        let rack_before = self.racks[seat].clone();
        let action = match request {
            Move::Place(tiles) => self.place(seat, tiles)?,
            Move::Word { start, axis, text } => self.place(seat, &self.board.tiles_of(*start, *axis, text)?)?,
            Move::Exchange(tiles) => self.exchange(seat, tiles)?,
            Move::Pass => Action::Pass,
        };
        let score = if let Action::Place(play) = &action { play.score } else { 0 };
        self.scores[seat] += score;
        Ok(Turn { seat, action, score, total: self.scores[seat], rack_before, rack_after: self.racks[seat].clone() })
    }

    fn place(&mut self, seat: usize, tiles: &[(Square, Tile)]) -> Result<Action> {
        let play = self.board.check(tiles)?;
        let unknown = self.dictionary.unknown(play.words.iter().map(|word| word.text.as_str()));
        if !unknown.is_empty() {
            let message = format!("not in the dictionary: {}", unknown.join(", "));
            return Err(Error::invalid(Code::WordsNotInDictionary, message));
        }
        let needed: Vec<_> = tiles.iter().map(|(_, tile)| tile.unplayed()).collect();
        self.take_from_rack(seat, &needed, Code::PlayerCannotPlace)?;
        self.board.lay(&play);
        self.draw(seat, needed.len());
        Ok(Action::Place(play))
    }

    fn exchange(&mut self, seat: usize, tiles: &[Tile]) -> Result<Action> {
        if self.bag.is_empty() {
            return Err(Error::invalid(Code::CannotExchangeWhenNoLettersInBag, "the bag is empty"));
        }
        if tiles.is_empty() || tiles.iter().any(|&tile| tile != tile.unplayed()) {
            return Err(Error::invalid(
                Code::MiscError,
                "an exchange names one tile or more, in capitals, with ? for a blank",
            ));
        }
        self.take_from_rack(seat, tiles, Code::PlayerCannotExchange)?;
        self.bag.extend(tiles);
        self.random.shuffle(&mut self.bag);
        self.draw(seat, tiles.len());
        Ok(Action::Exchange(tiles.to_vec()))
    }

    /// Takes all of `tiles` or none.
    fn take_from_rack(&mut self, seat: usize, tiles: &[Tile], code: Code) -> Result<()> {
        let mut rest = self.racks[seat].clone();
        for tile in tiles {
            let place = rest.iter().position(|held| held == tile).ok_or_else(|| {
                let (rack, tiles) = (spell(&self.racks[seat]), quoted(&spell(tiles)));
                Error::invalid(code, format!("the rack {rack} of seat {} lacks the tiles {tiles}", seat + 1))
            })?;
            rest.remove(place);
        }
        self.racks[seat] = rest;
        Ok(())
    }

    fn draw(&mut self, seat: usize, count: usize) {
        self.racks[seat].extend(self.bag.drain(..count.min(self.bag.len())));
    }

    /// Everyone loses the value of their rack, and a player who went out gains it all.
    fn settle(&mut self) {
        let value_of = |rack: &Vec<Tile>| self.board.letters().total_value(rack);
        let all: i64 = self.racks.iter().map(value_of).sum();
        let changes: Vec<_> =
            self.racks.iter().map(|rack| if rack.is_empty() { all } else { -value_of(rack) }).collect();
        self.scores.iter_mut().zip(&changes).for_each(|(score, change)| *score += change);
        self.adjustments = Some(changes);
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The players' names, in seat order.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The racks, in seat order.
    pub fn racks(&self) -> &[Vec<Tile>] {
        &self.racks
    }

    /// The scores, in seat order. Once the game is over they include the adjustments.
    pub fn scores(&self) -> &[i64] {
        &self.scores
    }

    /// The number of tiles in the bag.
    pub fn bag_count(&self) -> usize {
        self.bag.len()
    }

    /// The moves made so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The passes in a row. The game ends when they reach twice the number of players.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// The seat whose turn it is; none once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        self.adjustments.is_none().then(|| self.turns.len() % self.players.len())
    }

    /// Once the game is over, what the tiles left on the racks added to each score.
    pub fn adjustments(&self) -> Option<&[i64]> {
        self.adjustments.as_deref()
    }

    /// The seats with the top score, once the game is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.adjustments.is_some() { leaders(&self.scores) } else { Vec::new() }
    }
}
