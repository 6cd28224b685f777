//! Writes a paper for a phone, as a list of blocks. Each has a stamp, so that the page's script replaces only
//! those that have changed. What a student has typed is not in it.

use hashbrown::HashMap;

use crate::answer::Verdict;
use crate::base::digest::digest;
use crate::language::Language;
use crate::packet::Label;
use crate::page::{Paper, Part, Points, Question, ShownMark, Text};
use crate::render::direction::isolated;
use crate::render::html::{self, escape};
use crate::text::blank;

/// The controls on a paper. One that has been marked has none. The page's script locks them when the paper is
/// handed in or closed, so a whole class can do that in one instant and nothing is written again.
#[derive(Default)]
pub struct Form {
    /// The key of the phrase that heads the page.
    pub notice: Option<&'static str>,
    pub hands_in: bool,
    pub fields: HashMap<Label, Checks>,
    /// No points are shown, and no answer awaits a teacher.
    pub counts_nothing: bool,
    /// For each question, how often it has had new numbers.
    pub rounds: Vec<usize>,
    /// The positions of the questions that may have new numbers now.
    pub redrawable: Vec<usize>,
}

/// How often an answer may still be checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    /// As in a quiz.
    Never,
    Left(usize),
    Endless,
}

struct Writer<'a> {
    language: Language,
    form: &'a Form,
}

fn text(text: Option<Text>) -> String {
    text.map(|text| html::document(text.document)).unwrap_or_default()
}

fn block(class: &str, inner: &str) -> String {
    if inner.is_empty() {
        return String::new();
    }
    format!("<div class=\"{class} typeset\" data-stamp=\"{}\">{inner}</div>\n", digest(inner, 6))
}

pub fn paper(paper: &Paper, form: &Form) -> String {
    let writer = Writer { language: paper.language, form };
    let mut out = block("head", &writer.head(paper));
    for group in &paper.groups {
        let heading = group.heading.map(|heading| format!("<h2>{}</h2>", escape(heading))).unwrap_or_default();
        out += &block("section", &[heading, text(group.instructions), text(group.instruction)].concat());
        for question in &group.questions {
            out += &block("question", &writer.question(question));
        }
    }
    if form.hands_in {
        let button =
            format!("<button type=\"button\" class=\"primary\" id=\"hand-in\">{}</button>", writer.word("hand_in"));
        out += &block("foot", &button);
    }
    out
}

impl Writer<'_> {
    fn word(&self, key: &str) -> String {
        escape(self.language.word(key))
    }

    fn phrase(&self, key: &str) -> String {
        escape(&self.language.online(key, &[]))
    }

    fn head(&self, paper: &Paper) -> String {
        let name = escape(&isolated(&paper.students.concat()));
        let mut out = format!("<h1>{}</h1><p class=\"who\">{name}</p>", escape(paper.title));
        if let Some(score) = &paper.score {
            let total =
                format!("{}: <strong>{score}</strong> {} {}", self.word("score"), self.word("out_of"), paper.out_of);
            out += &format!("<p class=\"notice score\" id=\"notice\" tabindex=\"-1\">{total}</p>");
        } else if let Some(key) = self.form.notice {
            out += &format!("<p class=\"notice {key}\" id=\"notice\" tabindex=\"-1\">{}</p>", self.phrase(key));
        }
        if let Some(cover) = &paper.cover {
            out += &format!("<p>{}</p>", escape(&cover.scoring.join(" ")));
        }
        out + &text(paper.instructions)
    }

    fn question(&self, question: &Question) -> String {
        let number = question.number;
        let position = number - 1;
        let round = self.form.rounds.get(position).copied().unwrap_or_default();
        let title = question.title.map(|title| format!(" <span>{}</span>", escape(title))).unwrap_or_default();
        let worth = if self.counts(round) { self.worth(&question.points) } else { String::new() };
        let name = format!("{} {number}", self.word("question"));
        let mut out = format!("<h2 id=\"question-{number}\" tabindex=\"-1\">{name}{title} {worth}</h2>");
        if round > 0 {
            out += &format!("<p class=\"small\">{}</p>", self.phrase("extra_practice"));
        }
        out += &text(question.statement);
        if let Some(illustration) = question.solved.or(question.illustration) {
            out += &format!("<figure>{}</figure>", html::figure(illustration.figure));
        }
        for part in &question.parts {
            out += &self.part(part, round);
        }
        out += &self.labelled("working", "key_idea", text(question.insight));
        out += &self.labelled("working", "solution", text(question.solution));
        if self.form.redrawable.contains(&position) {
            out += &format!(
                "<button type=\"button\" data-redraw=\"{position}\" data-round=\"{round}\" aria-describedby=\"question-{number}\">{}</button>",
                self.phrase("new_numbers"),
            );
        }
        out
    }

    fn worth(&self, points: &Points) -> String {
        format!("<span class=\"worth\">{points} {}</span>", self.word(if points.is_one() { "point" } else { "points" }))
    }

    /// Some HTML under one of the page's words, unless there is none.
    fn labelled(&self, class: &str, word: &str, inner: String) -> String {
        if inner.is_empty() {
            return inner;
        }
        format!("<div class=\"{class}\"><h3>{}</h3>{inner}</div>", self.word(word))
    }

    fn part(&self, part: &Part, round: usize) -> String {
        let label = &part.label;
        let letter = if label.letters().is_empty() { String::new() } else { format!("<b>({})</b>", label.letters()) };
        let ask = match part.ask {
            // An empty blank would look like the place to type.
            Some(ask) if part.has_blank => html::document(&blank::filled(ask.document, "\\ ?\\ ")),
            ask => text(ask),
        };
        let mut out = format!("<div class=\"part\">{}", text(part.setting));
        out += &format!("<div class=\"ask\" id=\"ask-{label}\">{letter}<div>{ask}</div></div>");

        let field = self.form.fields.get(label);
        if !part.choices.is_empty() {
            out += &self.choices(part, round, field.is_some());
        } else if field.is_some() {
            out += &self.input(part, round);
        } else if part.is_manual && part.mark.is_none() {
            out += &format!("<p class=\"small\">{}</p>", self.phrase("on_paper"));
        }
        out += &field.map(|checks| self.check_button(label, *checks)).unwrap_or_default();
        out += &part.mark.as_ref().map(|mark| self.mark(part, mark, round)).unwrap_or_default();
        if part.key.is_none() && part.mark.as_ref().is_none_or(|mark| mark.verdict != Verdict::Correct) {
            out += &self.labelled("hint", "hint", text(part.hint));
        }
        if let Some(key) = &part.key {
            let answer =
                key.rubric.map_or_else(|| format!("<p>{}</p>", html::inlines(&key.lettered())), |own| text(Some(own)));
            out += &self.labelled("working", "answer", answer);
            out += &self.labelled("working", "solution", text(key.solution));
        }
        out + "</div>"
    }

    fn check_button(&self, label: &Label, checks: Checks) -> String {
        let tries = match checks {
            Checks::Never => return String::new(),
            Checks::Left(left) => self.language.online(if left == 1 { "one_try_left" } else { "tries_left" }, &[&left]),
            Checks::Endless => String::new(),
        };
        format!(
            "<p class=\"check\"><button type=\"button\" class=\"primary\" data-check=\"{label}\" aria-label=\"{check} {label}\">{check}</button> <span class=\"small\">{}</span></p>",
            escape(&tries),
            check = self.phrase("check"),
        )
    }

    /// Whether the numbers of a round earn points.
    fn counts(&self, round: usize) -> bool {
        round == 0 && !self.form.counts_nothing
    }

    fn input(&self, part: &Part, round: usize) -> String {
        let label = &part.label;
        format!(
            "<p class=\"answer\"><input type=\"text\" name=\"{label}\" data-round=\"{round}\" aria-label=\"{} {label}\" \
            aria-describedby=\"ask-{label} reading-{label}\" autocomplete=\"off\" autocapitalize=\"off\" autocorrect=\"off\" \
            spellcheck=\"false\">{}</p><div class=\"reading\" id=\"reading-{label}\"></div>",
            self.word("answer_to"),
            part.unit.map(|unit| format!("<span>{}</span>", escape(unit))).unwrap_or_default(),
        )
    }

    fn choices(&self, part: &Part, round: usize, is_field: bool) -> String {
        let label = &part.label;
        let mut options = String::new();
        for choice in &part.choices {
            let letter = &choice.letter;
            let shown = format!("<b>({letter})</b> <span>{}</span>", html::inlines(&choice.content));
            options += &if is_field {
                format!(
                    "<label><input type=\"radio\" name=\"{label}\" value=\"{letter}\" data-round=\"{round}\">{shown}</label>"
                )
            } else {
                format!("<p>{shown}</p>")
            };
        }
        format!(
            "<fieldset class=\"options\" aria-label=\"{} {label}\" aria-describedby=\"ask-{label}\">{options}</fieldset>",
            self.word("options_for"),
        )
    }

    fn mark(&self, part: &Part, mark: &ShownMark, round: usize) -> String {
        let mut out =
            format!("<div class=\"mark {}\" id=\"mark-{}\" tabindex=\"-1\">", mark.verdict.name(), part.label);
        let points = if self.counts(round) && mark.verdict != Verdict::Review {
            format!(" <span>{} / {}</span>", mark.points, part.points)
        } else {
            String::new()
        };
        let is_unjudged = self.form.counts_nothing && mark.verdict == Verdict::Review;
        let outcome = if is_unjudged { self.phrase("cannot_mark") } else { escape(mark.outcome) };
        out += &format!("<p class=\"outcome\"><strong>{outcome}.</strong>{points}</p>");
        if !mark.given.is_empty() {
            out += &format!("<p>{}: <code>{}</code></p>", self.word("you_wrote"), escape(&isolated(&mark.given)));
        }
        out + &html::document(&mark.reason) + "</div>"
    }
}
