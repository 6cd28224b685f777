//! A problem's figure: compiled once, and worked out for each draw.

mod forms;
mod spec;

use std::sync::Arc;

pub use spec::FigureSpec;
use spec::{Labels, ShapeSpec};

use super::compile::{Names, check_name};
use super::{Draw, read_space};
use crate::base::diagnostic::{At, Place, Result, error, quoted};
use crate::base::yaml::{Expression, Prose, Scalar};
use crate::expr::{Code, Value};
use crate::figure::{self, Content, Figure, Ink, Label, Picture, Point, Shape};
use crate::text::{Inline, Piece, Template, plain};

const MOST_SHAPES: usize = 2_000;

#[derive(Debug)]
pub struct Plan {
    alt: Template,
    width: Option<u32>,
    shapes: Vec<ShapePlan>,
    /// The name of its file, and once that is read, the picture.
    pub file: Option<(Scalar, Option<Arc<Picture>>)>,
}

/// Its code has the names of its `for`s as locals.
#[derive(Debug)]
struct ShapePlan {
    kind: &'static str,
    place: Place,
    fors: Vec<(String, Code)>,
    /// By key: the shape's own, then whichever others are given.
    codes: Vec<(&'static str, Code)>,
    label: Option<Template>,
    side: Option<Point>,
    labels: [Texts; 2],
    style: Vec<Style>,
}

#[derive(Debug)]
enum Texts {
    Templates(Vec<Template>),
    Values(Code),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Fill(u8),
    Dashed,
    Thick,
    Arrow,
    Ruled,
}

const STYLES: [(&str, Style); 8] = [
    ("shaded", Style::Fill(Ink::SHADE)),
    ("dark", Style::Fill(55)),
    ("black", Style::Fill(0)),
    ("white", Style::Fill(100)),
    ("dashed", Style::Dashed),
    ("thick", Style::Thick),
    ("arrow", Style::Arrow),
    ("ruled", Style::Ruled),
];
const SIDES: [(&str, Point); 8] = [
    ("above", Point(0.0, 1.0)),
    ("below", Point(0.0, -1.0)),
    ("left", Point(-1.0, 0.0)),
    ("right", Point(1.0, 0.0)),
    ("above-left", Point(-1.0, 1.0)),
    ("above-right", Point(1.0, 1.0)),
    ("below-left", Point(-1.0, -1.0)),
    ("below-right", Point(1.0, -1.0)),
];

impl Plan {
    pub(super) fn compile(spec: &FigureSpec, at: &Place, names: Names) -> Result<Self> {
        let alt = names.template(&spec.alt, &[])?.ok_or_else(|| {
            error!("this figure has no `alt`")
                .at(at)
                .hint("say in a sentence what it shows, for those who cannot see it")
        })?;
        let shapes = spec.draw.as_ref().map_or(&[][..], |shapes| &shapes.0);
        if shapes.is_empty() == spec.file.is_none() {
            return Err(error!("a figure needs either `draw` or `file`")
                .at(at)
                .hint("list shapes under `draw`, or name a picture"));
        }
        Ok(Self {
            alt,
            width: spec.width.as_ref().map(read_space).transpose()?.map(|width| width.max(5)),
            shapes: shapes.iter().map(|shape| ShapePlan::compile(shape, at, names)).collect::<Result<_>>()?,
            file: spec.file.clone().map(|name| (name, None)),
        })
    }

    pub fn place(&self) -> &Place {
        self.file.as_ref().map_or(self.alt.place(), |(name, _)| &name.place)
    }

    pub(super) fn figure(&self, draw: &mut Draw) -> Result<Figure> {
        let mut shapes = Vec::new();
        self.shapes.iter().try_for_each(|shape| shape.each(&mut Vec::new(), draw, &mut shapes))?;
        let content = match &self.file {
            Some((_, Some(picture))) => Content::Picture(picture.clone(), picture.width(self.width)),
            _ => Content::Drawing(figure::draw(&shapes, self.width)),
        };
        let alt = draw.render(&self.alt, &[], None, &[])?;
        let words = |line| figure::runs(line).into_iter().map(|run| run.text).collect();
        Ok(Figure { alt: alt.as_line().map_or_else(|| alt.plain().replace('\n', " "), words), content })
    }
}

impl ShapePlan {
    fn compile(spec: &ShapeSpec, figure: &Place, names: Names) -> Result<Self> {
        let (mut locals, mut fors) = (Vec::new(), Vec::new());
        for (name, list) in spec.r#for.iter().flat_map(|fors| &fors.0) {
            check_name(name)?;
            fors.push((name.text.clone(), names.code(list, &locals)?));
            locals.push(name.text.clone());
        }
        let (kind, own) = Self::kind(spec, figure)?;
        let others = [("at", &spec.at), ("radius", &spec.radius), ("from", &spec.from), ("to", &spec.to)];
        let others = others.into_iter().chain([("step", &spec.step), ("shade", &spec.shade), ("when", &spec.when)]);
        let mut codes = vec![(kind, names.code(&own, &locals)?)];
        for (key, source) in others {
            match source {
                Some(source) if key != "when" && !forms::keys(kind).contains(&key) => {
                    return Err(error!("`{kind}` takes no `{key}`").at(&source.0.place).hint("remove it"));
                }
                Some(source) => codes.push((key, names.code(source, &locals)?)),
                None => {}
            }
        }
        let texts = |labels: &Option<Labels>| match labels {
            Some(Labels::Expression(source)) => names.code(source, &locals).map(Texts::Values),
            Some(Labels::Texts(texts)) => names.templates(texts, &locals).map(Texts::Templates),
            None => Ok(Texts::Templates(Vec::new())),
        };
        Ok(Self {
            label: names.template(&spec.text.clone().or(spec.label.clone()), &locals)?,
            side: spec.side.as_ref().map(|side| side.one_of("a side", &SIDES)).transpose()?,
            labels: [texts(&spec.labels)?, texts(&spec.sides)?],
            style: spec
                .style
                .iter()
                .flat_map(|all| &all.0)
                .map(|word| word.one_of("a style", &STYLES))
                .collect::<Result<_>>()?,
            place: own.0.place,
            kind,
            fors,
            codes,
        })
    }

    /// The one key that says what the shape is, and its expression.
    fn kind(spec: &ShapeSpec, figure: &Place) -> Result<(&'static str, Expression)> {
        let retyped = |scalar: &Scalar, text: String| Expression(Scalar { text, place: scalar.place.clone() });
        let text = spec.text.as_ref().map(|Prose(text)| retyped(text, "0".into()));
        let path = spec.path.as_ref().map(|Expression(steps)| {
            let is_letters = steps.text.len() > 1 && steps.text.chars().all(|c| "RULD".contains(c));
            retyped(steps, if is_letters { format!("'{}'", steps.text) } else { steps.text.clone() })
        });
        let kinds = [
            ("point", &spec.point),
            ("text", &text),
            ("line", &spec.line),
            ("through", &spec.through),
            ("polygon", &spec.polygon),
            ("angle", &spec.angle),
            ("circle", &spec.circle),
            ("arc", &spec.arc),
            ("sector", &spec.sector),
            ("grid", &spec.grid),
            ("path", &path),
            ("number_line", &spec.number_line),
            ("axes", &spec.axes),
            ("piles", &spec.piles),
            ("stacks", &spec.stacks),
            ("buckets", &spec.buckets),
        ];
        let mut given = kinds.iter().filter_map(|(kind, source)| Some((*kind, source.as_ref()?.clone())));
        match (given.next(), given.next()) {
            (Some(only), None) => Ok(only),
            (Some((first, _)), Some((second, source))) => {
                Err(error!("one shape cannot be both `{first}` and `{second}`")
                    .at(&source.0.place)
                    .hint("start each shape with `- `"))
            }
            (None, _) => Err(error!("a shape in this figure does not say what it is")
                .at(figure)
                .hint(format!("give it one of the keys {}", quoted(&kinds.map(|(kind, _)| kind), "or")))),
        }
    }

    fn value(&self, key: &str, locals: &[Value], draw: &mut Draw) -> Result<Option<(Value, &Place)>> {
        let Some((_, code)) = self.codes.iter().find(|(own, _)| *own == key) else { return Ok(None) };
        draw.machine.eval_with(code, locals).map(|value| Some((value, &code.place)))
    }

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
            shapes.push(self.shape(locals, draw).at(&self.place)?);
        }
        Ok(())
    }

    fn shape(&self, locals: &[Value], draw: &mut Draw) -> Result<Shape> {
        let has = |style: Style| self.style.contains(&style);
        let fill = self.style.iter().find_map(|style| if let Style::Fill(gray) = style { Some(*gray) } else { None });
        let width = if has(Style::Thick) || self.kind == "path" { 1.8 } else { Ink::PLAIN.width };
        let [labels, sides] = self.labels.each_ref().map(|texts| self.texts(texts, locals, draw));
        let shape = Shape {
            form: forms::form(self, locals, draw)?,
            ink: Ink { width, dashed: has(Style::Dashed), fill, ..Ink::PLAIN },
            arrow: has(Style::Arrow),
            label: self.label.as_ref().map_or(Ok(Vec::new()), |label| self.text(label, locals, draw))?,
            side: self.side,
            labels: labels?,
            sides: sides?,
        };
        forms::check_labels(&shape).map(|()| shape)
    }

    fn texts(&self, texts: &Texts, locals: &[Value], draw: &mut Draw) -> Result<Vec<Label>> {
        match texts {
            Texts::Templates(templates) => templates.iter().map(|template| self.text(template, locals, draw)).collect(),
            Texts::Values(code) => {
                let values = draw.machine.eval_with(code, locals)?;
                Ok(values
                    .as_list()
                    .at(&code.place)?
                    .iter()
                    .take(MOST_SHAPES)
                    .map(|value| Piece::Value(value).in_words())
                    .collect())
            }
        }
    }

    /// A lone letter names a point or a length, so it is set as maths.
    fn text(&self, template: &Template, locals: &[Value], draw: &mut Draw) -> Result<Label> {
        let pieces: Vec<_> = self
            .fors
            .iter()
            .zip(locals)
            .map(|((name, _), value)| (name.as_str(), Piece::Value(value.clone())))
            .collect();
        match draw.render(template, &[], None, &pieces)?.as_line() {
            Some([Inline::Text(letter)]) if letter.len() == 1 && letter.starts_with(char::is_alphabetic) => {
                Ok(vec![Inline::Maths(letter.clone())])
            }
            Some(line) if plain(line).len() <= 300 => Ok(line.to_vec()),
            _ => Err(error!("a label is one short line").at(template.place()).hint("move the rest into the statement")),
        }
    }
}
