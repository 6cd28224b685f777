//! Papers and answers in other languages than English.

use crate::folder::{Folder, has, text};

const BAGS: &str = "
id: bags
title: Bags
title.es: Bolsas
params: {bags: 2..6, each: 3..9, fruit: [apples, pears]}
ask: There are {{ bags }} bags of {{ each }} {{ fruit }}. How many is that?
ask.es: Hay {{ bags }} bolsas de {{ each }} {{ fruit }}. ¿Cuántas son?
answer: bags * each
solution: Multiply.
solution.es: Multiplica.
mistakes: [{answer: 0, feedback: The bags are not empty., feedback.es: Las bolsas no están vacías.}]
words.es: {apples: manzanas, pears: peras}
";

fn folder() -> Folder {
    Folder::with(&[
        ("bags.yaml", BAGS),
        ("sheet.yaml", "title: Fruit\ntitle.es: Fruta\nseed: 1\nproblems: [bags.yaml]"),
    ])
}

/// What the worksheet of one student says.
fn paper_of(folder: &Folder, out: &str, name: &str) -> String {
    let papers = folder.read(&format!("{out}/handouts/worksheets.md"));
    format!("\n{papers}").split("\n# ").find(|paper| paper.contains(name)).unwrap().to_owned()
}

#[test]
fn a_language_changes_the_words_and_not_the_draws() {
    let folder = folder();
    folder.ok("build sheet.yaml --versions 3 --out en --format md");
    assert_eq!(folder.ok("build sheet.yaml --versions 3 --out es --format md,tex,html --language es").messages, "");
    assert_eq!(folder.rows("en/keys/key.csv"), folder.rows("es/keys/key.csv"));
    for format in ["md", "tex", "html"] {
        let page = folder.read(&format!("es/handouts/worksheets.{format}"));
        ["Fruta", "Nombre", "bolsas de"].iter().for_each(|words| has(&page, words));
        assert!(!page.contains("apples") && !page.contains("pears"));
    }
}

#[test]
fn one_set_mixes_languages_through_feedback_and_retries() {
    let folder = folder();
    folder.write("class.csv", "name,Language\nAna,Español\nBen,\n");
    assert_eq!(folder.ok("build sheet.yaml --roster class.csv --out out --format md").messages, "");
    has(&paper_of(&folder, "out", "Ana"), "¿Cuántas son?");
    has(&paper_of(&folder, "out", "Ben"), "How many is that?");
    folder.write("given.csv", "student,1\nAna,0\nBen,0\n");
    folder.ok("grade out given.csv");
    let feedback = String::from_utf8(folder.files("out/results/feedback").into_values().flatten().collect()).unwrap();
    ["Las bolsas no están vacías.", "Multiplica.", "The bags are not empty."]
        .iter()
        .for_each(|own| has(&feedback, own));
    folder.ok("retry out --out again --format md");
    has(&paper_of(&folder, "again", "Ana"), "¿Cuántas son?");
    has(&paper_of(&folder, "again", "Ben"), "How many is that?");
}

#[test]
fn a_class_keeps_a_students_language_until_it_is_changed() {
    let folder = folder();
    folder.write("first.csv", "name,language\nAna,es\nBen,\n");
    folder.write("later.csv", "name,id\nAna,17\nBen,42\n");
    folder.ok("class import 8B first.csv");
    folder.ok("class import 8B later.csv");
    folder.ok("build sheet.yaml --class 8B --out out --format md");
    has(&paper_of(&folder, "out", "Ana"), "¿Cuántas son?");
    let keys = folder.rows("out/keys/key.csv");

    has(&folder.ok("class set 8B Ben --language es").out, "Ben gets papers in Spanish");
    folder.ok("class set 8B Ana --language \"\"");
    folder.ok("build out");
    has(&paper_of(&folder, "out", "Ana"), "How many is that?");
    has(&paper_of(&folder, "out", "Ben"), "¿Cuántas son?");
    assert_eq!(folder.rows("out/keys/key.csv"), keys);
}

#[test]
fn what_has_no_translation_falls_back_with_one_warning() {
    let folder = folder();
    folder.edit("sheet.yaml", "[bags.yaml]", "[bags.yaml, token-game]");
    for (language, name) in [("fr", "Nom:"), ("de", "Name:"), ("pt", "Nome:")] {
        let built =
            folder.ok(&format!("build sheet.yaml --versions 2 --out {language} --format md --language {language}"));
        assert_eq!(built.messages.matches("warning:").count(), 1);
        has(&built.messages, "`bags` and `token-game`");
        let page = folder.read(&format!("{language}/handouts/worksheets.md"));
        [name, "How many is that?"].iter().for_each(|words| has(&page, words));
    }
    folder.write("class.csv", "name,language\nAna,Tagalog\n");
    has(&folder.ok("build sheet.yaml --roster class.csv --format md").messages, "no language `Tagalog`");
}

#[test]
fn check_finds_a_broken_or_partial_translation() {
    let folder = folder();
    assert_eq!(folder.ok("check bags.yaml").messages, "");
    folder.edit("bags.yaml", "solution.es: Multiplica.\n", "");
    has(&folder.ok("check bags.yaml").messages, "solution");
    folder.edit("bags.yaml", "Hay {{ bags }}", "Hay {{ bolsas }}");
    has(&folder.fails("check bags.yaml"), "`bolsas`");
}

#[test]
fn answers_are_read_in_each_language() {
    let cases: [(&str, &[&str], &str); 8] = [
        ("answer: 2 < 3", &["sí", "si", "oui", "ja", "sim"], "falso"),
        ("answer: 'set([2, 3])'", &["2 o 3", "x = 2 ou x = 3", "2 und 3", "2 y 3"], "2 o 4"),
        ("answer: 'set([])'", &["sin solución", "no tiene solución", "keine Lösung", "pas de solution"], "2"),
        ("key: x < 0 or x > 2", &["x < 0 o x > 2", r"x < 0 \text{ o } x > 2"], "x < 0 o x > 3"),
        ("answer: 14/3, unit: miles", &["4 y 2/3", "14/3 de milla"], "2/3 de milla"),
        ("answer: 21", &["veintiuno", "vingt et un", "einundzwanzig", "vinte e um"], "doce"),
        ("answer: 12, unit: meters", &["12 metros", "12 mètres"], "13 metros"),
        ("answer: 120, instruction: Estimate.", &["about 120", "unos 120", "environ 120", "ca. 120"], "cerca de 110"),
    ];
    for (problem, right, wrong) in cases {
        let folder = Folder::with(&[("sheet.yaml", &format!("problems: [{{id: a, ask: Say, {problem}}}]"))]);
        folder.ok("build sheet.yaml --out out --format md --language es");
        let marks = folder.marks("1", &[right, &[wrong]].concat());
        let verdicts = Vec::from_iter(marks.iter().map(|mark| text(&mark["verdict"])));
        assert_eq!(verdicts, [vec!["correct"; right.len()], vec!["wrong"]].concat(), "{problem}");
    }
}
