//! Word documents, read back as XML and by pandoc.

use std::process::Command;

use roxmltree::{Document, Node};

use super::{all, unzipped, whole_bank};
use crate::folder::{Folder, has, list, text};
use crate::printing::{LAYOUT, formulas, pictured};

const MARKUP: &str = include_str!("../../sheets/markup.yaml");
const FILES: [&str; 3] = ["out/handouts/worksheets.docx", "out/keys/key.docx", "out/keys/solutions.docx"];

fn built(sheet: &str, options: &str) -> Folder {
    let folder = Folder::with(&[("sheet.yaml", sheet), ("class.txt", "Ana Díaz\nBo </w:t> & Li")]);
    folder.ok(&format!("build sheet.yaml --out out --format docx {options}"));
    folder
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|own| own.name() == name).map(|own| own.value())
}

fn words(node: Node) -> String {
    all(node, "t").iter().filter_map(Node::text).collect()
}

/// A document's text, once all that it refers to is found to be there.
fn sound(folder: &Folder, path: &str) -> String {
    let files = unzipped(folder, path);
    let [body, styles, lists, links] = ["document.xml", "styles.xml", "numbering.xml", "_rels/document.xml.rels"]
        .map(|name| Document::parse(&files[&format!("word/{name}")]).unwrap());
    let values = |tree: &Document, tags: &str, name: &str| -> Vec<String> {
        let nodes = tags.split(' ').flat_map(|tag| all(tree.root(), tag));
        nodes.map(|node| attribute(node, name).unwrap().into()).collect()
    };
    for (used, known) in [
        (values(&body, "pStyle rStyle tblStyle", "val"), values(&styles, "style", "styleId")),
        (values(&body, "numId", "val"), values(&lists, "num", "numId")),
        (values(&body, "footerReference", "id"), values(&links, "Relationship", "Id")),
        (values(&body, "blip", "embed"), values(&links, "Relationship", "Id")),
    ] {
        used.iter().for_each(|name| assert!(known.contains(name), "{name}"));
    }
    assert!(values(&links, "Relationship", "Target").iter().all(|name| files.contains_key(&format!("word/{name}"))));
    assert!(all(body.root(), "tc").iter().all(|cell| cell.last_child().unwrap().tag_name().name() == "p"));
    assert!(!files["word/styles.xml"].contains("\"{"));
    files["word/document.xml"].clone()
}

fn pandoc(folder: &Folder, path: &str) -> String {
    let ran = Command::new("pandoc").arg(folder.path(path)).args(["-t", "markdown", "--wrap=none"]).output().unwrap();
    assert!(ran.status.success() && ran.stderr.is_empty(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

#[test]
fn each_student_has_pages_of_their_own_with_their_code() {
    let folder = built(LAYOUT, "--roster class.txt --each --paper a4");
    let (files, xml) = (unzipped(&folder, FILES[0]), sound(&folder, FILES[0]));
    let tree = Document::parse(&xml).unwrap();
    let students = folder.json("out/packet.json")["students"].clone();
    assert_eq!(all(tree.root(), "sectPr").len(), 2);
    for (section, student) in all(tree.root(), "sectPr").into_iter().zip(list(&students)) {
        let footer = &files[&format!("word/{}.xml", attribute(all(section, "footerReference")[0], "id").unwrap())];
        let footer = words(Document::parse(footer).unwrap().root());
        has(&footer, &format!("{}Version {}", text(&student["name"]), text(&student["version"])));
        assert_eq!(attribute(all(section, "type")[0], "val"), Some("oddPage"));
        assert_eq!(attribute(all(section, "pgSz")[0], "w"), Some("11906"));
    }
    let figures: Vec<_> =
        all(tree.root(), "docPr").into_iter().map(|figure| attribute(figure, "descr").unwrap()).collect();
    assert_eq!((figures.len(), figures[2]), (12, "A grid of 5 by 3 squares with one path from P to Q."));
    has(&words(tree.root()), "(D)\u{2002}none of these");
    let each = folder.files("out/handouts/each");
    assert_eq!(each.len(), 2);
    assert!(!sound(&folder, &format!("out/handouts/each/{}", each.keys().next().unwrap())).contains("Bo "));
}

#[test]
fn only_the_keys_hold_answers() {
    let sheet = "problems:\n  - {id: a, ask: Well?, answer: 98765, solution: Secretly so.}\n  - {id: b, ask: Why?, rubric: For rigour.}";
    let folder = built(sheet, "");
    let held = FILES.map(|path| {
        let all: String = unzipped(&folder, path).into_values().collect::<String>().replace(',', "");
        ["98765", "For rigour.", "Secretly so."].map(|secret| all.contains(secret))
    });
    assert_eq!(held, [[false; 3], [true, true, false], [true; 3]]);
}

#[test]
fn a_contest_has_a_cover_and_an_answer_sheet() {
    let folder = Folder::with(&[]);
    folder.ok("build amc10 --seed 1 --columns 2 --out out --format docx");
    let xml = sound(&folder, FILES[0]);
    let tree = Document::parse(&xml).unwrap();
    let columns =
        Vec::from_iter(all(tree.root(), "cols").into_iter().map(|columns| attribute(columns, "num").unwrap()));
    assert_eq!(columns, ["1", "2", "1"]);
    has(&words(tree.root()), "25 questions in 75 minutes");
    assert_eq!(words(tree.root()).split_once("Answer sheet").unwrap().1.matches('○').count(), 125);
}

#[test]
fn a_picture_is_inside_the_file() {
    let folder = pictured();
    folder.ok("build sheet.yaml --out out --format docx");
    has(&sound(&folder, FILES[0]), r#"descr="A dot.""#);
    assert!(
        unzipped(&folder, FILES[0])
            .iter()
            .any(|(name, file)| name.starts_with("word/media/") && file.contains("<circle"))
    );
}

/// An equation's structure in brief, such as `f(num(1)den(2))`.
fn outline(node: Node) -> String {
    let inner = || node.children().map(outline).collect::<String>();
    match node.tag_name().name() {
        "r" => words(node).replace('\u{200b}', "∅"),
        name if name.ends_with("Pr") => {
            let telling =
                ["chr", "begChr", "endChr", "type", "pos", "strikeBLTR"].iter().flat_map(|tag| all(node, tag));
            telling.map(|setting| format!("{} ", attribute(setting, "val").unwrap())).collect()
        }
        "oMath" => inner(),
        name => format!("{name}({})", inner()),
    }
}

#[test]
fn every_formula_is_a_native_equation() {
    let xml = sound(&built(&formulas(), ""), FILES[0]);
    let tree = Document::parse(&xml).unwrap();
    let displayed = all(tree.root(), "oMathPara").into_iter().flat_map(|line| line.children());
    insta::assert_snapshot!(displayed.map(|equation| outline(equation) + "\n").collect::<String>());
}

#[test]
fn brackets_nested_past_all_reason_are_still_written() {
    let nested = format!("{}x{}", "(".repeat(1500), ")".repeat(1500));
    let xml = sound(&built(&format!("problems:\n  - {{id: a, ask: '${nested}$', answer: 1}}"), ""), FILES[0]);
    has(&words(Document::parse(&xml).unwrap().root()), &nested);
}

#[test]
#[ignore = "needs pandoc"]
fn pandoc_reads_back_the_lists_tables_and_equations() {
    let folder = built(MARKUP, "--roster class.txt");
    let [worksheets, key, solutions] = FILES.map(|path| pandoc(&folder, path));
    for piece in [
        "**Bo \\</w:t\\> & Li**",
        "Some **strong** words, `code`",
        "1.  a list with $x^{2} - x - 20$",
        "2.  and $( - 20)^{2} + \\frac{1}{8}$",
        "50%",
        "$$\\begin{matrix}",
    ] {
        has(&worksheets, piece);
    }
    has(&key, "$\\frac{2\\sqrt{3}}{3}$ cm");
    has(&solutions, "**Key idea.** Factor it.");
}

#[test]
#[ignore = "needs pandoc"]
fn pandoc_finds_every_equation_of_the_whole_bank() {
    let folder = whole_bank();
    folder.ok("build sheet.yaml --out out --format docx");
    for path in FILES {
        let ran = Command::new("pandoc").arg(folder.path(path)).args(["-t", "json"]).output().unwrap();
        let read = String::from_utf8(ran.stdout).unwrap().matches(r#"{"t":"Math""#).count();
        assert!(read > 20);
        assert_eq!(read, sound(&folder, path).matches("<m:oMath>").count(), "{path}");
    }
}
