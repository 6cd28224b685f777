//! Why an answer cannot be read or judged with confidence. `language` words each of these.

/// The teacher decides such an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Unclear {
    // Any answer.
    TooLongToRead,
    TooLongToWorkOut,
    TooLargeToWorkOut,
    TooManyBrackets,
    UnfinishedLatex,
    NotUnderstood,
    UnknownText(Box<str>),
    MisplacedText(Box<str>),
    ForTheTeacher,

    // What a spreadsheet may have done to it.
    SpreadsheetError,
    RoundedCell,
    RoundedExponent,
    Date,
    DateNumber,
    PercentAsDecimal,

    // Numbers and formulas.
    SeveralAnswers,
    SeveralValues,
    NotOneFormula,
    UnfinishedFormula,
    UnmatchedBrackets,
    CallWithoutBrackets(Box<str>),
    ValuesSideBySide,
    EndOfDenominator,
    EndOfExponent,
    EndOfRoot,
    EndOfArgument(Box<str>),
    DoubleFactorial,
    PointOrProduct,
    OneNumberOrSeveral(Box<str>),
    RepeatingOrFactor,
    MixedOrProduct,
    MixedOrSubtraction,
    SidesMayDiffer,
    BracketsAsMinus,
    NumberedAnswer,
    /// It gives the value of this, which is not what was asked for.
    OtherSubject(Box<str>),
    DegreesOrRadians,

    // Other notations.
    /// It is not written as one of these, named with its article.
    NotWrittenAs(&'static str),
    NoHalfOfDay,
    MorningOrEvening,
    TimeOrRatio,
    OtherScale,
    MayBeEquivalent,

    // Lists and sets.
    DecimalOrSeparator,
    ThousandsOrSeparator,
    OneValueOrSeveral,
    NamedOutOfOrder,
    OrderMayMatter,
    PairOrInterval,

    // Intervals.
    NotAnInterval,
    EndsReversed,
    UnfinishedInequality,
    NotSolved,

    // Patterns of whole numbers.
    NoNumbers,
    SetTooLarge,
    NumbersTooLarge,
    ModulusOutOfRange,
    SetDifference,
    ComparisonReversed,
    ExceptionsJoinedByOr,
    BothConditionsOrEither,
    TwoBoundsOnOneSide,
    LetterExcepted,
    LetterFixed,
    LetterHasNoStart,
    ValuesDoNotGoOn,
    WhetherListGoesOn,
    HowListGoesOn,

    // Words.
    NeitherYesNorNo,
    MayBeAnotherWording,

    // Multiple choice.
    NotALetter,
    NotPlainlyAnOption,
    /// The text names one option by its letter, and another by its value. Both are indexes.
    LetterOrValue {
        by_letter: usize,
        by_value: usize,
    },
    /// The value beside this option's letter is not its own.
    LetterAgainstValue(usize),

    // Working it out.
    /// With the evaluator's message.
    NotWorkedOut(Box<str>),
    /// The part's `accept` failed, with this message.
    NotTested(Box<str>),
    /// A formula is right except at this point, where it has no value.
    HoleAt(Box<str>),
    /// A formula is right where it was meant to be tested, but not at this point.
    DiffersElsewhere(Box<str>),
    KeyHasNoValue,
}

pub(super) type Read<T> = Result<T, Unclear>;
