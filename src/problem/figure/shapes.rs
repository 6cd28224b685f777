//! Works out a figure for one draw.

use super::given::Given;
use super::plan::{LabelsPlan, Plan, ShapePlan, Style};
use super::{geometry, plots};
use crate::base::diagnostic::{At, Result, error};
use crate::expr::Value;
use crate::figure::{self, Content, Figure, Geometry, Ink, Lettering, Shape, Size};
use crate::problem::draw::Draw;
use crate::text::{Inline, Piece, Template, plain};

const MOST_SHAPES: usize = 2_000;

impl Plan {
    /// `is_solved` adds the shapes that give the answer away.
    pub fn figure(&self, draw: &mut Draw, is_solved: bool) -> Result<Figure> {
        let mut shapes = Vec::new();
        for shape in self.shapes.iter().filter(|shape| is_solved || !shape.is_solved) {
            shape.each(&mut Vec::new(), draw, &mut shapes)?;
        }
        let usual = if draw.problem.tier.is_some() { Size::Small } else { Size::Usual };
        let content = match &self.file {
            Some((_, Some(picture))) => Content::Picture(picture.clone(), picture.width(self.width)),
            _ => Content::Drawing(figure::lay_out(&shapes, self.width.map_or(usual, Size::Width))),
        };
        let alt = draw.render(&self.alt, &[], None, &[])?;
        let words = |line| figure::runs(line).into_iter().map(|run| run.text).collect();
        Ok(Figure { alt: alt.as_line().map_or_else(|| alt.plain().replace('\n', " "), words), content })
    }
}

impl ShapePlan {
    /// Adds the shape for each combination of the `for`s that `locals` has no value for yet.
    fn each(&self, locals: &mut Vec<Value>, draw: &mut Draw, shapes: &mut Vec<Shape>) -> Result<()> {
        if let Some((_, code)) = self.fors.get(locals.len()) {
            for value in draw.machine.eval_with(code, locals)?.as_list().at(&code.place)?.iter() {
                draw.machine.budget.step(100).at(&code.place)?;
                locals.push(value);
                self.each(locals, draw, shapes)?;
                locals.pop();
            }
        } else if self.value("when", locals, draw)?.map_or(Ok(true), |(holds, place)| holds.as_bool().at(place))? {
            if shapes.len() == MOST_SHAPES {
                return Err(error!("a figure has at most 2,000 shapes").at(&self.place).hint("draw fewer"));
            }
            self.add(locals, draw, shapes).at(&self.place)?;
        }
        Ok(())
    }

    fn add(&self, locals: &[Value], draw: &mut Draw, shapes: &mut Vec<Shape>) -> Result<()> {
        let given = Given::of(self, locals, draw)?;
        let shape = self.shape(&given, locals, draw, shapes)?;
        let has_axes = shapes.iter().any(|earlier| matches!(earlier.geometry, Geometry::Axes { .. }));
        if self.kind == "scatter" && !has_axes {
            let labels = shape.labels.clone();
            let geometry = plots::scatter_axes(&given)?;
            shapes.push(Shape { geometry, labels, label: Vec::new(), sides: Vec::new(), marks: Vec::new(), ..shape });
        }
        shapes.push(shape);
        Ok(())
    }

    fn shape(&self, given: &Given, locals: &[Value], draw: &mut Draw, earlier: &[Shape]) -> Result<Shape> {
        let has = |style: Style| self.style.contains(&style);
        let fill = self.style.iter().find_map(|style| if let Style::Fill(gray) = style { Some(*gray) } else { None });
        let width = if has(Style::Thick) || self.kind == "path" { 1.8 } else { Ink::PLAIN.width };
        let [labels, sides] = self.labels.each_ref().map(|texts| self.texts(texts, locals, draw));
        let shape = Shape {
            geometry: geometry::of(given, earlier, &draw.machine.budget)?,
            marks: geometry::marks(given)?,
            ink: Ink { width, dashed: has(Style::Dashed), fill, ..Ink::PLAIN },
            arrow: has(Style::Arrow),
            label: self.label.as_ref().map_or(Ok(Vec::new()), |label| self.text(label, locals, draw))?,
            side: self.side,
            labels: labels?,
            sides: sides?,
        };
        geometry::check_labels(&shape).map(|()| shape)
    }

    fn texts(&self, texts: &LabelsPlan, locals: &[Value], draw: &mut Draw) -> Result<Vec<Lettering>> {
        match texts {
            LabelsPlan::Templates(templates) => {
                templates.iter().map(|template| self.text(template, locals, draw)).collect()
            }
            LabelsPlan::Values(code) => {
                let values = draw.machine.eval_with(code, locals)?;
                Ok(values
                    .as_list()
                    .at(&code.place)?
                    .iter()
                    .take(MOST_SHAPES)
                    .map(|value| Piece::Value(draw.problem.voice.value(&value)).in_words())
                    .map(|words| if self.kind == "polygon" { lettering(words) } else { words })
                    .collect())
            }
        }
    }

    fn text(&self, template: &Template, locals: &[Value], draw: &mut Draw) -> Result<Lettering> {
        let pieces: Vec<_> = self
            .fors
            .iter()
            .zip(locals)
            .map(|((name, _), value)| (name.as_str(), Piece::Value(value.clone())))
            .collect();
        match draw.render(template, &[], None, &pieces)?.as_line() {
            Some(line) if plain(line).len() <= 300 => Ok(lettering(line.to_vec())),
            _ => Err(error!("a label is one short line").at(template.place()).hint("move the rest into the statement")),
        }
    }
}

/// A lone letter names a point or a length, so it is set as maths.
fn lettering(line: Vec<Inline>) -> Lettering {
    match &line[..] {
        [Inline::Text(letter)] if letter.len() == 1 && letter.starts_with(char::is_alphabetic) => {
            vec![Inline::Maths(letter.clone())]
        }
        _ => line,
    }
}
