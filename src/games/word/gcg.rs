//! Tournament records in the GCG format. They have no bag order and their own word lists, so only the placement of
//! tiles is checked. Scores are computed from the board, and compared with the recorded ones.

use super::{Board, Play, RACK_SIZE, Tile};
use crate::error::{Code, Error, Result, Warning};
use crate::games::{Square, leaders, numbered_lines, quoted};
use crate::order_by::OrderBy;

const MOST_PLAYERS: usize = 4;

/// A record that has been read, but not yet replayed.
#[derive(Debug)]
pub(crate) struct GcgFile<'a> {
    pub players: Vec<&'a str>,
    pub lines: Vec<GcgLine<'a>>,
}

pub(crate) use GcgFile as Record;

/// One event, as it is written.
#[derive(Debug)]
pub(crate) struct GcgLine<'a> {
    number: usize,
    seat: usize,
    /// The words between the nick and the figures.
    words: Vec<&'a str>,
    score: i64,
    total: i64,
    /// How many times a player who goes out here gains the other's rack.
    rack_factor: i64,
}

impl GcgLine<'_> {
    /// The tiles in brackets, if this is a line for those that were left at the end.
    fn end_rack(&self) -> Option<&str> {
        let tiles = self.words.last()?.strip_prefix('(')?.strip_suffix(')')?;
        (!["challenge", "time"].contains(&tiles)).then_some(tiles)
    }
}

impl<'a> GcgFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let (mut nicks, mut players, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        let mut named: Vec<_> = numbered_lines(text).filter_map(|(_, line)| parse_player(line)).collect();
        named.order_by(|&(seat, ..)| seat);
        named.dedup_by_key(|&mut (seat, ..)| seat);
        for (_, nick, name) in named {
            nicks.push(nick);
            players.push(name);
        }
        let seats_are_named = nicks.len() >= 2;
        for (number, line) in numbered_lines(text) {
            let Some(event) = line.strip_prefix('>') else { continue };
            let fault = |reason: &str| malformed(format!("line {number}: {} {reason}", quoted(line)));
            let (nick, words, score, total) =
                parse_event(event).ok_or_else(|| fault("is not \">nick: RACK what +SCORE TOTAL\""))?;
            if !nicks.contains(&nick) && !seats_are_named && nicks.len() < MOST_PLAYERS {
                nicks.push(nick);
                players.push(nick);
            }
            let seat = nicks.iter().position(|known| *known == nick).ok_or_else(|| fault("names an unknown player"))?;
            lines.push(GcgLine { number, seat, words, score, total, rack_factor: 2 });
        }
        // In North America the one who goes out gains the rack twice. Elsewhere it is once, and its holder loses it.
        if lines.iter().any(|line| line.end_rack().is_some() && line.score < 0) {
            lines.iter_mut().for_each(|line| line.rack_factor = 1);
        }
        if players.len() < 2 {
            return Err(
                malformed("the record names fewer than two players").with_hint("add #player1 and #player2 lines")
            );
        }
        Ok(Self { players, lines })
    }
}

fn malformed(message: impl Into<String>) -> Error {
    Error::unreadable(Code::MalformedGcgFile, message)
}

/// The seat, the nick and the full name of `#player1 nick Full Name`.
fn parse_player(line: &str) -> Option<(usize, &str, &str)> {
    let (seat, rest) = line.strip_prefix("#player")?.split_once(char::is_whitespace)?;
    let seat = seat.parse().ok().filter(|seat| (1..=MOST_PLAYERS).contains(seat))?;
    let (nick, name) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), rest));
    Some((seat, nick, name.trim()))
}

fn parse_event(event: &str) -> Option<(&str, Vec<&str>, i64, i64)> {
    let (nick, rest) = event.split_once(':')?;
    // A rack, a square and a word are the most that come before the two figures.
    let words: Vec<_> = rest.split_whitespace().take(5).collect();
    words.windows(2).enumerate().skip(1).find_map(|(place, figures)| {
        // A total has no plus sign, which tells the exchange in `-7 +0 50` from a score.
        let are_figures = figures[0].starts_with(['+', '-']) && !figures[1].starts_with('+');
        let [score, total] = [figures[0].trim_start_matches('+'), figures[1]].map(|text| text.parse::<i32>().ok());
        are_figures.then_some((nick.trim(), words[..place].to_vec(), score?.into(), total?.into()))
    })
}

/// An event that has been replayed.
#[derive(Debug)]
pub(crate) struct Event {
    pub line: usize,
    pub seat: usize,
    pub kind: EventKind,
    pub score: i64,
    pub total: i64,
}

#[derive(Debug)]
pub(crate) enum EventKind {
    Place(Play),
    /// Some records give only the number of tiles.
    Exchange {
        count: usize,
        tiles: Option<String>,
    },
    Pass,
    Withdrawal,
    ChallengeBonus,
    /// The tiles left at the end.
    EndRack(String),
    TimePenalty,
}

/// A tournament game, as far as it has been replayed.
#[derive(Debug)]
pub(crate) struct Replay {
    pub board: Board,
    pub scores: Vec<i64>,
    pub events: Vec<Event>,
    /// None once the game is over.
    pub to_move: Option<usize>,
    pub warnings: Vec<Warning>,
    /// The plays on the board, with their seats.
    plays: Vec<(usize, Play)>,
}

impl Replay {
    pub fn new(board: Board, seats: usize) -> Self {
        let (events, warnings, plays) = Default::default();
        Self { board, scores: vec![0; seats], events, to_move: Some(0), warnings, plays }
    }

    pub fn apply(&mut self, line: &GcgLine<'_>) -> Result<()> {
        let GcgLine { number, seat, .. } = *line;
        let place = format!("move {} (line {number})", self.events.len() + 1);
        let (kind, score) = self.act(line).map_err(|error| error.in_part(place))?;
        self.scores[seat] += score;
        let total = self.scores[seat];
        for (what, recorded, computed) in [("score", line.score, score), ("total", line.total, total)] {
            if recorded != computed {
                let message =
                    format!("line {number}: the recorded {what} is {recorded}, but the board gives {computed}");
                self.warnings.push(Warning::new(Code::GcgScoreMismatch, message));
            }
        }
        self.to_move = match kind {
            EventKind::EndRack(_) => None,
            EventKind::ChallengeBonus | EventKind::TimePenalty => self.to_move,
            _ => Some((seat + 1) % self.scores.len()),
        };
        self.events.push(Event { line: number, seat, kind, score, total });
        Ok(())
    }

    fn act(&mut self, line: &GcgLine<'_>) -> Result<(EventKind, i64)> {
        Ok(match line.words[..] {
            [.., "-"] => (EventKind::Pass, 0),
            [.., "--"] => (EventKind::Withdrawal, -self.withdraw(line.seat)?),
            // Only the tournament's own rules decide these two.
            [.., "(challenge)"] => (EventKind::ChallengeBonus, line.score),
            [.., "(time)"] => (EventKind::TimePenalty, line.score),
            [.., tiles] if tiles.starts_with('-') => match tiles[1..].parse() {
                Ok(count) => (EventKind::Exchange { count, tiles: None }, 0),
                Err(_) => {
                    (EventKind::Exchange { count: tiles[1..].chars().count(), tiles: Some(tiles[1..].to_owned()) }, 0)
                }
            },
            [.., at, word] if at.contains(|mark: char| mark.is_ascii_digit()) => {
                let (start, axis) = Square::with_axis(at)?;
                let play = self.board.check(&self.board.tiles_of(start, axis, word)?)?;
                self.board.lay(&play);
                self.plays.push((line.seat, play.clone()));
                let score = play.score;
                (EventKind::Place(play), score)
            }
            _ if let Some(rack) = line.end_rack() => {
                let value = self.board.letters().total_value(&rack.chars().map(Tile::from).collect::<Vec<_>>());
                (EventKind::EndRack(rack.to_owned()), if line.score < 0 { -value } else { line.rack_factor * value })
            }
            _ => return Err(malformed(format!("{} is no known event", quoted(&line.words.join(" "))))),
        })
    }

    /// Lifts the last play, and returns what it had scored.
    fn withdraw(&mut self, seat: usize) -> Result<i64> {
        let (_, play) = self.plays.pop_if(|(player, _)| *player == seat).ok_or_else(|| {
            Error::invalid(Code::NothingToWithdraw, "the last play on the board is not this player's")
        })?;
        self.board.lift(&play);
        Ok(play.score)
    }

    pub fn last_play(&self) -> Option<&Play> {
        self.plays.last().map(|(_, play)| play)
    }

    pub fn winners(&self) -> Vec<usize> {
        if self.to_move.is_none() { leaders(&self.scores) } else { Vec::new() }
    }

    /// How many tiles each rack and the bag hold, which follows from the plays even where the racks are not recorded.
    pub fn tile_counts(&self) -> (Vec<usize>, usize) {
        let mut racks = vec![RACK_SIZE; self.scores.len()];
        let mut bag = self.board.letters().tiles().len().saturating_sub(RACK_SIZE * racks.len());
        for (seat, play) in &self.plays {
            let drawn = play.tiles.len().min(bag);
            bag -= drawn;
            racks[*seat] = (racks[*seat] + drawn).saturating_sub(play.tiles.len());
        }
        (racks, bag)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Letters, Premiums};
    use super::*;

    fn replay(text: &str) -> Result<Replay> {
        let record = GcgFile::parse(text)?;
        let mut replay = Replay::new(Board::new(Premiums::standard(), Letters::english(), false), record.players.len());
        record.lines.iter().try_for_each(|line| replay.apply(line))?;
        Ok(replay)
    }

    const EVERY_EVENT: &str = "#player2 bo Bo\r\n#player1 zoë Zoë Z\r\n#note one that\r\nruns on\r\n\r\n\
        >zoë: ACTXYZ? 8g CAT +10 10\r\n>zoë: (challenge) +5 15 and a remark\r\n\
        >bo: QSX J8 SQX +26 26\r\n>bo: QSX --  -26 0\r\n\
        >zoë: XYZ -XY +0 15\r\n>bo: QSX -3 +0 0\r\n>zoë: Z - +0 15\r\n\
        >bo: S? 8F sCATS +6 6\r\n>zoë: AZ H7 Z. +11 26\r\n>zoë: (QX?) +36 62\r\n>bo: QX (time) -10 -4\r\n";

    #[test]
    fn every_kind_of_event_is_replayed() {
        assert_eq!(GcgFile::parse(EVERY_EVENT).unwrap().players, ["Zoë Z", "Bo"]);
        let game = replay(&EVERY_EVENT.replace("26 26", "41 41").replace("-26", "-41")).unwrap();
        assert_eq!(game.warnings, []);
        assert_eq!((game.winners(), game.tile_counts()), (vec![0], (vec![7, 7], 80)));
        assert_eq!((game.scores, game.board.tiles().count()), (vec![62, -4], 6));
    }

    #[test]
    fn a_figure_that_disagrees_is_a_warning_that_names_the_line() {
        let game = replay(EVERY_EVENT).unwrap();
        let messages: Vec<_> = game.warnings.iter().map(|warning| warning.message.as_str()).collect();
        let expected = [
            "line 8: the recorded score is 26, but the board gives 41",
            "line 8: the recorded total is 26, but the board gives 41",
            "line 9: the recorded score is -26, but the board gives -41",
        ];
        assert_eq!((messages, &game.scores[..]), (expected.to_vec(), &[62, -4][..]));
    }

    #[test]
    fn the_last_rack_is_gained_twice_unless_its_holder_loses_it() {
        let start = ">a: ACHT 8G CAT +10 10\r>b: EQSZ 8G ...S +6 6\r>a: H H7 H. +5 15\r";
        for (ending, scores) in [
            (">a: (EQZ) +42 57\r>b: EQZ (time) -10 -4", [57, -4]),
            (">a: (EQZ) +21 36\r>b: EQZ (EQZ) -21 -15", [36, -15]),
            (">b: EQZ (EQZ) -21 -15\r>a: (EQZ) +21 36", [36, -15]),
            (">a: V (V) -4 11\r>b: EQZ (EQZ) -21 -15", [11, -15]),
        ] {
            let game = replay(&format!("{start}{ending}")).unwrap();
            assert_eq!((game.scores, game.warnings), (scores.to_vec(), vec![]), "{ending}");
        }
    }

    #[test]
    fn faults_name_their_line() {
        for (line, code) in [
            (">b: AT 1A AT +6 6", "does-not-connect-with-word"),
            (">b: AT 8G BAT +6 6", "placed-tile-on-occupied-square"),
            (">b: AT -- -6 0", "nothing-to-withdraw"),
            (">b: AT 9H AT", "malformed-gcg-file"),
            (">b: AT what +1 1", "malformed-gcg-file"),
            (">c: AT - +0 0", "malformed-gcg-file"),
        ] {
            let error = replay(&format!("#player1 a\n#player2 b\n>a: CAT 8G CAT +10 10\n{line}")).unwrap_err();
            assert!(error.code() == code && error.message().contains("line 4"), "{error:?}");
        }
        assert_eq!(replay("not a record").unwrap_err().code(), "malformed-gcg-file");
    }
}
