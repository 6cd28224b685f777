//! Writes Moodle XML: a category for each question, with its variants in it.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::html::Html;
use super::plan::{Asking, Item, VariantPool, decimal};
use super::wording::{Offer, QuizVariant, offers, title};
use crate::base::diagnostic::shortened;
use crate::number::Rational;
use crate::packet::{Packet, Sheet};
use crate::render::format::Platform;
use crate::render::package::{DECLARATION, escape};

pub fn bank(packet: &Packet, questions: &[Vec<VariantPool>]) -> String {
    let mut xml = format!("{DECLARATION}<quiz>\n");
    for pools in questions.iter().flat_map(|parts| together(parts)) {
        let path = escape(&category(&packet.sheet, &pools));
        xml += &format!("<question type=\"category\">\n  <category><text>{path}</text></category>\n</question>\n");
        for index in 0..pools[0].items.len() {
            xml += &question(&QuizVariant::new(&packet.sheet, &pools, index));
        }
    }
    xml + "</quiz>\n"
}

/// Moodle strips what looks like a tag from a name.
fn name(text: &str) -> String {
    shortened(text, 150).replace('<', "‹").replace('>', "›")
}

fn category(sheet: &Sheet, pools: &[&VariantPool]) -> String {
    // A single slash would start a subcategory.
    let set = name(&sheet.title).replace('/', "//");
    let own = name(&title(pools)).replace('/', "//");
    // Moodle lists categories by name.
    let digits = sheet.questions.len().to_string().len();
    let zeros = "0".repeat(digits.saturating_sub(pools[0].asked.label.number().len()));
    let points = worth(pools);
    let unit = if points == Rational::ONE { "point" } else { "points" };
    format!("$course$/top/{} (quiz)/Q{zeros}{own} ({} {unit})", set.trim_start_matches('/'), decimal(&points))
}

fn worth(pools: &[&VariantPool]) -> Rational {
    pools.iter().fold(Rational::ZERO, |sum, pool| &sum + &pool.asked.points)
}

/// A question's parts share their numbers as the gaps of one cloze question. It can hold no essay,
/// and no gap that is worth nothing.
fn together<'a>(parts: &'a [VariantPool<'a>]) -> Vec<Vec<&'a VariantPool<'a>>> {
    let is_gap = |pool: &&VariantPool| !pool.is_essay() && !pool.asked.points.is_zero();
    let (gaps, alone): (Vec<&VariantPool>, Vec<&VariantPool>) = parts.iter().partition(is_gap);
    let mut groups: Vec<Vec<&VariantPool>> = alone.into_iter().map(|pool| vec![pool]).collect();
    if !gaps.is_empty() {
        groups.push(gaps);
    }
    groups.sort_by_key(|group| group[0].asked.label.clone());
    groups
}

fn field(tag: &str, html: &str, files: &str) -> String {
    format!("  <{tag} format=\"html\"><text>{}</text>{files}</{tag}>\n", escape(html))
}

fn question(variant: &QuizVariant) -> String {
    let mut html = Html::new(Platform::Moodle);
    let pools = variant.pools;
    // A gap's weight is a whole number.
    let scale =
        pools.iter().fold(Rational::ONE, |scale, pool| &scale * &(&scale * &pool.asked.points).denominator().into());
    let text = variant.question(&mut html, |html, pool, item| {
        if pools.len() > 1 { gap(html, pool, item, &(&scale * &pool.asked.points)) } else { String::new() }
    });
    let (kind, answers) = if pools.len() > 1 { ("cloze", String::new()) } else { answers(&html, variant) };
    let file = |(name, bytes): (&String, &Vec<u8>)| {
        format!("<file name=\"{name}\" path=\"/\" encoding=\"base64\">{}</file>", BASE64_STANDARD.encode(bytes))
    };
    let version = &variant.first().version.code;
    format!(
        "<question type=\"{kind}\">\n  <name><text>{}</text></name>\n{}{}  <defaultgrade>{}</defaultgrade>\n{answers}</question>\n",
        escape(&format!("{} ({version})", name(&title(pools)))),
        field("questiontext", &text, &html.pictures.iter().map(file).collect::<String>()),
        field("generalfeedback", &variant.solution(&html), ""),
        decimal(&worth(pools)),
    )
}

/// The type of a question of one part, and the elements of that type.
fn answers(html: &Html, variant: &QuizVariant) -> (&'static str, String) {
    let pool = variant.pools[0];
    let item = variant.first();
    match &item.asking {
        Asking::Number { value, margin } => {
            let value = decimal(value);
            let margin = decimal(margin);
            (
                "numerical",
                format!("  <answer fraction=\"100\"><text>{value}</text><tolerance>{margin}</tolerance></answer>\n"),
            )
        }
        Asking::Choice(options) => {
            let answer = |choice: Offer| {
                format!(
                    "  <answer fraction=\"{}\" format=\"html\"><text>{}</text>\n  {}  </answer>\n",
                    if choice.is_right { 100 } else { 0 },
                    escape(&choice.html),
                    field("feedback", &choice.feedback, "")
                )
            };
            let settings = "  <single>true</single>\n  <shuffleanswers>false</shuffleanswers>\n  <answernumbering>none</answernumbering>\n";
            (
                "multichoice",
                offers(html, pool, item, options).into_iter().map(answer).fold(settings.into(), |all, one| all + &one),
            )
        }
        Asking::Essay => {
            let lines = if pool.reason.is_some() { 5 } else { 15 };
            let settings = format!(
                "  <responseformat>plain</responseformat>\n  <responsefieldlines>{lines}</responsefieldlines>\n"
            );
            ("essay", settings + &field("graderinfo", &variant.rubric(html), ""))
        }
    }
}

fn gap(html: &Html, pool: &VariantPool, item: &Item, weight: &Rational) -> String {
    // Moodle decodes a gap's entities once, and has no escape for `~`.
    let quoted = |html: &str| html.replace('~', "&#126;").replace('&', "&amp;").replace('#', "\\#").replace('}', "\\}");
    let option = |Offer { html, is_right, feedback }: Offer| {
        let feedback = if feedback.is_empty() { feedback } else { format!("#{}", quoted(&feedback)) };
        format!("{}{}{feedback}", if is_right { "=" } else { "" }, quoted(&html))
    };
    match &item.asking {
        Asking::Number { value, margin } => {
            format!("<p>{{{weight}:NUMERICAL:={}:{}}}</p>", decimal(value), decimal(margin))
        }
        Asking::Choice(options) => {
            let options: Vec<String> = offers(html, pool, item, options).into_iter().map(option).collect();
            format!("<div>{{{weight}:MULTICHOICE_V:{}}}</div>", options.join("~"))
        }
        Asking::Essay => String::new(),
    }
}
