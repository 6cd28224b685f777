//! Class sets with their keys and solutions, beside pdflatex on the same documents.

use std::path::Path;

use crate::Result;
use crate::timing::{SETWRIGHT, is_installed, measure};

pub fn class_sets(folder: &Path) -> Result<()> {
    let (out, shown) = (folder.join("out"), folder.join("out").display().to_string());
    let build = |name: &str, sheet: &str, versions: &str, formats: &str| {
        let words =
            [SETWRIGHT, "build", sheet, "--seed", "1", "--versions", versions, "--format", formats, "--out", &shown];
        measure(name, if versions == "300" { 1 } else { 5 }, &[&out], &words)
    };
    for sheet in ["benches/nine.yaml", "benches/founding.yaml"] {
        println!("build {sheet}: worksheets, key and solutions");
        for versions in ["30", "300"] {
            build(&format!("{versions} versions, PDF"), sheet, versions, "pdf")?;
            build(&format!("{versions} versions, Markdown and LaTeX"), sheet, versions, "md,tex")?;
            if is_installed("pdflatex", &["pdflatex", "--version"]) {
                let script =
                    "cd \"$0\" && for file in */*.tex; do pdflatex -interaction=batchmode \"$file\" || exit; done";
                measure(
                    &format!("{versions} versions, pdflatex on that LaTeX"),
                    1,
                    &[],
                    &["sh", "-c", script, &shown],
                )?;
                let script = "cd \"$0\" && pdflatex -interaction=batchmode handouts/worksheets.tex";
                measure(
                    &format!("{versions} versions, pdflatex on its worksheets"),
                    3,
                    &[],
                    &["sh", "-c", script, &shown],
                )?;
            }
        }
    }
    println!("3,000 students, each with a version, as Markdown and LaTeX");
    let roster = folder.join("roster.txt").display().to_string();
    std::fs::write(&roster, String::from_iter((1..=3000).map(|number| format!("Student {number}\n"))))?;
    for sheet in ["benches/nine.yaml", "games"] {
        let words =
            [SETWRIGHT, "build", sheet, "--seed", "1", "--roster", &roster, "--format", "md,tex", "--out", &shown];
        measure(sheet, 1, &[&out], &words)?;
    }
    println!("one contest paper, and start-up");
    build("amc10, PDF", "amc10", "1", "pdf")?;
    measure("solve one problem of the bank", 15, &[], &[SETWRIGHT, "solve", "order-of-operations"]).map(drop)
}
