//! Templates, from their source to the Markdown that a worksheet gets.

use super::{Decimal, Piece, Template};
use crate::base::diagnostic::{Result, Source};
use crate::expr::tests::evaluated;
use crate::language::Voice;
use crate::render::markdown;

const VALUES: [(&str, &str); 9] = [
    ("a", "1"),
    ("b", "-1"),
    ("c", "-20"),
    ("n", "23"),
    ("f", "3/4"),
    ("s", "2 * sqrt(3)"),
    ("g", "1 + sqrt(2)"),
    ("xs", "[2, 3, 5, 7, 11, 13]"),
    ("name", "'*A_b* $1 <i>'"),
];

fn written(source: &str) -> Result<String> {
    let values = VALUES.map(|(name, value)| (name, Piece::Value(evaluated(value).unwrap())));
    let template = Template::compile(source, &Source::new("test", source).place(0..source.len()))?;
    template.render(&values, Decimal::Point, &Voice::default()).map(|document| markdown::document(&document))
}

fn all_print(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(source, wanted)| (source, written(source).unwrap_or_else(|error| error.to_string()), wanted))
        .filter(|(_, printed, wanted)| printed != **wanted)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_manual_prints_what_it_says() {
    let manual = include_str!("../../docs/text.md").replace("\\|", "|");
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.strip_suffix("` |")?.split_once("` | `"));
    let examples: Vec<_> = rows.filter(|(source, _)| source.contains("{{")).collect();
    assert!(examples.len() >= 20);
    all_print(&examples);
}

#[test]
fn a_text_does_not_depend_on_what_it_was_given_before() {
    let source = "Take 0.5 of {{ a }}.";
    let compiled = || Template::compile(source, &Source::new("test", source).place(0..source.len())).unwrap();
    let used = compiled();
    let values = ["1", "'1'", "[1]", "true", "1/2", "1..3", "[1, 2, 3]", "2^(1/3)", "4^(1/6)", "pi / pi", "1"];
    for (value, decimal) in values.iter().flat_map(|value| [(value, Decimal::Point), (value, Decimal::Comma)]) {
        let values = [("a", Piece::Value(evaluated(value).unwrap()))];
        assert_eq!(
            used.render(&values, decimal, &Voice::default()).unwrap(),
            compiled().render(&values, decimal, &Voice::default()).unwrap(),
            "{value}"
        );
    }
}

#[test]
fn braces_mean_what_they_look_like() {
    all_print(&[
        (r"$\frac{{{n}}}{b}$", r"$\frac{23}{b}$"),
        (r"$\sqrt{{n}} + x_{{n}}$", r"$\sqrt{23} + x_{23}$"),
        ("{{-n}}", "$-23$"),
        (r"$\text{#1}$ {#1}", r"$\text{\#1}$ {\#1}"),
        ("a {# note #}b", "a b"),
    ]);
}

#[test]
fn values_get_the_brackets_that_they_need() {
    all_print(&[
        ("${{{c}}}^2$", "${(-20)}^2$"),
        (r"$\mathbf{{c}}^2$", r"$\mathbf{(-20)}^2$"),
        (r"$3 \cdot \, {{c}}$", r"$3 \cdot \, (-20)$"),
        (r"$3 \oplus {{c}}$", r"$3 \oplus (-20)$"),
        (r"${{g}}\,x$", r"$(1 + \sqrt{2})\,x$"),
        ("$|x|{{c}} + |{{c}}|$", "$|x|(-20) + |-20|$"),
        ("$2{{s}}$", r"$2 \cdot 2\sqrt{3}$"),
        ("$0.{{n}}$", "$0.23$"),
        (r"$\${{a}}k$", r"$\$1k$"),
        ("$y = {{b}}x - {{c}}$", "$y = -x + 20$"),
    ]);
}

#[test]
fn markdown_leaves_maths_and_values_alone() {
    all_print(&[
        ("$ x $", "$x$"),
        ("$$a\n- b$$", "$$a - b$$"),
        ("| $|x|$ |\n|---|\n| 1 |", "| $\\vert x\\vert$ |\n| --- |\n| 1 |"),
        ("<b>2*3*4</b>", r"\<b\>2\*3\*4\</b\>"),
        ("{{ name }}", r"\*A\_b\* \$1 \<i\>"),
        ("`{{ f }}`", "`3/4`"),
        ("```\nn = {{ n }}\n```", "```\nn = 23\n```"),
        ("f[x](y)", r"f\[x\](y)"),
        ("[x]: hello", r"\[x\]: hello"),
        ("$50% + 1$", r"$50\% + 1$"),
        (r"$\text{if $x_1$ is a_b}$", r"$\text{if }x_1\text{ is a\_b}$"),
        (r"$$\begin{align*} x &= 30\degree \end{align*}$$", r"$$\begin{aligned} x &= 30{}^\circ \end{aligned}$$"),
        (r#"{{ 2 | count(of="quiz") }}, {{ c | abs }}"#, "2 quizzes, 20"),
    ]);
}

#[test]
fn what_would_print_wrongly_is_an_error() {
    for (source, why) in [
        ("$5-$10", "look like money"),
        ("{{ 6/3 }}", "floating point"),
        ("{{ f + 1 }}", "whole numbers only"),
        (r#"{{ "f=" ~ f }}"#, "words and whole numbers only"),
        ("$2{{f}}$", "mixed number or a product"),
        (r"$\mathscr{A}$", "every format"),
        (r"$a \\ b$", "inside an environment"),
        (r"$\frac{1}$", "cannot be typeset"),
        (r"\alpha", "outside maths"),
        ("| a |\n|---|\n| 1 | 2 |", "2 cells"),
        (&format!("${} x$", r"\sqrt".repeat(500)), "braces around"),
        (r"$x^\sqrt 2$", "braces around"),
        (r"$\operatorname{<b>x</b>}$", "letters and digits"),
        (r"$\operatorname{a\}<}$", "letters and digits"),
    ] {
        let error = written(source).expect_err(source);
        assert!(error.message().contains(why) && error.place().is_some(), "{error}");
    }
}
