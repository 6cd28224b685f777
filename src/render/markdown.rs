//! Writes the document tree as Markdown with `$…$` maths.

use crate::text::{Align, Block, Document, Inline, Table};

pub fn document(document: &Document) -> String {
    blocks(&document.0)
}

/// A document that can follow a label on its line: what must start a line gets a new one.
pub fn run_in(content: &Document) -> String {
    let text = document(content);
    let needs_a_line =
        text.starts_with("$$") || content.0.first().is_some_and(|first| !matches!(first, Block::Paragraph(_)));
    if needs_a_line { format!("\n\n{text}") } else { text }
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(content) => {
            let pieces =
                content.split_inclusive(|inline| matches!(inline, Inline::Display(_))).flat_map(|run| {
                    match run.split_last() {
                        Some((Inline::Display(latex), before)) => [inlines(before), format!("$${latex}$$")],
                        _ => [inlines(run), String::new()],
                    }
                });
            pieces.map(|piece| guarded(piece.trim())).filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("\n\n")
        }
        Block::Heading(content) => format!("#### {}", cell(content)),
        Block::List { start, items } => {
            let item = |(item, index): (&Vec<Block>, u64)| {
                let marker = start.map_or("- ".into(), |start| format!("{}. ", start + index));
                format!("{marker}{}", blocks(item).replace('\n', &format!("\n{}", " ".repeat(marker.len()))))
            };
            items.iter().zip(0..).map(item).collect::<Vec<_>>().join("\n")
        }
        Block::Table(content) => table(content),
        Block::Quote(inner) => format!("> {}", blocks(inner).replace('\n', "\n> ")),
        Block::Code(code) => {
            let fence = "`".repeat(longest_run(code).max(2) + 1);
            format!("{fence}\n{code}\n{fence}")
        }
        Block::Rule => "* * *".into(),
    }
}

fn longest_run(code: &str) -> usize {
    code.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Keeps text that starts a line from starting a list or underlining a heading.
fn guarded(line: &str) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &line[digits..];
    let marker = rest.starts_with(if digits > 0 { &['.', ')'][..] } else { &['-', '+', '='] })
        && (rest.len() == 1 || rest[1..].starts_with([' ', '-', '=']));
    if marker { format!("{}\\{rest}", &line[..digits]) } else { line.into() }
}

fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |align: &Align| match align {
        Align::Left => "---",
        Align::Center => ":-:",
        Align::Right => "--:",
    };
    let mut lines: Vec<String> =
        table.rows.iter().map(|row| line(row.iter().map(|content| cell(content)).collect())).collect();
    lines.insert(lines.len().min(1), line(table.columns.iter().map(|align| rule(align).into()).collect()));
    lines.join("\n")
}

/// Inlines on one line with no bare bar, which would end a table's cell even inside maths.
pub fn cell(content: &[Inline]) -> String {
    write(content, true)
}

fn inlines(content: &[Inline]) -> String {
    write(content, false)
}

fn write(content: &[Inline], in_cell: bool) -> String {
    let mut out = String::new();
    for inline in content {
        match inline {
            Inline::Text(text) => escape(text, &mut out),
            Inline::Maths(latex) | Inline::Display(latex) => {
                let latex =
                    if in_cell { latex.replace("\\|", "\\Vert ").replace('|', "\\vert ") } else { latex.clone() };
                // A space just inside a dollar sign would make it no maths; `\ ` needs its space.
                out.extend(["$", latex.trim_end(), if latex.trim_end().ends_with('\\') { " {}$" } else { "$" }]);
            }
            Inline::Emphasis(inner) => out.extend(["*", &write(inner, in_cell), "*"]),
            Inline::Strong(inner) => out.extend(["**", &write(inner, in_cell), "**"]),
            Inline::Code(code) => {
                let fence = "`".repeat(longest_run(code) + 1);
                let space = if code.contains('`') { " " } else { "" };
                out.extend([
                    &fence,
                    space,
                    &if in_cell { code.replace('|', "\\|") } else { code.clone() },
                    space,
                    &fence,
                ]);
            }
            Inline::Break => out.push_str(if in_cell { " " } else { "\\\n" }),
        }
    }
    out
}

fn escape(text: &str, out: &mut String) {
    for (at, c) in text.char_indices() {
        let is_entity = c == '&' && text[at + 1..].starts_with(|next: char| next.is_ascii_alphabetic() || next == '#');
        if is_entity || matches!(c, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '$' | '~') {
            out.push('\\');
        }
        out.push(if c.is_control() { ' ' } else { c });
    }
}
