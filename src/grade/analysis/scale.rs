//! The one scale on which a class's scores can stand side by side.

use crate::grade::{Grades, Scored};
use crate::number::Rational;

#[derive(PartialEq)]
pub enum Scale {
    /// Every paper is out of this many.
    Points(Rational),
    /// Papers differ in their maximum, as in a retry set, so each score is a percentage of its own.
    Percent,
}

impl Scale {
    /// Absent students' papers count too, so that late work does not change the scale. Beside a
    /// quiz they do not, since it may leave out a question that is on paper.
    pub fn of(grades: &Grades) -> Self {
        let is_quiz = grades.present().any(|scored| grades.is_quiz(scored.version));
        let counted = grades.students.iter().filter(|scored| scored.score.is_some() || !is_quiz);
        let mut maximums = counted.map(|scored| &scored.out_of);
        let Some(first) = maximums.next() else { return Self::Points(Rational::ZERO) };
        if maximums.all(|other| other == first) { Self::Points(first.clone()) } else { Self::Percent }
    }

    pub fn maximum(&self) -> Rational {
        match self {
            Self::Points(maximum) => maximum.clone(),
            Self::Percent => Rational::power_of_ten(2),
        }
    }

    /// `None` for an absent student, and for a percentage of a paper that is worth nothing.
    pub fn score(&self, scored: &Scored) -> Option<Rational> {
        let score = scored.score.as_ref()?;
        match self {
            Self::Points(_) => Some(score.clone()),
            Self::Percent => (score * &self.maximum()).divide(&scored.out_of).ok(),
        }
    }
}

pub fn float(number: &Rational) -> f64 {
    match number.small() {
        Some(small) => small as f64,
        None => number.to_places(6).parse().unwrap_or(0.0),
    }
}
