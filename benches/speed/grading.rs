//! Typed answers beside math-verify, a national contest, and a regrade under many decisions.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::Result;
use crate::timing::{SETWRIGHT, is_installed, measure, run};

/// An integer, a fraction, a radical and a set, as keys and in LaTeX.
const KEYS: [(&str, &str); 4] =
    [("37", "37"), ("3/4", r"\frac{3}{4}"), ("sqrt(12)", r"2\sqrt{3}"), ("set([1, -2])", r"\{1, -2\}")];

/// Answers to [`KEYS`] that differ for every `n`, so that none is marked from memory. Those of an
/// even `n` are right.
fn answers(n: usize) -> [String; 4] {
    let (k, slip) = (n + 2, n % 2);
    [
        format!("{} - {k}", 37 + k + slip),
        format!(r"\frac{{{}}}{{{}}}", 3 * k + slip, 4 * k),
        format!(r"\frac{{{}\sqrt{{3}}}}{{{k}}}", 2 * k + slip),
        format!(r"\{{-2, \frac{{{}}}{{{k}}}\}}", k + slip),
    ]
}

/// Formulas with functions, as keys and in LaTeX.
const FUNCTIONS: [(&str, &str); 4] = [
    ("sin(2*x)", r"\sin(2x)"),
    ("3*x*e^(2*x)", r"3xe^{2x}"),
    ("2*ln(x^2 + 1)", r"2\ln(x^2 + 1)"),
    ("x/sqrt(x^2 + 4)", r"\frac{x}{\sqrt{x^2 + 4}}"),
];

/// Answers to [`FUNCTIONS`], in the same way.
fn formulas(n: usize) -> [String; 4] {
    let k = n + 2;
    let slip = n % 2;
    [
        format!(r"\frac{{{}\sin(x)\cos(x)}}{{{k}}}", 2 * k + slip),
        format!(r"\frac{{{}x(e^{{x}})^2}}{{{k}}}", 3 * k + slip),
        format!(r"\ln({}(x^2 + 1)^2) - \ln({k})", k + slip),
        format!(r"\frac{{{}x\sqrt{{x^2 + 4}}}}{{{k}x^2 + {}}}", k + slip, 4 * k),
    ]
}

pub fn rate(folder: &Path) -> Result<()> {
    println!("marking 200,000 different answers: integers, fractions, radicals and sets");
    beside_math_verify(&folder.join("numbers"), KEYS, answers, 50_000)?;
    println!("marking 20,000 different formulas with sines, exponentials, logarithms and roots");
    beside_math_verify(&folder.join("formulas"), FUNCTIONS, formulas, 5_000)
}

fn beside_math_verify(
    folder: &Path,
    keys: [(&str, &str); 4],
    answers: fn(usize) -> [String; 4],
    students: usize,
) -> Result<()> {
    const SAMPLE: usize = 100;
    fs::create_dir(folder)?;
    let [sheet, out, grid, pairs] =
        ["s.yaml", "out", "a.csv", "pairs.tsv"].map(|name| folder.join(name).display().to_string());
    let problem = |((key, _), id): ((&str, &str), i32)| {
        format!("  - {{id: p{id}, {}: '{key}', form: any}}\n", if key.contains('x') { "key" } else { "answer" })
    };
    fs::write(&sheet, format!("problems:\n{}", String::from_iter(keys.into_iter().zip(1..).map(problem))))?;
    let row = |n| format!("Student {n},\"{}\"\n", answers(n).join("\",\""));
    fs::write(&grid, format!("student,1,2,3,4\n{}", String::from_iter((0..students).map(row))))?;
    run(&[SETWRIGHT, "build", &sheet, "--out", &out, "--format", "md"])?;
    let stale = ["results", "received", "ledger.jsonl"].map(|name| Path::new(&out).join(name));
    let (ours, _) = measure(
        "Setwright, the whole `grade`",
        5,
        &[&stale[0], &stale[1], &stale[2]],
        &[SETWRIGHT, "grade", &out, &grid, "--scores-only"],
    )?;
    let scores = fs::read_to_string(stale[0].join("scores.csv"))?;
    if [",4,4,1,1,1,1", ",0,4,0,0,0,0"].map(|row| scores.matches(row).count()) != [students / 2; 2] {
        return Err("the marks are not as planned".into());
    }
    let ours = (4 * students) as u128 * 1000 / ours.as_millis();
    println!("  Setwright: {ours} answers a second");
    if is_installed("math-verify", &["python3", "-c", "import math_verify"]) {
        let lines = (0..SAMPLE)
            .flat_map(|n| keys.into_iter().zip(answers(n)))
            .map(|((_, key), given)| format!("{key}\t{given}\n"));
        fs::write(&pairs, String::from_iter(lines))?;
        let printed = run(&["python3", "benches/verify.py", &pairs])?.0;
        let (theirs, credited) = printed.trim().split_once(' ').ok_or("verify.py printed no figures")?;
        println!("  math-verify: {theirs} a second, crediting {credited} of {}", 4 * SAMPLE);
        println!("  {} times its rate", ours / theirs.parse::<u128>()?);
    }
    Ok(())
}

pub fn contest(folder: &Path) -> Result<()> {
    println!("grading 25 answers from each student, over 4 versions");
    let [out, grid] = ["out", "a.csv"].map(|name| folder.join(name).display().to_string());
    run(&[SETWRIGHT, "build", "amc10", "--seed", "1", "--versions", "4", "--out", &out, "--format", "md"])?;
    let keys = fs::read_to_string(Path::new(&out).join("keys/key.csv"))?;
    let keys: Vec<Vec<&str>> = keys.lines().map(|line| line.split(',').collect()).collect();
    let stale = ["results", "received", "ledger.jsonl"].map(|name| Path::new(&out).join(name));
    for students in [30, 300, 30_000, 300_000] {
        let (mut text, mut random) = (keys[0].join(","), 1u64);
        for student in 0..students {
            let key = &keys[1 + student % 4];
            write!(text, "\nStudent {student},{}", key[1])?;
            for right in &key[2..] {
                random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                write!(
                    text,
                    ",{}",
                    ["A", "B", "C", "D", "E", "", "", ""].get((random >> 60) as usize).unwrap_or(right)
                )?;
            }
        }
        fs::write(&grid, text)?;
        let name = format!("{students} students{}", if students <= 500 { ", with feedback" } else { "" });
        measure(
            &name,
            if students == 30 { 3 } else { 1 },
            &[&stale[0], &stale[1], &stale[2]],
            &[SETWRIGHT, "grade", &out, &grid],
        )?;
    }
    Ok(())
}

pub fn decisions(folder: &Path) -> Result<()> {
    const STUDENTS: usize = 300;
    const QUESTIONS: usize = 25;
    println!("regrading {STUDENTS} students with {QUESTIONS} answers each, all of them different and wrong");
    let [sheet, out, grid] = ["s.yaml", "out", "a.csv"].map(|name| folder.join(name).display().to_string());
    let problem = format!("{{id: p, params: {{n: 1..999}}, ask: 'Say {{{{ n }}}}.', answer: n, count: {QUESTIONS}}}");
    fs::write(&sheet, format!("seed: 1\nproblems: [{problem}]"))?;
    let answer = |student: usize, question: usize| 1000 + QUESTIONS * student + question;
    let mut text = String::from("student");
    (1..=QUESTIONS).try_for_each(|question| write!(text, ",{question}"))?;
    for student in 0..STUDENTS {
        write!(text, "\nStudent {student}")?;
        (1..=QUESTIONS).try_for_each(|question| write!(text, ",{}", answer(student, question)))?;
    }
    fs::write(&grid, text)?;
    run(&[SETWRIGHT, "build", &sheet, "--out", &out, "--format", "md"])?;
    run(&[SETWRIGHT, "grade", &out, &grid, "--scores-only"])?;

    for count in [0, 500, 5000] {
        let mut list = String::from("decision,question,student,answer\n");
        // Every other one is for one student, and the rest for everyone who gave an answer.
        for index in 0..count {
            let student = index % STUDENTS;
            let question = 1 + index / STUDENTS;
            if index % 2 == 0 {
                writeln!(list, "accept,{question},Student {student},")?;
            } else {
                writeln!(list, "accept,{question},,{}", answer(student, question))?;
            }
        }
        fs::write(Path::new(&out).join("decisions.csv"), list)?;
        measure(&format!("{count} decisions"), 15, &[], &[SETWRIGHT, "grade", &out, "--scores-only"])?;
        if fs::read_to_string(Path::new(&out).join("results/marks.csv"))?.matches(",correct,").count() != count {
            return Err("the marks are not as planned".into());
        }
    }
    Ok(())
}
