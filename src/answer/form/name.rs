//! The forms that can be asked for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Any,
    Evaluated,
    LowestTerms,
    MixedNumber,
    Decimal,
    Scientific,
    SimplifiedRadical,
    Expanded,
    Factored,
    SingleFraction,
    CompletedSquare,
    Simplified,
    Standard,
    SlopeIntercept,
    PointSlope,
    Solved,
    TwelveHour,
    TwentyFourHour,
}

impl Form {
    pub const NAMES: [(&str, Self); 18] = [
        ("any", Self::Any),
        ("evaluated", Self::Evaluated),
        ("lowest-terms", Self::LowestTerms),
        ("mixed-number", Self::MixedNumber),
        ("decimal", Self::Decimal),
        ("scientific", Self::Scientific),
        ("simplified-radical", Self::SimplifiedRadical),
        ("expanded", Self::Expanded),
        ("factored", Self::Factored),
        ("single-fraction", Self::SingleFraction),
        ("completed-square", Self::CompletedSquare),
        ("simplified", Self::Simplified),
        ("standard", Self::Standard),
        ("slope-intercept", Self::SlopeIntercept),
        ("point-slope", Self::PointSlope),
        ("solved", Self::Solved),
        ("12-hour", Self::TwelveHour),
        ("24-hour", Self::TwentyFourHour),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}
