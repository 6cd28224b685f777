//! Piles of scans, beside the time that Poppler takes just to turn them into pixels.

use std::path::Path;

use crate::Result;
use crate::timing::{SETWRIGHT, is_installed, measure, run};

pub fn piles(folder: &Path) -> Result<()> {
    println!("reading PDFs of grey pages at 200 dpi");
    if !is_installed("the simulator", &["python3", "-c", "import cv2, PIL"])
        || !is_installed("pdftoppm", &["pdftoppm", "-v"])
    {
        return Ok(());
    }
    for (sheet, counts) in [("bubbles", &["100", "1000"][..]), ("numbers", &["100"])] {
        let own = folder.join(sheet);
        std::fs::create_dir(&own)?;
        let sheet_file = format!("{sheet}.yaml");
        let program = format!("SETWRIGHT={SETWRIGHT}");
        let simulator = ["env", &program, "python3", "-B", "tests/scans/stack.py", &sheet_file, &own.to_string_lossy()];
        run(&[&simulator[..], counts].concat())?;
        for count in counts {
            grade(&own, sheet, count)?;
        }
        let [pdf, pixels] = ["100.pdf", "pixels"].map(|name| own.join(name).display().to_string());
        measure("  100 pages, pdftoppm", 1, &[], &["pdftoppm", "-gray", "-r", "200", &pdf, &pixels])?;
    }
    Ok(())
}

fn grade(folder: &Path, sheet: &str, count: &str) -> Result<()> {
    let packet = folder.join("packet");
    let pdf = folder.join(format!("{count}.pdf"));
    let stale = ["ledger.jsonl", "received", "results"].map(|name| packet.join(name));
    let command = [SETWRIGHT, "grade", &packet.to_string_lossy(), &pdf.to_string_lossy(), "--scores-only"];
    let name = format!("{count} pages of {sheet}, {} MB", pdf.metadata()?.len() / 1_000_000);
    let runs = if count == "100" { 3 } else { 1 };
    measure(&name, runs, &stale.each_ref().map(|path| path.as_path()), &command)?;
    Ok(())
}
