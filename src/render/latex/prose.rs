//! Writes the document tree as LaTeX. It uses `\fitwidth`, which preamble.tex defines.

use super::chars::symbol;
use crate::expr::print::escape_latex;
use crate::text::{Block, Document, Inline, THIN_SPACE, Table};

/// A longer table is cut into several, so that a page can break between them.
const ROWS: usize = 30;
/// A displayed formula with more LaTeX than this is made smaller if it is wider than the line.
const LONG_FORMULA: usize = 60;

pub fn document(document: &Document) -> String {
    blocks(&document.0, 0)
}

fn blocks(blocks: &[Block], depth: usize) -> String {
    blocks.iter().map(|inner| block(inner, depth)).collect::<Vec<_>>().join("\n\n")
}

fn block(block: &Block, depth: usize) -> String {
    match block {
        Block::Paragraph(content) => inlines(content).trim().into(),
        Block::Heading(content) => format!("\\textbf{{{}}}", inlines(content)),
        // LaTeX nests only so deep, and the layout has used one level already.
        Block::List { items, .. } if depth >= 4 => {
            items.iter().map(|item| blocks(item, depth)).collect::<Vec<_>>().join("\n\n")
        }
        Block::Quote(inner) if depth >= 4 => blocks(inner, depth),
        Block::List { start, items } => {
            let item = |(item, index): (&Vec<Block>, u64)| {
                format!(
                    "\\item{} {}\n",
                    start.map_or("{}".into(), |start| format!("[{}.]", start + index)),
                    blocks(item, depth + 1)
                )
            };
            format!("\\begin{{itemize}}\n{}\\end{{itemize}}", items.iter().zip(0..).map(item).collect::<String>())
        }
        Block::Table(content) => table(content),
        Block::Quote(inner) => format!("\\begin{{quote}}\n{}\n\\end{{quote}}", blocks(inner, depth + 1)),
        Block::Code(code) => code
            .lines()
            .map(|line| format!("\\mbox{{\\texttt{{{}}}}}", text(line, None).replace(' ', "~")))
            .collect::<Vec<_>>()
            .join("\\newline\n"),
        Block::Rule => "\\noindent\\rule{\\linewidth}{0.4pt}".into(),
    }
}

fn table(table: &Table) -> String {
    let columns: String = table.columns.iter().map(|align| &align.name()[..1]).collect();
    let row = |row: &Vec<Vec<Inline>>| {
        format!("{} \\\\\n", row.iter().map(|cell| inlines(cell)).collect::<Vec<_>>().join(" & "))
    };
    let Some((head, body)) = table.rows.split_first() else { return String::new() };
    let piece = |rows: &[Vec<Vec<Inline>>]| {
        let rows: String = rows.iter().map(row).collect();
        format!(
            "\\fitwidth{{\\begin{{tabular}}{{{columns}}}\n\\hline\n{}\\hline\n{rows}\\hline\n\\end{{tabular}}}}",
            row(head)
        )
    };
    if body.is_empty() { piece(body) } else { body.chunks(ROWS).map(piece).collect::<Vec<_>>().join("\n\n") }
}

pub fn inlines(content: &[Inline]) -> String {
    let mut out = String::new();
    for inline in content {
        let piece = match inline {
            Inline::Text(words) => text(words, out.chars().next_back()),
            Inline::Maths(latex) => format!("${}$", maths(latex)),
            Inline::Display(latex) => {
                out.truncate(out.trim_end().len());
                let latex = maths(latex);
                if latex.len() > LONG_FORMULA {
                    format!("\n\\fitwidth{{$\\displaystyle {latex}$}}\n")
                } else {
                    format!("\n\\[ {latex} \\]\n")
                }
            }
            Inline::Emphasis(inner) => format!("\\emph{{{}}}", inlines(inner)),
            Inline::Strong(inner) => format!("\\textbf{{{}}}", inlines(inner)),
            Inline::Code(code) => format!("\\texttt{{{}}}", text(code, None)),
            Inline::Break => "\\leavevmode\\newline\n".into(),
        };
        out.push_str(if out.ends_with('\n') { piece.trim_start() } else { &piece });
    }
    out
}

pub fn text(words: &str, mut before: Option<char>) -> String {
    let mut out = String::new();
    for c in words.chars() {
        let opens = before.is_none_or(|before| matches!(before, ' ' | '\n' | '(' | '['));
        match c {
            'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '.' => out.push(c),
            '"' => out.push_str(if opens { "``" } else { "''" }),
            '\'' if opens => out.push('`'),
            // After `\\` or `\item` these would be read as an argument.
            '[' | '*' if before.is_none() => out.extend(['{', c, '}']),
            THIN_SPACE => out.push_str("\\,"),
            ']' => out.push_str("{]}"),
            '`' => out.push_str("\\textasciigrave{}"),
            '<' => out.push_str("\\textless{}"),
            '>' => out.push_str("\\textgreater{}"),
            '|' => out.push_str("\\textbar{}"),
            '-' | ',' | '\'' if before == Some(c) => out.extend(['{', '}', c]),
            _ if c.is_control() => out.push(' '),
            _ => out.push_str(
                &symbol(c).map_or_else(|| escape_latex(&c.to_string()), |command| format!("\\ensuremath{{{command}}}")),
            ),
        }
        before = Some(c);
    }
    out
}

/// Maths with its Unicode spelled as commands, which work in words and in formulas alike.
fn maths(latex: &str) -> String {
    const WORDS: [&str; 6] = ["\\text", "\\textbf", "\\textit", "\\textrm", "\\texttt", "\\textsf"];
    let mut out = String::new();
    // For each open brace, whether what follows is words.
    let mut groups = vec![false];
    for c in latex.chars() {
        let in_words = groups.last() == Some(&true);
        let escaped = out.ends_with('\\') && !out.ends_with("\\\\");
        match c {
            '{' if !escaped => groups.push(in_words || WORDS.iter().any(|command| out.ends_with(command))),
            '}' if !escaped => drop(groups.pop()),
            _ => {}
        }
        match symbol(c) {
            Some(command) => {
                out.push_str(&if in_words { format!("\\ensuremath{{{command}}}") } else { format!("{command} ") })
            }
            None if c.is_ascii() || in_words => out.push(c),
            None => out.push_str(&format!("\\text{{{c}}}")),
        }
    }
    out
}
