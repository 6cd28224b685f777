//! Reads one QTI item.

use html_escape::encode_text;
use roxmltree::Node;

use super::formula_question;
use super::rules::{Rule, rules};
use crate::base::diagnostic::{Result, error};
use crate::import::calculated::Numbers;
use crate::import::quiz::{Asking, Offer, Part, Question, paragraphs};
use crate::import::text::marks::GAP;
use crate::import::text::{Style, Texts, plain_text, without_variant_code};
use crate::import::xml;
use crate::number::Rational;

/// The idents of feedback that is on the question and not on one answer.
const ON_ANY: &str = "general_fb";
const ON_RIGHT: &str = "correct_fb";
const ON_WRONG: &str = "general_incorrect_fb";

/// A field of an element's metadata.
pub fn fact(node: Node, label: &str) -> Option<String> {
    let own = xml::child(node, "itemmetadata").or(xml::child(node, "qtimetadata"))?;
    let field = xml::under(own, "qtimetadatafield").find(|field| xml::value(*field, "fieldlabel") == label)?;
    Some(xml::value(field, "fieldentry"))
}

/// As HTML: the texts and pictures under a node, but for those of any response or option further in.
fn html_of(node: Node) -> String {
    let is_own = |piece: &Node| {
        let mut between = piece.ancestors().take_while(|above| *above != node);
        !between.any(|above| above.tag_name().name().starts_with("response_"))
    };
    let html = |piece: Node| match piece.tag_name().name() {
        "mattext" | "matemtext" if piece.attribute("texttype") == Some("text/html") => Some(xml::content(piece)),
        "mattext" | "matemtext" => Some(encode_text(&xml::content(piece)).replace('\n', "<br>")),
        "mat_formattedtext" => Some(xml::content(piece)),
        "matimage" => Some(format!("<img src=\"{}\">", piece.attribute("uri").unwrap_or_default().replace('"', "%22"))),
        "mataudio" | "matvideo" => Some("<video></video>".into()),
        _ => None,
    };
    Vec::from_iter(
        node.descendants().filter(|piece| piece.tag_name().name().starts_with("mat") && is_own(piece)).filter_map(html),
    )
    .join(" ")
}

pub fn text_of(item: Node) -> String {
    without_variant_code(&xml::child(item, "presentation").map(html_of).unwrap_or_default()).into()
}

/// Canvas names it; for other programs' items it shows in how they are answered.
fn kind_of(item: Node, rules: &[Rule]) -> String {
    let choice = xml::under(item, "response_lid").next();
    let is_numeric = xml::under(item, "render_fib")
        .any(|blank| matches!(blank.attribute("fibtype"), Some("Decimal" | "Integer" | "Scientific")));
    let by_shape = match choice {
        _ if xml::under(item, "response_lid").count() > 1 => "matching_question",
        Some(choice) if choice.attribute("rcardinality") == Some("Multiple") => "multiple_answers_question",
        Some(_) => "multiple_choice_question",
        None if is_numeric => "numerical_question",
        None if rules.iter().any(|rule| !rule.answers().is_empty()) => "short_answer_question",
        None => "essay_question",
    };
    fact(item, "question_type").unwrap_or(by_shape.into())
}

struct Reader<'a, 'x, 'f> {
    item: Node<'a, 'x>,
    rules: Vec<Rule<'a, 'x>>,
    shuffles: bool,
    texts: Texts<'f>,
    numbers: Numbers,
}

pub fn question(item: Node, shuffles: bool, texts: Texts) -> Result<Question> {
    let mut reader = Reader { item, rules: rules(item)?, shuffles, texts, numbers: Numbers::default() };
    let kind = kind_of(item, &reader.rules);
    let mut question = match kind.as_str() {
        "fill_in_multiple_blanks_question" => reader.gaps(false)?,
        "multiple_dropdowns_question" => reader.gaps(true)?,
        "matching_question" => reader.matching()?,
        _ => Question::of(reader.part(&kind)?),
    };
    question.solution = paragraphs([reader.feedback(ON_RIGHT), reader.feedback(ON_ANY)]);
    let otherwise = reader.feedback(ON_WRONG);
    question.parts.iter_mut().for_each(|part| part.otherwise.clone_from(&otherwise));
    Ok(reader.texts.finish(Question { numbers: reader.numbers, ..question }))
}

impl Reader<'_, '_, '_> {
    fn feedback(&mut self, ident: &str) -> String {
        let found = xml::children(self.item, "itemfeedback").find(|own| own.attribute("ident") == Some(ident));
        self.texts.aside(&self.numbers.marked(&found.map(html_of).unwrap_or_default(), ['[', ']']), Style::Html)
    }

    /// An answer with the credit and the feedback of the rules that hold for it.
    fn offer(&mut self, value: String, holds: impl Fn(&Rule) -> bool, best: &Rational) -> Offer {
        let own = Vec::from_iter(self.rules.iter().filter(|rule| holds(rule)));
        let score = own.iter().map(|rule| &rule.score).find(|score| !score.is_zero());
        let credit = score.and_then(|score| score.divide(best).ok()).unwrap_or(Rational::ZERO);
        let idents =
            own.iter().flat_map(|rule| &rule.feedback).filter(|ident| ![ON_ANY, ON_RIGHT, ON_WRONG].contains(ident));
        let idents = Vec::from_iter(idents.map(|ident| ident.to_string()));
        Offer { value, tolerance: None, credit, feedback: paragraphs(idents.iter().map(|ident| self.feedback(ident))) }
    }

    /// Programs differ in what they call full marks.
    fn best_score(&self) -> Rational {
        self.rules.iter().map(|rule| rule.score.clone()).max().unwrap_or(Rational::ZERO).max(Rational::ZERO)
    }

    fn part(&mut self, kind: &str) -> Result<Part> {
        let mut offers = Vec::new();
        if kind == "calculated_question" {
            let offer;
            (self.numbers, offer) = formula_question::read(self.item, &mut self.texts.notes)?;
            offers.push(offer);
        }
        let ask = self.texts.question(&self.numbers.marked(&text_of(self.item), ['[', ']']), Style::Html)?;
        let choice = xml::under(self.item, "response_lid").next();
        let is_shuffled = xml::under(self.item, "render_choice").any(|own| own.attribute("shuffle") == Some("Yes"));
        let shuffle = (self.shuffles || is_shuffled) && kind != "true_false_question";
        Ok(match (kind, choice) {
            ("calculated_question", _) => Part::new(ask, Asking::Number, offers),
            ("numerical_question", _) => Part::new(ask, Asking::Number, self.numerical()?),
            ("short_answer_question", _) => Part::new(ask, Asking::Typed, self.typed()),
            ("essay_question", _) => Part::new(ask, Asking::Essay { rubric: String::new() }, offers),
            ("multiple_choice_question" | "true_false_question", Some(choice)) => {
                Part::new(ask, Asking::Choice { shuffle }, self.options(choice, None)?)
            }
            ("multiple_answers_question", Some(choice)) => Part::new(ask, Asking::Several, self.options(choice, None)?),
            _ => {
                return Err(
                    error!("Canvas's question type `{kind}` has no counterpart here").hint("write it in the form")
                );
            }
        })
    }

    fn options(&mut self, choice: Node, response: Option<&str>) -> Result<Vec<Offer>> {
        let best = self.best_score();
        let option = |label: Node| {
            let ident = label.attribute("ident").unwrap_or_default();
            let text = self.texts.option(&html_of(label), Style::Html)?;
            Ok(self.offer(text, |rule| rule.picks(ident, response), &best))
        };
        xml::under(choice, "response_label").map(option).collect()
    }

    fn numerical(&mut self) -> Result<Vec<Offer>> {
        let best = self.best_score();
        let mut offers = Vec::new();
        for number in self.rules.iter().map(Rule::numbers).collect::<Result<Vec<_>>>()?.concat() {
            let offer =
                self.offer(number.0.clone(), |rule| rule.numbers().is_ok_and(|own| own.contains(&number)), &best);
            if !offers.iter().any(|known: &Offer| known.value == number.0 && known.tolerance == number.1) {
                offers.push(Offer { tolerance: number.1, ..offer });
            }
        }
        Ok(offers)
    }

    fn typed(&mut self) -> Vec<Offer> {
        let best = self.best_score();
        let answers = indexmap::IndexSet::<String>::from_iter(self.rules.iter().flat_map(Rule::answers));
        let offer = |answer: String| self.offer(answer.clone(), |rule| rule.picks(&answer, None), &best);
        answers.into_iter().map(offer).collect()
    }

    /// Each response is named in the text as `[name]`.
    fn gaps(&mut self, has_options: bool) -> Result<Question> {
        let mut text = text_of(self.item);
        let mut gaps = Vec::new();
        for response in xml::under(self.item, "response_lid") {
            let name = format!("[{}]", plain_text(&html_of(response)));
            let at = text
                .find(&name)
                .ok_or_else(|| error!("its text has no blank `{name}`").hint("put that in, or remove its answers"))?;
            gaps.push((at, name, response));
        }
        gaps.sort_by_key(|(at, ..)| *at);
        for (_, name, _) in &gaps {
            text = text.replacen(name, &GAP.to_string(), 1);
        }
        let text = self.texts.question(&text, Style::Html)?;
        let part = |(_, _, response): &(usize, String, Node)| {
            if has_options {
                let offers = self.options(*response, response.attribute("ident"))?;
                return Ok(Part::new(String::new(), Asking::Choice { shuffle: self.shuffles }, offers));
            }
            // Canvas scores only the first of a blank's answers here, though it takes them all.
            let answers =
                xml::under(*response, "response_label").map(|label| Offer::new(plain_text(&html_of(label)), true));
            Ok(Part::new(String::new(), Asking::Typed, answers.collect()))
        };
        Question::with_gaps(&text, gaps.iter().map(part).collect::<Result<_>>()?)
    }

    fn matching(&mut self) -> Result<Question> {
        let statement = self.texts.question(&text_of(self.item), Style::Html)?;
        let responses = xml::under(self.item, "response_lid");
        let part = |response: Node| {
            let ask = self.texts.option(&html_of(response), Style::Html)?;
            let mut offers = self.options(response, response.attribute("ident"))?;
            // In the order of their things, they would give the answers away.
            offers.sort_by(|a, b| a.value.cmp(&b.value));
            offers.iter_mut().for_each(|offer| offer.credit = Rational::Small((offer.credit > Rational::ZERO).into()));
            Ok(Part::new(ask, Asking::Choice { shuffle: false }, offers))
        };
        let parts = responses.map(part).collect::<Result<_>>()?;
        Ok(Question { statement, parts, ..Question::default() })
    }
}
