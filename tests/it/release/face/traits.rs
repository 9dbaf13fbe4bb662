//! The traits of each public type. These are checked by compiling; the other files show what they do.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tilewright::edit::{Anchor, Bounds, Editor, Instance, InstanceLayer, InstanceTile, Record, Shrink};
use tilewright::games::{Axis, Dictionary, Square, battle, word};
use tilewright::{
    Assets, Bundle, Config, Error, ErrorKind, Fault, Folder, Format, Generator, Limits, Memory, Options, Report,
    Validator, Warning,
};

macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

trait Shared: Debug + Send + Sync + Unpin {}
impl<T: Debug + Send + Sync + Unpin> Shared for T {}

/// Holds no closure and no trait object, so it may cross `catch_unwind`.
trait Plain: Shared + UnwindSafe + RefUnwindSafe {}
impl<T: Shared + UnwindSafe + RefUnwindSafe> Plain for T {}

implement!([Shared + Default]: Generator, Options, Validator);
implement!([Plain]: Bundle);
implement!([Plain + Clone]: Config, Folder, Memory, Editor, Dictionary);
implement!([Plain + Clone]: battle::Game, battle::Setup, word::Game, word::Setup);
implement!([Plain + Clone + Eq]: Error, Fault, Report, Warning, Instance, InstanceLayer, Record);
implement!([Plain + Clone + Eq]: battle::Deployment, battle::Move, battle::Turn);
implement!([Plain + Clone + Eq]: word::Action, word::Board, word::Geometry, word::Letters, word::Move, word::Play);
implement!([Plain + Clone + Eq]: word::Premiums, word::Turn, word::Word);
implement!([Plain + Copy + Eq]: ErrorKind, Format, Limits, Anchor, Bounds, InstanceTile, Shrink, Axis, Square);
implement!([Plain + Copy + Eq]: battle::Bomb, battle::Damage, battle::Mark, battle::Player, battle::Special);
implement!([Plain + Copy + Eq]: battle::Target, battle::Unit, battle::Victory);
implement!([Plain + Copy + Eq]: word::Corner, word::Premium, word::Run, word::Tile);
implement!([Plain + Copy + Display]: battle::View<'static>);

implement!([Clone]: Options);
implement!([Default]: Config, Format, Limits, Memory, Anchor, Dictionary);
implement!([Default]: battle::Player, battle::Victory, word::Letters, word::Premiums);
implement!([Default + Serialize + DeserializeOwned]: Bounds, Instance, InstanceLayer, InstanceTile, Record);
implement!([Display + Serialize]: Fault, Report, Warning);
implement!([Display]: Square, battle::Target, word::Board, word::Tile);
implement!([FromStr<Err = Error>]: Anchor, Square, battle::Target);
implement!([Ord + Hash]: Square);
implement!([From<char>]: word::Tile);
implement!([PartialEq + From<Map<String, Value>> + Into<Map<String, Value>>]: Config);
implement!([std::error::Error + 'static]: Error);
implement!([Assets + 'static]: Folder, Memory);
implement!([Send + Sync]: Box<dyn Assets>);
