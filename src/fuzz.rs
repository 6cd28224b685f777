//! What the fuzzer feeds each of our parsers, and what must then hold. .ci/fuzz drives these.

use std::sync::Arc;

use crate::algebra::Formula;
use crate::answer::{self, Expected, Form, Precision, Type, Verdict};
use crate::base::budget::Limits;
use crate::base::diagnostic::{Result, Source};
use crate::base::random::Stream;
use crate::base::table;
use crate::expr::{Value, constant, parse, print};
use crate::intake::{DecisionRow, DecisionTable};
use crate::language::Voice;
use crate::ledger::{Event, Ledger, Receipt};
use crate::mark::{audit_fully, mark};
use crate::packet::{Record, read_roster};
use crate::problem::{Draw, Outcome, Problem, Selection};
use crate::text::{Decimal, Template, maths as parser};
use crate::{grade, import, render};

type Parser = fn(&[u8]);

pub const PARSERS: [(&str, Parser); 8] = [
    ("expression", expression),
    ("typed_answer", typed_answer),
    ("problem_file", problem_file),
    ("table_file", table_file),
    ("maths", maths),
    ("question_file", question_file),
    ("questions", questions),
    ("question_text", question_text),
];

/// Small, so that the fuzzer's time goes to new inputs and not to long calculations.
const LIMITS: Limits = Limits { steps: 200_000, positions: 5_000, digits: 1_000, megabytes: 10 };

fn evaluated(text: &str) -> Result<Value> {
    let place = Source::new("fuzz", text).place(0..text.len());
    constant(&parse(text, &place)?, &place, LIMITS)
}

/// Showing an error finds its place, which is parsing too.
fn shown<T>(result: Result<T>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

/// A value that prints must read back as itself.
fn expression(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(expr) = parse(&text, &Source::new("fuzz", &text).line(1)) {
        print::shown(&expr, Formula::tidy);
    }
    let Some(value) = shown(evaluated(&text)) else { return };
    print::typed(&value);
    if let Ok(again) = evaluated(&value.to_string()) {
        assert!(again == value, "{value} reads back as {again}");
    }
}

/// The first byte chooses the key and the settings.
fn typed_answer(bytes: &[u8]) {
    const KEYS: [&str; 8] = [
        "-7919/6007",
        "7919 * sqrt(6007)",
        "[3, 7919, -6007]",
        "set([7919, 6007])",
        "interval(-6007, 7919, '[)')",
        "pattern([5] + range(17, 200, 7), 3..200)",
        "['red', 'blue', 'blue']",
        "true",
    ];
    const TYPED_KEYS: [&str; 16] = [
        "x^2 - y",
        "(x + 1)/(x^2 - 4)",
        "sin(2x) + ln|x|",
        "y = 2x + 3",
        "3x - 7y = 21",
        "x^3/3 + C",
        "{2 - 3i, 2 + 3i}",
        "1300 J",
        "[[1, 2], [3, 4]]",
        "5:3",
        "4:20 pm",
        "105 R 2",
        "312_5",
        "x = 2, y = 4",
        "-1 < x <= 3",
        "f'(x) = 2e^(2x)",
    ];
    let Some((choice, text)) = bytes.split_first() else { return };
    let (choice, text) = (usize::from(*choice), String::from_utf8_lossy(text));
    let Ok(key) = evaluated(KEYS[choice % 8]) else { unreachable!("the keys are constants") };
    let expected = Expected {
        kind: Type::of(&key),
        form: [None, Some(Form::LowestTerms), Some(Form::Scientific), Some(Form::SimplifiedRadical)][choice / 8 % 4],
        decimal: if choice & 32 == 0 { Decimal::Point } else { Decimal::Comma },
        unit: (choice & 64 > 0).then(|| "cm²".into()),
        words: ["red", "blue"].iter().filter(|_| choice % 8 == 6).map(|word| (word.to_string(), Vec::new())).collect(),
        ..Expected::default()
    };
    if choice & 128 > 0 {
        // A tab parts a key from an answer.
        let (key, given) = text.split_once('\t').unwrap_or((TYPED_KEYS[choice % 16], &text));
        let form = Form::NAMES.get(choice / 4 % 32).map(|(_, form)| *form);
        let precision = if choice % 8 == 7 { Precision::Significant(3) } else { Precision::Exact };
        shown(crate::app::mark::mark(key, given, None, &Expected { form, precision, ..Expected::default() }));
    } else if let Ok(reading) = answer::read(&text, &expected, Some(&key)) {
        let is_credited = answer::compare(&reading, &key, &expected).verdict == Verdict::Correct;
        let has_digits = text.chars().any(|c| c.is_numeric() || c.is_alphabetic());
        assert!(!is_credited || has_digits || choice % 8 == 7, "`{text}` is credited as {key}");
    }
}

/// Loads it, solves and words one draw, and marks a wrong answer.
fn problem_file(bytes: &[u8]) {
    let Some(problem) = shown(Problem::load(&Source::new("fuzz.yaml", &table::decode(bytes)))) else { return };
    let problem = Arc::new(problem.limited(LIMITS));
    let Some((params, _)) = shown(Selection::new(problem.clone()).candidate(&mut Stream::new(0, &[]))) else { return };
    let mut draw = Draw::new(&problem, params);
    draw.most_points = 10;
    if let Some(Outcome::Valid(instance)) = shown(draw.outcome(None, audit_fully)) {
        instance.wording.documents().for_each(|document| drop(render::markdown::document(document)));
        (0..instance.keys.len())
            .for_each(|part| drop(mark(&problem, &instance.params, &instance.keys, part, None, "7")));
    }
}

/// As a roster, as decisions, and as answers to a packet.
fn table_file(bytes: &[u8]) {
    thread_local! {
        static RECORD: Result<Record> = Record::read(&Source::new("packet.json", include_str!("../tests/format-1/packet.json")));
    }
    let mut decisions = Vec::new();
    for input in shown(table::unpack("fuzz.csv", bytes, &mut Vec::new())).unwrap_or_default() {
        shown(read_roster(std::slice::from_ref(&input), &[]));
        let rows = shown(DecisionTable::read(&input)).flatten().map(|table| table.rows).unwrap_or_default();
        decisions.extend(rows.iter().filter_map(DecisionRow::decision));
    }
    RECORD.with(|record| {
        let Ok(record) = record else { unreachable!("the packet is a fixture") };
        let name = ["fuzz.csv", "fuzz.txt", "fuzz.yaml"][bytes.len() % 3].to_owned();
        let receipt = Receipt {
            file: 0,
            source: 0,
            name,
            copy: String::new(),
            points: false,
            map: Vec::new(),
            students: record.students.len(),
            versions: record.versions.len(),
            before_ledger: false,
            reads_blanks: true,
        };
        // The second is a newer copy of the first.
        let receipts = [receipt.clone(), Receipt { file: 1, ..receipt }];
        let mut files = grade::ReceivedFiles::new(record);
        let mut ledger = Ledger::default();
        for receipt in receipts {
            files.add(&receipt, bytes);
            ledger.add(vec![Event::Received(receipt)]);
        }
        ledger.add(
            decisions.into_iter().zip(2..).map(|(decision, number)| Event::Decided { number, decision }).collect(),
        );
        shown(grade::grade(record, &ledger, files, &|_, _| ()));
    });
}

/// A file to import, in any of the formats, as the files of its problems.
fn imported(bytes: &[u8]) -> Vec<String> {
    let name = if bytes.starts_with(b"Question,") { "fuzz.csv" } else { "fuzz.txt" };
    let Some(quiz) = shown(import::read(name, vec![(name.into(), bytes.into())])) else { return Vec::new() };
    let questions = quiz.entries().filter_map(|entry| entry.question.as_ref().ok());
    let written = questions.filter_map(|question| shown(question.written("fuzz", "fuzz", name)));
    written.map(|written| written.tree.to_string()).collect()
}

/// The readers alone, which are much faster.
fn question_file(bytes: &[u8]) {
    imported(bytes);
}

/// Each question that is carried over is then loaded and drawn.
fn questions(bytes: &[u8]) {
    imported(bytes).iter().take(5).for_each(|problem| problem_file(problem.as_bytes()));
}

/// Words that are imported print just as they were typed, whatever signs they have.
fn question_text(bytes: &[u8]) {
    let text = String::from_iter(
        bytes.iter().filter(|byte| byte.is_ascii_graphic() || b" \n".contains(byte)).map(|byte| char::from(*byte)),
    );
    let has_maths = text.matches('$').count() > 1
        || ["\\(", "\\[", "[tex]", "[latex]", "___"].iter().any(|sign| text.contains(sign));
    if has_maths {
        return;
    }
    let source = import::plain_text_source(&text);
    let place = Source::new("fuzz", &source).place(0..source.len());
    let printed =
        Template::compile(&source, &place).and_then(|template| template.render(&[], Decimal::Point, &Voice::default()));
    let Ok(printed) = printed.map(|document| document.plain()) else {
        panic!("{text:?}, as {source:?}, does not print")
    };
    assert!(printed.split_whitespace().eq(text.split_whitespace()), "{text:?}, as {source:?}, prints as {printed:?}");
}

/// Whatever the parser lets through, every format must be able to write.
fn maths(bytes: &[u8]) {
    let latex = parser::mended(&String::from_utf8_lossy(bytes));
    if let Ok(mathml) = parser::mathml(&latex, true) {
        assert!(roxmltree::Document::parse(&mathml).is_ok(), "`{latex}` gives broken MathML");
        parser::linear(&latex);
        let word = format!("<p xmlns:m='m' xmlns:w='w'>{}</p>", render::docx::maths::equation(&latex));
        assert!(roxmltree::Document::parse(&word).is_ok(), "`{latex}` gives a broken Word equation");
        render::docx::maths::ruled(&latex);
        render::typst::inlines(&[crate::text::Inline::Maths(latex.clone()), crate::text::Inline::Display(latex)]);
    }
}

#[cfg(test)]
mod tests {
    /// Each file in `tests/fuzz/kept/PARSER` is a seed, or an input that once broke that parser.
    #[test]
    fn kept_inputs_pass() {
        for (name, target) in super::PARSERS {
            let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/kept").join(name);
            std::fs::read_dir(folder).unwrap().for_each(|file| target(&std::fs::read(file.unwrap().path()).unwrap()));
        }
    }
}
