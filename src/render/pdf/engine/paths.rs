//! Gives Typst the function `svg-path`, which reads SVG's path data as the pieces of a `curve`. A figure may have
//! thousands of pieces, and Typst is slow to parse and evaluate a call for each.

use std::sync::LazyLock;

use kurbo::{BezPath, PathEl, Point};
use typst::Library;
use typst::diag::{At, SourceResult};
use typst::foundations::{
    Args, CastInfo, Content, Func, NativeElement, NativeFuncData, NativeFuncPtr, Scope, Smart, Str, Value,
};
use typst::layout::{Abs, Axes, Length, Rel};
use typst::visualize::{CloseMode, CurveClose, CurveCubic, CurveLine, CurveMove, CurveQuad};

static SVG_PATH: NativeFuncData = NativeFuncData {
    function: NativeFuncPtr(&|_, _, arguments| svg_path(arguments)),
    name: "svg-path",
    title: "",
    docs: "",
    def_site: None,
    keywords: &[],
    contextual: false,
    scope: LazyLock::new(&Scope::new),
    params: LazyLock::new(&Vec::new),
    returns: LazyLock::new(&|| CastInfo::Any),
};

pub fn with_svg_path(mut library: Library) -> Library {
    library.global.scope_mut().define(SVG_PATH.name, Func::from(&SVG_PATH));
    library
}

fn svg_path(arguments: &mut Args) -> SourceResult<Value> {
    let data: Str = arguments.expect("data")?;
    let path = BezPath::from_svg(&data).map_err(|error| error.to_string()).at(arguments.span)?;
    Ok(Value::Array(path.iter().map(|element| Value::Content(piece(element))).collect()))
}

fn piece(element: PathEl) -> Content {
    match element {
        PathEl::MoveTo(start) => CurveMove::new(place(start)).pack(),
        PathEl::LineTo(end) => CurveLine::new(place(end)).pack(),
        PathEl::QuadTo(control, end) => CurveQuad::new(Smart::Custom(Some(place(control))), place(end)).pack(),
        PathEl::CurveTo(first, second, end) => {
            CurveCubic::new(Some(Smart::Custom(place(first))), Some(place(second)), place(end)).pack()
        }
        PathEl::ClosePath => CurveClose::new().with_mode(CloseMode::Straight).pack(),
    }
}

fn place(point: Point) -> Axes<Rel<Length>> {
    Axes::new(Abs::pt(point.x).into(), Abs::pt(point.y).into())
}
