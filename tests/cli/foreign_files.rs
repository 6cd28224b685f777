//! Answer files in other languages and formats, and files that hold no answers.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use crate::answer_files::{ods, zipped};
use crate::folder::{Folder, has, list};
use crate::grade::{quiz, scores};

const SUMS: &str = "title: Sums\nproblems: [{id: a, answer: 37}, {id: b, answer: 5}]";

fn built(sheet: &str, roster: &str, flags: &str) -> Folder {
    let folder = Folder::with(&[("s.yaml", sheet), ("class.csv", roster)]);
    folder.ok(&format!("build s.yaml --roster class.csv --out out {flags}"));
    folder
}

fn graded(roster: &str, answers: &str) -> Value {
    let folder = built(SUMS, roster, "--format md");
    folder.write("a.csv", answers);
    folder.one("grade out a.csv --scores-only")
}

#[test]
fn a_forms_count_of_responses_is_no_students_id() {
    let roster = "id,name\n1,Ana Díaz\n2,Ben Okafor\n";
    for (headings, nobody) in [
        ("Id,Startzeit,Fertigstellungszeit,E-Mail,Name,Name2", "anonym"),
        ("ID,Hora de inicio,Hora de finalización,Correo electrónico,Nombre,Nombre2", "anonymous"),
        ("Id,Heure de début,Heure de fin,Adresse de messagerie,Nom,Nom1", "anonyme"),
        ("ID,開始時刻,完了時刻,メール,名前,名前2", "anonymous"),
        ("Id,Muda wa kuanza,Muda wa kumaliza,Barua pepe,Jina,Jina2", "anonymous"),
    ] {
        let times = "2026-03-04 09:00:00,2026-03-04 09:10:00";
        let open = format!("{headings},1,2\n1,{times},{nobody},,Ben Okafor,36,5\n2,{times},{nobody},,Ana Díaz,37,5\n");
        let signed_in = format!(
            "{headings},1,2\n1,{times},b@example.org,Ben Okafor,,36,5\n2,{times},a@example.org,Ana Díaz,,37,5\n"
        );
        for answers in [open, signed_in] {
            assert_eq!(scores(&graded(roster, &answers)), json!([2, 1]), "{answers}");
        }
    }
}

#[test]
fn names_that_differ_in_a_vowel_sign_are_two_students() {
    assert_eq!(scores(&graded("राम\nरमा\n", "name,1,2\nरमा,37,5\nराम,36,5\n")), json!([1, 2]));
    let grades = graded("राम\nAna Díaz\n", "name,1,2\nरमा,37,5\nAna Díaz,36,5\n");
    assert!(list(&grades["students"]).iter().all(|student| student["student"] != "राम"), "{grades}");
}

#[test]
fn the_afternoons_row_is_later_than_the_mornings() {
    let answers =
        "Marca temporal,Nombre,1,2\n4/3/2026 1:00:00 p.m.,Ana Díaz,37,5\n4/3/2026 11:00:00 a.m.,Ana Díaz,1,1\n";
    assert_eq!(scores(&graded("Ana Díaz\n", answers)), json!([2]));
}

#[test]
fn a_platforms_ids_find_the_students() {
    let roster = "name,id\nAna Díaz,7001\nBen Okafor,7002\n";
    for answers in [
        "Name,ID,SISID,1,2\nB. O.,7001,7002,36,5\nA. D.,7002,7001,37,5\n",
        "OrgDefinedId,Username,1,2,End-of-Line Indicator\n#7002,#ben,36,5,#\n#7001,#ana,37,5,#\n",
    ] {
        assert_eq!(scores(&graded(roster, answers)), json!([2, 1]), "{answers}");
    }
}

/// The headings before the questions, those of a question, a cloze cell's word, and two dates in order.
const MOODLE: [[&str; 5]; 7] = [
    [
        "Nachname,Vorname,E-Mail-Adresse,Status,Begonnen,Beendet,Dauer,\"Bewertung/3,00\"",
        "Frage #,Antwort #,Richtige Antwort #",
        "Teil #:",
        "27. Februar 2026  10:00",
        "2. März 2026  09:00",
    ],
    [
        "Nom de famille,Prénom,Adresse de courriel,Statut,Commencé,Terminé,Durée,\"Note/3,00\"",
        "Question #,Réponse #,Réponse correcte #",
        "partie #\u{a0}:",
        "27 février 2026  10:00",
        "2 mars 2026  09:00",
    ],
    [
        "Apellido(s),Nombre,Dirección de correo,Estado,Comenzado,Completado,Duración,\"Calificación/3,00\"",
        "Pregunta #,Respuesta #,Respuesta correcta #",
        "parte #:",
        "27 de febrero de 2026  10:00",
        "2 de marzo de 2026  09:00",
    ],
    [
        "Cognome,Nome,Indirizzo email,Stato,Iniziato,Completato,Tempo impiegato,\"Valutazione/3,00\"",
        "Domanda #,Risposta #,Risposta corretta #",
        "parte #:",
        "27 febbraio 2026  10:00",
        "2 marzo 2026  09:00",
    ],
    [
        "Achternaam,Voornaam,E-mailadres,Status,Gestart,Voltooid,Duur,\"Cijfer/3,00\"",
        "Vraag #,Antwoord #,Juist antwoord #",
        "deel #:",
        "27 februari 2026  10:00",
        "2 maart 2026  09:00",
    ],
    [
        "姓氏,名字,电子邮件地址,状态,开始于,完成于,耗时,成绩/3.00",
        "试题 #,作答 #,正确答案 #",
        "第#部分：",
        "2026年02月27日 10:00",
        "2026年03月2日 09:00",
    ],
    [
        "Jina la ukoo,Jina la kwanza,Barua pepe,Hali,Ilianza,Ilikamilika,Muda,Alama/3.00",
        "Swali #,Jibu #,Jibu sahihi #",
        "sehemu #:",
        "27 Februari 2026  10:00",
        "2 Machi 2026  09:00",
    ],
];

#[test]
fn moodles_report_is_read_in_any_language() {
    let sheet = "problems: [{id: a, parts: {b: {answer: 37}, c: {answer: 5}}}, {id: d, answer: -4}]";
    for [start, question, part, earlier, later] in MOODLE {
        for columns in [2, 3] {
            let folder = built(sheet, "Ana Díaz\nAna Okafor\n李伟\n", "--versions 1 --format moodle");
            let code = &folder.rows("out/answers.csv")[0][1];
            let cells = |all: [&str; 3]| all[..columns].join(",");
            let headings =
                |number: &str| question.split(',').take(columns).collect::<Vec<_>>().join(",").replace('#', number);
            let parts =
                |first, second| format!("{} {first}; {} {second}", part.replace('#', "1"), part.replace('#', "2"));
            let row = |name: &str, time: &str, first: u8, last: &str| {
                let cloze = cells([&format!("[{code}-1a] [{code}-1b]"), &parts(first, 5), &parts(37, 5)]);
                format!("{name},,-,{time},{time},1,0,{cloze},{}\n", cells([&format!("[{code}-2]"), last, "'-4"]))
            };
            let report = [
                format!("{start},{},{}\n", headings("1"), headings("2")),
                row("Díaz,Ana", later, 37, "'-4"),
                row("Díaz,Ana", earlier, 1, "1"),
                row("Okafor,Ana", earlier, 37, "-"),
                row("李,伟", earlier, 1, "1"),
            ];
            folder.write("report.csv", report.concat());
            let grades = folder.one("grade out report.csv --scores-only");
            assert_eq!(scores(&grades), json!([3, 2, 1]), "{}{grades}", report.concat());
        }
    }
}

/// An xls workbook whose second row is a name and some numbers, each in the format of that number.
/// The format 164 is `0.0%`.
fn xls(headings: [&str; 4], name: &str, numbers: [(f64, u16); 3]) -> Vec<u8> {
    let record = |kind: u16, words: &[u16], rest: &[u8]| {
        let length = (2 * words.len() + rest.len()) as u16;
        let words = [&[kind, length], words].concat();
        words.into_iter().flat_map(u16::to_le_bytes).chain(rest.iter().copied()).collect::<Vec<u8>>()
    };
    let label = |row: u16, column: u16, text: &str| {
        let characters = [0].into_iter().chain(text.chars().map(|c| c as u8)).collect::<Vec<_>>();
        record(0x204, &[row, column, 0, text.chars().count() as u16], &characters)
    };
    let begin = |part: u16| record(0x809, &[0x600, part], &[0; 12]);
    let end = record(0xa, &[], &[]);
    let mut book = [begin(5), record(0x41e, &[164, 4], b"\x000.0%")].concat();
    let mut sheet = [begin(0x10), label(1, 0, name)].concat();
    sheet.extend(headings.iter().zip(0..).flat_map(|(heading, column)| label(0, column, heading)));
    for ((number, format), style) in numbers.into_iter().zip(0..) {
        book.extend(record(0xe0, &[0, format], &[0; 16]));
        sheet.extend(record(0x203, &[1, style + 1, style], &number.to_le_bytes()));
    }
    let bound = |start: usize| record(0x85, &[start as u16, 0, 0], b"\x01\x00A");
    book.extend(bound(book.len() + bound(0).len() + end.len()));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&[book, end.clone(), sheet, end].concat()).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn a_workbook_grades_as_its_cells_are_shown() {
    let sheet = "problems: [{id: a, answer: 28, unit: '%'}, {id: b, answer: 1/3}, {id: c, answer: 3/2}]";
    let mut book = Workbook::new();
    let tab = book.add_worksheet();
    tab.write_row(0, 0, ["name", "1", "2", "3"]).unwrap().write(1, 0, "Ana Díaz").unwrap();
    let mut open_cells = String::new();
    for (column, number, code, kind, shown) in [
        (1, "0.28", "0%", "percentage", "28%"),
        (2, "0.333333333333333", "# ?/?", "float", "1/3"),
        (3, "1.5", "# ??/??", "float", "1<text:s/>1/2"),
    ] {
        tab.write_with_format(1, column, number.parse::<f64>().unwrap(), &Format::new().set_num_format(code)).unwrap();
        open_cells += &format!(
            r#"<table:table-cell office:value-type="{kind}" office:value="{number}"><text:p>{shown}</text:p></table:table-cell>"#
        );
    }
    let text =
        |text| format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
    let indent = r#"<table:table-cell table:number-columns-repeated="2"/>"#;
    let open = ods(&format!(
        r#"<table:table-row table:number-rows-repeated="3">{indent}</table:table-row>
        <table:table-row>{indent}{}</table:table-row><table:table-row>{indent}{}{open_cells}</table:table-row>"#,
        ["name", "1", "2", "3"].map(text).concat(),
        text("Ana Díaz"),
    ));
    let csv = "name,1,2,3\nAna Díaz,28%,1/3,1 1/2\n";
    let old = xls(["name", "1", "2", "3"], "Ana Díaz", [(0.28, 164), (0.333_333_333_333_333_3, 12), (1.5, 13)]);
    let new = book.save_to_buffer().unwrap();
    for (name, bytes) in [("a.csv", csv.into()), ("a.xlsx", new), ("a.xls", old), ("a.ods", open)] {
        let folder = built(sheet, "Ana Díaz\n", "--format md");
        folder.write(name, bytes);
        let grades = folder.one(&format!("grade out {name} --scores-only"));
        let marks = grades["students"][0]["marks"].as_object().unwrap();
        assert_eq!(Vec::from_iter(marks.values().map(|mark| &mark["given"])), ["28%", "1/3", "1 1/2"], "{name}");
        assert_eq!(scores(&grades), json!([3]), "{name}");
    }
}

#[test]
fn each_tab_of_a_workbook_is_read_or_noted() {
    let mut book = Workbook::new();
    for (name, rows) in [
        ("Read me", [["Due", "Room", "Bring"], ["Friday", "12", "A pencil"]]),
        ("8A", [["name", "1", "2"], ["Ana Díaz", "37", "5"]]),
        ("8B", [["2", "1", "Student"], ["5", "36", "Ben Okafor"]]),
    ] {
        book.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    let folder = built(SUMS, "Ana Díaz\nBen Okafor\n", "--format md");
    folder.write("a.xlsx", book.save_to_buffer().unwrap());
    let grades = folder.one("grade out a.xlsx --scores-only");
    assert_eq!(scores(&grades), json!([2, 1]));
    has(&grades["notes"].to_string(), "a.xlsx [Read me]: not graded");
}

#[test]
fn a_curly_apostrophe_in_a_windows_file_is_read_as_one() {
    let answers = "name,1,2\r\nBen O’Neil,37,5\r\nCy O’Brien,37,4\r\nDi D’Arcy,1,1\r\n";
    let folder = built(SUMS, "Ben O'Neil\nCy O'Brien\nDi D'Arcy\n", "--format md");
    folder.write("a.csv", encoding_rs::WINDOWS_1252.encode(answers).0);
    assert_eq!(scores(&folder.one("grade out a.csv --scores-only")), json!([2, 1, 0]));
}

#[test]
fn nothing_that_setwright_writes_is_taken_for_answers_but_the_grid_and_its_key() {
    let folder = built(SUMS, "name,id,email\nAna Díaz,7001,ana@example.org\n", "--format md,html,tex,docx,moodle,qti");
    folder.write("a.csv", "name,1,2\nAna Díaz,37,4 or 5\n");
    let json = folder.ok("grade out a.csv --json").out;
    let mut files = folder.files("out");
    // The review list and the decisions are ways in, and the rest are copies of answers.
    let ways_in = ["answers.csv", "keys/key.csv", "results/review.csv", "decisions.csv", "received/a-"];
    let packet = zipped(&["keys/key.csv", "packet.json"].map(|name| (name, &files[name][..])));
    files.retain(|name, _| !ways_in.iter().any(|start| name.starts_with(start)));
    files.extend([("grades.json".into(), json.into()), ("out.zip".into(), packet), ("s.yaml".into(), SUMS.into())]);
    let mut taken = Vec::new();
    for (name, bytes) in &files {
        folder.write(&format!("copy/{name}"), bytes);
        if folder.run(&format!("grade out copy/{name} --scores-only")).status != Some(1) {
            taken.push(name);
        }
    }
    assert!(taken.is_empty(), "{taken:?}");
    for (name, what) in [
        ("results/scores.csv", "a table of scores"),
        ("results/scores.xlsx", "a table of scores"),
        ("results/marks.csv", "a list of marks"),
        ("results/canvas.csv", "a gradebook"),
        ("results/moodle.csv", "a gradebook"),
        ("packet.json", "a packet's record"),
        ("out.zip", "a packet's record"),
    ] {
        has(&folder.fails(&format!("grade out copy/{name}")), &format!("is {what}, not a file of answers"));
    }
    assert_eq!(scores(&folder.one("grade out --scores-only")), json!([1]));
    folder.key_earns_full_marks();
}

#[test]
fn a_table_of_scores_may_be_given_as_points() {
    let folder = quiz();
    folder.write("scores.csv", "student,id,version,score,out_of,1,2a,2b\nAna Díaz,012,,3,4,1,2,0\n");
    let grades = folder.one("grade out scores.csv --points --scores-only");
    assert_eq!(list(&grades["students"])[0]["score"], 3);
}
