//! Reads the maths parser's MathML, for the writers that turn it into something else.

use roxmltree::Node;

pub fn children<'a, 'x>(node: Node<'a, 'x>) -> Vec<Node<'a, 'x>> {
    node.children().filter(Node::is_element).collect()
}

pub fn words(node: Node) -> String {
    let text: String = node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect();
    // Variation selectors are hints to browsers.
    text.replace(['\u{fe00}', '\u{fe01}'], "")
}

pub fn style<'a>(node: Node<'a, '_>, property: &str) -> Option<&'a str> {
    node.attribute("style")?
        .split(';')
        .find_map(|rule| rule.trim().strip_prefix(property)?.strip_prefix(':'))
        .map(str::trim)
}
