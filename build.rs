//! Rebuilds the crate when the embedded art, playground or extension changes, which Cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=elements");
    println!("cargo::rerun-if-changed=playground");
    println!("cargo::rerun-if-changed=tiled");
}
