//! Maps, in JSON and XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tilewright_fuzz::render_with("map", "map", bytes));
