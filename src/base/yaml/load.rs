//! Loads a file, giving each node its place and refusing what YAML would misread.

use std::sync::Arc;

use super::locate::{offset, spot};
use super::node::{Node, Scalar, joined};
use super::passes::{Tree, fill, outline};
use super::slips::{self, Reading};
use super::traps;
use crate::base::diagnostic::{Diagnostic, Result, Source, error};

/// Whether a tree is what its file is meant to hold.
type Fits<'a> = &'a dyn Fn(&Node) -> bool;

pub fn load(source: &Arc<Source>) -> Result<Node> {
    load_for(source, &|_| true)
}

/// Where a slip could be on either of two lines, `fits` tells which.
pub fn load_for(source: &Arc<Source>, fits: Fits) -> Result<Node> {
    let refused = |error: serde_yaml::Error| {
        let slip = || slips::behind(source, line_of(&source.text, &error), &|text| reading(text, fits));
        traps::syntax_error(source, &error).or_else(slip).unwrap_or_else(|| traps::not_yaml(source, &error))
    };
    traps::check_depth(source)?;
    let mut tree = outline(&source.text).map_err(refused)?;
    if matches!(tree, Tree::Scalar(_))
        && source.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(['#', '-']))
    {
        return Err(error!("{} is empty", source.name).terminal_hint("`setwright new` starts a problem or a sheet"));
    }
    fill(&mut tree, &source.text).map_err(refused)?;
    node(tree, source, &mut Vec::new())
}

/// An error about a file that loads, or else the slip on its line that explains it.
pub fn or_slip(error: Diagnostic, source: &Arc<Source>, fits: Fits) -> Diagnostic {
    let line = error.place().map(|place| place.line_number() - 1);
    line.and_then(|line| slips::on_line(source, line, &|text| reading(text, fits))).unwrap_or(error)
}

/// Counted from 0.
fn line_of(text: &str, error: &serde_yaml::Error) -> usize {
    text[..offset(text, error).unwrap_or(0)].matches('\n').count()
}

fn reading(text: &str, fits: Fits) -> Reading {
    let tree = outline(text).and_then(|mut tree| fill(&mut tree, text).map(|()| tree));
    match tree.map(|tree| node(tree, &Source::new("", text), &mut Vec::new())) {
        Ok(Ok(node)) if fits(&node) => Reading::Fits,
        Ok(_) => Reading::Loads,
        Err(error) => Reading::BreaksAt(line_of(text, &error)),
    }
}

fn node(tree: Tree, source: &Arc<Source>, path: &mut Vec<usize>) -> Result<Node> {
    let mut children = |trees: Vec<Tree>| {
        let child = |(index, tree)| {
            path.push(index);
            let child = node(tree, source, path);
            path.pop();
            child
        };
        trees.into_iter().enumerate().map(child).collect::<Result<Vec<Node>>>()
    };
    Ok(match tree {
        Tree::Scalar(text) => {
            let scalar = Scalar { place: spot(source, path, &text), text };
            traps::check_escapes(&scalar)?;
            Node::Scalar(scalar)
        }
        Tree::List(items) => {
            let items = children(items)?;
            let place = spot(source, path, &joined(&items).unwrap_or_default());
            Node::List(items, place)
        }
        Tree::Map(halves) => {
            let mut halves = children(halves)?.into_iter();
            let mut entries: Vec<(Scalar, Node)> = Vec::new();
            let mut seen = hashbrown::HashMap::new();
            while let (Some(key), Some(value)) = (halves.next(), halves.next()) {
                let Node::Scalar(key) = key else { return Err(traps::braces_read_as_map(key.place())) };
                if let Some(first) = seen.insert(key.text.clone(), entries.len()) {
                    let line = entries[first].0.place.line_number();
                    return Err(error!("`{}` is given twice", key.text)
                        .at(&key.place)
                        .hint(format!("remove or rename this one, or the one on line {line}")));
                }
                entries.push((key, value));
            }
            traps::check_entries_not_cut(&entries)?;
            Node::Map(entries, spot(source, path, ""))
        }
    })
}
