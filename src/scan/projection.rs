//! Where a point of the frame is in a picture: by perspective, and by the curl of the paper.

use kurbo::{Point, Vec2};

type Matrix = [[f64; 3]; 3];

/// Points of the frame are in its widths and heights from its top left corner.
#[derive(Clone, Copy)]
pub struct Projection {
    perspective: Matrix,
    /// How far the middles of the left and right sides are from where perspective puts them.
    pub sides: [Vec2; 2],
    /// The same for the top and the bottom.
    pub ends: [Vec2; 2],
}

fn product(left: Matrix, right: Matrix) -> Matrix {
    left.map(|row| [0, 1, 2].map(|column| (0..3).map(|index| row[index] * right[index][column]).sum()))
}

/// The inverse, but for a factor that a perspective does not mind.
fn adjugate(matrix: Matrix) -> Matrix {
    let at = |row: usize, column: usize| matrix[row % 3][column % 3];
    let cofactor = |row: usize, column: usize| {
        at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1)
    };
    [0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row)))
}

/// The perspective that takes the three axes and their sum to four points.
fn from_axes(points: [Point; 4]) -> Matrix {
    let [a, b, c, d] = points;
    let columns = [[a.x, b.x, c.x], [a.y, b.y, c.y], [1.0; 3]];
    let weights = adjugate(columns).map(|row| row[0] * d.x + row[1] * d.y + row[2]);
    columns.map(|row| [0, 1, 2].map(|column| row[column] * weights[column]))
}

/// How much of a bulge in the middle of a side shows at a share of the way along it.
pub fn bulge(along: f64) -> f64 {
    4.0 * along * (1.0 - along)
}

impl Projection {
    /// Takes four points of the frame to four of the picture.
    pub fn between(frame: [Point; 4], picture: [Point; 4]) -> Self {
        let perspective = product(from_axes(picture), adjugate(from_axes(frame)));
        Self { perspective, sides: [Vec2::ZERO; 2], ends: [Vec2::ZERO; 2] }
    }

    pub fn of(&self, point: Point) -> Point {
        let [x, y, depth] = self.perspective.map(|row| row[0] * point.x + row[1] * point.y + row[2]);
        let of_sides = self.sides[0].lerp(self.sides[1], point.x) * bulge(point.y);
        let of_ends = self.ends[0].lerp(self.ends[1], point.y) * bulge(point.x);
        Point::new(x / depth, y / depth) + of_sides + of_ends
    }

    /// Whether a point of the picture is in the frame or just outside it.
    pub fn covers(&self, point: Point) -> bool {
        let corners = [(-0.04, -0.03), (1.04, -0.03), (1.04, 1.03), (-0.04, 1.03)].map(|corner| self.of(corner.into()));
        (0..4).all(|index| (corners[(index + 1) % 4] - corners[index]).cross(point - corners[index]) > 0.0)
    }

    /// The same page, taken to be the other way up.
    pub fn turned(self) -> Self {
        Self {
            perspective: product(self.perspective, [[-1.0, 0.0, 1.0], [0.0, -1.0, 1.0], [0.0, 0.0, 1.0]]),
            sides: [self.sides[1], self.sides[0]],
            ends: [self.ends[1], self.ends[0]],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_a_page_is_where_its_diagonals_cross() {
        let frame = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(Point::from);
        let picture = [(10.0, 0.0), (30.0, 0.0), (40.0, 30.0), (0.0, 30.0)].map(Point::from);
        let projection = Projection::between(frame, picture);
        assert!(projection.of(Point::new(0.5, 0.5)).distance(Point::new(20.0, 10.0)) < 1e-9);
        for corner in 0..4 {
            assert!(projection.of(frame[corner]).distance(picture[corner]) < 1e-9);
            assert!(projection.turned().of(frame[corner]).distance(picture[(corner + 2) % 4]) < 1e-9);
        }
    }
}
