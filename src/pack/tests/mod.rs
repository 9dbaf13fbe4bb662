//! Packs built from art held in memory.
