//! A piece of a problem's text, compiled once and rendered for each draw.

mod bridge;
mod columns;
mod filters;
mod memory;
mod prepare;
mod tables;
mod tags;
mod typed;
mod wording;

use std::sync::LazyLock;

use tera::{Context, Delimiters, ErrorKind, Tera};

use super::functions::name_functions;
use super::markdown;
use super::pieces::Piece;
use super::spans::{TemplateSource, lift, without_origins};
use crate::base::diagnostic::{At, Diagnostic, Kind, Place, Result, error};
use crate::base::document::Document;
use crate::expr::is_letter;
use crate::language::Voice;
use crate::number::Decimal;
use memory::{Inputs, Remembered};
use prepare::Prepared;

const NAME: &str = "text";

static ENGINE: LazyLock<Tera> = LazyLock::new(|| {
    let mut tera = Tera::new();
    let [variable_start, variable_end, block_start, block_end, comment_start, comment_end] =
        prepare::DELIMITERS.map(Into::into);
    // It fails only for delimiters that clash or are not two bytes long.
    let _ = tera.set_delimiters(Delimiters {
        block_start,
        block_end,
        variable_start,
        variable_end,
        comment_start,
        comment_end,
    });
    filters::register(&mut tera);
    tera
});

/// A name that a template uses.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub place: Place,
    /// It is a letter in `show` or `tidy`, which stands for itself if nothing defines it.
    pub may_be_symbol: bool,
}

#[derive(Debug)]
pub struct Template {
    source: String,
    place: Place,
    prepared: Prepared,
    /// `None` for text with no tags.
    tera: Option<Box<Tera>>,
    variables: Vec<Variable>,
    memory: Remembered,
}

impl Template {
    pub fn compile(source: &str, place: &Place) -> Result<Self> {
        let prepared = prepare::prepare(source, place)?;
        let mut template = Self {
            source: source.into(),
            place: place.clone(),
            prepared,
            tera: None,
            variables: Vec::new(),
            memory: Remembered::default(),
        };
        if !template.prepared.tags.is_empty() {
            let mut tera = ENGINE.clone();
            tera.add_raw_template(NAME, &template.prepared.text).map_err(|error| template.failure(&error))?;
            let free = tera.get_template_variables(NAME).unwrap_or_default();
            let mentions = &template.prepared.mentions;
            let wanted = |name: &String, in_formula: bool| {
                free.contains(name.as_str()) || (in_formula && !template.prepared.bound.contains(name))
            };
            for mention in mentions.iter().filter(|mention| wanted(&mention.name, mention.in_formula)) {
                let may_be_symbol = mention.in_formula
                    && !free.contains(mention.name.as_str())
                    && (mention.name == "inf" || is_letter(&mention.name));
                if template.variables.iter().all(|known| known.name != mention.name) {
                    template.variables.push(Variable {
                        name: mention.name.clone(),
                        place: place.within(mention.range.clone()),
                        may_be_symbol,
                    });
                }
            }
            template.tera = Some(Box::new(tera));
        }
        Ok(template)
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// A template belongs to one problem in one language, so it is always given the same voice.
    pub fn render(&self, values: &[(&str, Piece)], decimal: Decimal, voice: &Voice) -> Result<Document> {
        let Some(inputs) = Inputs::of(values, decimal) else { return self.write(values, decimal, voice) };
        let write = |inputs| self.write(values, decimal, voice).inspect(|document| self.memory.keep(inputs, document));
        self.memory.recall(&inputs).map_or_else(|| write(inputs), Ok)
    }

    /// As plain text, for an answer to be read from. It is neither Markdown nor maths.
    pub fn typed(&self, values: &[(&str, Piece)]) -> Result<String> {
        let (text, pieces) = self.filled(values, Decimal::Point, &Voice::default())?;
        Ok(typed::substitute(&without_origins(&text), &pieces))
    }

    fn write(&self, values: &[(&str, Piece)], decimal: Decimal, voice: &Voice) -> Result<Document> {
        let (text, pieces) = self.filled(values, decimal, voice)?;
        let lifted = lift(&text, &pieces, &TemplateSource { source: &self.source, place: &self.place })?;
        let mut document = markdown::document(&lifted).at(&self.place)?;
        document.edit_lines(&|line| decimal.inlines(line));
        if !voice.language.is_english() {
            document.edit_lines(&|line| name_functions(line, voice.language));
        }
        Ok(document)
    }

    /// The text with a token for each value, and the pieces that those stand for.
    fn filled(&self, values: &[(&str, Piece)], decimal: Decimal, voice: &Voice) -> Result<(String, Vec<Piece>)> {
        Ok(match &self.tera {
            None => (self.prepared.text.clone(), Vec::new()),
            Some(tera) => {
                let (text, pieces) = bridge::rendering(voice, || {
                    let mut context = Context::new();
                    for (name, piece) in values {
                        context.insert_value(name.to_string(), bridge::named(name, piece)?);
                    }
                    tera.render(NAME, &context)
                });
                (
                    text.map_err(|error| self.failure(&error))?,
                    pieces.into_iter().map(|piece| decimal.piece(piece)).collect(),
                )
            }
        })
    }

    fn failure(&self, failure: &tera::Error) -> Diagnostic {
        let (error, at) = tera_error(failure);
        let tag = at.and_then(|at| self.prepared.tags.iter().rfind(|(start, _)| *start <= at.start));
        let place = tag.map_or_else(|| self.place.clone(), |(_, range)| self.place.within(range.clone()));
        let message = error.message();
        if message.contains("`map") {
            return error!("a template can calculate and compare with whole numbers only")
                .at(&place)
                .yaml_hint(tags::IN_LET, tags::IN_A_STEP);
        }
        let error = if message.starts_with(bridge::TOO_MUCH) {
            error.of_kind(Kind::Budget).hint("loop over less, or leave out the middle of a table")
        } else {
            error
        };
        error.at(&place).hint("a value is written `{{ name }}`; each `{% if %}` needs `{% endif %}` and each `{% for %}` needs `{% endfor %}`")
    }
}

/// Tera's message with its own delimiters, and the bytes of the template that it is about.
pub fn tera_error(failure: &tera::Error) -> (Diagnostic, Option<std::ops::Range<usize>>) {
    let (message, range) = match failure.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            (report.message().to_owned(), Some(report.span().range.clone()))
        }
        _ => (failure.to_string(), None),
    };
    let (message, hint) =
        message.split_once(bridge::HINT).map_or((message.as_str(), None), |(message, hint)| (message, Some(hint)));
    let mut letters = message.chars();
    let error = error!("{}{}", letters.next().unwrap_or(' ').to_lowercase(), letters.as_str().trim_end_matches('.'));
    (hint.into_iter().fold(error, Diagnostic::hint), range)
}
