//! Reads Moodle XML.

use roxmltree::Node;

use super::offers::{self, ANYTHING};
use super::{calculated, cloze};
use crate::base::diagnostic::{Result, Source, error};
use crate::import::calculated::Numbers;
use crate::import::pictures::decoded;
use crate::import::quiz::{Asking, Entry, Offer, Part, Question, Quiz, paragraphs, share_points};
use crate::import::text::{Dollars, Files, Style, Texts, plain_text, without_variant_code};
use crate::import::{numerals, xml};
use crate::number::Rational;

pub fn read(source: &Source, top: Node, files: Files) -> Quiz {
    let mut quiz = Quiz::read_as("Moodle XML");
    let mut lines = xml::Lines::of(source);
    for node in xml::under(top, "question") {
        let origin = lines.origin(node);
        let kind = node.attribute("type").unwrap_or_default();
        let files = |name: &str| own_file(node, name).or_else(|| files(name));
        let mut reader = Reader { node, texts: Texts::new(&files), numbers: Numbers::default() };
        let name = [xml::value(node, "name"), plain_text(&xml::value(node, "questiontext"))];
        let name = name.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
        match kind {
            "category" => offers::start_category(&mut quiz, &xml::value(node, "category")),
            "description" => match reader
                .texts
                .passage(&xml::value(node, "questiontext"), style_of(xml::child(node, "questiontext")))
            {
                Ok(passage) => quiz.add_passage(passage, &origin),
                Err(error) => quiz.add(Entry { origin, name, question: Err(error) }),
            },
            _ => quiz.add(Entry { origin, name, question: reader.question(kind) }),
        }
    }
    quiz
}

fn own_file(question: Node, address: &str) -> Option<Vec<u8>> {
    let name = address.strip_prefix("@@PLUGINFILE@@")?.rsplit('/').next()?;
    let file = xml::under(question, "file").find(|file| file.attribute("name") == Some(name));
    decoded(&xml::content(file.or(xml::child(question, "image_base64"))?))
}

fn style_of(field: Option<Node>) -> Style {
    match field.and_then(|field| field.attribute("format")) {
        Some("html") => Style::Html,
        Some("plain_text") => Style::Plain(Dollars::Mostly),
        Some("markdown") => Style::Markdown,
        _ => Style::Loose,
    }
}

/// The share of the points that an answer earns. Before 2006 it was a child, and out of 1.
fn credit(answer: Node) -> Result<Rational> {
    match (answer.attribute("fraction"), xml::value(answer, "fraction")) {
        (Some(percent), _) => numerals::share(percent),
        (None, share) if share.is_empty() => Ok(Rational::ZERO),
        (None, share) => numerals::read(&share),
    }
}

struct Reader<'a, 'x> {
    node: Node<'a, 'x>,
    texts: Texts<'a>,
    numbers: Numbers,
}

impl Reader<'_, '_> {
    fn value(&self, name: &'static str) -> String {
        xml::value(self.node, name)
    }

    /// A setting that is on unless it is turned off.
    fn is_on(&self, name: &'static str) -> bool {
        !["0", "false"].contains(&self.value(name).to_lowercase().as_str())
    }

    /// A field's text, with any values of a calculated question marked in it.
    fn raw(&mut self, field: Node) -> Result<String> {
        let text = xml::child(field, "text").map_or_else(|| xml::content(field), xml::content);
        calculated::marked(&text, field, &mut self.numbers)
    }

    fn aside(&mut self, owner: Node, name: &'static str) -> Result<String> {
        let Some(field) = xml::child(owner, name) else { return Ok(String::new()) };
        let raw = self.raw(field)?;
        // Moodle fills these in by itself.
        let is_stock = name.ends_with("correctfeedback") && plain_text(&raw).starts_with("Your answer is");
        Ok(if is_stock { String::new() } else { self.texts.aside(&raw, style_of(Some(field))) })
    }

    fn question(mut self, kind: &str) -> Result<Question> {
        if kind.starts_with("calculated") {
            self.numbers = calculated::numbers(self.node, &mut self.texts.notes)?;
        }
        let field = xml::child(self.node, "questiontext");
        let field = field.ok_or_else(|| error!("it has no `questiontext`").hint("export it again"))?;
        let mut raw = without_variant_code(&self.raw(field)?).to_owned();
        if !self.value("image_base64").is_empty() {
            raw += "<img src=\"@@PLUGINFILE@@/\">";
        }
        let mut question = match kind {
            "cloze" | "multianswer" => cloze::question(&raw, style_of(Some(field)), &mut self.texts)?,
            _ => {
                let ask = self.texts.question(&raw, style_of(Some(field)))?;
                self.asked(kind, ask)?
            }
        };
        self.add_points(&mut question.parts)?;
        let hints = xml::children(self.node, "hint").map(|hint| {
            let raw = self.raw(hint)?;
            Ok(self.texts.aside(&raw, style_of(Some(hint))))
        });
        let hint = paragraphs(hints.collect::<Result<Vec<_>>>()?);
        let otherwise = self.aside(self.node, "incorrectfeedback")?;
        if let Some(first) = question.parts.first_mut() {
            first.hint = hint;
            first.otherwise = paragraphs([&first.otherwise, &otherwise]);
        }
        question.solution =
            paragraphs([self.aside(self.node, "correctfeedback")?, self.aside(self.node, "generalfeedback")?]);
        question.topics = xml::under(self.node, "tag").map(|tag| xml::value(tag, "text")).collect();
        question.numbers = self.numbers;
        Ok(self.texts.finish(question))
    }

    /// A cloze question's gaps have weights, which its own points are shared by.
    fn add_points(&self, parts: &mut [Part]) -> Result<()> {
        let points = self.value("defaultgrade");
        if points.is_empty() {
            if parts.iter().all(|part| part.points.is_none()) {
                share_points(parts, &Rational::ONE);
            }
            return Ok(());
        }
        let points = numerals::read(&points)?;
        let weight = |part: &Part| part.points.clone().unwrap_or(Rational::ONE);
        let all = parts.iter().fold(Rational::ZERO, |sum, part| &sum + &weight(part));
        for part in parts {
            part.points = (&points * &weight(part)).divide(&all).ok();
        }
        Ok(())
    }

    fn asked(&mut self, kind: &str, ask: String) -> Result<Question> {
        let part = match kind {
            "numerical" | "calculated" | "calculatedsimple" => self.numerical(ask)?,
            "shortanswer" => {
                let offers = self.offers(|_, answer| Ok((xml::value(answer, "text"), None)))?;
                let heeds_case = self.value("usecase") == "1";
                offers::short_answer(ask, offers, heeds_case, &mut self.texts.notes)?
            }
            "multichoice" | "calculatedmulti" => self.multiple_choice(ask)?,
            "truefalse" => self.true_or_false(ask)?,
            "essay" => Part::new(ask, Asking::Essay { rubric: self.aside(self.node, "graderinfo")? }, Vec::new()),
            "matching" | "match" => return self.matching(ask),
            _ => {
                return Err(
                    error!("Moodle's question type `{kind}` has no counterpart here").hint("write it in the form")
                );
            }
        };
        Ok(Question::of(part))
    }

    /// `read` gives an answer's value and its tolerance.
    fn offers(&mut self, read: impl Fn(&mut Self, Node) -> Result<(String, Option<String>)>) -> Result<Vec<Offer>> {
        let answers = xml::children(self.node, "answer");
        let offer = |answer: Node| {
            let (value, tolerance) = read(self, answer)?;
            Ok(Offer { value, tolerance, credit: credit(answer)?, feedback: self.aside(answer, "feedback")? })
        };
        answers.map(offer).collect()
    }

    fn numerical(&mut self, ask: String) -> Result<Part> {
        let offers = self.offers(|reader, answer| {
            let text = xml::value(answer, "text");
            let tolerance = Some(xml::value(answer, "tolerance")).filter(|text| !text.is_empty());
            let tolerance = tolerance.map_or(Ok(Rational::ZERO), |text| numerals::read(&text))?;
            if text == ANYTHING {
                Ok((text, None))
            } else if reader.numbers.is_empty() {
                Ok((numerals::written(&numerals::read(&text)?), numerals::margin(&tolerance)))
            } else {
                calculated::answer(answer, &tolerance, &mut reader.numbers, &mut reader.texts.notes)
            }
        })?;
        let part = offers::numerical(ask, offers, &mut self.texts.notes);
        Ok(Part { unit: self.unit(), ..part })
    }

    /// The one whose multiplier is 1.
    fn unit(&mut self) -> String {
        let units = Vec::from_iter(xml::under(self.node, "unit").map(|unit| xml::value(unit, "unit_name")));
        let Some((first, others)) = units.split_first() else { return String::new() };
        if !others.is_empty() {
            self.texts
                .notes
                .push(format!("the answer is asked for in {first}, and not also in {}", others.join(" or ")));
        }
        if !["", "0"].contains(&self.value("unitgradingtype").as_str()) {
            self.texts.notes.push(format!("the unit {first} is printed after the answer line, and earns no points"));
        }
        first.clone()
    }

    fn multiple_choice(&mut self, ask: String) -> Result<Part> {
        let offers = self.offers(|reader, answer| {
            let raw = reader.raw(answer)?;
            Ok((reader.texts.option(&raw, style_of(Some(answer)))?, None))
        })?;
        calculated::keep_apart(&offers, &mut self.numbers);
        let asking = if self.is_on("single") {
            Asking::Choice { shuffle: self.is_on("shuffleanswers") }
        } else {
            Asking::Several
        };
        Ok(Part::new(ask, asking, offers))
    }

    fn true_or_false(&mut self, ask: String) -> Result<Part> {
        let mut offers = self.offers(|_, answer| Ok((xml::value(answer, "text").to_lowercase(), None)))?;
        // Old files have the words of their site's language, with the one for true first.
        if offers.len() == 2 && (offers[0].value == "false" || offers[1].value == "true") {
            offers.swap(0, 1);
        }
        let [yes, no] = &offers[..] else {
            return Err(error!("it does not have one answer for true and one for false").hint("export it again"));
        };
        let mut part = Part::true_or_false(ask, true);
        for (own, theirs) in part.offers.iter_mut().zip([yes, no]) {
            *own = Offer { value: own.value.clone(), ..theirs.clone() };
        }
        Ok(part)
    }

    fn matching(&mut self, statement: String) -> Result<Question> {
        let pair = |pair: Node| {
            let thing = self.texts.option(&xml::value(pair, "text"), style_of(Some(pair)))?;
            Ok((thing, self.texts.option(&xml::value(pair, "answer"), Style::Plain(Dollars::Mostly))?))
        };
        let pairs = xml::children(self.node, "subquestion").map(pair).collect::<Result<Vec<_>>>()?;
        Ok(Question { statement, parts: Part::matching(&pairs), ..Question::default() })
    }
}
