//! Rosters and answer files as forms, gradebooks and spreadsheets write them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::folder::{Folder, has, list};
use crate::grade::{quiz, scores};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What looks like a number is stored as one, as Excel would.
fn workbook(rows: &str) -> Workbook {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (line, row) in rows.lines().zip(0..) {
        for (cell, column) in line.split(',').zip(0..) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    book
}

/// An OpenDocument spreadsheet with some `table-row` elements.
pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"A\">{rows}</table:table>\
         </office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest></manifest:manifest>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn graded(name: &str, contents: impl AsRef<[u8]>, flags: &str) -> Value {
    let folder = quiz();
    folder.write(name, contents);
    folder.one(&format!("grade out {name} --scores-only {flags}"))
}

const GRID: &str = "student,1,2a,2b\nAna Díaz,37,3/4,-5\nBen O'Neil,36,3/4,\nZoë Müller,37,,\n";

#[test]
fn every_layout_gives_the_same_scores() {
    let texts = [
        GRID,
        "sep=;\r\nQuiz 8B;;;\r\n;;;\r\nQuestion 2 (b);Name;Q2a;1.0\r\n-5;DIAZ, ANA;3/4;37\r\n;ben oneil;3/4;36\r\n;Müller Zoë;;37\r\n",
        "id\t1\t2a\t2b\n12\t37\t3/4\t−5\n34.0\t36\t3/4\t\n056\t37\t\t\n",
        "name,question,answer\nAna Díaz,1,37\n,2a,3/4\n,2b,-5\nBen O'Neil,2a,3/4\nZoë Müller,1,37\nBen O'Neil,1,36\n",
        "Timestamp,Total score,Your name ,Your name  [Score],1. Add,1. Add [Score],2a) Halve,2a) Halve [Feedback],2b: Less\n\
         2026/03/04 9:10:02 PM GMT+1,0,ana díaz,--,37,--,3/4,,-5\n2026/03/04 9:12:00 PM GMT+1,0,Ben O'Neil,--,36,--,3/4,,\n\
         2026/03/04 11:00:00 AM GMT+1,0,Ana Díaz,--,1,--,1,,1\n2026/03/04 9:13:00 PM GMT+1,0,Zoe Muller,--,37,--,,,\n",
        "Last name,First name,Email address,Status,Grade/4.00,Response 1,Right answer 1,Response 2a,Response 2b\n\
         Díaz,Ana,ANA@example.org,Finished,0,37,37,3/4,'-5\nO'Neil,Ben,,Finished,0,36,37,3/4,-\nMüller,Zoë,,Finished,0,37,37,-,-\n",
        "name,id,sis_id,section,submitted,attempt,71: 1. Add,1,72: 2a. Halve,2,73: 2b. Less,1,n correct,n incorrect,score\n\
         Ana Díaz,9001,012,A,2026-03-04 09:00:00 UTC,1,37,0,3/4,0,-5,0,0,3,0\nBen O'Neil,9002,034,A,2026-03-04 09:00:00 UTC,1,36,0,3/4,0,,0,0,3,0\n\
         Zoë Müller,9003,056,A,2026-03-04 09:00:00 UTC,1,37,0,,0,,0,0,3,0\n",
        "student;1;2a;2b;comment\nAna Díaz;37;3/4;-5;\"Well,\nso, far, so, good;;;;;\nyes, yes, yes\"\nBen O'Neil;36;3/4;;\nZoë Müller;37;;;\n",
    ];
    let forms = "ID,Start time,Completion time,Email,Name,Total points,Name2,Q1,Points - Q1,Q2a,Q2b\n\
        56,,,anonymous,,,Ana Díaz,37,,3/4,-5\n12,,,anonymous,,,Ben O'Neil,36,,3/4,\n34,,,anonymous,,,Zoë Müller,37,,,";
    let cell =
        |text| format!("<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>");
    let row = |line: &'static str| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(line.split(',').map(cell)))
    };
    let binaries = [
        encoding_rs::WINDOWS_1252.encode(GRID).0.into_owned(),
        [0xff, 0xfe].into_iter().chain(GRID.encode_utf16().flat_map(u16::to_le_bytes)).collect(),
        zipped(&[("__MACOSX/._answers.csv", b"\0\0"), ("answers.csv", GRID.as_bytes())]),
        workbook(forms).save_to_buffer().unwrap(),
        ods(&String::from_iter(GRID.lines().map(row))),
    ];
    for contents in texts.into_iter().map(Vec::from).chain(binaries) {
        // The name says nothing of what the file is.
        let grades = graded("answers.csv", &contents, "");
        assert_eq!(scores(&grades), json!([4, 2, 1]), "{}\n{grades}", String::from_utf8_lossy(&contents));
    }
}

#[test]
fn a_folder_may_mix_text_yaml_and_json() {
    let folder = quiz();
    folder.write("in/a.yaml", "name: Ana Díaz\nanswers:\n  1: 37\n  2a: 3/4\n  2b: -5\n");
    folder.write("in/b.json", r#"{"email": "ben@example.org", "1": 36, "2a": "3/4", "2b": null}"#);
    folder.write("in/Zoë Müller.txt", "1) 37");
    folder.write("in/scan.pdf", "%PDF-1.7");
    let grades = folder.one("grade out in --scores-only");
    assert_eq!(scores(&grades), json!([4, 2, 1]));
    has(&grades["notes"].to_string(), "scan.pdf: not graded");
}

#[test]
fn headings_may_be_the_questions_text() {
    let sheet = "problems:\n- {id: a, ask: 'What is $6 \\times 7$?', answer: 42}\n- {id: b, ask: 'What is $3 - 8$?', answer: -5}";
    let folder = Folder::with(&[("s.yaml", sheet), ("a.csv", "Name,What is 3 − 8? ,What is 6 × 7?\nAna,-5,42\n")]);
    folder.ok("build s.yaml --out out --format md");
    assert_eq!(scores(&folder.one("grade out a.csv --scores-only")), json!([2]));
}

#[test]
fn unknown_headings_lead_to_a_mapping() {
    let folder = quiz();
    folder.write("a.csv", "Wer,Summe,2a,2b\nAna Díaz,37,3/4,-5\n");
    has(&folder.fails("grade out a.csv"), "--map \"Wer=name\"");
    has(&folder.fails("grade out a.csv --map Wer=name"), "--map \"Summe=1\"");
    assert_eq!(scores(&folder.one("grade out a.csv --map Wer=name --map B=1 --scores-only")), json!([4]));
    assert_eq!(scores(&folder.one("grade out --scores-only")), json!([4]), "the mapping is kept");
}

#[test]
fn cells_that_a_spreadsheet_mangled_are_review() {
    let mut book = workbook("student,1,2a,2b\nAna Díaz,123456789012345678,,#NAME?");
    let date = ExcelDateTime::from_ymd(2026, 3, 4).unwrap();
    book.worksheet_from_index(0)
        .unwrap()
        .write_with_format(1, 2, date, &Format::new().set_num_format("d-mmm"))
        .unwrap();
    let saved = graded("a.xlsx", book.save_to_buffer().unwrap(), "");
    for grades in [saved, graded("a.csv", "student,1,2a,2b\nAna Díaz,3.7E+11,04-Mar,(5)\n", "")] {
        let marks = grades["students"][0]["marks"].as_object().unwrap();
        assert!(marks.values().all(|mark| mark["verdict"] == "review"), "{grades}");
    }
}

#[test]
fn namesakes_are_never_guessed() {
    let folder = Folder::with(&[
        ("s.yaml", "problems: [{id: p, params: {n: 1..99}, answer: n}]"),
        ("c.csv", "name,id\nLi Wei,1\nLi Wei,2\n"),
    ]);
    folder.ok("build s.yaml --roster c.csv --out out --format md");
    folder.write("a.csv", "name,1\nLi Wei,5\n");
    let grades = folder.one("grade out a.csv --scores-only");
    assert_eq!(scores(&grades), json!([]));
    has(&grades["notes"].to_string(), "2 students have that name");
    folder.key_earns_full_marks();
}

#[test]
fn gradebooks_serve_as_rosters() {
    for roster in [
        "\u{feff}Student;ID;SIS User ID;SIS Login ID;Section;Essay\n;;;;;Manual Posting\n    Points Possible;;;;;10\n\
         Ana Díaz;9001;012;ana@example.org;A;7\n\"Student, Test\";9;;x;A;\n",
        "First name,Last name,ID number,Email address,Groups\nAna,Díaz,,ana@example.org,\n",
        "Last Name,First Name,Email Address,Essay\nDate,,,4-Mar\nPoints,,,10\nDíaz,Ana,ana@example.org,7\n",
        "```\nAna Díaz\n```\n",
    ] {
        let folder = Folder::with(&[("s.yaml", "problems: [{id: p, answer: 1}]"), ("class.csv", roster)]);
        folder.ok("build s.yaml --roster class.csv --out out --format md");
        let packet = folder.json("out/packet.json");
        assert_eq!(
            Vec::from_iter(list(&packet["students"]).iter().map(|student| &student["name"])),
            ["Ana Díaz"],
            "{roster}"
        );
    }
}
