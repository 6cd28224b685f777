//! What both platforms show of a variant: its text, its options and its solution.

use super::html::Html;
use super::plan::{Asking, Item, VariantPool, decimal};
use crate::answer::{Precision, Verdict};
use crate::language::Language;
use crate::mark::{Options, mark};
use crate::packet::Sheet;
use crate::page::{Choice, Part, Question, Shown};
use crate::problem::Key;

/// A choice as a platform holds it.
pub struct Offer {
    /// It starts with its letter, which is all of it that every report keeps.
    pub html: String,
    pub is_right: bool,
    pub feedback: String,
}

/// The parts that one of the platform's questions asks, in one of their variants.
pub struct QuizVariant<'a> {
    sheet: &'a Sheet,
    pub pools: &'a [&'a VariantPool<'a>],
    index: usize,
    /// With all its parts, asked here or not.
    question: Question<'a>,
}

/// `1a Title`, or `1 Title` for several parts.
pub fn title(pools: &[&VariantPool]) -> String {
    let label = &pools[0].asked.label;
    let label = if pools.len() > 1 { label.number() } else { label.as_str() };
    format!("{label} {}", pools[0].problem().title)
}

impl<'a> QuizVariant<'a> {
    pub fn new(sheet: &'a Sheet, pools: &'a [&'a VariantPool<'a>], index: usize) -> Self {
        let shown = Shown { hints: sheet.page.hints, ..Shown::ALL };
        let question = Question::unshuffled(sheet, pools[0].items[index].version, pools[0].index, shown, |_| true);
        Self { sheet, pools, index, question }
    }

    pub fn first(&self) -> &'a Item<'a> {
        &self.pools[0].items[self.index]
    }

    fn word(&self, key: &str) -> &'static str {
        self.sheet.language.word(key)
    }

    /// How a part is asked, if it is asked here.
    fn asking(&self, part: &Part) -> Option<(&'a VariantPool<'a>, &'a Item<'a>)> {
        let pool = self.pools.iter().find(|pool| pool.asked.label == part.label)?;
        Some((pool, &pool.items[self.index]))
    }

    fn asked_parts(&self) -> impl Iterator<Item = &Part<'a>> {
        self.question.parts.iter().filter(|part| self.asking(part).is_some())
    }

    /// `gap` gives what stands after a part for its answer. The codes come first, where no report
    /// cuts them off.
    pub fn question(&self, html: &mut Html, gap: impl Fn(&Html, &VariantPool, &Item) -> String) -> String {
        let question = &self.question;
        let code = |pool: &&VariantPool| format!(" [{}]", html.words(&pool.items[self.index].code));
        let mut out = format!(
            "<p><small>{}{}</small></p>",
            html.words(self.word("variant")),
            self.pools.iter().map(code).collect::<String>()
        );
        out += &html.blocks(&self.sheet.sections[self.pools[0].question.section].instructions.0);
        out += &html.text(question.instruction);
        out += &html.text(question.statement);
        // A figure follows the words that introduce it.
        let mut figure = question.illustration.map(|illustration| html.figure(illustration.figure)).unwrap_or_default();
        if question.statement.is_some() || question.only_part().is_none() {
            out += &std::mem::take(&mut figure);
        }
        // A part may lean on the ones before it, so they are shown even where they are not asked.
        let last = question.parts.iter().rposition(|part| self.asking(part).is_some()).unwrap_or(0);
        for part in &question.parts[..=last] {
            let letter = part.label.letters();
            out += &html.text(part.setting);
            let Some((pool, item)) = self.asking(part) else {
                let earlier = html.headed(&format!("({letter}), {}:", self.word("not_answered_here")), part.ask);
                out += &format!("<div style=\"color: #595959\">{earlier}</div>");
                continue;
            };
            out += &if letter.is_empty() { html.text(part.ask) } else { html.headed(&format!("({letter})"), part.ask) };
            out += &std::mem::take(&mut figure);
            out += &html.headed(&format!("{}.", self.word("hint")), part.hint);
            if let Some(direction) = direction(pool, item, self.sheet.language) {
                out += &format!("<p><em>{}</em></p>", html.words(&direction));
            }
            if pool.is_essay() && html.is_for_moodle() {
                // Its report would lose the rest of the answer.
                out += &format!("<p><em>{}</em></p>", html.words(self.word("space_after_less_than")));
            }
            out += &gap(html, pool, item);
        }
        out
    }

    pub fn solution(&self, html: &Html) -> String {
        let mut out = html.headed(&format!("{}.", self.word("key_idea")), self.question.insight)
            + &html.text(self.question.solution);
        for part in self.asked_parts() {
            let Some(key) = &part.key else { continue };
            out += &html.text(key.solution);
            out += &html.headed(&format!("{}:", self.word("points_heading")), key.rubric);
            if !part.is_manual {
                let head = html.words(&match self.pools.len() {
                    1 => format!("{}:", self.word("answer")),
                    _ => format!("{} ({}):", self.word("answer_to"), part.label.letters()),
                });
                out += &format!("<p><strong>{head}</strong> {}</p>", html.inlines(&key.answer));
            }
        }
        out
    }

    /// How to mark an essay, which is always asked alone.
    pub fn rubric(&self, html: &Html) -> String {
        self.asked_parts().map(|part| html.text(part.key.as_ref().and_then(|key| key.rubric))).collect()
    }
}

/// How to answer, where the question does not say. It is the same whatever the key, and so gives
/// nothing away.
fn direction(pool: &VariantPool, item: &Item, language: Language) -> Option<String> {
    let key = &item.instance.keys[pool.asked.part];
    let expected = &key.expected;
    if !matches!(item.asking, Asking::Number { .. }) {
        let is_example = pool.problem().parts[pool.asked.part].accept.is_some();
        return (is_example && !pool.is_essay()).then(|| language.word("choose_what_works").into());
    }
    let is_whole = |item: &Item| matches!(&item.asking, Asking::Number { value, .. } if value.is_integer());
    let number = match &expected.precision {
        Precision::Places(0) => language.say("rounded_to_whole", &[]),
        Precision::Places(1) => language.say("rounded_to_one_place", &[]),
        Precision::Places(places) => language.say("rounded_to_places", &[places]),
        Precision::Significant(1) => language.say("rounded_to_one_figure", &[]),
        Precision::Significant(figures) => language.say("rounded_to_figures", &[figures]),
        Precision::Within(tolerance) => language.say("decimal_within", &[&decimal(tolerance)]),
        Precision::Exact if pool.items.iter().all(is_whole) => language.say("one_number", &[]),
        Precision::Exact => language.say("one_decimal", &[]),
    };
    let unit = key.unit.as_ref().map(|unit| format!(" {}", language.say("leave_out_unit", &[unit])));
    Some(language.say("type_in_digits", &[&number]) + &unit.unwrap_or_default())
}

/// Each option is marked as a student's answer would be.
pub fn offers(html: &Html, pool: &VariantPool, item: &Item, options: &Options) -> Vec<Offer> {
    let instance = item.instance;
    let offer = |(index, (choice, key)): (usize, (Choice, &Key))| {
        let marked = mark(pool.problem(), &instance.params, &instance.keys, pool.asked.part, None, &key.typed());
        Offer {
            html: format!("({}) {}", choice.letter, html.option(&choice.content)),
            is_right: options.right == Some(index) || marked.verdict == Verdict::Correct,
            feedback: if marked.mistake.is_some() {
                html.blocks(&marked.reason.document(pool.problem().voice.language).0)
            } else {
                String::new()
            },
        }
    };
    Choice::all(options).into_iter().zip(&options.keys).enumerate().map(offer).collect()
}
