//! Matrices, aligned equations, and arrays with lines.

use roxmltree::Node;

use super::omml::{NOTHING, set, structure, wrapped};
use crate::render::mathml::{children, style};

const SIDES: [(&str, &str); 4] = [("top", "Top"), ("bottom", "Bot"), ("left", "Left"), ("right", "Right")];

/// A cell of an array with lines, and the sides of it that have one.
pub struct Cell {
    pub equation: String,
    pub lines: Vec<&'static str>,
}

/// Writes what a cell holds.
type Row = fn(&[Node]) -> String;

/// The rows of a formula that is one array with lines.
pub fn ruled_rows(root: Node, row: Row) -> Option<Vec<Vec<Cell>>> {
    let [table] = children(root)[..] else { return None };
    if !table.has_tag_name("mtable") {
        return None;
    }
    let rows = cells(table);
    let cell = |(cell, lines): (Node, _)| Cell { equation: wrapped("oMath", &row(&children(cell))), lines };
    let has_lines = rows.iter().flatten().any(|(_, lines)| !lines.is_empty());
    has_lines.then(|| rows.into_iter().map(|cells| cells.into_iter().map(cell).collect()).collect())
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
pub fn hidden(lines: &[&str]) -> String {
    SIDES.iter().filter(|(side, _)| !lines.contains(side)).map(|(_, name)| set(&format!("hide{name}"), "1")).collect()
}

pub fn matrix(table: Node, row: Row) -> String {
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
