//! Builds the document tree from pulldown-cmark's events. Raw HTML is text like any other.

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Parser, Tag};

use super::pieces::split_tokens;
use super::spans::Lifted;
use crate::base::diagnostic::{Result, error};
use crate::base::document::{Align, Block, Document, Inline, Table, plain};

/// LaTeX nests lists no deeper than four; emphasis and tables may come on top.
const DEEPEST: usize = 14;

pub fn document(lifted: &Lifted) -> Result<Document> {
    // A packet keeps a document for each draw, and a copy has none of the spare room that building one leaves.
    parse(&lifted.markdown, &lifted.inlines, 0).map(|blocks| Document(blocks.as_slice().into()))
}

fn parse(markdown: &str, lifted: &[Vec<Inline>], depth: usize) -> Result<Vec<Block>> {
    check_cells(markdown)?;
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    Ok(Builder { events, lifted, depth }.content()?.into_blocks())
}

/// Markdown drops the cells of a row that its heading has no columns for.
fn check_cells(markdown: &str) -> Result<()> {
    let cells =
        |line: &str| line.replace("\\|", "").trim().trim_start_matches('|').trim_end_matches('|').split('|').count();
    if !markdown.contains('|') {
        return Ok(());
    }
    let mut columns = None;
    for line in markdown.lines() {
        match columns {
            _ if line.trim().is_empty() => columns = None,
            None if line.contains('|') && line.contains('-') && line.chars().all(|c| "|:- ".contains(c)) => {
                columns = Some(cells(line))
            }
            Some(columns) if cells(line) > columns => {
                return Err(error!("a table has {columns} columns, but one of its rows has {} cells", cells(line))
                    .hint("add a heading, or write a bar in a cell as `\\|`"));
            }
            _ => {}
        }
    }
    Ok(())
}

struct Builder<'a> {
    events: Parser<'a>,
    lifted: &'a [Vec<Inline>],
    depth: usize,
}

/// What stands inside one element.
#[derive(Default)]
struct Inside {
    blocks: Vec<Block>,
    inlines: Vec<Inline>,
    /// A list's items, a table's rows or a row's cells.
    children: Vec<Inside>,
}

impl Inside {
    fn push(&mut self, inline: Inline) {
        match (self.inlines.last_mut(), inline) {
            (Some(Inline::Text(before)), Inline::Text(text)) => before.push_str(&text),
            (Some(Inline::Maths(before)), Inline::Maths(latex)) => before.extend([" ", &latex]),
            (_, inline) => self.inlines.push(inline),
        }
    }

    /// A tight list's item has its words with no paragraph around them.
    fn end_paragraph(&mut self) {
        if !self.inlines.is_empty() {
            self.blocks.push(Block::Paragraph(std::mem::take(&mut self.inlines)));
        }
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.end_paragraph();
        self.blocks.extend(blocks);
    }

    fn into_blocks(mut self) -> Vec<Block> {
        self.end_paragraph();
        self.blocks
    }
}

impl Builder<'_> {
    /// Reads up to the end of the current element.
    fn content(&mut self) -> Result<Inside> {
        let mut content = Inside::default();
        while let Some(event) = self.events.next() {
            match event {
                Event::Start(tag) => self.element(tag, &mut content)?,
                Event::End(_) => break,
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.text(&text, &mut content),
                Event::Code(code) => content.push(Inline::Code(self.code(&code))),
                Event::SoftBreak => content.push(Inline::Text(" ".into())),
                Event::HardBreak => content.push(Inline::Break),
                Event::Rule => content.add([Block::Rule]),
                _ => {}
            }
        }
        Ok(content)
    }

    fn text(&self, text: &str, content: &mut Inside) {
        for part in split_tokens(text) {
            match part {
                Ok(index) => {
                    self.lifted.get(index).into_iter().flatten().for_each(|inline| content.push(inline.clone()))
                }
                Err(text) => content.push(Inline::Text(text.into())),
            }
        }
    }

    fn code(&self, text: &str) -> String {
        let mut content = Inside::default();
        self.text(text, &mut content);
        plain(&content.inlines)
    }

    /// The text of a code block, with its tokens still in it.
    fn raw(&mut self) -> String {
        self.events
            .by_ref()
            .map_while(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None })
            .collect()
    }

    fn element(&mut self, tag: Tag, outer: &mut Inside) -> Result<()> {
        if self.depth >= DEEPEST {
            return Err(error!("lists, quotes or emphasis are nested too deeply").hint("use at most four levels"));
        } else if let Tag::CodeBlock(kind) = &tag {
            let code = self.raw();
            outer.add(match kind {
                CodeBlockKind::Fenced(_) => vec![Block::Code(self.code(code.trim_end()))],
                // Text indented under a template's tag is still text.
                CodeBlockKind::Indented => parse(&code, self.lifted, self.depth + 1)?,
            });
            return Ok(());
        }
        self.depth += 1;
        let inner = self.content()?;
        self.depth -= 1;
        match tag {
            Tag::Emphasis => outer.push(Inline::Emphasis(inner.inlines)),
            Tag::Strong => outer.push(Inline::Strong(inner.inlines)),
            Tag::Link { dest_url, .. } => {
                let address = (plain(&inner.inlines) != *dest_url).then(|| format!(" ({dest_url})"));
                inner.inlines.into_iter().for_each(|inline| outer.push(inline));
                self.text(&address.unwrap_or_default(), outer);
            }
            Tag::Image { .. } => {
                return Err(error!("a picture cannot stand inside text").hint("describe it in words or as a table"));
            }
            Tag::Heading { .. } => outer.add([Block::Heading(inner.inlines)]),
            Tag::BlockQuote(_) => outer.add([Block::Quote(inner.into_blocks())]),
            Tag::List(start) => {
                outer.add([Block::List { start, items: inner.children.into_iter().map(Inside::into_blocks).collect() }])
            }
            Tag::Table(columns) => outer.add([table(&columns, inner)]),
            Tag::Item | Tag::TableHead | Tag::TableRow | Tag::TableCell => outer.children.push(inner),
            _ => outer.add(inner.into_blocks()),
        }
        Ok(())
    }
}

fn table(columns: &[Alignment], content: Inside) -> Block {
    let align = |alignment: &Alignment| match alignment {
        Alignment::Center => Align::Center,
        Alignment::Right => Align::Right,
        Alignment::Left | Alignment::None => Align::Left,
    };
    let in_line = |inline| if let Inline::Display(latex) = inline { Inline::Maths(latex) } else { inline };
    let cells =
        |row: Inside| row.children.into_iter().map(|cell| cell.inlines.into_iter().map(in_line).collect()).collect();
    Block::Table(Table {
        columns: columns.iter().map(align).collect(),
        rows: content.children.into_iter().map(cells).collect(),
    })
}
