//! The way from `init` to a town in the user's own art.

use std::fs;
use std::path::Path;

use tilewright::{Bundle, Config, Folder, Generator};

fn generate(file: &Path) -> Bundle {
    let config = Config::from_json(fs::read(file).unwrap()).unwrap().with("seed", 7);
    Generator::with_assets(Folder::new(file.parent().unwrap())).generate(&config).unwrap()
}

#[test]
fn the_copy_of_each_preset_gives_the_same_files_as_the_preset() {
    for preset in tilewright::presets() {
        let folder = tempfile::tempdir().unwrap();
        let written = tilewright::init(folder.path().join("new/game"), preset).unwrap();
        let text = fs::read_to_string(&written[0]).unwrap();
        assert!(text.starts_with("{\n  \"$schema\": \"config.schema.json\",") && !text.contains("builtin:"), "{text}");

        let copy = generate(&written[0]);
        let original = Generator::new().generate(&Config::preset(preset).with("seed", 7)).unwrap();
        assert!(copy.file_names().eq(original.file_names()), "{preset}");
        for file in copy.file_names() {
            assert!(copy.file(file).unwrap() == original.file(file).unwrap(), "{preset}: {file}");
        }
    }
}

#[test]
fn the_guides_village_is_generated_without_a_warning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let file = root.join("examples/own-art/village.json");
    assert_eq!(generate(&file).warnings(), []);
    let guide = fs::read_to_string(root.join("docs/own-art.md")).unwrap();
    assert!(guide.contains(&fs::read_to_string(file).unwrap()));
}
