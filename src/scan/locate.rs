//! Finds a page in a picture, by its marks, and which page it is, by its code.

use kurbo::{Affine, Point, Size, Vec2};

use super::code::{Code, MARK_RADII_MM, MARKS};
use super::corners::Corner;
use super::geometry::{PrintedPage, Prints};
use super::projection::Projection;
use super::raster::Raster;
use super::samples::mean;
use super::strip::{self, Strip, code_of};

/// Four marks fix a perspective: the corners, or with one of those gone, two from each side. Each
/// list goes clockwise.
const FOURS: [[usize; 4]; 9] = [
    [0, 3, 5, 2],
    [1, 3, 5, 2],
    [0, 4, 5, 2],
    [0, 3, 4, 2],
    [0, 3, 5, 1],
    [1, 4, 5, 2],
    [0, 3, 4, 1],
    [1, 3, 4, 2],
    [0, 4, 5, 1],
];
const MOST_TRIES: usize = 20;
/// Of the marks that were found, so many of the clearest are tried. A page has six, and some ink looks like one.
const MARKS_TRIED: usize = 12;
/// In a mark's radii: how far curl may have moved it.
const ASTRAY: f64 = 3.5;
/// On a page that lay flat, the strips are no further than this from their places.
const FLAT_MM: f64 = 2.0;

pub struct Located<'p> {
    pub code: Code,
    /// `None` if another packet printed it.
    pub page: Option<&'p PrintedPage>,
    pub projection: Projection,
}

/// One way that the marks which were found could be those of a page. It could as well be the other way up.
pub struct Guess {
    pub projection: Projection,
    /// It rests on two marks, so it holds only for a page that lay flat, as in a scanner.
    assumes_flat: bool,
    marks: usize,
}

/// The likeliest first.
pub fn guesses(corners: &[Corner], frame: Size) -> Vec<Guess> {
    let corners = &corners[..corners.len().min(MARKS_TRIED)];
    let mut guesses = Vec::new();
    let fours = convex_fours(corners);
    for marks in FOURS {
        let projections = fours.iter().map(|points| Projection::between(marks.map(|mark| MARKS[mark].into()), *points));
        guesses.extend(projections.filter_map(|projection| tested(projection, corners)));
    }
    let flat = flat_projections(corners, frame).into_iter().filter_map(|projection| tested(projection, corners));
    guesses.extend(flat.map(|guess| Guess { assumes_flat: true, ..guess }));
    guesses.sort_by_key(|guess| (std::cmp::Reverse(guess.marks), guess.assumes_flat));
    guesses.truncate(MOST_TRIES);
    guesses
}

/// Each comes twice, starting from two corners that are next to each other.
fn convex_fours(corners: &[Corner]) -> Vec<[Point; 4]> {
    let mut fours = Vec::new();
    for chosen in (0u32..1 << corners.len()).filter(|chosen| chosen.count_ones() == 4) {
        let four = Vec::from_iter(corners.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1));
        if let Some([a, b, c, d]) = clockwise([0, 1, 2, 3].map(|index| four[index].1.centre)) {
            fours.extend([[a, b, c, d], [b, c, d, a]]);
        }
    }
    fours
}

/// Every way to turn and scale the frame so that two of its marks are on two that were found. A
/// staple, a fold and the edges of a skewed scan may between them leave no more.
fn flat_projections(corners: &[Corner], frame: Size) -> Vec<Projection> {
    let square = [0, 3, 5, 2].map(|mark| Point::from(MARKS[mark]));
    let mut projections = Vec::new();
    for (index, one) in corners.iter().enumerate() {
        for other in &corners[..index] {
            for (from, to) in (0..3).flat_map(|from| (0..6).map(move |to| (from, to))) {
                let in_mm = |point: Point| Vec2::new(point.x * frame.width, point.y * frame.height);
                let printed = in_mm(MARKS[to].into()) - in_mm(MARKS[from].into());
                let seen = other.centre - one.centre;
                let scale = seen.hypot() / printed.hypot();
                if (0.85..1.15).contains(&(scale * MARK_RADII_MM[0] / one.radius)) {
                    let turning = Affine::rotate(seen.angle() - printed.angle()) * Affine::scale(scale);
                    let place = |point| turning * (in_mm(point) - in_mm(MARKS[from].into())).to_point();
                    projections
                        .push(Projection::between(square, square.map(|point| place(point) + one.centre.to_vec2())));
                }
            }
        }
    }
    projections
}

/// `None` unless they are the corners of something convex.
fn clockwise(mut points: [Point; 4]) -> Option<[Point; 4]> {
    let middle = points[0].midpoint(points[1]).midpoint(points[2].midpoint(points[3]));
    points.sort_by(|one, other| (*one - middle).atan2().total_cmp(&(*other - middle).atan2()));
    let side = |index: usize| (points[(index + 1) % 4] - points[index % 4]).normalize();
    (0..4).all(|index| side(index).cross(side(index + 1)) > 0.3).then_some(points)
}

/// Counts the marks that are where a perspective puts them, and bends it to those of the sides.
fn tested(mut projection: Projection, corners: &[Corner]) -> Option<Guess> {
    let found = MARKS.map(|mark| {
        let expected = projection.of(mark.into());
        let corner = corners.iter().find(|corner| corner.centre.distance(expected) < ASTRAY * corner.radius)?;
        Some((corner.centre - expected, corner.radius))
    });
    // The marks' own size says about how large the frame must be.
    let mm = mean(found.iter().flatten().map(|(_, radius)| radius / MARK_RADII_MM[0]));
    let length =
        |from: usize, to: usize| projection.of(MARKS[from].into()).distance(projection.of(MARKS[to].into())) / mm;
    let is_wide_enough = [length(0, 3), length(2, 5)].iter().all(|width| (120.0..290.0).contains(width));
    let is_tall_enough = [length(0, 2), length(3, 5)].iter().all(|height| (170.0..400.0).contains(height));
    if !is_wide_enough || !is_tall_enough {
        return None;
    }
    projection.sides = [found[1], found[4]].map(|side| side.map_or(Vec2::ZERO, |(astray, _)| astray));
    Some(Guess { projection, assumes_flat: false, marks: found.iter().flatten().count() })
}

pub fn locate<'p>(darkness: &Raster, guesses: &[Guess], prints: &'p Prints) -> Option<Located<'p>> {
    for guess in guesses {
        let strips = [0.0, 1.0].map(|down| strip::read(darkness, &guess.projection, down));
        let is_in_place = |strip: &Option<Strip>| strip.as_ref().is_some_and(|strip| strip.astray_mm < FLAT_MM);
        if guess.assumes_flat && !strips.iter().all(is_in_place) {
            continue;
        }
        let ends = strips.each_ref().map(|strip| strip.as_ref().map_or(Vec2::ZERO, |strip| strip.bulge));
        let mut projection = guess.projection;
        projection.ends = ends;
        let with = |code, projection| Located { code, page: prints.find(code), projection };
        let either_way_up = |code: Code| [with(code, projection), with(code.turned(), projection.turned())];
        let all = readings(&strips).into_iter().flat_map(either_way_up);
        let plausible = all.filter(|located| located.page.is_some() || located.code.is_well_formed());
        if let Some(located) = plausible.min_by_key(|located| located.page.is_none()) {
            return Some(located);
        }
    }
    None
}

/// What each strip says, and what the two say together.
fn readings(strips: &[Option<Strip>; 2]) -> Vec<Code> {
    let mut codes = Vec::from_iter(strips.iter().flatten().map(|strip| code_of(strip.columns)));
    if let [Some(top), Some(bottom)] = strips {
        codes.push(code_of(std::array::from_fn(|bit| top.columns[bit] + bottom.columns[bit])));
    }
    codes
}
