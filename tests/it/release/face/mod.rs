//! Every released public item, used as a program would use it. A later release may add to these tests, and must
//! never have to change them.

mod battle;
mod editing;
mod generating;
mod traits;
mod word;

use tilewright::games::Square;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}
