//! Reads all the texts of one question, and gathers their pictures.

use percent_encoding::percent_decode_str;

use super::blocks::Blocks;
use super::html::{self, Element};
use super::marks::{BREAK, PICTURE};
use super::source::{Dollars, Paragraph};
use crate::base::diagnostic::{Result, error, shortened};
use crate::import::pictures::{Found, decoded};
use crate::import::quiz::{Question, paragraphs};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Html,
    /// Moodle's own: lines as they are typed, which may have HTML in them.
    Loose,
    Markdown,
    Plain(Dollars),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Question,
    Option,
    /// Feedback and the like, which has no figure.
    Aside,
}

/// Gives the bytes of a file that a picture names.
pub type Files<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

pub struct Texts<'a> {
    files: Files<'a>,
    pictures: Vec<Found>,
    pub notes: Vec<String>,
}

impl<'a> Texts<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self { files, pictures: Vec::new(), notes: Vec::new() }
    }

    pub fn question(&mut self, text: &str, style: Style) -> Result<String> {
        self.read(text, style, Role::Question)
    }

    /// An option is one paragraph.
    pub fn option(&mut self, text: &str, style: Style) -> Result<String> {
        Ok(self.read(text, style, Role::Option)?.replace("\n\n", "\\\n"))
    }

    /// A text between questions, which a sheet prints with no figure.
    pub fn passage(&mut self, text: &str, style: Style) -> Result<String> {
        let passage = self.question(text, style)?;
        if self.pictures.is_empty() {
            return Ok(passage);
        }
        Err(error!("it is a picture with no question").hint("put the picture into the questions that need it"))
    }

    /// What cannot be read here costs the question only this text.
    pub fn aside(&mut self, text: &str, style: Style) -> String {
        self.read(text, style, Role::Aside).unwrap_or_else(|error| {
            let words = shortened(&html::plain_text(text), 40);
            self.notes.push(format!("the text “{words}” is left out: {}", error.message()));
            String::new()
        })
    }

    /// Gives a question what was gathered for it.
    pub fn finish(self, mut question: Question) -> Question {
        question.pictures = self.pictures;
        question.notes.extend(self.notes);
        question
    }

    fn read(&mut self, text: &str, style: Style, role: Role) -> Result<String> {
        let written = match style {
            Style::Plain(dollars) => lines(text, &Paragraph { dollars, is_markdown: false, is_in_a_table: false }),
            Style::Markdown if !text.contains("</") && !text.contains("<img") => {
                lines(text, &Paragraph { dollars: Dollars::Mostly, is_markdown: true, is_in_a_table: false })
            }
            _ => self.html(text, style != Style::Html && !text.contains("<p"), role)?,
        };
        let has_command =
            |(at, _): (usize, &str)| written[at + 2..].starts_with(|next: char| next.is_alphabetic() || next == '(');
        if written.split('$').step_by(2).any(|words| words.contains("\\\\"))
            && written.match_indices("\\\\").any(has_command)
        {
            self.notes.push("LaTeX with no \\( and \\) round it prints as it was typed".into());
        }
        if written.contains(|c| ('\u{e000}'..='\u{f8ff}').contains(&c)) {
            let error = error!("it has a sign from a font such as Symbol, which means nothing without that font");
            return Err(error.hint("type the sign again, in the font of the other text"));
        }
        Ok(written)
    }

    fn html(&mut self, text: &str, keeps_lines: bool, role: Role) -> Result<String> {
        let mut notes = Vec::new();
        let mut picture = |image: &Element| self.picture(image, role);
        let written = Blocks { picture: &mut picture, notes: &mut notes }.written(&html::parse(text), keeps_lines);
        self.notes.extend(notes);
        written
    }

    fn picture(&mut self, image: &Element, role: Role) -> Result<String> {
        if role == Role::Aside {
            self.notes.push("a picture in its feedback is left out".into());
            return Ok(String::new());
        }
        let address = image.attribute("src").unwrap_or_default();
        let name = percent_decode_str(address.split('?').next().unwrap_or(address)).decode_utf8_lossy();
        let bytes = match address.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
            Some((_, base64)) => decoded(base64),
            None => (self.files)(&name),
        };
        let name = if address.starts_with("data:") { "in the text" } else { name.rsplit('/').next().unwrap_or(&name) };
        let bytes = bytes.ok_or_else(|| {
            error!("its picture {} is not in the file", shortened(name, 60))
                .hint("upload the picture into the question instead of linking to it, and export it again")
        })?;
        let alt = self.aside(image.attribute("alt").unwrap_or_default(), Style::Plain(Dollars::Mostly));
        let width = image.attribute("width").and_then(|width| width.trim_end_matches("px").parse().ok());
        let found = Found::new(name, bytes, alt, width)?;
        let index = self.pictures.iter().position(|known| known.bytes == found.bytes).unwrap_or(self.pictures.len());
        if index == self.pictures.len() {
            self.pictures.push(found);
        }
        self.pictures[index].is_an_option |= role == Role::Option;
        Ok(format!("{PICTURE}{}{PICTURE}", index + 1))
    }
}

/// Typed text that is in no question.
pub fn plain_text_source(text: &str) -> String {
    lines(text, &Paragraph { dollars: Dollars::Maths, is_markdown: false, is_in_a_table: false })
}

/// Without the `Variant [K7M2-1a]` that starts each question of our own quizzes.
pub fn without_variant_code(html: &str) -> &str {
    let parted = html.strip_prefix("<p><small>").and_then(|rest| rest.split_once("]</small></p>"));
    parted.filter(|(code, _)| code.contains(" [") && !code.contains('<')).map_or(html, |(_, rest)| rest)
}

/// Text in which an empty line ends a paragraph.
fn lines(text: &str, paragraph: &Paragraph) -> String {
    let lines = Vec::from_iter(text.lines());
    let groups = lines.split(|line| line.trim().is_empty());
    paragraphs(groups.map(|group| paragraph.written(&group.join(&BREAK.to_string()))))
}
