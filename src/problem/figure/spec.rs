//! The keys of a figure.

use schemars::JsonSchema;

use crate::base::diagnostic::Result;
use crate::base::yaml::{Expression, FromYaml, Many, Named, Node, Prose, Scalar, record};

record! {
    /// A picture under the statement: shapes to draw, or a file.
    FigureSpec {
        /// What it shows, for those who cannot see it.
        alt: Prose,
        /// The shapes, from the back to the front.
        draw: Many<ShapeSpec>,
        /// A PNG, JPEG or SVG file in the problem's folder.
        file: Scalar,
        /// How wide to print it, such as `5cm`.
        width: Scalar,
    }
}

record! {
    /// One shape. A point is `[x, y]`, with y upwards, and angles are in degrees.
    ShapeSpec {
        /// A dot at a point.
        point: Expression,
        /// Words at the point `at`.
        text: Prose,
        /// Straight pieces through a list of points.
        line: Expression,
        /// The whole line through two points, as far as the axes reach.
        through: Expression,
        /// A list of corners.
        polygon: Expression,
        /// Marks the angle at the second of three points.
        angle: Expression,
        /// A circle about this centre, with a `radius`.
        circle: Expression,
        /// Part of a circle about this centre, with `radius`, `from` and `to`.
        arc: Expression,
        /// A slice of a disc about this centre, with `radius`, `from` and `to`.
        sector: Expression,
        /// Unit squares, as `[columns, rows]`.
        grid: Expression,
        /// Unit steps from `at`, such as `RRUU`, or a list of the words right, up, left and down.
        path: Expression,
        /// A number line, as `[least, greatest]`.
        number_line: Expression,
        /// Axes, as `[[least x, greatest x], [least y, greatest y]]`.
        axes: Expression,
        /// Piles of counters, as a list of their sizes.
        piles: Expression,
        /// Stacks of tokens, as a list of their sizes.
        stacks: Expression,
        /// Buckets of marbles, as a list of how many each holds.
        buckets: Expression,
        /// On axes: a formula in x, an equation or inequality in x and y, or a list of them. On a number line: an inequality or intervals.
        graph: Expression,
        /// A bar with some of its parts shaded, as `[shaded, parts]`.
        fraction_bar: Expression,
        /// The same as a circle.
        fraction_circle: Expression,
        /// Counters, as `[rows, columns]`.
        array: Expression,
        /// A clock face, as `[hours, minutes]`, or `[]` for one with no hands.
        clock: Expression,
        /// A protractor with an angle of so many degrees, or with a list of rays.
        protractor: Expression,
        /// A rectangular prism, as `[length, width, height]`.
        cuboid: Expression,
        /// A prism, by the corners of its front face, with a `depth`.
        prism: Expression,
        /// A square pyramid, as `[side, height]`.
        pyramid: Expression,
        /// A cylinder, as `[radius, height]`.
        cylinder: Expression,
        /// A cone, as `[radius, height]`.
        cone: Expression,
        /// A sphere of this radius.
        sphere: Expression,
        /// A bar chart of a list of heights.
        bars: Expression,
        /// A histogram of a list of counts, whose bins start at `from` and are `step` wide.
        histogram: Expression,
        /// A dot plot of a list of values.
        dot_plot: Expression,
        /// A box plot of a list of values, or one for each of several lists.
        box_plot: Expression,
        /// A list of points, on the axes before it or on axes of its own.
        scatter: Expression,
        /// The normal curve, as `[mean, deviation]`, shaded between `from` and `to`.
        normal: Expression,
        /// How far a prism goes back.
        depth: Expression,
        /// The ticks of a number line that get their numbers.
        numbered: Expression,
        /// How many strokes mark each side, or how many arcs an angle.
        marks: Expression,
        /// Whether it gives the answer away, and so is drawn only in keys and solutions.
        solved: bool,
        /// Where text stands, or a grid or path starts: `[0, 0]` unless given.
        at: Expression,
        /// The radius of a circle, arc or sector.
        radius: Expression,
        /// The direction in which an arc or sector starts, anticlockwise from the right; or where a graph or a plot does.
        from: Expression,
        /// The direction in which it ends.
        to: Expression,
        /// The distance between ticks. Axes may have one for each, as in `[pi/2, 1]`.
        step: Expression,
        /// A grid's cells to shade, each by its lower left corner.
        shade: Expression,
        /// The shape's own label.
        label: Prose,
        /// Where that stands: `above`, `below`, `left`, `right`, or two of them, as in `above-left`.
        side: Scalar,
        /// Labels for the corners, piles or axes.
        labels: Labels,
        /// Labels for the sides, starting from the first corner, or over the piles.
        sides: Labels,
        /// Any of `shaded`, `dark`, `black`, `white`, `dashed`, `thick`, `arrow`, `ruled` and `net`.
        style: Many<Scalar>,
        /// Names that range over lists, to draw the shape for each combination.
        r#for: Named<Expression>,
        /// Draws the shape only if this holds.
        when: Expression,
    }
}

/// A list of texts, or an expression that gives a list.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum Labels {
    Texts(Vec<Prose>),
    Expression(Expression),
}

impl FromYaml for Labels {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::List(..) => Many::from_yaml(node).map(|texts| Self::Texts(texts.0)),
            _ => Expression::from_yaml(node).map(Self::Expression),
        }
    }
}
