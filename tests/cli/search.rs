//! Finding a lesson's topic.

use crate::folder::{Folder, has, text};

fn found(query: &str) -> Vec<String> {
    Folder::with(&[]).lines(&format!("list {query}")).iter().map(|card| text(&card["id"]).to_owned()).collect()
}

#[test]
fn the_best_match_comes_first() {
    for (query, id) in [
        ("two step equations", "two-step-equations"),
        ("2-step equation worksheet", "two-step-equations"),
        ("proportions", "solving-proportions"),
        ("long division", "one-digit-divisors"),
        ("polynomial long division", "polynomial-long-division"),
        ("chain rule", "chain-rule"),
        ("pythagoras", "pythagorean-theorem"),
        ("pythagorian theorem", "pythagorean-theorem"),
        ("mean median mode", "mean-median-mode"),
        ("scientific notation", "scientific-notation"),
        ("unknown-both-sides", "unknown-both-sides"),
    ] {
        assert_eq!(found(query)[0], id, "{query}");
    }
}

#[test]
fn a_plural_finds_what_its_singular_does() {
    for word in ["triangle", "parabola", "derivative", "fraction"] {
        assert!(found(word).len() > 2, "{word}");
        assert_eq!(found(&format!("{word}s")), found(word));
    }
}

#[test]
fn a_grade_in_the_words_puts_its_skills_first() {
    for (query, course) in [("4th grade fractions", "grade-4"), ("fractions grade 5", "grade-5")] {
        assert_eq!(Folder::with(&[]).one(&format!("list {query}"))["course"], course);
    }
}

#[test]
fn lists_go_by_course_unit_and_standard() {
    let of_unit = found("--course grade-7 --unit equations");
    assert!(of_unit.contains(&"two-step-equations".into()) && of_unit.len() < found("--course \"Grade 7\"").len());
    for code in ["7.EE.B.4a", "7.EE.4.a", "CCSS.MATH.CONTENT.7.EE.B.4.A"] {
        assert_eq!(found(&format!("--standard {code}")), ["two-step-equations", "two-step-equation-word-problems"]);
    }
    has(&Folder::with(&[]).ok("list --units").out, "review-grade-7-percents");
}
