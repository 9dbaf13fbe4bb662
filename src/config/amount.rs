//! Small kinds of value that several groups of keys share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};
use crate::random::Random;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Amount {
    Exactly(#[schemars(range(max = 1_000_000))] u32),
    Between(#[schemars(inner(range(max = 1_000_000)))] [u32; 2]),
}

impl Amount {
    pub fn least(self) -> u32 {
        match self {
            Self::Exactly(least) | Self::Between([least, _]) => least,
        }
    }

    pub fn draw(self, random: &mut Random) -> u32 {
        match self {
            Self::Exactly(amount) => amount,
            Self::Between([least, most]) => random.between(least as i32, most as i32) as u32,
        }
    }

    pub fn checked(self, pointer: &str) -> Result<Self> {
        match self {
            Self::Between(range) => in_order(range, pointer).map(|_| self),
            Self::Exactly(_) => Ok(self),
        }
    }
}

/// `range`, unless its least is above its most.
pub(crate) fn in_order<T: PartialOrd + std::fmt::Display>(range: [T; 2], pointer: &str) -> Result<[T; 2]> {
    let [least, most] = &range;
    if least <= most {
        return Ok(range);
    }
    let error = Error::invalid(Code::BadValue, format!("the least, {least}, is above the most, {most}"));
    Err(error.at(pointer).with_hint(format!("write [{most}, {least}]")))
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Names {
    One(String),
    Several(#[schemars(length(min = 1))] Vec<String>),
}

impl Names {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }
}
