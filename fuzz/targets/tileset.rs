//! The files that a map names: tilesets and templates, in JSON and XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tilewright_fuzz::render_with("infinite.tmx", "external.tsx", bytes);
    tilewright_fuzz::render_with("everything.tmj", "chest.tx", bytes);
});
