//! The packs under `content/` and the playtest page are built into the binary, so a change to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=src/shell/page");
}
