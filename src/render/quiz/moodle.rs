//! Writes Moodle XML: a category for each question, with its variants in it.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Platform;
use super::html::Html;
use super::plan::{Asking, Item, Pool, decimal};
use super::wording::{Choice, Variant, choices, title};
use crate::base::diagnostic::shortened;
use crate::number::Rational;
use crate::packet::Packet;
use crate::render::package::{DECLARATION, escape};

pub fn bank(packet: &Packet, questions: &[Vec<Pool>]) -> String {
    // A single slash would start a subcategory, and Moodle strips what looks like a tag.
    let name = |text: &str| shortened(text, 150).replace('/', "//").replace('<', "‹").replace('>', "›");
    let digits = packet.sheet.questions.len().to_string().len();
    let mut xml = format!("{DECLARATION}<quiz>\n");
    for pools in questions.iter().flat_map(|parts| together(parts)) {
        let (title, points) = (title(&pools), worth(&pools));
        // Moodle lists categories by name.
        let zeros = "0".repeat(digits.saturating_sub(title.bytes().take_while(u8::is_ascii_digit).count()));
        let unit = if points == Rational::ONE { "point" } else { "points" };
        let (set, own) = (name(&packet.sheet.title), name(&title));
        let path =
            format!("$course$/top/{} (quiz)/Q{zeros}{own} ({} {unit})", set.trim_start_matches('/'), decimal(&points));
        xml += &format!(
            "<question type=\"category\">\n  <category><text>{}</text></category>\n</question>\n",
            escape(&path)
        );
        for index in 0..pools[0].items.len() {
            xml += &question(&Variant { sheet: &packet.sheet, pools: &pools, index });
        }
    }
    xml + "</quiz>\n"
}

fn worth(pools: &[&Pool]) -> Rational {
    pools.iter().fold(Rational::ZERO, |sum, pool| &sum + &pool.asked.points)
}

/// A question's parts share their numbers as the gaps of one cloze question. It can hold no essay,
/// and no gap that is worth nothing.
fn together<'a>(parts: &'a [Pool<'a>]) -> Vec<Vec<&'a Pool<'a>>> {
    let is_gap = |pool: &&Pool| !pool.is_essay() && !pool.asked.points.is_zero();
    let (gaps, alone): (Vec<&Pool>, Vec<&Pool>) = parts.iter().partition(is_gap);
    let mut groups: Vec<Vec<&Pool>> = alone.into_iter().map(|pool| vec![pool]).collect();
    groups.extend((!gaps.is_empty()).then_some(gaps));
    groups.sort_by_key(|group| group[0].asked.label.clone());
    groups
}

fn field(tag: &str, html: &str, files: &str) -> String {
    format!("  <{tag} format=\"html\"><text>{}</text>{files}</{tag}>\n", escape(html))
}

fn question(variant: &Variant) -> String {
    let (mut html, pools) = (Html::new(Platform::Moodle), variant.pools);
    // A gap's weight is a whole number.
    let scale =
        pools.iter().fold(Rational::ONE, |scale, pool| &scale * &(&scale * &pool.asked.points).denominator().into());
    let text = variant.question(&mut html, |html, pool, item| {
        if pools.len() > 1 { gap(html, pool, item, &(&scale * &pool.asked.points)) } else { String::new() }
    });
    let (kind, answers) =
        if pools.len() > 1 { ("cloze", String::new()) } else { answers(&html, pools[0], variant.first()) };
    let file = |(name, bytes): (&String, &Vec<u8>)| {
        format!("<file name=\"{name}\" path=\"/\" encoding=\"base64\">{}</file>", BASE64_STANDARD.encode(bytes))
    };
    let version = variant.first().code.split('-').next().unwrap_or_default();
    format!(
        "<question type=\"{kind}\">\n  <name><text>{}</text></name>\n{}{}  <defaultgrade>{}</defaultgrade>\n{answers}</question>\n",
        escape(&format!("{} ({version})", shortened(&title(pools), 150))),
        field("questiontext", &text, &html.pictures.iter().map(file).collect::<String>()),
        field("generalfeedback", &variant.solution(&html), ""),
        decimal(&worth(pools)),
    )
}

/// The type of a question of one part, and the elements of that type.
fn answers(html: &Html, pool: &Pool, item: &Item) -> (&'static str, String) {
    match &item.asking {
        Asking::Number { value, margin } => {
            let (value, margin) = (decimal(value), decimal(margin));
            (
                "numerical",
                format!("  <answer fraction=\"100\"><text>{value}</text><tolerance>{margin}</tolerance></answer>\n"),
            )
        }
        Asking::Choice(options) => {
            let answer = |choice: Choice| {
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
                choices(html, pool, item, options).into_iter().map(answer).fold(settings.into(), |all, one| all + &one),
            )
        }
        Asking::Essay => {
            let rubric = item.instance.keys[pool.asked.part].rubric.as_ref();
            let lines = if pool.reason.is_some() { 5 } else { 15 };
            let settings = format!(
                "  <responseformat>plain</responseformat>\n  <responsefieldlines>{lines}</responsefieldlines>\n"
            );
            (
                "essay",
                settings + &field("graderinfo", &rubric.map(|rubric| html.blocks(&rubric.0)).unwrap_or_default(), ""),
            )
        }
    }
}

fn gap(html: &Html, pool: &Pool, item: &Item, weight: &Rational) -> String {
    // Moodle decodes a gap's entities once, and has no escape for `~`.
    let quoted = |html: &str| html.replace('~', "&#126;").replace('&', "&amp;").replace('#', "\\#").replace('}', "\\}");
    let option = |Choice { html, is_right, feedback }: Choice| {
        let feedback = if feedback.is_empty() { feedback } else { format!("#{}", quoted(&feedback)) };
        format!("{}{}{feedback}", if is_right { "=" } else { "" }, quoted(&html))
    };
    match &item.asking {
        Asking::Number { value, margin } => {
            format!("<p>{{{weight}:NUMERICAL:={}:{}}}</p>", decimal(value), decimal(margin))
        }
        Asking::Choice(options) => {
            let options: Vec<String> = choices(html, pool, item, options).into_iter().map(option).collect();
            format!("<div>{{{weight}:MULTICHOICE_V:{}}}</div>", options.join("~"))
        }
        Asking::Essay => String::new(),
    }
}
