//! The build script. It has Cargo notice new files in the folders that are built into the binary.

fn main() {
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/web/assets");
}
