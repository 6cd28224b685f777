//! Our own quizzes, imported again.

use super::platforms::{BOTH, Gap, Platform};
use super::whole_bank;
use crate::folder::{Folder, has};

/// What a platform marks by: a number with its margin, or the number of options and the right one's place.
fn keys(platform: Platform, folder: &Folder, packet: &str) -> Vec<String> {
    let key = |gap: Gap| match gap {
        Gap::Number(key, margin) => format!("{key}±{margin}"),
        Gap::Choice(options) => format!("{:?}", Vec::from_iter(options.iter().map(|(_, is_right)| is_right))),
        Gap::Essay => "essay".into(),
    };
    platform.import(folder, packet).into_iter().flatten().flat_map(|question| question.gaps).map(key).collect()
}

/// Exports a sheet, imports that, and exports the result.
fn comes_back(folder: &Folder) {
    folder.ok("build sheet.yaml --out out --format moodle,qti");
    for (platform, (file, format)) in BOTH.into_iter().zip([("moodle.xml", "moodle"), ("canvas-qti.zip", "qti")]) {
        let report = folder.ok(&format!("import out/keys/{file} --out {format}")).out;
        assert!(!report.contains("Not carried over"), "{report}");
        folder.ok(&format!("build {format}/{format}.yaml --out again-{format} --format {format}"));
        let [before, after] = ["out", &format!("again-{format}")].map(|packet| keys(platform, folder, packet));
        assert_eq!(before.len(), after.len());
        let changed = Vec::from_iter(before.iter().zip(&after).enumerate().filter(|(_, (old, new))| old != new));
        assert!(changed.is_empty(), "{platform:?}: {changed:?}");
    }
}

#[test]
fn the_whole_bank_comes_back_with_the_same_keys() {
    comes_back(&whole_bank());
}

#[test]
fn each_kind_of_value_comes_back_with_the_same_key() {
    comes_back(&Folder::with(&[("sheet.yaml", crate::school::SHEET)]));
}

#[test]
fn a_sign_after_a_label_is_still_a_sign() {
    let sheet = r"seed: 1
problems:
  - {id: signs, ask: Which sign?, choices: ['\>', '\- 5', '3\. is next', '\# 1', '\* x'], answer: A}
  - {id: parts, statement: Fill these in., parts: {a: {ask: '\> 5', answer: 6}, b: {ask: '\+ 2', answer: 2}}}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    comes_back(&folder);
    for format in ["moodle", "qti"] {
        folder.ok(&format!("build {format}/{format}.yaml --out page-{format} --format html"));
        let page = folder.read(&format!("page-{format}/handouts/worksheets.html"));
        for words in ["&gt; 5", "+ 2", "- 5", "3. is next", "# 1", "* x"] {
            has(&page, words);
        }
    }
}
