//! The characters beyond ASCII, and what LaTeX needs in order to print them.

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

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

/// Gives pdflatex a stand-in for each character that it lacks, so that the file still compiles:
/// the letter without its accents, or else the character's number. Returns those characters.
pub fn declare_missing(file: &mut String) -> IndexSet<char> {
    let missing: IndexSet<char> = file.chars().filter(|c| !is_usual(*c)).collect();
    let declaration = |c: &char| {
        let base = c.to_string().nfd().next().filter(char::is_ascii_alphabetic);
        let stand_in = base.map_or_else(|| format!("{{\\tiny\\fbox{{{:04X}}}}}", *c as u32), String::from);
        format!(
            "\\ifcsname u8:\\detokenize{{{c}}}\\endcsname\\else\\DeclareUnicodeCharacter{{{:04X}}}{{{stand_in}}}\\fi\n",
            *c as u32
        )
    };
    if let Some(at) = file.find("\\begin{document}").filter(|_| !missing.is_empty()) {
        file.insert_str(
            at,
            &format!("\\ifdefined\\Umathcode\\else\n{}\\fi\n", missing.iter().map(declaration).collect::<String>()),
        );
    }
    missing
}
