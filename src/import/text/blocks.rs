//! Writes a tree of HTML as paragraphs, lists and tables.

use percent_encoding::percent_decode_str;

use super::html::{Element, Node};
use super::marks::*;
use super::mathml;
use super::source::{Dollars, Paragraph};
use crate::base::diagnostic::{Result, error};
use crate::expr::print::escape_latex;

const BLOCKS: &str = "p div section article center blockquote figure figcaption caption dl dt dd li body html hr";
const HEADINGS: &str = "h1 h2 h3 h4 h5 h6";
const UNSEEN: &str = "style head title meta link colgroup col";
const NOT_FOR_PAPER: &str = "audio video iframe object embed applet canvas svg input select textarea script";
const RAISED: (&str, &str) = ("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻");
const LOWERED: (&str, &str) = ("0123456789", "₀₁₂₃₄₅₆₇₈₉");

pub struct Blocks<'a> {
    /// Takes a picture, and gives the marked text that stands in its place.
    pub picture: &'a mut dyn FnMut(&Element) -> Result<String>,
    pub notes: &'a mut Vec<String>,
}

/// The blocks that are finished, and the marked text of the paragraph that is not.
#[derive(Default)]
struct Flow {
    blocks: Vec<String>,
    line: String,
    is_in_a_table: bool,
    /// Markdown cannot nest styles at will, so the outermost wins.
    style: Option<char>,
    keeps_lines: bool,
}

impl Flow {
    fn end_paragraph(&mut self) {
        let paragraph = Paragraph { dollars: Dollars::Mostly, is_markdown: false, is_in_a_table: self.is_in_a_table };
        self.line.extend(self.style.map(|_| END));
        let written = paragraph.written(&std::mem::take(&mut self.line));
        self.line.extend(self.style);
        if !written.is_empty() {
            self.blocks.push(written);
        }
    }
}

fn style_of(element: &Element) -> Option<char> {
    if element.is_one_of("u ins") || element.has_style("text-decoration:underline") {
        Some(UNDERLINED)
    } else if element.is_one_of("s strike del") || element.has_style("line-through") {
        Some(STRUCK)
    } else if element.is_one_of("b strong") || element.is_one_of(HEADINGS) || element.has_style("font-weight:bold") {
        Some(STRONG)
    } else {
        element.is_one_of("i em").then_some(EMPHASIS)
    }
}

/// Canvas repeats each equation where only a screen reader finds it.
fn is_hidden(element: &Element) -> bool {
    let classes = element.attribute("class").unwrap_or_default();
    element.is_one_of(UNSEEN)
        || element.has_style("display:none")
        || ["hidden-readable", "screenreader-only", "sr-only"].iter().any(|class| classes.contains(class))
}

fn maths(latex: &str) -> String {
    format!("{MATHS}{latex}{MATHS}")
}

/// The LaTeX of a picture that is an equation.
fn equation(image: &Element) -> Option<String> {
    let source = image.attribute("src").unwrap_or_default();
    let in_address = source.split_once("/equation_images/").map(|(_, rest)| {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        decoded(&decoded(rest.split('?').next().unwrap_or(rest))).replace(is_mark, "")
    });
    image.attribute("data-equation-content").map(String::from).or(in_address)
}

/// Raised or lowered text.
fn script(text: &str, sign: char) -> String {
    let text = text.trim();
    let (plain, small) = if sign == '^' { RAISED } else { LOWERED };
    let shrunk = |c: char| small.chars().nth(plain.chars().position(|own| own == c)?);
    match text.chars().map(shrunk).collect() {
        Some(small) => small,
        None if ["st", "nd", "rd", "th", "°"].contains(&text) => text.into(),
        None if text.contains(VALUE) => maths(&format!("{{}}{sign}{{{text}}}")),
        None if text.chars().all(char::is_alphabetic) && text.len() > 2 => {
            maths(&format!("{{}}{sign}{{\\text{{{}}}}}", escape_latex(text)))
        }
        None => maths(&format!("{{}}{sign}{{{text}}}")),
    }
}

impl Blocks<'_> {
    /// With `keeps_lines`, a new line in the HTML is one on the page.
    pub fn written(&mut self, top: &Element, keeps_lines: bool) -> Result<String> {
        Ok(self.of(top, Flow { keeps_lines, ..Flow::default() })?.join("\n\n"))
    }

    fn of(&mut self, element: &Element, mut flow: Flow) -> Result<Vec<String>> {
        self.add_children(element, &mut flow)?;
        flow.end_paragraph();
        Ok(flow.blocks)
    }

    fn add_children(&mut self, element: &Element, flow: &mut Flow) -> Result<()> {
        for child in &element.children {
            match child {
                Node::Text(text) if flow.keeps_lines => flow.line += &text.replace('\n', &BREAK.to_string()),
                Node::Text(text) => flow.line += text,
                Node::Element(inner) if is_hidden(inner) => {}
                Node::Element(inner) => self.add(inner, flow)?,
            }
        }
        Ok(())
    }

    fn add(&mut self, element: &Element, flow: &mut Flow) -> Result<()> {
        match element.name.as_str() {
            "br" => flow.line.push(BREAK),
            "img" => {
                flow.line += &equation(element).map_or_else(|| (self.picture)(element), |latex| Ok(maths(&latex)))?
            }
            "math" => flow.line += &maths(&mathml::latex(element)?),
            "tex" => flow.line += &maths(&element.text()),
            "script" if element.attribute("type").is_some_and(|kind| kind.starts_with("math/tex")) => {
                flow.line += &maths(&element.text());
            }
            "sup" => flow.line += &script(&element.text(), '^'),
            "sub" => flow.line += &script(&element.text(), '_'),
            "a" => self.add_link(element, flow)?,
            "ul" | "ol" | "table" | "pre" => {
                flow.end_paragraph();
                let blocks = self.structure(element, flow.is_in_a_table)?;
                flow.blocks.extend(blocks);
            }
            name if element.is_one_of(NOT_FOR_PAPER) => {
                return Err(error!("it has a `<{name}>` in it, which paper cannot show")
                    .hint("put a picture or words in its place"));
            }
            _ => self.add_container(element, flow)?,
        }
        Ok(())
    }

    fn add_container(&mut self, element: &Element, flow: &mut Flow) -> Result<()> {
        let is_block = element.is_one_of(BLOCKS) || element.is_one_of(HEADINGS);
        if is_block {
            flow.end_paragraph();
        }
        match style_of(element) {
            Some(style) if flow.style.is_none() || matches!(style, UNDERLINED | STRUCK) => {
                // A rule says more than a weight does, so it interrupts one.
                let outer = flow.style.replace(style);
                flow.line.extend(outer.map(|_| END).into_iter().chain([style]));
                self.add_children(element, flow)?;
                flow.line.extend([END].into_iter().chain(outer));
                flow.style = outer;
            }
            _ => self.add_children(element, flow)?,
        }
        if is_block {
            flow.end_paragraph();
        }
        Ok(())
    }

    fn add_link(&mut self, link: &Element, flow: &mut Flow) -> Result<()> {
        self.add_children(link, flow)?;
        match link.attribute("href") {
            Some(address) if address == link.text().trim() || address.starts_with('#') => {}
            Some(address) if address.starts_with("http") => flow.line += &format!(" ({address})"),
            Some(_) => self.notes.push(format!("the link on “{}” is left out", link.text().trim())),
            None => {}
        }
        Ok(())
    }

    fn structure(&mut self, element: &Element, is_in_a_table: bool) -> Result<Vec<String>> {
        match element.name.as_str() {
            "table" if is_in_a_table => Err(error!("it has a table inside another").hint("make them two tables")),
            "table" => self.table(element),
            "pre" => self.of(element, Flow { keeps_lines: true, is_in_a_table, ..Flow::default() }),
            _ => self.list(element, is_in_a_table),
        }
    }

    fn list(&mut self, list: &Element, is_in_a_table: bool) -> Result<Vec<String>> {
        let first = list.attribute("start").and_then(|start| start.parse::<u16>().ok()).map_or(1, usize::from);
        let kind = list.attribute("type").unwrap_or_default();
        let is_lettered = kind.eq_ignore_ascii_case("a") || list.has_style("-alpha");
        let is_roman = kind.eq_ignore_ascii_case("i") || list.has_style("-roman");
        let is_upper = kind.starts_with(char::is_uppercase) || list.has_style("upper-");
        let mut items = Vec::new();
        for (item, number) in list.elements().zip(first..) {
            let labels = if is_roman { "i ii iii iv v vi vii viii ix x" } else { "a b c d e f g h i j k l m" };
            let label = match labels.split(' ').nth(number.saturating_sub(1)) {
                Some(label) if is_lettered || is_roman => {
                    format!("({}) ", if is_upper { label.to_uppercase() } else { label.into() })
                }
                _ if list.name == "ol" => format!("{number}. "),
                _ => "- ".into(),
            };
            let blocks = self.of(item, Flow { is_in_a_table, ..Flow::default() })?;
            let indent = if label.starts_with('(') { 0 } else { label.len() };
            items.push(label + &blocks.join("\n\n").replace('\n', &format!("\n{}", " ".repeat(indent))));
        }
        Ok(if is_lettered || is_roman || is_in_a_table { items } else { vec![items.join("\n")] })
    }

    fn table(&mut self, table: &Element) -> Result<Vec<String>> {
        let mut blocks = Vec::new();
        let mut lines = Vec::new();
        for inner in table.elements() {
            match inner.name.as_str() {
                "caption" => blocks.extend(self.of(inner, Flow::default())?),
                "tr" => lines.push(inner),
                _ => lines.extend(inner.elements().filter(|line| line.name == "tr")),
            }
        }
        let rows = lines.iter().map(|line| self.cells(line)).collect::<Result<Vec<_>>>()?;
        let Some(columns @ 1..) = rows.iter().map(Vec::len).max() else { return Ok(blocks) };
        let line = |cells: &[String]| format!("| {} |{}", cells.join(" | "), " |".repeat(columns - cells.len().max(1)));
        let mut lines = Vec::from_iter(rows.iter().map(|cells| line(cells)));
        lines.insert(1, line(&vec![":-:".into(); columns]));
        blocks.push(lines.join("\n"));
        Ok(blocks)
    }

    fn cells(&mut self, line: &Element) -> Result<Vec<String>> {
        let mut cells = Vec::new();
        for cell in line.elements() {
            let span = |name| cell.attribute(name).and_then(|span| span.parse::<u8>().ok()).map_or(1, usize::from);
            if span("rowspan") > 1 {
                return Err(error!("its table has a cell that spans rows").hint("split that cell"));
            }
            cells.push(self.of(cell, Flow { is_in_a_table: true, ..Flow::default() })?.join(" "));
            cells.extend(vec![String::new(); span("colspan").saturating_sub(1)]);
        }
        Ok(cells)
    }
}
