//! Rebuilds the crate when the embedded art or playground changes, which Cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=elements");
    println!("cargo::rerun-if-changed=playground");
}
