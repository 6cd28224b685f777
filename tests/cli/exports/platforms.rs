//! Stands in for Moodle and Canvas: reads a quiz by their rules, and writes their reports. It shares
//! no code with the product.

use roxmltree::{Document, Node};

use super::{all, first, unzipped};
use crate::folder::Folder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

pub const BOTH: [Platform; 2] = [Platform::Moodle, Platform::Canvas];

#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    /// The key, and how far off an answer may be.
    Number(String, f64),
    /// Each option's HTML, and whether it is right.
    Choice(Vec<(String, bool)>),
    Essay,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub html: String,
    pub feedback: String,
    pub gaps: Vec<Gap>,
}

/// For each category or group, its variants.
pub type Quiz = Vec<Vec<Question>>;

/// For each category or group, the variant drawn and what was put into its gaps.
pub type Attempt = Vec<(usize, Vec<String>)>;

impl Gap {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Number(..) => "number",
            Self::Choice(_) => "choice",
            Self::Essay => "essay",
        }
    }

    /// What the platform gives full marks for.
    pub fn key(&self) -> String {
        match self {
            Self::Number(key, _) => key.clone(),
            Self::Choice(options) => options.iter().find(|(_, is_right)| *is_right).unwrap().0.clone(),
            Self::Essay => String::new(),
        }
    }

    /// One of the answers that it gives none for.
    pub fn wrong(&self, which: usize) -> String {
        match self {
            Self::Choice(options) => {
                options.iter().filter(|(_, is_right)| !is_right).cycle().nth(which).unwrap().0.clone()
            }
            _ => "-987654".into(),
        }
    }
}

impl Question {
    /// The version that it says it is from.
    pub fn version(&self) -> &str {
        self.html.split_once("Variant [").unwrap().1.split('-').next().unwrap()
    }
}

fn decoded(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

fn without_tags(html: &str) -> String {
    html.split('<')
        .enumerate()
        .map(|(at, piece)| if at == 0 { piece } else { piece.split_once('>').unwrap().1 })
        .collect()
}

/// Cuts at the first of some sign that has no backslash before it.
fn cut(text: &str, sign: char) -> (&str, &str) {
    let at = text.match_indices(sign).find(|(at, _)| !text[..*at].ends_with('\\'));
    at.map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]))
}

/// A cloze text without its gaps, and the gaps.
fn cloze(html: &str) -> (String, Vec<Gap>) {
    let is_gap = |(at, _): &(usize, &str)| html[..*at].trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('{');
    let start =
        [":NUMERICAL:", ":MULTICHOICE_V:"].iter().flat_map(|kind| html.match_indices(kind)).filter(is_gap).min();
    let Some((at, kind)) = start else { return (html.into(), Vec::new()) };
    let ((before, weight), (body, after)) = (html[..at].rsplit_once('{').unwrap(), cut(&html[at + kind.len()..], '}'));
    assert!(weight.parse::<u32>().unwrap() > 0);
    let option = |option: &str| {
        let html = decoded(cut(option, '#').0).replace("\\}", "}").replace("\\#", "#");
        (html.trim_start_matches('=').to_owned(), html.starts_with('='))
    };
    let gap = match body.strip_prefix('=').and_then(|body| body.split_once(':')) {
        Some((key, margin)) if kind == ":NUMERICAL:" => Gap::Number(key.into(), margin.parse().unwrap()),
        _ => Gap::Choice(body.split('~').map(option).collect()),
    };
    let (rest, gaps) = cloze(after);
    (format!("{before}_____{rest}"), [vec![gap], gaps].concat())
}

fn moodle(xml: &str) -> Quiz {
    let (tree, mut quiz) = (Document::parse(xml).unwrap(), Quiz::new());
    for node in all(tree.root(), "question") {
        let option = |answer: Node| (first(answer, "text"), answer.attribute("fraction") == Some("100"));
        let gap = match node.attribute("type").unwrap() {
            "category" => {
                quiz.push(Vec::new());
                continue;
            }
            "numerical" => {
                Some(Gap::Number(option(all(node, "answer")[0]).0, first(node, "tolerance").parse().unwrap()))
            }
            "multichoice" => Some(Gap::Choice(all(node, "answer").into_iter().map(option).collect())),
            "essay" => Some(Gap::Essay),
            other => {
                assert_eq!(other, "cloze");
                None
            }
        };
        let html = first(all(node, "questiontext")[0], "text");
        let (html, gaps) = gap.map_or_else(|| cloze(&html), |gap| (html.clone(), vec![gap]));
        for name in html.split("@@PLUGINFILE@@/").skip(1).map(|rest| rest.split('"').next()) {
            assert!(all(node, "file").iter().any(|file| file.attribute("name") == name));
        }
        quiz.last_mut().unwrap().push(Question { html, gaps, feedback: first(node, "generalfeedback") });
    }
    quiz
}

#[allow(clippy::float_arithmetic, reason = "Canvas calculates so")]
fn canvas_item(item: Node) -> Question {
    let scored: Vec<Node> = all(item, "setvar").iter().map(|score| score.parent().unwrap()).collect();
    let number = |tag| first(scored[0], tag).parse::<f64>().unwrap();
    let option = |label: Node| {
        let is_right = scored.iter().any(|condition| label.attribute("ident") == Some(&first(*condition, "varequal")));
        (first(label, "mattext"), is_right)
    };
    let gap = match first(item, "fieldentry").as_str() {
        "numerical_question" => {
            assert!(number("vargte") <= number("varequal"));
            Gap::Number(first(scored[0], "varequal"), ((number("varlte") - number("varequal")) * 1e4).round() / 1e4)
        }
        "multiple_choice_question" => Gap::Choice(all(item, "response_label").into_iter().map(option).collect()),
        other => {
            assert_eq!(other, "essay_question");
            Gap::Essay
        }
    };
    Question { html: first(item, "mattext"), feedback: first(item, "itemfeedback"), gaps: vec![gap] }
}

fn canvas(folder: &Folder, path: &str) -> Quiz {
    let files = unzipped(folder, path);
    let manifest = Document::parse(&files["imsmanifest.xml"]).unwrap();
    let listed: Vec<&str> = all(manifest.root(), "file").iter().map(|file| file.attribute("href").unwrap()).collect();
    assert!(listed.len() + 1 == files.len() && listed.iter().all(|name| files.contains_key(*name)));
    let (xml, tree) = (&files[listed[0]], Document::parse(&files[listed[0]]).unwrap());
    assert!(xml.split("FILEBASE%24/").skip(1).all(|rest| files.contains_key(rest.split('&').next().unwrap())));
    let ids: Vec<_> = all(tree.root(), "item").iter().map(|item| item.attribute("ident")).collect();
    assert_eq!(std::collections::BTreeSet::from_iter(&ids).len(), ids.len());
    let group = |section: &Node| {
        assert_eq!(first(*section, "selection_number"), "1");
        all(*section, "item").into_iter().map(canvas_item).collect()
    };
    all(tree.root(), "section")[1..].iter().map(group).collect()
}

/// An attempt that draws `draw(group)`, counting round, and answers each gap.
pub fn attempt(quiz: &Quiz, draw: impl Fn(usize) -> usize, answer: impl Fn(&Gap) -> String) -> Attempt {
    let one = |(group, variants): (usize, &Vec<Question>)| {
        let index = draw(group) % variants.len();
        (index, variants[index].gaps.iter().map(&answer).collect())
    };
    quiz.iter().enumerate().map(one).collect()
}

impl Platform {
    /// The quiz of the packet in a folder.
    pub fn import(self, folder: &Folder, packet: &str) -> Quiz {
        match self {
            Self::Moodle => moodle(&folder.read(&format!("{packet}/keys/moodle.xml"))),
            Self::Canvas => canvas(folder, &format!("{packet}/keys/canvas-qti.zip")),
        }
    }

    /// The attempts are a minute apart, oldest first.
    pub fn report(self, quiz: &Quiz, attempts: &[(&str, Attempt)]) -> String {
        let mut writer = csv::WriterBuilder::new().from_writer(Vec::new());
        let rows = if self == Self::Moodle { responses(quiz, attempts) } else { student_analysis(quiz, attempts) };
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}

fn cells(text: &str) -> Vec<String> {
    text.split(',').map(String::from).collect()
}

fn responses(quiz: &Quiz, attempts: &[(&str, Attempt)]) -> Vec<Vec<String>> {
    let text = |html: &str| decoded(&without_tags(&html.replace("</p>", "\n\n")));
    let summary = |answers: &[String]| match answers {
        _ if answers.iter().all(String::is_empty) => "-".into(),
        [only] if only.starts_with('-') => format!("'{only}"),
        [only] => text(only),
        _ => answers
            .iter()
            .zip(1..)
            .map(|(answer, at)| format!("part {at}: {}", text(answer)))
            .collect::<Vec<_>>()
            .join("; "),
    };
    let mut rows = vec![cells("Last name,First name,Email address,Status,Started,Completed,Duration,Grade/10.00")];
    rows[0].extend((1..=quiz.len()).flat_map(|at| cells(&format!("Question {at},Response {at},Right answer {at}"))));
    for (minute, (name, attempt)) in attempts.iter().enumerate() {
        let (first, last) = name.split_once(' ').unwrap();
        let mut row = cells(&format!(
            "{last},{first},{first}.{last}@example.org,Finished,-,4 March 2026 9:{minute:02} AM,1 min,0.00"
        ));
        for (variants, (index, answers)) in quiz.iter().zip(attempt) {
            let question = &variants[*index];
            let options = match &question.gaps[..] {
                [Gap::Choice(options)] => options.iter().map(|(html, _)| format!("\n; {}", text(html))).collect(),
                _ => String::new(),
            };
            row.extend([
                text(&question.html) + &options,
                summary(answers),
                summary(&Vec::from_iter(question.gaps.iter().map(Gap::key))),
            ]);
        }
        rows.push(row.iter().map(|cell| downloaded(cell).into()).collect());
    }
    rows
}

/// Moodle cuts a cell at any `<` that no space follows.
fn downloaded(cell: &str) -> &str {
    let tag = cell.match_indices('<').find(|(at, _)| !cell[at + 1..].starts_with(char::is_whitespace));
    tag.map_or(cell, |(at, _)| &cell[..at])
}

/// Equations are images, so nothing of them is left in it.
fn student_analysis(quiz: &Quiz, attempts: &[(&str, Attempt)]) -> Vec<Vec<String>> {
    let mut rows = vec![cells("name,id,sis_id,section,section_id,submitted,attempt")];
    let heading =
        |(question, id): (&Question, usize)| [format!("{id}: {}", without_tags(&question.html)), "1.0".into()];
    rows[0].extend(quiz.iter().flatten().zip(4711..).flat_map(heading).chain(cells("n correct,n incorrect,score")));
    for (minute, (name, attempt)) in attempts.iter().enumerate().rev() {
        let id = 900 + attempts.iter().position(|(other, _)| other == name).unwrap();
        let mut row = cells(&format!("{name},{id},,Maths,7,2026-03-04 09:{minute:02}:00 UTC,1"));
        for (variants, (index, answers)) in quiz.iter().zip(attempt) {
            let pair = |at| if at == *index { [without_tags(&answers[0]), "0.0".into()] } else { Default::default() };
            row.extend((0..variants.len()).flat_map(pair));
        }
        rows.push([row, cells("0,0,0.0")].concat());
    }
    rows
}
