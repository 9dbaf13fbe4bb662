//! Sheets, in every format.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tilewright_fuzz::render_with("infinite.tmx", "sheet.png", bytes));
