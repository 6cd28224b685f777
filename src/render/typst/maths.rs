//! Turns the maths parser's MathML into Typst's maths.
//!
//! Every character is written as an escape or a string, so none is taken for Typst's own syntax.
//! Nothing stands between pieces, because a space beside a string would be typeset.

use roxmltree::Node;

use super::string::string;
use crate::render::mathml::{style, words};
use crate::text::maths::mathml;

/// The empty comment ends its name.
const DOTS: &str = "dots.h/**/";
const NOTHING: &str = "\"\"";
/// What the parser puts for the missing delimiter of `\left.`.
const INVISIBLE: &str = "\u{2063}";

pub fn convert(latex: &str, display: bool) -> String {
    let mathml = mathml(latex, display).unwrap_or_default();
    roxmltree::Document::parse(&mathml).map_or_else(|_| string(latex), |tree| row(tree.root_element()))
}

fn symbol(text: &str) -> String {
    text.chars().map(|c| format!("\\u{{{:x}}}", c as u32)).collect()
}

fn is_operator(node: &Node, text: &str) -> bool {
    node.has_tag_name("mo") && node.text() == Some(text)
}

/// A delimiter that grows with what it encloses.
fn stretches(node: &Node) -> bool {
    let is_fence = node
        .text()
        .is_some_and(|text| text == INVISIBLE || (text.chars().count() == 1 && "()[]{}|‖⌊⌋⌈⌉⟨⟩".contains(text)));
    node.has_tag_name("mo") && is_fence && node.attribute("stretchy") != Some("false") && !node.has_attribute("minsize")
}

fn row(node: Node) -> String {
    let parts: Vec<Node> = node.children().filter(Node::is_element).collect();
    let mut rest = &parts[..];
    let mut pieces = Vec::new();
    while let [first, after @ ..] = rest {
        let is_dots = rest.len() >= 3 && rest[..3].iter().all(|dot| is_operator(dot, "."));
        let is_middle =
            stretches(first) && first.attribute("stretchy") == Some("true") && !pieces.is_empty() && !after.is_empty();
        pieces.push(match first {
            _ if is_dots => DOTS.into(),
            _ if is_middle => format!("mid({})", symbol(&words(*first))),
            _ => element(*first),
        });
        rest = if is_dots { &rest[3..] } else { after };
    }
    let joined = if pieces.is_empty() { NOTHING.into() } else { pieces.concat() };
    if parts.len() > 1 && parts.first().is_some_and(stretches) && parts.last().is_some_and(stretches) {
        format!("lr({joined})")
    } else {
        joined
    }
}

fn element(node: Node) -> String {
    let parts: Vec<Node> = node.children().filter(Node::is_element).collect();
    let written = match (node.tag_name().name(), &parts[..]) {
        ("mi", _) => identifier(node),
        ("mn", _) => string(&words(node)),
        ("mo", _) => operator(node),
        ("mtext", _) => text(node),
        ("mspace", _) => space(node.attribute("width").or(style(node, "margin-left"))),
        ("mfrac", [top, bottom]) if node.has_attribute("linethickness") => {
            format!("vec(delim: #none, {}, {})", element(*top), element(*bottom))
        }
        ("mfrac", [top, bottom]) => format!("frac({}, {})", element(*top), element(*bottom)),
        ("mrow", [open, stack, _]) if is_operator(open, "(") && stack.has_attribute("linethickness") => {
            let halves: Vec<String> = stack.children().map(element).collect();
            return sized(*stack, format!("binom({})", halves.join(", ")));
        }
        ("msqrt", _) => format!("sqrt({})", row(node)),
        ("mroot", [inner, degree]) => format!("root({}, {})", element(*degree), element(*inner)),
        ("msup" | "msub" | "msubsup" | "munder" | "mover" | "munderover", [base, scripts @ ..]) => {
            attached(node, *base, scripts)
        }
        ("mtable", _) => table(node),
        ("menclose", [inner, ..]) => format!("cancel({})", element(*inner)),
        ("mphantom", _) => format!("std.hide({})", row(node)),
        ("mpadded", _) if node.attribute("width") == Some("0") => format!("#box(width: 0pt, ${}$);", row(node)),
        ("mpadded", _) => [space(style(node, "padding-left")), row(node), space(style(node, "padding-right"))].concat(),
        _ if node.attribute("class") == Some("boxed") => format!("boxed({})", row(node)),
        _ => row(node),
    };
    let colored = style(node, "color").map(|color| format!("text(fill: #rgb({}), {written})", string(color)));
    sized(node, colored.unwrap_or(written))
}

fn sized(node: Node, written: String) -> String {
    if node.has_tag_name("mtable") {
        return written;
    }
    match (node.attribute("displaystyle"), node.attribute("scriptlevel")) {
        (Some("true"), _) => format!("display({written})"),
        (Some(_), Some("1" | "2")) => format!("script({written})"),
        (Some(_), _) => format!("inline({written})"),
        (None, _) => written,
    }
}

fn space(length: Option<&str>) -> String {
    let is_length = |length: &&str| {
        ["em", "pt", "mm", "cm", "in"]
            .iter()
            .any(|unit| length.strip_suffix(unit).is_some_and(|size| size.parse::<f32>().is_ok()))
    };
    let rem = length.map(|length| length.replace("rem", "em"));
    rem.as_deref().filter(is_length).map_or(String::new(), |length| format!("#h({length});"))
}

fn identifier(node: Node) -> String {
    match words(node) {
        text if text.chars().count() != 1 => string(&text),
        text if node.attribute("mathvariant") == Some("normal") => format!("upright({})", symbol(&text)),
        text if text.starts_with(char::is_alphanumeric) => symbol(&text),
        text => format!("class(\"normal\", {})", symbol(&text)),
    }
}

fn operator(node: Node) -> String {
    let text = words(node);
    let is_tight = |side: &str| node.attribute(side) == Some("0");
    let next = node.next_sibling_element();
    match text.as_str() {
        INVISIBLE => format!("class(\"{}\", \"\")", if next.is_some() { "opening" } else { "closing" }),
        _ if text.chars().count() > 1 || text.starts_with(char::is_alphabetic) => {
            format!("op({}, limits: #{})", string(&text), node.has_attribute("movablelimits"))
        }
        _ if let Some(size) = node.attribute("minsize") => format!("lr({}, size: #{size})", symbol(&text)),
        // The comma of `1{,}000`, and the signs that TeX leaves unspaced.
        "," if is_tight("rspace") => format!("class(\"normal\", {})", symbol(&text)),
        "|" | "‖" | "/" | "!" | "." | "¬" | "∘" if !stretches(&node) && (text != "∘" || next.is_none()) => {
            format!("class(\"normal\", {})", symbol(&text))
        }
        _ => symbol(&text),
    }
}

fn text(node: Node) -> String {
    let piece = |part: Node| {
        let tags: Vec<&str> =
            part.ancestors().take_while(|outer| *outer != node).map(|outer| outer.tag_name().name()).collect();
        let shape = if tags.contains(&"i") { "italic" } else { "upright" };
        let font = |text: String, tag: &&str| match *tag {
            "b" => format!("text(weight: #700, {text})"),
            "code" => format!("mono({text})"),
            "span" => format!("sans({text})"),
            _ => text,
        };
        tags.iter().fold(format!("{shape}({})", string(&words(part).replace('\u{a0}', " "))), font)
    };
    let pieces: Vec<String> = node.descendants().filter(Node::is_text).map(piece).collect();
    if pieces.is_empty() { NOTHING.into() } else { pieces.concat() }
}

fn attached(node: Node, base: Node, scripts: &[Node]) -> String {
    let kind = node.tag_name().name();
    let inner = element(base);
    let mark = scripts.first().filter(|mark| mark.has_tag_name("mo")).map(|mark| words(*mark)).unwrap_or_default();
    let is_accent = node.has_attribute("accent") || node.has_attribute("accentunder");
    match (kind, mark.as_str()) {
        ("mover", "\u{332}") => return format!("overline({inner})"),
        ("munder", "\u{332}") => return format!("class(\"normal\", underline({inner}))"),
        ("mover", "⏞") => return format!("overbrace({inner})"),
        ("munder", "⏟") => return format!("underbrace({inner})"),
        ("mover", "⌢") => return format!("accent({inner}, \\u{{311}})"),
        ("mover", mark) if is_accent => return format!("accent({inner}, {})", symbol(mark)),
        ("msup", "′" | "″" | "‴") => {
            return format!(
                "attach({inner}, tr: primes(#{}))",
                1 + "′″‴".find(mark.as_str()).unwrap_or(0) / '′'.len_utf8()
            );
        }
        ("mover", _) if base.text() == Some("→") => {
            let label = |script: &Node| match script.first_child() {
                Some(inner) if script.has_tag_name("mover") => element(inner),
                _ => element(*script),
            };
            return format!("attach(stretch({inner}), t: {})", scripts.iter().map(label).collect::<String>());
        }
        _ => {}
    }
    let moves = base
        .attribute("movablelimits")
        .map_or(base.text().is_some_and(|text| "∑∏⋃⋂⨁".contains(text)), |moves| moves == "true");
    let inner = match kind {
        "msup" | "msub" | "msubsup" if base.has_tag_name("mo") => format!("scripts({inner})"),
        "munder" | "mover" | "munderover" if !moves => format!("limits({inner})"),
        _ => inner,
    };
    let sides = if matches!(kind, "msup" | "mover") { ["t", "b"] } else { ["b", "t"] };
    let scripts: String =
        scripts.iter().zip(sides).map(|(script, side)| format!(", {side}: {}", element(*script))).collect();
    format!("attach({inner}{scripts})")
}

/// `&` before a cell aligns it left, and after it right. In `aligned`, pairs of cells share one.
fn table(node: Node) -> String {
    let rows: Vec<Vec<Node>> = node.children().map(|row| row.children().collect()).collect();
    if node.descendants().any(|inner| inner.attribute("style").is_some_and(|style| style.contains("border"))) {
        return ruled(node, &rows);
    }
    let is_display = node.attribute("displaystyle") == Some("true");
    let is_paired = rows
        .iter()
        .flatten()
        .any(|cell| style(*cell, "padding-left") == Some("0") && style(*cell, "text-align") == Some("left"))
        && is_display;
    let cell = |cell: &Node| {
        let inner = if is_display { format!("display({})", row(*cell)) } else { format!("inline({})", row(*cell)) };
        match style(*cell, "text-align") {
            _ if is_paired => inner,
            Some("left") => format!("&{inner}"),
            Some("right") => format!("{inner}&"),
            _ => inner,
        }
    };
    let line = |cells: &Vec<Node>| {
        let group = |pair: &[Node]| pair.iter().map(cell).collect::<Vec<_>>().join("&");
        let groups: Vec<String> = cells.chunks(if is_paired { 2 } else { 1 }).map(group).collect();
        if groups.is_empty() { NOTHING.into() } else { groups.join(", ") }
    };
    let gap = if is_display { "0.5" } else { "0.25" };
    let lines: Vec<String> = rows.iter().map(line).collect();
    format!("mat(delim: #none, column-gap: #1em, row-gap: #{gap}em, {})", lines.join("; "))
}

/// An array with lines, as a grid. A last `\hline` comes as an empty row.
fn ruled(node: Node, rows: &[Vec<Node>]) -> String {
    let strokes = |node: Node| {
        let sides = ["left", "right", "top", "bottom"].into_iter();
        let drawn = sides.filter(|side| style(node, &format!("border-{side}")).is_some());
        format!("(: {})", drawn.map(|side| format!("{side}: 0.4pt,")).collect::<String>())
    };
    let is_bare = |cells: &[Node]| cells.iter().all(|cell| !cell.has_children());
    let (rows, closed) = match rows.split_last() {
        Some((last, rest)) if is_bare(last) && !rest.is_empty() => (rest, "grid.hline(stroke: 0.4pt),"),
        _ => (rows, ""),
    };
    let cell = |(y, x, cell): (usize, usize, &Node)| {
        let align = style(*cell, "text-align").filter(|side| ["left", "right"].contains(side)).unwrap_or("center");
        format!("grid.cell(x: {x}, y: {y}, align: {align} + horizon, stroke: {}, ${}$),", strokes(*cell), row(*cell))
    };
    let cells =
        rows.iter().enumerate().flat_map(|(y, cells)| cells.iter().enumerate().map(move |(x, cell)| (y, x, cell)));
    let cells: String = cells.map(cell).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1).max(1);
    format!(
        "#ruled({}, columns: {columns}, {cells}{});",
        strokes(node),
        closed.replace('(', &format!("(y: {}, ", rows.len()))
    )
}
