//! Loads a file, giving each node its place and refusing what YAML would misread.

use std::sync::Arc;

use super::locate::spot;
use super::node::{Node, Scalar, joined};
use super::passes::{Tree, fill, outline};
use super::traps;
use crate::base::diagnostic::{Result, Source, error};

pub fn load(source: &Arc<Source>) -> Result<Node> {
    traps::check_depth(source)?;
    let mut tree = outline(&source.text).map_err(|error| traps::syntax_error(source, &error))?;
    if matches!(tree, Tree::Scalar(_))
        && source.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(['#', '-']))
    {
        return Err(error!("{} is empty", source.name).terminal_hint("`setwright new` starts a problem or a sheet"));
    }
    fill(&mut tree, &source.text).map_err(|error| traps::syntax_error(source, &error))?;
    node(tree, source, &mut Vec::new())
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
