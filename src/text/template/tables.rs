//! Filters that lay out what a solver found: tables, and long lists with their middle left out.

use tera::{Kwargs, TeraResult};

use super::bridge::{piece, print, refuse, value_to_tera};
use super::wording::items;
use crate::expr::Value;
use crate::text::pieces::Piece;

/// Keeps the `first` and `last` items, with `gap` for the rest if that saves anything.
fn elided<T>(mut items: Vec<T>, arguments: &Kwargs, usual: Option<usize>, gap: T) -> TeraResult<Vec<T>> {
    let first = arguments.get::<usize>("first")?.or(usual);
    let last = arguments.get::<usize>("last")?.or(usual);
    let head = first.unwrap_or(0);
    let tail = last.unwrap_or(0);
    if first.or(last).is_some() && items.len() > head.saturating_add(tail).saturating_add(1) {
        items.splice(head..items.len() - tail, [gap]);
    }
    Ok(items)
}

pub fn elide(value: &tera::Value, arguments: &Kwargs) -> TeraResult<tera::Value> {
    Ok(elided(items(value)?, arguments, Some(3), "…".into())?.into())
}

/// A row's cells: a list's items, or a position's state with any list in it spread out.
fn cells(row: &tera::Value) -> TeraResult<Vec<tera::Value>> {
    if let Some(items) = row.as_array() {
        return Ok(items.to_vec());
    }
    let Piece::Value(Value::Position(position)) = piece(row)? else { return Ok(vec![row.clone()]) };
    let spread = |part: Value| if let Value::List(list) = &part { list.iter().collect() } else { vec![part] };
    position.state.iter().flat_map(spread).map(|cell| value_to_tera(&cell)).collect()
}

pub fn table(value: &tera::Value, arguments: &Kwargs) -> TeraResult<tera::Value> {
    let head = arguments
        .get::<tera::Value>("head")?
        .ok_or_else(|| refuse("a table needs headings", "write `table(head=[\"Round\", \"Tokens\"])`"))?;
    // Headings are the author's own words, so they may hold maths.
    let heading = |cell: &tera::Value| cell.as_str().map_or_else(|| print(cell), |words| Ok(words.to_owned()));
    let head = items(&head)?.iter().map(heading).collect::<TeraResult<Vec<_>>>()?;
    let number = arguments.get::<i64>("number")?;
    let across = arguments.get::<bool>("across")?.unwrap_or(false);
    let mut rows = vec![head];
    let width = rows[0].len();
    for row in elided(items(value)?.into_iter().zip(0..).map(Some).collect(), arguments, None, None)? {
        let Some((row, index)) = row else {
            rows.push(vec![if across { "$\\cdots$" } else { "$\\vdots$" }.into(); width]);
            continue;
        };
        let numbered =
            number.map(|first| tera::Value::from(first.saturating_add(index))).into_iter().chain(cells(&row)?);
        let row = numbered.map(|cell| print(&cell)).collect::<TeraResult<Vec<_>>>()?;
        if row.len() != width {
            return Err(refuse(
                format!("this table has {width} headings, but a row has {} cells", row.len()),
                "give one heading for each column",
            ));
        }
        rows.push(row);
    }
    if across {
        rows = (0..width).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect();
    }
    let mut lines: Vec<String> = rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    let columns = rows.first().map_or(0, Vec::len);
    lines.insert(
        lines.len().min(1),
        (0..columns).map(|column| if across && column == 0 { "|:--" } else { "|:-:" }).collect::<String>() + "|",
    );
    Ok(tera::Value::safe_string(&format!("\n\n{}\n\n", lines.join("\n"))))
}
