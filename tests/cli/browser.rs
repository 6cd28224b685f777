//! The HTML worksheet in a real browser. `cargo test -- --ignored` runs this.

use std::process::Command;

use crate::folder::{Folder, has};

/// Types answers and reloads; then saves them, and shows the saved file as the page's text.
const STUDENT: &str = r##"<script>
if (!sessionStorage.typed) {
  sessionStorage.typed = "yes";
  const type = (name, text) => {
    const input = document.querySelector(`[name="${name}"]`);
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  type("Name", "Zoë <b>");
  type("1", "3/4");
  document.querySelector("[name='2'][value=B]").click();
  document.querySelector("[name='3'][value=A]").click();
  document.querySelector("[name='3'][value=A]").click();
  location.reload();
} else {
  URL.createObjectURL = (file) => (file.text().then((text) => (document.body.textContent = text)), "#");
  HTMLAnchorElement.prototype.click = () => {};
  document.querySelector("button").click();
}
</script></body>"##;

#[test]
#[ignore = "needs Chromium"]
fn typed_answers_survive_a_reload_and_are_graded() {
    let sheet = "problems:
  - {id: p, answer: 3/4}
  - {id: q, choices: [odd, even], answer: B, count: 2}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format html");
    folder.write("page.html", folder.read("out/handouts/worksheets.html").replace("</body>", STUDENT));
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    browser.args(["--disable-sync", "--virtual-time-budget=5000", "--dump-dom"]);
    // Chromium's sandbox does not start for root.
    #[cfg(unix)]
    browser.args(
        (std::os::unix::fs::MetadataExt::uid(&folder.path("").metadata().unwrap()) == 0).then_some("--no-sandbox"),
    );
    browser.arg(format!("--user-data-dir={}", folder.path("profile").display())).arg(folder.path("page.html"));
    let page = String::from_utf8(browser.output().unwrap().stdout).unwrap();
    let saved = page.split("<body>").nth(1).unwrap().split("</body>").next().unwrap();
    has(saved, "1: 3/4\n2: B\n3: \n");
    folder.write("saved.txt", saved.replace("&lt;", "<").replace("&gt;", ">"));
    let student = &folder.one("grade out saved.txt")["students"][0];
    assert_eq!((&student["student"], &student["score"]), (&"Zoë <b>".into(), &2.into()));
}
