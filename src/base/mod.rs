//! A map that exists, and one area of it: what is there, what goes, and how a new scene's layers come in.
//!
//! A [`Site`] reads a window of the map in the terms of a pack. A [`Clearing`] is that window without what goes, and tells
//! a layout what stays. The layout's scene is painted and composed as any other, and then grafted on.

mod areas;
mod canvas;
mod clearing;
mod copies;
mod gone;
mod graft;
mod layering;
mod legend;
mod lexicon;
mod linked;
mod luggage;
mod objects;
mod roads;
mod site;
mod source;
mod staying;
mod terrain;
mod things;
mod unjoined;

pub(crate) use areas::{Area, drawn_areas};
pub(crate) use clearing::Clearing;
pub(crate) use linked::{Linked, doors_of, links_of, rename};
pub(crate) use luggage::Luggage;
pub(crate) use site::Site;
pub(crate) use source::{BaseMap, MapFile};
