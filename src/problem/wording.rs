//! Fills in a problem's text for one draw.

use super::draw::Draw;
use super::key::Key;
use super::part::Part;
use crate::base::diagnostic::Result;
use crate::expr::{Binding, library};
use crate::figure::Figure;
use crate::text::{Block, Document, Inline, Piece, Template};

/// Beside a formula, such as "and" or ", for".
const FEW_LETTERS: usize = 12;

#[derive(Debug)]
pub struct Wording {
    pub instruction: Document,
    pub statement: Document,
    pub figure: Option<Figure>,
    /// The figure with its shapes that give the answer away, if it has any.
    pub solved_figure: Option<Figure>,
    pub insight: Document,
    pub solution: Document,
    pub parts: Vec<PartWording>,
}

#[derive(Debug)]
pub struct PartWording {
    pub setting: Document,
    /// With its direction.
    pub ask: Document,
    /// The question with no direction, if it has one.
    undirected: Option<Document>,
    pub hint: Document,
    pub solution: Document,
}

impl PartWording {
    pub fn question(&self, has_options: bool) -> &Document {
        match &self.undirected {
            Some(undirected) if has_options => undirected,
            _ => &self.ask,
        }
    }
}

impl Wording {
    /// A part's setting, unless the part printed before it had the same.
    pub fn setting(&self, part: usize, before: Option<usize>) -> Option<&Document> {
        Some(&self.parts[part].setting)
            .filter(|setting| before.is_none_or(|before| self.parts[before].setting != **setting))
    }

    /// All that stands above a part's options, as plain text.
    pub fn question_text(&self, part: usize) -> String {
        let own = &self.parts[part];
        [&self.instruction, &self.statement, &own.setting, own.question(true)].map(Document::plain).join(" ")
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        let parts = self.parts.iter().flat_map(|part| [&part.setting, &part.ask, &part.hint, &part.solution]);
        [&self.instruction, &self.statement, &self.insight, &self.solution].into_iter().chain(parts)
    }
}

/// The direction runs on from the question's last line, or else stands under it.
fn directed(ask: &Document, direction: Document) -> Document {
    let mut blocks = ask.0.to_vec();
    match (blocks.last_mut(), direction.as_line()) {
        (Some(Block::Paragraph(line)), Some(sentence)) => {
            line.push(Inline::Text(" ".into()));
            line.extend_from_slice(sentence);
        }
        _ => blocks.extend_from_slice(&direction.0),
    }
    Document(blocks.into())
}

/// In a drill, a question that is a formula alone has room for full-size fractions and integrals.
fn enlarge(ask: &mut Document) {
    let [Block::Paragraph(line)] = ask.blocks_mut() else { return };
    let letters = line.iter().map(|inline| if let Inline::Text(text) = inline { text.len() } else { 0 }).sum::<usize>();
    // Several formulas may run to a second line, which tall ones would touch.
    let formulas = line.iter().filter(|inline| matches!(inline, Inline::Maths(_))).count();
    for inline in line {
        if let Inline::Maths(latex) = inline
            && letters <= FEW_LETTERS / formulas
            && ["\\frac", "\\int", "\\lim", "\\sum", "\\binom"].iter().any(|tall| latex.contains(tall))
        {
            latex.insert_str(0, "\\displaystyle ");
        }
    }
}

impl Draw<'_> {
    pub(super) fn wording(&mut self, keys: &[Key]) -> Result<Wording> {
        let problem = self.problem;
        let mut text = |template: &Option<Template>, part| {
            template.as_ref().map_or(Ok(Document::default()), |template| self.render(template, keys, part, &[]))
        };
        let instruction = text(&problem.instruction, None)?;
        let statement = text(&problem.statement, None)?;
        let insight = text(&problem.insight, None)?;
        let solution = text(&problem.solution, None)?;
        let mut parts = Vec::new();
        for part in &problem.parts {
            let setting = text(&part.setting, None)?;
            let mut ask = text(&part.ask, None)?;
            if problem.tier.is_some() {
                enlarge(&mut ask);
            }
            let direction = text(&part.direction, None)?;
            let mut undirected = None;
            if !direction.0.is_empty() {
                let whole = directed(&ask, direction);
                undirected = Some(std::mem::replace(&mut ask, whole));
            }
            parts.push(PartWording {
                setting,
                ask,
                undirected,
                hint: text(&part.hint, None)?,
                solution: text(&part.solution, Some(part))?,
            });
        }
        let figure = problem.figure.as_ref().map(|plan| plan.figure(self, false)).transpose()?;
        let solved = problem.figure.as_ref().filter(|plan| plan.has_solved_shapes());
        let solved_figure = solved.map(|plan| plan.figure(self, true)).transpose()?;
        Ok(Wording { instruction, statement, figure, solved_figure, insight, solution, parts })
    }

    /// [`Wording::question_text`], with no other text worked out.
    pub fn question_text(&mut self, part: usize, keys: &[Key]) -> String {
        let problem = self.problem;
        let own = &problem.parts[part];
        let templates = [&problem.instruction, &problem.statement, &own.setting, &own.ask].into_iter().flatten();
        let texts = templates.filter_map(|template| self.render(template, keys, None, &[]).ok());
        Vec::from_iter(texts.map(|text| text.plain())).join(" ")
    }

    /// A name means one of `locals`, else a param or `let`, else a part's key.
    pub fn render(
        &mut self,
        template: &Template,
        keys: &[Key],
        own: Option<&Part>,
        locals: &[(&str, Piece)],
    ) -> Result<Document> {
        template.render(
            &self.values(template, keys, own, locals)?,
            self.problem.conventions.decimal,
            &self.problem.voice,
        )
    }

    /// A key, a unit or an alias, as plain text.
    pub(super) fn typed(&mut self, template: &Template) -> Result<String> {
        template.typed(&self.values(template, &[], None, &[])?)
    }

    fn values<'t>(
        &mut self,
        template: &'t Template,
        keys: &[Key],
        own: Option<&Part>,
        locals: &[(&str, Piece)],
    ) -> Result<Vec<(&'t str, Piece)>> {
        let mut values = Vec::new();
        for variable in template.variables() {
            let name = variable.name.as_str();
            let part = match own {
                Some(own) if name == "answer" => &own.name,
                _ => name,
            };
            let piece = match (locals.iter().rfind(|(local, _)| *local == name), self.problem.scope.names.get(name)) {
                (Some((_, piece)), _) => Some(piece.clone()),
                (_, Some(Binding::Param(index))) => Some(Piece::Value(self.machine.params[*index].clone())),
                (_, Some(Binding::Defined(index, None))) => {
                    let value =
                        self.machine.definition(*index).and_then(|value| value.written_out(&self.machine.budget));
                    Some(Piece::Value(value.map_err(|error| error.at(&variable.place))?))
                }
                _ if variable.may_be_symbol => None,
                _ => self
                    .problem
                    .parts
                    .iter()
                    .position(|other| other.name == part)
                    .and_then(|index| keys.get(index).map(Key::piece))
                    .or(library::constant(name).map(Piece::Value)),
            };
            values.extend(piece.map(|piece| (name, piece)));
        }
        Ok(values)
    }
}
