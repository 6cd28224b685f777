//! The commands that every format prints alike. The parser knows more, but plain LaTeX does not.
//! docs/text.md lists them, and the tests set each one in every format.

use std::sync::LazyLock;

use hashbrown::HashSet;

use super::flaw::Flaw;

pub const SYMBOLS: &str = "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi \
    pi rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega \
    times div cdot pm mp ast star circ bullet oplus ominus otimes odot diamond cup cap setminus land lor wedge vee \
    neg lnot le leq leqslant ge geq geqslant ne neq ll gg nless ngtr nleq ngeq approx sim simeq cong ncong equiv propto \
    prec succ preceq succeq in notin ni subset subseteq subsetneq supset supseteq nsubseteq mid nmid parallel nparallel perp \
    to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow longrightarrow longleftarrow \
    longleftrightarrow Longrightarrow Longleftarrow Longleftrightarrow implies impliedby iff uparrow downarrow nearrow \
    searrow nwarrow swarrow infty partial nabla forall exists nexists emptyset varnothing therefore because angle \
    measuredangle triangle square Box blacksquare blacktriangle bigcirc bigstar Diamond frown smile checkmark clubsuit \
    diamondsuit heartsuit spadesuit dagger ell prime top bot colon backslash dots ldots cdots vdots ddots \
    sum prod int iint oint bigcup bigcap bigoplus lfloor rfloor lceil rceil langle rangle lbrace rbrace vert lvert rvert \
    Vert lVert rVert sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln lg exp min max gcd lim sup inf \
    det dim deg arg Pr bmod quad qquad enspace thinspace";

/// Each takes one argument.
pub const DECORATIONS: &str = "sqrt overline underline bar hat widehat tilde widetilde vec dot ddot overrightarrow \
    overleftarrow overleftrightarrow overbrace underbrace boxed cancel phantom hphantom vphantom pmod mod xrightarrow \
    mathbf mathrm mathit mathsf mathtt mathbb mathcal mathfrak boldsymbol operatorname mathbin mathrel mathord mathop \
    text textbf textit textrm texttt textsf";

const STRUCTURE: &str = "frac dfrac tfrac cfrac binom dbinom tbinom choose over overset underset stackrel not limits \
    nolimits left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr displaystyle textstyle \
    scriptstyle hspace hline begin end color textcolor textbackslash textasciicircum textasciitilde";

const ENVIRONMENTS: &str = "aligned gathered array cases matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix";
const COLORS: &str = "black gray red green blue cyan magenta orange purple violet brown teal olive";

static KNOWN: LazyLock<HashSet<&str>> =
    LazyLock::new(|| [SYMBOLS, DECORATIONS, STRUCTURE].into_iter().flat_map(|names| names.split(' ')).collect());

/// The name of the command whose backslash stands before the text.
pub fn name_at(text: &str) -> &str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    &text[..if letters > 0 { letters } else { text.chars().next().map_or(0, char::len_utf8) }]
}

/// Whether a command that takes an argument is itself one, as in `\sqrt\sqrt 2` or `x^\bar y`.
fn is_bare_argument(before: &str, name: &str) -> bool {
    let decorates = |name: &str| DECORATIONS.split(' ').any(|known| known == name);
    let before = before.trim_end();
    let outer = before.rsplit_once('\\').map_or("", |(_, outer)| outer);
    let is_font = name.starts_with("math") || name.starts_with("text");
    ((before.ends_with(['^', '_']) && outer != "_") || decorates(outer)) && decorates(name) && !is_font
}

/// Whether the text starts with a plain name in braces. The parser copies it into MathML unescaped.
fn is_operator_name(text: &str) -> bool {
    let name = text.trim_start_matches(['*', ' ']).strip_prefix('{').and_then(|rest| rest.split('}').next());
    name.is_some_and(|name| name.replace("\\,", "").chars().all(|c| c.is_alphanumeric() || " -.".contains(c)))
}

pub(super) fn check(latex: &str) -> Result<(), Flaw> {
    let mut end = 0;
    while let Some(start) = latex[end..].find('\\').map(|at| end + at) {
        let name = name_at(&latex[start + 1..]);
        end = start + 1 + name.len();
        let argument = || latex[end..].trim_start().strip_prefix('{')?.split('}').next();
        let is_among = |names: &str| names.split(' ').any(|name| Some(name) == argument());
        let message = match name {
            "begin" if !is_among(ENVIRONMENTS) => format!("the environments are {}", ENVIRONMENTS.replace(' ', ", ")),
            "color" | "textcolor" if !is_among(COLORS) => format!("the colors are {}", COLORS.replace(' ', ", ")),
            "operatorname" if !is_operator_name(&latex[end..]) => {
                "`\\operatorname` takes letters and digits in braces; `\\text` takes any other sign".into()
            }
            _ if is_bare_argument(&latex[..start], name) => format!("LaTeX needs braces around this `\\{name}`"),
            _ if KNOWN.contains(name) || "\\ ,;:!{}|%$#&_".contains(name) => continue,
            _ => format!("`\\{name}` is not among the commands that every format can print"),
        };
        return Err(Flaw { message, range: start..end });
    }
    Ok(())
}
