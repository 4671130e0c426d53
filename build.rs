//! The packs under `content/` are built into the binary, so a change to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
