//! Rebuilds the crate when the embedded art changes, which Cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=elements");
}
