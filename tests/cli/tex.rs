//! The LaTeX, through real engines. `cargo test -- --ignored` runs these.

use std::process::Command;

use crate::folder::{Folder, files, source};
use crate::printing::{LAYOUT, formulas, pictured};

/// Compiles every .tex file under a folder with both engines. Nothing may be missing or stick out.
pub fn compiles(folder: &Folder, under: &str) {
    let names: Vec<String> = folder.files(under).into_keys().filter(|name| name.ends_with(".tex")).collect();
    assert!(names.len() >= 3);
    for (name, engine) in names.iter().flat_map(|name| [(name, "pdflatex"), (name, "xelatex")]) {
        let path = folder.path(under).join(name);
        let mut command = Command::new(engine);
        command.args(["-interaction=nonstopmode", "-halt-on-error"]).arg(&path).current_dir(path.parent().unwrap());
        let (status, log) = (command.output().unwrap().status, std::fs::read(path.with_extension("log")).unwrap());
        let log = String::from_utf8_lossy(&log);
        assert!(
            status.success() && !log.contains("Missing character") && !log.contains("Overfull"),
            "{engine} {name}\n{log}"
        );
    }
}

#[test]
#[ignore = "needs pdflatex and xelatex"]
fn the_sample_and_all_markup_compile() {
    let folder = Folder::with(&[("sheet.yaml", include_str!("../sheets/markup.yaml"))]);
    folder.write("class.txt", include_str!("../sheets/awkward-names.txt"));
    files(&source("output/sample")).iter().for_each(|(name, bytes)| folder.write(&format!("out/sample/{name}"), bytes));
    folder.ok("build sheet.yaml --roster class.txt --format tex --out out/markup");
    folder.ok("build originals --format tex --out out/originals");
    compiles(&folder, "out");
}

#[test]
#[ignore = "needs pdflatex and xelatex"]
fn all_maths_layouts_and_pictures_compile() {
    let folder = pictured();
    folder.write("formulas.yaml", formulas());
    folder.write("layout.yaml", LAYOUT);
    folder.write("school.yaml", crate::school::SHEET);
    for (index, sheet) in
        ["sheet.yaml", "formulas.yaml", "layout.yaml", "school.yaml", "games --columns 2", "games --large-print"]
            .iter()
            .enumerate()
    {
        folder.ok(&format!("build {sheet} --seed 1 --format tex --out out/{index}"));
    }
    compiles(&folder, "out");
}
