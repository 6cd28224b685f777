//! What both platforms show of a variant: its text, its options and its solution.

use super::html::{Html, text};
use super::plan::{Asking, Item, Pool};
use crate::answer::{Precision, Verdict, letter};
use crate::base::diagnostic::counted;
use crate::mark::{Options, mark};
use crate::packet::Sheet;

pub struct Choice {
    /// It starts with its letter, which is all of it that every report keeps.
    pub html: String,
    pub is_right: bool,
    pub feedback: String,
}

/// The parts that one of the platform's questions asks, and which of their variants it is.
pub struct Variant<'a> {
    pub sheet: &'a Sheet,
    pub pools: &'a [&'a Pool<'a>],
    pub index: usize,
}

/// `1a Title`, or `1 Title` for several parts.
pub fn title(pools: &[&Pool]) -> String {
    let label = &pools[0].asked.label;
    let label = if pools.len() > 1 { label.number() } else { label.as_str() };
    format!("{label} {}", pools[0].problem().title)
}

impl<'a> Variant<'a> {
    pub fn parts(&self) -> impl Iterator<Item = (&'a Pool<'a>, &'a Item<'a>)> {
        self.pools.iter().map(|pool| (*pool, &pool.items[self.index]))
    }

    pub fn first(&self) -> &'a Item<'a> {
        &self.pools[0].items[self.index]
    }

    /// `gap` gives what stands after a part for its answer. The codes come first, where no report
    /// cuts them off.
    pub fn question(&self, html: &mut Html, gap: impl Fn(&Html, &Pool, &Item) -> String) -> String {
        let (question, wording) = (self.pools[0].question, &self.first().instance.wording);
        let codes: String = self.parts().map(|(_, item)| format!(" [{}]", text(&item.code))).collect();
        let mut out = format!("<p><small>Variant{codes}</small></p>");
        for document in [&self.sheet.sections[question.section].instructions, &wording.instruction] {
            out += &html.blocks(&document.0);
        }
        out += &html.blocks(&wording.statement.0);
        // A figure follows the words that introduce it.
        let mut figure = wording.figure.as_ref().map(|figure| html.figure(figure)).unwrap_or_default();
        if !wording.statement.is_empty() || question.parts.len() > 1 {
            out += &std::mem::take(&mut figure);
        }
        let own = |label: &crate::packet::Label| self.parts().find(|(pool, _)| pool.asked.label == *label);
        let (last, mut before) = (question.parts.iter().rposition(|asked| own(&asked.label).is_some()), None);
        for asked in &question.parts[..=last.unwrap_or(0)] {
            let part = &wording.parts[asked.part];
            out.extend(wording.setting(asked.part, before.replace(asked.part)).map(|setting| html.blocks(&setting.0)));
            // A part may lean on the ones before it, so they are shown even where they are not asked.
            let Some((pool, item)) = own(&asked.label) else {
                let earlier = html.headed(&format!("({}), not to be answered here:", asked.letter()), &part.ask.0);
                out += &format!("<div style=\"color: #595959\">{earlier}</div>");
                continue;
            };
            out += &match asked.letter() {
                "" => html.blocks(&part.ask.0),
                letter => html.headed(&format!("({letter})"), &part.ask.0),
            };
            out += &std::mem::take(&mut figure);
            out.extend(self.sheet.page.hints.then(|| html.headed("Hint.", &part.hint.0)));
            out.extend(direction(pool, item).map(|direction| format!("<p><em>{}</em></p>", text(&direction))));
            out += &gap(html, pool, item);
        }
        out
    }

    pub fn solution(&self, html: &Html) -> String {
        let wording = &self.first().instance.wording;
        let mut out = html.headed("Key idea.", &wording.insight.0) + &html.blocks(&wording.solution.0);
        for (pool, item) in self.parts() {
            let (part, key) = (&wording.parts[pool.asked.part], &item.instance.keys[pool.asked.part]);
            let of = if self.pools.len() > 1 { format!(" to ({})", pool.asked.letter()) } else { String::new() };
            out += &html.blocks(&part.solution.0);
            out += &match &key.rubric {
                Some(rubric) => html.headed("Points:", &rubric.0),
                None if pool.problem().parts[pool.asked.part].is_manual() => String::new(),
                None => format!("<p><strong>Answer{of}:</strong> {}</p>", html.inlines(&key.printed())),
            };
        }
        out
    }
}

/// How to answer, where the question does not say. It is the same whatever the key, and so gives
/// nothing away.
fn direction(pool: &Pool, item: &Item) -> Option<String> {
    let expected = &item.instance.keys[pool.asked.part].expected;
    if !matches!(item.asking, Asking::Number { .. }) {
        let is_example = pool.problem().parts[pool.asked.part].accept.is_some();
        return (is_example && !pool.is_essay()).then(|| "Choose the option that works.".into());
    }
    let is_whole = |item: &Item| matches!(&item.asking, Asking::Number { value, .. } if value.is_integer());
    let number = match &expected.precision {
        Precision::Places(0) => "your answer rounded to a whole number".into(),
        Precision::Places(places) => format!("your answer rounded to {}", counted((*places).into(), "decimal place")),
        Precision::Within(tolerance) => format!("a decimal within {} of the answer", super::plan::decimal(tolerance)),
        Precision::Exact if pool.items.iter().all(is_whole) => "one number".into(),
        Precision::Exact => "one number as a decimal".into(),
    };
    let unit = expected.unit.as_ref().map(|unit| format!(" Leave out the unit ({unit}).")).unwrap_or_default();
    Some(format!("Type {number}, in digits, with no commas or spaces.{unit}"))
}

/// Each option is marked as a student's answer would be.
pub fn choices(html: &Html, pool: &Pool, item: &Item, options: &Options) -> Vec<Choice> {
    let choice = |(index, option): (usize, &crate::problem::Key)| {
        let instance = item.instance;
        let marked = mark(pool.problem(), &instance.params, &instance.keys, pool.asked.part, None, &option.typed());
        Choice {
            html: format!("({}) {}", letter(index), html.inlines(&option.printed())),
            is_right: options.right == Some(index) || marked.verdict == Verdict::Correct,
            feedback: marked.mistake.map(|_| html.blocks(&marked.reason.document().0)).unwrap_or_default(),
        }
    };
    options.keys.iter().enumerate().map(choice).collect()
}
