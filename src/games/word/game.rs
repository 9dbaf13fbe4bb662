//! Racks, the bag, turns and the ending.

use super::letters::MOST_TILES;
use super::opponent::Outlook;
use super::{Action, Board, Letters, Move, Premiums, RACK_SIZE, Tile, Turn, spell};
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::games::player::computers_turn;
use crate::games::{Dictionary, Player, Square, capital, leaders, quoted};
use crate::random::{Random, Seed};

/// The choices made before a game. The defaults are two players, the standard board, and English letters and words.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    seed: Seed,
    players: Option<Vec<String>>,
    seats: Vec<Player>,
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
            players: None,
            seats: Vec::new(),
            premiums: Premiums::standard(),
            letters: Letters::english(),
            bag: None,
            dictionary: Dictionary::english(),
            single_word: false,
        }
    }

    /// The names of two to four players, in seat order.
    pub fn players(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { players: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Who plays each seat. Those that are left out are humans. With no names, this also gives the number of players.
    pub fn seats(self, seats: impl IntoIterator<Item = Player>) -> Self {
        Self { seats: seats.into_iter().collect(), ..self }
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
    pub fn start(mut self) -> Result<Game> {
        let seats = self.players.as_ref().map_or(self.seats.len().max(2), Vec::len);
        if !(2..=4).contains(&seats) {
            return Err(Error::invalid(Code::WrongPlayerCount, format!("a game takes 2 to 4 players, not {seats}")));
        }
        if self.seats.len() > seats {
            let message = format!("there are {} seats, but only {seats} names", self.seats.len());
            return Err(Error::invalid(Code::WrongPlayerCount, message).with_hint("name a player for each seat"));
        }
        self.seats.resize(seats, Player::Human);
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
            seed: self.seed,
            players: self.players.unwrap_or_else(|| (1..=seats).map(|seat| format!("Player {seat}")).collect()),
            seats: self.seats,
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
    seed: Seed,
    players: Vec<String>,
    seats: Vec<Player>,
    racks: Vec<Vec<Tile>>,
    scores: Vec<i64>,
    turns: Vec<Turn>,
    passes: usize,
    adjustments: Option<Vec<i64>>,
}

impl Game {
    /// Makes the move of the human whose turn it is. The number in an error counts only the humans' moves.
    pub fn play(&mut self, request: &Move) -> Result<&Turn> {
        let turn = self.take_human_turn(request).map_err(|error| {
            let earlier = self.turns.iter().filter(|turn| self.seats[turn.seat] == Player::Human).count();
            error.in_part(format_args!("move {}", earlier + 1))
        })?;
        Ok(self.conclude(turn))
    }

    /// Makes the move of the computer whose turn it is; none if it is a human's turn, or the game is over.
    pub fn play_computer(&mut self) -> Option<&Turn> {
        let turn = self.play_computer_until(&Control::default());
        debug_assert!(turn.is_ok(), "{turn:?}");
        turn.ok().flatten()
    }

    pub(crate) fn play_computer_until(&mut self, control: &Control) -> Result<Option<&Turn>> {
        let Some(seat) = self.to_move().filter(|&seat| self.seats[seat] != Player::Human) else { return Ok(None) };
        let Self { board, dictionary, turns, .. } = &*self;
        let outlook = Outlook { board, dictionary, rack: &self.racks[seat], seat, turns, bag_count: self.bag.len() };
        let choice = outlook.choose(self.seats[seat], self.seed, control)?;
        let turn = self.take_turn(&choice)?;
        Ok(Some(self.conclude(turn)))
    }

    /// Why [`Game::play`] would refuse `request`, if it would.
    pub(crate) fn refusal_of(&self, request: &Move) -> Option<Error> {
        self.clone().take_human_turn(request).err()
    }

    fn conclude(&mut self, turn: Turn) -> &Turn {
        self.passes = if turn.action == Action::Pass { self.passes + 1 } else { 0 };
        if turn.rack_after.is_empty() || self.passes == 2 * self.players.len() {
            self.settle();
        }
        self.turns.push(turn);
        &self.turns[self.turns.len() - 1]
    }

    fn take_human_turn(&mut self, request: &Move) -> Result<Turn> {
        match self.to_move() {
            Some(seat) if self.seats[seat] != Player::Human => Err(computers_turn()),
            _ => self.take_turn(request),
        }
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

    /// Who plays each seat.
    pub fn seats(&self) -> &[Player] {
        &self.seats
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

    /// The moves made so far, the computers' too.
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
