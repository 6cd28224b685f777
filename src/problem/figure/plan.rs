//! Compiles a figure.

use std::sync::Arc;

use super::spec::{FigureSpec, Labels, ShapeSpec};
use crate::base::diagnostic::{Place, Result, error, quoted};
use crate::base::yaml::{Expression, Prose, Scalar};
use crate::expr::Code;
use crate::figure::{Ink, Picture, Point};
use crate::problem::amounts::read_space;
use crate::problem::names::{Names, check_name};
use crate::text::Template;

#[derive(Debug)]
pub struct Plan {
    pub(super) alt: Template,
    pub(super) width: Option<u32>,
    pub(super) shapes: Vec<ShapePlan>,
    /// The name of its file, and once that is read, the picture.
    pub file: Option<(Scalar, Option<Arc<Picture>>)>,
}

/// Its code has the names of its `for`s as locals.
#[derive(Debug)]
pub(super) struct ShapePlan {
    pub(super) kind: &'static str,
    pub(super) place: Place,
    pub(super) fors: Vec<(String, Code)>,
    /// By key: the shape's own, then whichever others are given.
    pub(super) codes: Vec<(&'static str, Code)>,
    pub(super) label: Option<Template>,
    pub(super) side: Option<Point>,
    pub(super) labels: [LabelsPlan; 2],
    pub(super) style: Vec<Style>,
    pub(super) is_solved: bool,
}

#[derive(Debug)]
pub(super) enum LabelsPlan {
    Templates(Vec<Template>),
    Values(Code),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    Fill(u8),
    Dashed,
    Thick,
    Arrow,
    Ruled,
    Net,
}

const STYLES: [(&str, Style); 9] = [
    ("shaded", Style::Fill(Ink::SHADE)),
    ("dark", Style::Fill(55)),
    ("black", Style::Fill(0)),
    ("white", Style::Fill(100)),
    ("dashed", Style::Dashed),
    ("thick", Style::Thick),
    ("arrow", Style::Arrow),
    ("ruled", Style::Ruled),
    ("net", Style::Net),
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
    pub(crate) fn compile(spec: &FigureSpec, at: &Place, names: Names) -> Result<Self> {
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

    pub fn has_solved_shapes(&self) -> bool {
        self.shapes.iter().any(|shape| shape.is_solved)
    }

    pub fn place(&self) -> &Place {
        self.file.as_ref().map_or(self.alt.place(), |(name, _)| &name.place)
    }
}

impl ShapePlan {
    fn compile(spec: &ShapeSpec, figure: &Place, names: Names) -> Result<Self> {
        let mut locals = Vec::new();
        let mut fors = Vec::new();
        for (name, list) in spec.r#for.iter().flat_map(|fors| &fors.0) {
            check_name(name)?;
            fors.push((name.text.clone(), names.code(list, &locals)?));
            locals.push(name.text.clone());
        }
        let (kind, own) = Self::kind(spec, figure)?;
        let others = [("at", &spec.at), ("radius", &spec.radius), ("from", &spec.from), ("to", &spec.to)];
        let others = others.into_iter().chain([("step", &spec.step), ("shade", &spec.shade), ("when", &spec.when)]);
        let others = others.chain([("depth", &spec.depth), ("numbered", &spec.numbered), ("marks", &spec.marks)]);
        let code = if kind == "graph" { names.formula(&own, &locals)? } else { names.code(&own, &locals)? };
        let mut codes = vec![(kind, code)];
        for (key, source) in others {
            match source {
                Some(source) if key != "when" && !keys(kind).contains(&key) => {
                    return Err(error!("`{kind}` takes no `{key}`").at(&source.0.place).hint("remove it"));
                }
                Some(source) => codes.push((key, names.code(source, &locals)?)),
                None => {}
            }
        }
        let texts = |labels: &Option<Labels>| match labels {
            Some(Labels::Expression(source)) => names.code(source, &locals).map(LabelsPlan::Values),
            Some(Labels::Texts(texts)) => names.templates(texts, &locals).map(LabelsPlan::Templates),
            None => Ok(LabelsPlan::Templates(Vec::new())),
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
            is_solved: spec.solved.unwrap_or(false),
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
            ("graph", &spec.graph),
            ("fraction_bar", &spec.fraction_bar),
            ("fraction_circle", &spec.fraction_circle),
            ("array", &spec.array),
            ("clock", &spec.clock),
            ("protractor", &spec.protractor),
            ("cuboid", &spec.cuboid),
            ("prism", &spec.prism),
            ("pyramid", &spec.pyramid),
            ("cylinder", &spec.cylinder),
            ("cone", &spec.cone),
            ("sphere", &spec.sphere),
            ("bars", &spec.bars),
            ("histogram", &spec.histogram),
            ("dot_plot", &spec.dot_plot),
            ("box_plot", &spec.box_plot),
            ("scatter", &spec.scatter),
            ("normal", &spec.normal),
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
}

/// The keys with expressions that a kind of shape takes, besides its own.
pub(super) fn keys(kind: &str) -> &'static [&'static str] {
    match kind {
        "text" | "path" | "fraction_bar" | "fraction_circle" | "array" | "clock" => &["at"],
        "line" | "polygon" | "angle" => &["marks"],
        "prism" => &["depth"],
        "graph" | "normal" => &["from", "to"],
        "histogram" => &["from", "step"],
        "dot_plot" | "box_plot" => &["from", "to", "step"],
        "grid" => &["at", "shade"],
        "circle" => &["radius"],
        "arc" | "sector" => &["radius", "from", "to"],
        "number_line" => &["step", "numbered"],
        "axes" | "bars" => &["step"],
        _ => &[],
    }
}
