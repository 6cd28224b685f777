//! Turns the maths parser's MathML into Word's equations, OMML.
//!
//! LibreOffice reads an equation by parsing its characters again, and shows an error at a bracket
//! with no partner or a sign with no operand. So brackets are paired, a missing operand is an empty
//! one, and whatever could be taken for syntax is marked as plain text.

mod arrays;
mod omml;

pub use arrays::Cell;
use arrays::{hidden, matrix, ruled_rows};
use omml::{NOTHING, delimited, plain, run, set, space, structure, wrapped};
use roxmltree::Node;

use crate::render::mathml::{children, style, words};
use crate::render::package::escape;
use crate::text::maths::mathml;

/// What the parser puts for the missing delimiter of `\left.`.
const INVISIBLE: &str = "\u{2063}";
const OPENING: &str = "([{⌊⌈⟨";
const CLOSING: &str = ")]}⌋⌉⟩";
const BARS: &str = "|‖";
const LARGE: &str = "∑∏∫∬∮";
const SYNTAX: &str = "()[]{}⌊⌋⌈⌉⟨⟩|‖%#&_^~`$\\\"'°′″‴!?⋃⋂⨁";

fn parsed<T>(latex: &str, read: impl FnOnce(Node) -> Option<T>) -> Option<T> {
    read(roxmltree::Document::parse(&mathml(latex, false).ok()?).ok()?.root_element())
}

pub fn equation(latex: &str) -> String {
    wrapped("oMath", &parsed(latex, |root| Some(row(&children(root)))).unwrap_or_else(|| plain(latex, "")))
}

/// The rows of a formula that is one array with lines, which only a table can draw unbroken.
pub fn ruled(latex: &str) -> Option<Vec<Vec<Cell>>> {
    if latex.contains("{array}") { parsed(latex, |root| ruled_rows(root, row)) } else { None }
}

fn color(node: Node) -> String {
    let color = node.ancestors().find_map(|outer| style(outer, "color")?.strip_prefix('#'));
    color.map(|color| format!("<w:color w:val=\"{}\"/>", escape(color))).unwrap_or_default()
}

fn is_among(node: Node, signs: &str) -> bool {
    node.has_tag_name("mo") && node.text().is_some_and(|text| text.chars().count() == 1 && signs.contains(text))
}

/// What carries a node's scripts, or else the node itself.
fn base<'a, 'x>(node: Node<'a, 'x>) -> Node<'a, 'x> {
    let has_scripts = ["msup", "msub", "msubsup", "munder", "mover", "munderover"].contains(&node.tag_name().name());
    if has_scripts { node.first_element_child().unwrap_or(node) } else { node }
}

/// A sign that stands between two operands.
fn is_infix(node: Node) -> bool {
    let is_sign = |c: char| !c.is_alphanumeric() && !SYNTAX.contains(c) && !LARGE.contains(c) && !",.;⋯⋮⋱".contains(c);
    node.has_tag_name("mo") && node.text().is_some_and(|text| text != INVISIBLE && text.chars().all(is_sign))
}

/// Where the bracket that starts some nodes is closed. `[0, 1)` is a pair too.
fn partner(nodes: &[Node]) -> Option<usize> {
    let first = *nodes.first()?;
    let last = nodes.len() - 1;
    let is_fence = |node: Node| [OPENING, CLOSING, BARS, INVISIBLE].iter().any(|signs| is_among(node, signs));
    let stretches = |node: Node| is_fence(node) && !node.has_attribute("stretchy") && !node.has_attribute("minsize");
    let faces_in = !is_among(first, CLOSING) && !is_among(nodes[last], OPENING);
    if last > 0 && first.prev_sibling().is_none() && faces_in && stretches(first) && stretches(nodes[last]) {
        return Some(last);
    } else if !is_among(first, OPENING) && !is_among(first, BARS) {
        return None;
    }
    let is_bar = is_among(first, BARS);
    let mut depth = 0;
    for (at, node) in nodes.iter().enumerate().skip(1) {
        let sign = base(*node);
        match (is_among(sign, CLOSING), depth) {
            (true, 0) => return (!is_bar).then_some(at),
            (true, _) => depth -= 1,
            (_, 0) if is_bar && sign.has_tag_name("mo") && sign.text() == first.text() => return Some(at),
            _ => depth += usize::from(is_among(*node, OPENING)),
        }
    }
    None
}

/// How many nodes make the term that a sum or an integral is of.
fn term(nodes: &[Node]) -> usize {
    let mut at = 0;
    while nodes.get(at).is_some_and(|node| at == 0 || !is_among(*node, "+−±=<>≤≥≠≈≡,")) {
        at += partner(&nodes[at..]).unwrap_or(0) + 1;
    }
    at
}

fn row(nodes: &[Node]) -> String {
    nested_row(nodes, 0)
}

/// Brackets and sums nest without nesting in the MathML, so past some depth they stay flat.
fn nested_row(nodes: &[Node], depth: usize) -> String {
    const DEEPEST: usize = 30;
    if let [only] = nodes
        && is_infix(*only)
    {
        return plain(&words(*only), &color(*only));
    }
    let mut rest = nodes;
    let mut out = String::new();
    let mut has_operand = false;
    while let [first, after @ ..] = rest {
        let (piece, used) = if depth < DEEPEST
            && let Some(end) = partner(rest)
        {
            (bracketed(*first, &nested_row(&rest[1..end], depth + 1), rest[end]), end + 1)
        } else if is_among(base(*first), LARGE) {
            let length = if depth < DEEPEST { term(after) } else { 0 };
            (large(*first, &nested_row(&after[..length], depth + 1)), length + 1)
        } else if rest.len() >= 3 && rest[..3].iter().all(|dot| is_among(*dot, ".")) {
            (plain("…", &color(*first)), 3)
        } else if let Some((number, used)) = grouped_number(rest) {
            (plain(&number, &color(*first)), used)
        } else {
            (element(*first), 1)
        };
        let is_sign = used == 1 && is_infix(*first);
        if is_sign && !has_operand && !is_among(*first, "+−±∓¬") {
            out += NOTHING;
        }
        out += &piece;
        rest = &rest[used..];
        has_operand = !is_sign && (has_operand || !piece.is_empty());
    }
    if has_operand { out } else { out + NOTHING }
}

/// A pair that need not grow stays two characters, which LibreOffice draws more clearly.
fn bracketed(opening: Node, inner: &str, closing: Node) -> String {
    let [left, right] = [opening, base(closing)].map(|sign| words(sign).replace(INVISIBLE, ""));
    let is_usual = ["()", "[]", "{}"].contains(&format!("{left}{right}").as_str());
    if is_usual && closing.attribute("stretchy") == Some("false") {
        return [&run(&left, "", &color(opening)), inner, &run(&right, "", &color(closing))].concat();
    }
    scripted(closing, delimited(&left, inner, &right))
}

/// `1{,}000` as one piece, since Word would put a space after each comma.
fn grouped_number(nodes: &[Node]) -> Option<(String, usize)> {
    let is_group = |pair: &&[Node]| {
        is_among(pair[0], ",") && pair[0].attribute("rspace") == Some("0") && pair[1].has_tag_name("mn")
    };
    let groups = nodes[1..].chunks_exact(2).take_while(is_group).count();
    let used = 2 * groups + 1;
    (groups > 0 && nodes[0].has_tag_name("mn")).then(|| (nodes[..used].iter().map(|node| words(*node)).collect(), used))
}

fn element(node: Node) -> String {
    let parts = children(node);
    let alone = |part: &Node| row(&[*part]);
    match (node.tag_name().name(), &parts[..]) {
        ("mi" | "mn" | "mo", _) => token(node),
        ("mtext", _) => node.descendants().filter(Node::is_text).map(text).collect(),
        ("mspace", _) => space(node.attribute("width").unwrap_or_default()),
        ("mfrac", [top, bottom]) => {
            let kind = if node.has_attribute("linethickness") { set("type", "noBar") } else { String::new() };
            structure("f", &kind, &[("num", &alone(top)), ("den", &alone(bottom))])
        }
        ("msqrt", _) => structure("rad", &set("degHide", "1"), &[("deg", ""), ("e", &row(&parts))]),
        ("mroot", [inner, degree]) => structure("rad", "", &[("deg", &alone(degree)), ("e", &alone(inner))]),
        (_, [inner, ..]) if base(node) != node => {
            // The space after a function's name belongs after its scripts.
            let name = (inner.has_tag_name("mo") && !is_infix(*inner)).then(|| plain(&words(*inner), &color(*inner)));
            scripted(node, name.unwrap_or_else(|| alone(inner))) + &gap(*inner, "rspace")
        }
        ("mtable", _) => matrix(node, row),
        ("menclose", [inner, ..]) => {
            structure("borderBox", &(hidden(&[]) + &set("strikeBLTR", "1")), &[("e", &alone(inner))])
        }
        // LibreOffice would show what one of Word's own phantoms holds.
        ("mphantom", _) => plain(&"\u{2007}".repeat(words(node).chars().count()), ""),
        ("mpadded", _) if node.attribute("width") == Some("0") => String::new(),
        _ if node.attribute("class") == Some("boxed") => structure("borderBox", "", &[("e", &row(&parts))]),
        (_, []) => String::new(),
        _ => row(&parts),
    }
}

fn token(node: Node) -> String {
    let text = words(node).replace(INVISIBLE, "");
    let look = color(node);
    let is_word = !node.has_tag_name("mn") && text.chars().count() > 1;
    let is_upright = node.attribute("mathvariant") == Some("normal");
    // LibreOffice escapes a brace itself.
    if is_word || is_upright || text.contains(|c| SYNTAX.contains(c) && !"{}".contains(c)) {
        [gap(node, "lspace"), plain(&text, &look), gap(node, "rspace")].concat()
    } else {
        run(&text, "", &look)
    }
}

/// Word spaces its signs itself, but not a name such as `sin`.
fn gap(node: Node, side: &str) -> String {
    match node.attribute(side) {
        Some(width) if words(node).starts_with(char::is_alphabetic) => space(width),
        _ => String::new(),
    }
}

fn text(node: Node) -> String {
    let tag = |name: &&str| node.ancestors().any(|outer| outer.has_tag_name(*name));
    let look: String = ["b", "i"].into_iter().filter(tag).map(|name| format!("<w:{name}/>")).collect();
    plain(&words(node), &(look + &color(node)))
}

/// A node's scripts, accent or limits, if it has any, around `inner`.
fn scripted(node: Node, inner: String) -> String {
    let parts = children(node);
    let script = |at: usize| row(parts.get(at..=at).unwrap_or_default());
    let mark = parts.get(1).filter(|mark| mark.has_tag_name("mo")).map(|mark| words(*mark)).unwrap_or_default();
    let around = |tag: &str, properties: String| structure(tag, &properties, &[("e", &inner)]);
    let brace = |at: &str, from: &str| around("groupChr", set("chr", &mark) + &set("pos", at) + &set("vertJc", from));
    match (node.tag_name().name(), mark.as_str()) {
        ("msup", "∘") => inner + &plain("°", &color(node)),
        ("msup", "′" | "″" | "‴") => inner + &plain(&mark, &color(node)),
        ("msup", _) => structure("sSup", "", &[("e", &inner), ("sup", &script(1))]),
        ("msub", _) => structure("sSub", "", &[("e", &inner), ("sub", &script(1))]),
        ("msubsup", _) => structure("sSubSup", "", &[("e", &inner), ("sub", &script(1)), ("sup", &script(2))]),
        ("mover", "\u{332}" | "¯" | "ˉ" | "‾") => around("bar", set("pos", "top")),
        ("munder", "\u{332}") => around("bar", set("pos", "bot")),
        ("mover", "⏞") => brace("top", "bot"),
        ("munder", "⏟") => brace("bot", "top"),
        ("mover", mark)
            if node.has_attribute("accent")
                && let Some(accent) = accent(mark) =>
        {
            around("acc", set("chr", accent))
        }
        ("mover", _) if parts.last().is_some_and(|above| above.has_tag_name("mspace")) => inner,
        // LibreOffice would set the mark over the last letter alone.
        ("mover", _) if base(node).has_tag_name("mrow") => {
            structure("limUpp", "", &[("e", &delimited("", &inner, "")), ("lim", &script(1))])
        }
        ("mover", _) => structure("limUpp", "", &[("e", &inner), ("lim", &script(1))]),
        ("munder", _) => structure("limLow", "", &[("e", &inner), ("lim", &script(1))]),
        ("munderover", _) => {
            let lower = structure("limLow", "", &[("e", &inner), ("lim", &script(1))]);
            structure("limUpp", "", &[("e", &lower), ("lim", &script(2))])
        }
        _ => inner,
    }
}

/// Word's accents are combining characters.
fn accent(mark: &str) -> Option<&'static str> {
    let accents = [
        ("ˆ^\u{302}", "\u{302}"),
        ("˜~\u{303}", "\u{303}"),
        ("˙\u{307}", "\u{307}"),
        ("¨\u{308}", "\u{308}"),
        ("→\u{20d7}", "\u{20d7}"),
    ];
    accents.into_iter().find(|(marks, _)| !mark.is_empty() && marks.contains(mark)).map(|(_, accent)| accent)
}

/// A sum, a product or an integral.
fn large(node: Node, operand: &str) -> String {
    let parts = children(node);
    let kind = node.tag_name().name();
    let limit = |at: usize| parts.get(at).map(|limit| row(&[*limit])).unwrap_or_default();
    let has_lower = !matches!(kind, "msup" | "mover");
    let lower = if has_lower { limit(1) } else { String::new() };
    let upper = limit(if has_lower { 2 } else { 1 });
    let hide = |name: &str, limit: &str| set(name, if limit.is_empty() { "1" } else { "0" });
    let place = set("limLoc", if kind.starts_with("msu") { "subSup" } else { "undOvr" });
    let properties = [set("chr", &words(base(node))), place, hide("subHide", &lower), hide("supHide", &upper)].concat();
    structure("nary", &properties, &[("sub", &lower), ("sup", &upper), ("e", operand)])
}
