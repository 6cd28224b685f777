//! Where to take samples, and what they come to.

use kurbo::Vec2;

/// The value that a share of them lie below.
pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    if values.is_empty() {
        return 0.0;
    }
    let index = (share * (values.len() - 1) as f64).round() as usize;
    *values.select_nth_unstable_by(index, f64::total_cmp).1
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    if count > 0.0 { sum / count } else { 0.0 }
}

/// From `-reach` to `reach`.
pub fn steps(reach: f64, step: f64) -> impl Iterator<Item = f64> + Clone {
    let count = (reach / step).round() as i32;
    (-count..=count).map(move |index| f64::from(index) * step)
}

/// The points of a grid, up to `reach` across and down from its centre.
pub fn grid_around(centre: Vec2, reach: f64, step: f64) -> impl Iterator<Item = Vec2> {
    steps(reach, step).flat_map(move |x| steps(reach, step).map(move |y| centre + Vec2::new(x, y)))
}

/// The one with the highest score, and that score.
pub fn best<T>(candidates: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<(T, f64)> {
    let scored = candidates.map(|candidate| {
        let score = score(&candidate);
        (candidate, score)
    });
    scored.max_by(|one, other| one.1.total_cmp(&other.1))
}
