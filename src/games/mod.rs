//! The rules of two board games, to be played move by move. Nothing here knows of tiles or maps.
//!
//! - [`word`]: a crossword game for two to four players.
//! - [`battle`]: a duel on hidden grids, in which hits harvest letters and words become bombs.
//!
//! A game is decided by its setup, its seed and its moves, and replays alike in every release. With the same seed it is
//! the game that the layouts `word-board` and `battle-grid` draw. Seats count from 0 here, and from 1 in configs,
//! manifests and messages. A refused move changes nothing; its [`Error`](crate::Error) has a stable code, and a message
//! that starts with the move's number.

pub mod battle;
mod dictionary;
pub(crate) mod english;
mod player;
mod square;
mod trie;
pub mod word;

pub use dictionary::Dictionary;
pub use player::Player;
pub use square::{Axis, Square};

pub(crate) use square::column_name;

/// The capital of a letter, if that is one character too: `ß` stays as it is.
pub(crate) fn capital(letter: char) -> char {
    only(letter.to_uppercase()).unwrap_or(letter)
}

/// The item, if there is exactly one.
pub(crate) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}

/// The lines of a file that are not empty, trimmed, with their numbers from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Old Macs end a line with a lone CR.
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The seats with the top score.
fn leaders(scores: &[i64]) -> Vec<usize> {
    let top = scores.iter().max();
    (0..scores.len()).filter(|&seat| Some(&scores[seat]) == top).collect()
}

/// Input as a message quotes it: cut short, so that a huge input makes no huge message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
