//! Turns the maths parser's MathML into Word's equations, OMML.
//!
//! LibreOffice reads an equation by parsing its characters again, and shows an error at a bracket
//! with no partner or a sign with no operand. So brackets are paired, a missing operand is an empty
//! one, and whatever could be taken for syntax is marked as plain text.

use roxmltree::Node;

use crate::render::package::escape;
use crate::render::typst::maths::{style, words};
use crate::text::maths::mathml;

/// What the parser puts for the missing delimiter of `\left.`.
const INVISIBLE: &str = "\u{2063}";
const NOTHING: &str = "<m:r><m:rPr><m:nor/></m:rPr><m:t>\u{200b}</m:t></m:r>";
const OPENING: &str = "([{⌊⌈⟨";
const CLOSING: &str = ")]}⌋⌉⟩";
const BARS: &str = "|‖";
const LARGE: &str = "∑∏∫∬∮⋃⋂⨁";
const SYNTAX: &str = "()[]{}⌊⌋⌈⌉⟨⟩|‖%#&_^~`$\\\"'°′″‴!?";
const SIDES: [(&str, &str); 4] = [("top", "Top"), ("bottom", "Bot"), ("left", "Left"), ("right", "Right")];

/// A cell of an array with lines, and the sides of it that have one.
pub struct Cell {
    pub equation: String,
    pub lines: Vec<&'static str>,
}

fn parsed<T>(latex: &str, read: impl FnOnce(Node) -> Option<T>) -> Option<T> {
    read(roxmltree::Document::parse(&mathml(latex, false).ok()?).ok()?.root_element())
}

pub fn equation(latex: &str) -> String {
    wrapped("oMath", &parsed(latex, |root| Some(row(&children(root)))).unwrap_or_else(|| plain(latex, "")))
}

/// The rows of a formula that is one array with lines, which only a table can draw unbroken.
pub fn ruled(latex: &str) -> Option<Vec<Vec<Cell>>> {
    let read = |root: Node| {
        let [table] = children(root)[..] else { return None };
        let rows = table.has_tag_name("mtable").then(|| cells(table))?;
        let cell = |(cell, lines): (Node, _)| Cell { equation: wrapped("oMath", &row(&children(cell))), lines };
        let has_lines = rows.iter().flatten().any(|(_, lines)| !lines.is_empty());
        has_lines.then(|| rows.into_iter().map(|cells| cells.into_iter().map(cell).collect()).collect())
    };
    latex.contains("{array}").then(|| parsed(latex, read))?
}

fn children<'a, 'x>(node: Node<'a, 'x>) -> Vec<Node<'a, 'x>> {
    node.children().filter(Node::is_element).collect()
}

fn wrapped(tag: &str, inner: &str) -> String {
    format!("<m:{tag}>{inner}</m:{tag}>")
}

fn set(name: &str, value: &str) -> String {
    format!("<m:{name} m:val=\"{}\"/>", escape(value))
}

/// One of OMML's structures, with its properties and its arguments by name.
fn structure(tag: &str, properties: &str, arguments: &[(&str, &str)]) -> String {
    let properties = if properties.is_empty() { String::new() } else { wrapped(&format!("{tag}Pr"), properties) };
    wrapped(tag, &arguments.iter().fold(properties, |all, (name, inner)| all + &wrapped(name, inner)))
}

fn run(text: &str, kind: &str, look: &str) -> String {
    let kind = if kind.is_empty() { String::new() } else { wrapped("rPr", kind) };
    let font = r#"<w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/>"#;
    format!("<m:r>{kind}<w:rPr>{font}{look}</w:rPr><m:t xml:space=\"preserve\">{}</m:t></m:r>", escape(text))
}

fn plain(text: &str, look: &str) -> String {
    run(text, "<m:nor/>", look)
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
    node.first_element_child().filter(|_| has_scripts).unwrap_or(node)
}

/// A sign that stands between two operands.
fn is_infix(node: Node) -> bool {
    let is_sign = |c: char| !c.is_alphanumeric() && !SYNTAX.contains(c) && !LARGE.contains(c) && !",.;⋯⋮⋱".contains(c);
    node.has_tag_name("mo") && node.text().is_some_and(|text| text != INVISIBLE && text.chars().all(is_sign))
}

/// Where the bracket that starts some nodes is closed. `[0, 1)` is a pair too.
fn partner(nodes: &[Node]) -> Option<usize> {
    let (first, last) = (*nodes.first()?, nodes.len() - 1);
    let is_fence = |node: Node| [OPENING, CLOSING, BARS, INVISIBLE].iter().any(|signs| is_among(node, signs));
    let stretches = |node: Node| is_fence(node) && !node.has_attribute("stretchy") && !node.has_attribute("minsize");
    if last > 0 && first.prev_sibling().is_none() && stretches(first) && stretches(nodes[last]) {
        return Some(last);
    } else if !is_among(first, OPENING) && !is_among(first, BARS) {
        return None;
    }
    let mut depth = 0;
    for (at, node) in nodes.iter().enumerate().skip(1) {
        let (sign, is_bar) = (base(*node), is_among(first, BARS));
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
    let (mut rest, mut out, mut has_operand) = (nodes, String::new(), false);
    while let [first, after @ ..] = rest {
        let (piece, used) = if let Some(end) = (depth < DEEPEST).then(|| partner(rest)).flatten() {
            let sign = |node: Node| words(node).replace(INVISIBLE, "");
            let signs = set("begChr", &sign(*first)) + &set("endChr", &sign(base(rest[end])));
            (scripted(rest[end], structure("d", &signs, &[("e", &nested_row(&rest[1..end], depth + 1))])), end + 1)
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
        out.extend([if is_sign && !has_operand && !is_among(*first, "+−±∓¬") { NOTHING } else { "" }, &piece]);
        (rest, has_operand) = (&rest[used..], !is_sign && (has_operand || !piece.is_empty()));
    }
    if has_operand { out } else { out + NOTHING }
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
    let (parts, alone) = (children(node), |part: &Node| row(&[*part]));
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
        ("mtable", _) => matrix(node),
        ("menclose", [inner, ..]) => {
            structure("borderBox", &(hidden(&[]) + &set("strikeBLTR", "1")), &[("e", &alone(inner))])
        }
        // LibreOffice would show what one of Word's own phantoms holds.
        ("mphantom", _) => plain(&"\u{2007}".repeat(words(node).chars().count()), ""),
        ("mpadded", _) if node.attribute("width") == Some("0") => String::new(),
        _ if node.attribute("class") == Some("boxed") => structure("borderBox", "", &[("e", &row(&parts))]),
        _ => row(&parts),
    }
}

fn token(node: Node) -> String {
    let (text, look) = (words(node).replace(INVISIBLE, ""), color(node));
    let is_word = !node.has_tag_name("mn") && text.chars().count() > 1;
    let is_upright = node.attribute("mathvariant") == Some("normal");
    if is_word || is_upright || text.contains(|c| SYNTAX.contains(c)) {
        [gap(node, "lspace"), plain(&text, &look), gap(node, "rspace")].concat()
    } else {
        run(&text, "", &look)
    }
}

/// Word spaces its signs itself, but not a name such as `sin`.
fn gap(node: Node, side: &str) -> String {
    node.attribute(side).filter(|_| words(node).starts_with(char::is_alphabetic)).map(space).unwrap_or_default()
}

fn text(node: Node) -> String {
    let tag = |name: &&str| node.ancestors().any(|outer| outer.has_tag_name(*name));
    let look: String = ["b", "i"].into_iter().filter(tag).map(|name| format!("<w:{name}/>")).collect();
    plain(&words(node), &(look + &color(node)))
}

/// The spaces of Unicode that come nearest to a width.
fn space(width: &str) -> String {
    let (ems, rest) = width.trim_end_matches(char::is_alphabetic).split_once('.').unwrap_or((width, ""));
    let Ok(ems) = ems.trim_end_matches(char::is_alphabetic).parse::<u8>() else { return String::new() };
    let part = match rest.bytes().next() {
        _ if width.starts_with('-') => "",
        Some(b'1') => "\u{2009}",
        Some(b'2' | b'3') => "\u{2005}",
        Some(b'4'..=b'9') => "\u{2002}",
        _ => "",
    };
    let spaces = "\u{2003}".repeat(ems.min(40).into()) + part;
    if spaces.is_empty() { spaces } else { plain(&spaces, "") }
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
        ("mover", mark) if let Some(accent) = accent(mark).filter(|_| node.has_attribute("accent")) => {
            around("acc", set("chr", accent))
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
        ("←\u{20d6}", "\u{20d6}"),
        ("↔\u{20e1}", "\u{20e1}"),
    ];
    accents.into_iter().find(|(marks, _)| !mark.is_empty() && marks.contains(mark)).map(|(_, accent)| accent)
}

/// A sum, a product or an integral.
fn large(node: Node, operand: &str) -> String {
    let (parts, kind) = (children(node), node.tag_name().name());
    let limit = |at: usize| parts.get(at).map(|limit| row(&[*limit])).unwrap_or_default();
    let (lower, upper) =
        if matches!(kind, "msup" | "mover") { (String::new(), limit(1)) } else { (limit(1), limit(2)) };
    let hide = |name: &str, limit: &str| set(name, if limit.is_empty() { "1" } else { "0" });
    let place = set("limLoc", if kind.starts_with("msu") { "subSup" } else { "undOvr" });
    let properties = [set("chr", &words(base(node))), place, hide("subHide", &lower), hide("supHide", &upper)].concat();
    structure("nary", &properties, &[("sub", &lower), ("sup", &upper), ("e", operand)])
}

/// An array's cells, each with its lines. A last `\hline` comes as an empty row.
fn cells<'a, 'x>(table: Node<'a, 'x>) -> Vec<Vec<(Node<'a, 'x>, Vec<&'static str>)>> {
    let mut rows: Vec<Vec<Node>> = children(table).into_iter().map(children).collect();
    let has = |node: Node, side: &str| style(node, &format!("border-{side}")).is_some();
    let is_bare = |cells: &mut Vec<Node>| cells.iter().all(|cell| !cell.has_children());
    let last = if rows.len() > 1 { rows.pop_if(is_bare) } else { None };
    let is_closed = last.iter().flatten().any(|cell| has(*cell, "top"));
    let lines = |y: usize, x: usize, cell: Node| {
        let is_drawn = |side: &&str| match *side {
            "top" if y == 0 && has(table, side) => true,
            "left" if x == 0 && has(table, side) => true,
            "bottom" if y + 1 == rows.len() && is_closed => true,
            _ => has(cell, side),
        };
        ["top", "left", "bottom", "right"].into_iter().filter(is_drawn).collect()
    };
    let line = |(y, cells): (usize, &Vec<Node<'a, 'x>>)| {
        cells.iter().enumerate().map(|(x, cell)| (*cell, lines(y, x, *cell))).collect()
    };
    rows.iter().enumerate().map(line).collect()
}

/// The properties of a box that has only some of its sides.
fn hidden(lines: &[&str]) -> String {
    SIDES.iter().filter(|(side, _)| !lines.contains(side)).map(|(_, name)| set(&format!("hide{name}"), "1")).collect()
}

fn matrix(table: Node) -> String {
    let rows = cells(table);
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let column = |x: usize| {
        let side = rows.iter().find_map(|cells| style(cells.get(x)?.0, "text-align")).unwrap_or("center");
        wrapped("mc", &wrapped("mcPr", &(set("count", "1") + &set("mcJc", side))))
    };
    // In `aligned`, the two halves of an equation touch.
    let is_aligned = table.attribute("displaystyle") == Some("true");
    let gap = if is_aligned { set("cGpRule", "3") + &set("cGp", "0") } else { String::new() };
    let cell = |cell: Option<&(Node, Vec<&str>)>| match cell {
        Some((cell, lines)) if lines.is_empty() => row(&children(*cell)),
        Some((cell, lines)) => structure("borderBox", &hidden(lines), &[("e", &row(&children(*cell)))]),
        None => NOTHING.into(),
    };
    let line =
        |cells: &Vec<_>| wrapped("mr", &(0..width).map(|x| wrapped("e", &cell(cells.get(x)))).collect::<String>());
    let properties = set("plcHide", "1") + &gap + &wrapped("mcs", &(0..width).map(column).collect::<String>());
    wrapped("m", &(wrapped("mPr", &properties) + &rows.iter().map(line).collect::<String>()))
}
