//! Rebuilds the program when the page that is built into it changes.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
