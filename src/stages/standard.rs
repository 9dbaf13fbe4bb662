//! The built-in stages.

/// The built-in implementation of every stage. One of your own can call it, and change what goes in or comes out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standard;
