//! Reads the HTML in a question. Teachers type `a<b and c>d` into it, which a browser's parser would
//! swallow as a tag, so here only what is plainly a tag is one.

use html_escape::decode_html_entities;

use super::marks::is_mark;

pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default)]
pub struct Element {
    /// In lower case, without a namespace.
    pub name: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
}

const DEEPEST: usize = 60;
const VOID: &str = "br img hr input col meta link source wbr embed param area";
/// These are tags even with nothing to close them.
const OFTEN_UNCLOSED: &str = "p li td th tr dt dd div span ul ol table tbody sup sub";
const FLAGS: &str =
    "controls allowfullscreen nowrap hidden checked disabled selected autoplay loop muted alt class style";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

impl Element {
    /// `names` have spaces between them.
    pub fn is_one_of(&self, names: &str) -> bool {
        is_among(names, &self.name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| if let Node::Element(element) = child { Some(element) } else { None })
    }

    pub fn text(&self) -> String {
        let piece = |child: &Node| match child {
            Node::Text(text) => text.clone(),
            Node::Element(inner) if inner.is_one_of("p div br li td") => format!(" {} ", inner.text()),
            Node::Element(inner) => inner.attribute("data-equation-content").map_or_else(|| inner.text(), String::from),
        };
        self.children.iter().map(piece).collect()
    }

    pub fn has_style(&self, declaration: &str) -> bool {
        self.attribute("style").is_some_and(|style| style.replace(' ', "").to_lowercase().contains(declaration))
    }
}

/// Its words on one line, to know it by.
pub fn plain_text(html: &str) -> String {
    Vec::from_iter(parse(html).text().replace(is_mark, "").split_whitespace()).join(" ")
}

fn decoded(html: &str) -> String {
    // An entity must not spell one of the marks.
    let piece = |piece: &str| match piece.char_indices().next_back() {
        Some((at, last)) if is_mark(last) => decode_html_entities(&piece[..at]).replace(is_mark, "") + &piece[at..],
        _ => decode_html_entities(piece).replace(is_mark, ""),
    };
    html.split_inclusive(is_mark).map(piece).collect()
}

struct Tag {
    element: Element,
    closes: bool,
    is_empty: bool,
}

fn name_at(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && !"-_:".contains(c)).unwrap_or(text.len()))
}

fn attribute_at(text: &str) -> Option<((String, String), &str)> {
    let (name, rest) = name_at(text);
    let name = name.to_lowercase();
    let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) else {
        let is_flag = is_among(FLAGS, &name) || name.starts_with("data-");
        return is_flag.then_some(((name, String::new()), rest));
    };
    let (value, rest) = match rest.chars().next()? {
        quote @ ('"' | '\'') => rest[1..].split_once(quote)?,
        _ => rest.split_at(rest.find(|c: char| c.is_whitespace() || c == '>')?),
    };
    // In `a<b x=3>c`, no tag has such an attribute.
    (name.len() > 1).then(|| ((name, decoded(value)), rest))
}

/// The tag after a `<`, and what follows it.
fn tag_at(text: &str) -> Option<(Tag, &str)> {
    let closes = text.starts_with('/');
    let (name, mut rest) = name_at(&text[usize::from(closes)..]);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    let mut element = Element { name: name.rsplit(':').next()?.to_lowercase(), ..Element::default() };
    loop {
        let is_empty = rest.trim_start().starts_with("/>");
        if let Some(after) = rest.trim_start().strip_prefix(if is_empty { "/>" } else { ">" }) {
            let is_empty = is_empty || element.is_one_of(VOID);
            return Some((Tag { element, closes, is_empty }, after));
        }
        let attribute;
        (attribute, rest) = attribute_at(rest.trim_start())?;
        element.attributes.push(attribute);
    }
}

/// The elements that are open, from the outermost.
struct Open(Vec<Element>);

impl Open {
    fn add(&mut self, node: Node) {
        let Some(parent) = self.0.last_mut() else { return };
        match (parent.children.last_mut(), node) {
            (Some(Node::Text(before)), Node::Text(text)) => before.push_str(&text),
            (_, node) => parent.children.push(node),
        }
    }

    fn close_from(&mut self, depth: usize) {
        while self.0.len() > depth.max(1)
            && let Some(element) = self.0.pop()
        {
            self.add(Node::Element(element));
        }
    }

    /// Closes the innermost of some elements, unless one of `fences` is further in.
    fn close(&mut self, names: &str, fences: &str) {
        let found = self.0.iter().rposition(|open| open.is_one_of(names) || open.is_one_of(fences));
        if let Some(depth) = found.filter(|depth| self.0[*depth].is_one_of(names)) {
            self.close_from(depth);
        }
    }

    fn open(&mut self, element: Element) {
        match element.name.as_str() {
            "p" => self.close("p", "td th li div"),
            "li" => self.close("li", "ul ol"),
            "td" | "th" => self.close("td th", "table"),
            "tr" => self.close("tr", "table"),
            _ => {}
        }
        if self.0.len() < DEEPEST {
            self.0.push(element);
        }
    }
}

pub fn parse(html: &str) -> Element {
    let closings = html.split("</").skip(1).filter_map(|after| name_at(after).0.rsplit(':').next());
    let closed = hashbrown::HashSet::<String>::from_iter(closings.map(str::to_lowercase));
    let is_meant = |(tag, _): &(Tag, &str)| {
        tag.is_empty || closed.contains(&tag.element.name) || tag.element.is_one_of(OFTEN_UNCLOSED)
    };
    let mut open = Open(vec![Element::default()]);
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<') {
        open.add(Node::Text(decoded(before)));
        let end_of_remark = if after.starts_with("!--") { "-->" } else { ">" };
        let is_remark = ["!--", "![", "!DOCTYPE", "?xml"].iter().any(|start| after.starts_with(start));
        if is_remark && let Some((_, after)) = after.split_once(end_of_remark) {
            rest = after;
        } else if let Some((tag, after)) = tag_at(after).filter(is_meant) {
            match tag {
                Tag { closes: true, element, .. } => open.close(&element.name, "table"),
                Tag { is_empty: true, element, .. } => open.add(Node::Element(element)),
                Tag { element, .. } => open.open(element),
            }
            rest = after;
        } else {
            open.add(Node::Text("<".into()));
            rest = after;
        }
    }
    open.add(Node::Text(decoded(rest)));
    open.close_from(1);
    open.0.pop().unwrap_or_default()
}
