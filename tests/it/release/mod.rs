//! What a release has promised: its maps, and its public face.

mod face;
mod pins;
