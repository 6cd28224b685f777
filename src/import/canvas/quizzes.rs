//! Reads the quizzes and question banks of one QTI file.

use roxmltree::Node;

use super::item;
use crate::base::diagnostic::{Source, counted, error};
use crate::import::quiz::{Entry, Quiz, share_points};
use crate::import::text::{Files, Style, Texts, plain_text};
use crate::import::{numerals, xml};

/// What Canvas keeps in a file beside a quiz.
#[derive(Default)]
pub struct Settings {
    pub description: String,
    pub shuffles_options: bool,
}

impl Settings {
    pub fn read(top: Node) -> Self {
        Self {
            description: xml::value(top, "description"),
            shuffles_options: xml::value(top, "shuffle_answers") == "true",
        }
    }
}

struct Reader<'a> {
    quiz: Quiz,
    lines: xml::Lines<'a>,
    settings: &'a Settings,
    files: Files<'a>,
    /// The idents of the banks that came in the same package.
    banks: &'a [String],
}

pub fn read(source: &Source, top: Node, settings: &Settings, banks: &[String], files: Files) -> Quiz {
    let mut quiz = Quiz::read_as("Canvas QTI");
    let own = top.children().find(|child| xml::is(*child, "assessment") || xml::is(*child, "objectbank"));
    let title = own.and_then(|own| own.attribute("title").map(String::from).or_else(|| item::fact(own, "bank_title")));
    quiz.title = title.filter(|title| !title.trim().is_empty());
    match Texts::new(files).passage(&settings.description, Style::Html) {
        Ok(passage) => quiz.instructions = passage,
        Err(error) => quiz.notes.push(format!("the quiz's description is left out: {}", error.message())),
    }
    let mut reader = Reader { quiz, lines: xml::Lines::of(source), settings, files, banks };
    reader.add_all(top, None, 0);
    reader.quiz
}

impl Reader<'_> {
    /// `points` are those that a group gives each of its questions.
    fn add_all(&mut self, owner: Node, points: Option<&str>, depth: usize) {
        const DEEPEST: usize = 20;
        for node in owner.children() {
            match node.tag_name().name() {
                "item" => self.add_item(node, points),
                "section" if xml::child(node, "selection_ordering").is_some() && depth < DEEPEST => {
                    self.add_group(node, depth)
                }
                "assessment" | "objectbank" | "section" if depth < DEEPEST => self.add_all(node, points, depth + 1),
                "section" => xml::under(node, "item").for_each(|item| self.add_item(item, points)),
                "itemref" | "bankentry_item" => {
                    self.add_reference(node, node.attribute("sourcebank_ref").unwrap_or_default())
                }
                _ => {}
            }
        }
    }

    fn add_reference(&mut self, node: Node, bank: &str) {
        let origin = self.lines.origin(node);
        let is_here = if bank.is_empty() { !self.banks.is_empty() } else { self.banks.iter().any(|own| own == bank) };
        if is_here {
            self.quiz.notes.push(format!(
                "at {origin} the quiz draws from a question bank, all of whose questions are on the sheet"
            ));
            return;
        }
        let error = error!("it is drawn from a question bank, which is not in this file")
            .hint("export the whole course from Canvas, which has its banks, and import that");
        self.quiz.add(Entry {
            origin,
            name: node.attribute("title").unwrap_or("From a bank").into(),
            question: Err(error),
        });
    }

    fn add_group(&mut self, group: Node, depth: usize) {
        let setting = |name| {
            xml::child(group, "selection_ordering").and_then(|own| xml::under(own, name).next()).map(xml::content)
        };
        if let Some(bank) = setting("sourcebank_ref") {
            self.add_reference(group, &bank);
        }
        let points = setting("points_per_item").filter(|points| !points.is_empty());
        let count = xml::children(group, "item").count();
        let picked = setting("selection_number")
            .and_then(|picked| picked.parse::<usize>().ok())
            .filter(|picked| *picked < count);
        if let Some(picked) = picked {
            let title = group.attribute("title").unwrap_or_default();
            let all = counted(count, "question");
            self.quiz
                .notes
                .push(format!("Canvas picks {picked} of the {all} in “{title}”, and the sheet has them all"));
            self.quiz.start_section(title.into(), String::new());
        }
        self.add_all(group, points.as_deref(), depth + 1);
        if picked.is_some() {
            self.quiz.start_section(String::new(), String::new());
        }
    }

    fn add_item(&mut self, node: Node, points: Option<&str>) {
        let origin = self.lines.origin(node);
        let text = item::text_of(node);
        let title = node.attribute("title").unwrap_or_default().trim();
        // Canvas calls every question "Question" until it is renamed.
        let is_named = !title.trim_start_matches("Question").chars().all(|c| c.is_ascii_digit() || c == ' ');
        let name = if is_named { title.into() } else { plain_text(&text) };
        let mut texts = Texts::new(self.files);
        let question = match item::fact(node, "question_type").as_deref() {
            Some("text_only_question") => match texts.passage(&text, Style::Html) {
                Ok(passage) => return self.quiz.add_passage(passage, &origin),
                Err(error) => Err(error),
            },
            _ => item::question(node, self.settings.shuffles_options, texts),
        };
        let own = item::fact(node, "points_possible").or_else(|| item::fact(node, "cc_weighting"));
        let points = points.or(own.as_deref()).filter(|points| !points.is_empty()).unwrap_or("1");
        let question = question.and_then(|mut question| {
            share_points(&mut question.parts, &numerals::points(points)?);
            Ok(question)
        });
        self.quiz.add(Entry { origin, name, question });
    }
}
