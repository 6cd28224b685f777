//! The characters beyond ASCII, and what LaTeX needs in order to print them.

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use crate::base::yaml::Scalar;

const SYMBOLS: &str = r"−- ×\times ÷\div ·\cdot ⋅\cdot ±\pm ∓\mp ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ∼\sim ≅\cong ∞\infty √\surd
    ∈\in ∉\notin ⊂\subset ⊆\subseteq ∪\cup ∩\cap ∅\emptyset ∠\angle △\triangle ⊥\perp ∥\parallel ∣\mid ⊕\oplus ⊗\otimes ∘\circ
    →\rightarrow ←\leftarrow ↔\leftrightarrow ⇒\Rightarrow ⇔\Leftrightarrow ↑\uparrow ↓\downarrow ∑\sum ∏\prod ∫\int ∀\forall
    ∃\exists ∧\land ∨\lor ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ⋯\cdots ⋮\vdots □\square ✓\checkmark ★\bigstar ♠\spadesuit
    ♣\clubsuit ♥\heartsuit ♦\diamondsuit ℕ\mathbb{N} ℤ\mathbb{Z} ℚ\mathbb{Q} ℝ\mathbb{R} °{}^\circ ′{}' ²{}^2 ³{}^3 ⁴{}^4 ⁿ{}^n
    α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma
    τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega";

/// The maths that prints a symbol.
pub fn symbol(c: char) -> Option<&'static str> {
    (!c.is_ascii()).then(|| SYMBOLS.split_ascii_whitespace().find_map(|entry| entry.strip_prefix(c))).flatten()
}

/// Whether pdflatex has it with the T1 encoding, and Latin Modern has it for xelatex.
fn is_usual(c: char) -> bool {
    c.is_ascii() || (c <= 'ž' && !"ĦħĸĿŀŉŦŧ".contains(c)) || "ȘșȚț–—‘’‚“”„†‡•…‰‹›€™".contains(c)
}

/// Fonts that common systems have, for xelatex to try in turn.
const FALLBACKS: &str = "CMU Serif,Noto Serif,DejaVu Serif,Times New Roman,DejaVu Sans,FreeSerif,Noto Serif CJK SC,\
    Noto Sans CJK SC,Songti SC,Microsoft YaHei,Malgun Gothic,Noto Naskh Arabic,Noto Sans Devanagari,Arial Unicode MS";

/// Sets `#2` in the first font that has the character numbered `#1`.
const OTHER_SCRIPT: &str = r"\makeatletter
\ifdefined\Umathcode
\DeclareRobustCommand{\otherscript}[2]{{\@ifundefined{font@for@#1}{\expandafter\gdef\csname font@for@#1\endcsname{}%
  \@for\font@try:=FONTS\do{\expandafter\ifx\csname font@for@#1\endcsname\@empty
    \expandafter\IfFontExistsTF\expandafter{\font@try}{{\expandafter\fontspec\expandafter{\font@try}%
      \iffontchar\font#1 \expandafter\xdef\csname font@for@#1\endcsname{\noexpand\fontspec{\font@try}}\fi}}{}\fi}}{}%
  \csname font@for@#1\endcsname#2}}
\else
\DeclareRobustCommand{\otherscript}[2]{{\ifnum#1>1023 \ifnum#1<1280 \@ifundefined{T@T2A}{}{\fontencoding{T2A}\fontfamily{cmr}\selectfont}\fi\fi#2}}
CYRILLIC
";

/// Has the engines look for other fonts for what the usual ones lack. pdflatex knows only Cyrillic
/// ones, and so that the file still compiles, it gets a stand-in for each other character: the
/// letter without its accents, or else the character's number. Returns those characters.
pub fn declare_missing(file: &mut String, font: Option<&Scalar>) -> IndexSet<char> {
    let missing: IndexSet<char> = file.chars().filter(|c| !is_usual(*c)).collect();
    if missing.is_empty() {
        return missing;
    }
    let Some(at) = file.find("\\begin{document}") else { return missing };
    let declaration = |c: &char| {
        let base = c.to_string().nfd().next().filter(char::is_ascii_alphabetic);
        let stand_in = base.map_or_else(|| format!("{{\\tiny\\fbox{{{:04X}}}}}", *c as u32), String::from);
        format!(
            "\\ifcsname u8:\\detokenize{{{c}}}\\endcsname\\else\\DeclareUnicodeCharacter{{{:04X}}}{{{stand_in}}}\\fi\n",
            *c as u32
        )
    };
    let named =
        font.map(|font| &font.text).filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || " -".contains(c)));
    let fonts = named.map_or(FALLBACKS.into(), |name| format!("{name},{FALLBACKS}"));
    let has_cyrillic = missing.iter().any(|c| ('\u{400}'..'\u{500}').contains(c));
    let cyrillic = if has_cyrillic { "\\IfFileExists{t2aenc.def}{\\usepackage[T2A,T1]{fontenc}}{}" } else { "%" };
    let mut out = file[..at].to_owned() + &OTHER_SCRIPT.replace("FONTS", &fonts).replace("CYRILLIC", cyrillic);
    out.extend(missing.iter().map(declaration).chain(["\\fi\n\\makeatother\n".into()]));
    for run in file[at..].chars().collect::<Vec<_>>().chunk_by(|a, b| is_usual(*a) == is_usual(*b)) {
        let text = String::from_iter(run);
        out.push_str(&if is_usual(run[0]) { text } else { format!("\\otherscript{{{}}}{{{text}}}", run[0] as u32) });
    }
    *file = out;
    missing
}
