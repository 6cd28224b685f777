//! Answers and keys by cases.

use crate::folder::{Folder, has};

fn built(sheet: &str) -> Folder {
    let folder = Folder::with(&[("s.yaml", sheet)]);
    folder.ok("build s.yaml --seed 1 --out out");
    folder.key_earns_full_marks();
    folder
}

#[track_caller]
fn all_are(folder: &Folder, verdict: &str, answers: &[&str]) {
    for (answer, mark) in answers.iter().zip(folder.marks("1", answers)) {
        assert_eq!(mark["verdict"], verdict, "{answer}: {}", mark["reason"]);
    }
}

#[test]
fn cases_are_read_however_they_are_written() {
    let folder = built("problems: [{use: marble-buckets, parts: [family], set: {buckets: 3, takes: [1, 2, 3]}}]");
    let right = [
        "(1,1,n-2) if n ≡ 2 (mod 4); (2,2,n-4) if n ≡ 0 (mod 4)",
        "(1, 1, n-2) if n = 2 mod 4, (2, 2, n-4) if n = 0 mod 4",
        "1, 1, n-2 when n mod 4 = 2 and 2, 2, n-4 when n mod 4 = 0",
        "If n = 4k+2: (1,1,4k). If n = 4k: (2,2,4k-4)",
        "(1,1,n-2) if n = 4m+2, (2,2,4m-4) if n = 4m",
        "if n ≡ 2 mod 4 then (1,1,n-2), otherwise (2,2,n-4)",
        "n ≡ 2 (mod 4): (1,1,n−2)\nn ≡ 0 (mod 4): (2,2,n−4)",
        "n ≡ 2 (mod 4): (1,1,n−2), n ≡ 0 (mod 4): (2,2,n−4)",
        "(2,2,n-4) if n is divisible by 4, else (1,1,n-2)",
        "(1,1,n-2) otherwise; (2,2,n-4) if 4 | n",
        "(2,2,n-4) if n % 4 == 0 else (1,1,n-2)",
        "(1,1,n-2) for n = 6, 10, 14, ...; (2,2,n-4) for n = 8, 12, 16, ...",
        "(1,1,4) if n = 6; (2,2,4) if n = 8; (n/2-4, 8, n/2-4) if n > 8",
        "(4,(n-4)/2,(n-4)/2) for even n >= 6",
        "\\begin{cases}(1,1,n-2) & n \\equiv 2 \\pmod 4 \\\\ (2,2,n-4) & \\text{otherwise}\\end{cases}",
    ];
    all_are(&folder, "correct", &right);
    all_are(&folder, "wrong", &["(1,1,n-2) if n = 0 mod 4; (2,2,n-4) if n = 2 mod 4", "(1,1,n-2)", "(1,1,4) if n = 6"]);
    all_are(&folder, "review", &["(1,1,n-2) or (2,2,n-4)", "(1,1,n-2) if n is nice; (2,2,n-4) otherwise"]);
}

#[test]
fn a_bound_that_stands_last_is_for_every_case() {
    let folder = built("problems: [{use: marble-buckets, parts: [totals], set: {buckets: 3, takes: [1, 2, 3]}}]");
    all_are(&folder, "correct", &["n ≡ 0 mod 4 or n ≡ 2 mod 4, n > 4", "n mod 4 = 0 or n mod 4 = 2, for n >= 6"]);
    all_are(&folder, "wrong", &["n ≡ 0 mod 4 or n ≡ 2 mod 4 with n > 4", "n ≡ 0 mod 4 or n ≡ 2 mod 4, n > 6"]);
}

#[test]
fn cases_may_stand_for_a_formula_but_a_table_may_not() {
    let folder = built("problems: [{id: p, variables: {n: 1..8}, answer: floor(n / 2)}]");
    all_are(&folder, "correct", &["n/2 if n is even; (n - 1)/2 if n is odd"]);
    all_are(&folder, "wrong", &["n/2 if n is even; (n + 1)/2 otherwise"]);
    all_are(&folder, "review", &["0 if n < 2; 1 if n < 4; 2 if n < 6; 3 if n < 8; 4 otherwise"]);
}

#[test]
fn a_key_may_have_cases() {
    let folder = built("problems: [{id: p, variables: {x: -5..5}, answer: 'by_cases([[x^2, x < 0], [2 * x]])'}]");
    has(&folder.read("out/keys/key.csv"), "x^2 if x < 0; 2*x otherwise");
    has(&folder.read("out/keys/key.md"), "\\begin{cases}");
    all_are(&folder, "correct", &["2x when x >= 0, x*x when x < 0", "x^2 if x <= 0 else 2x"]);
    all_are(&folder, "wrong", &["2x", "x^2 if x > 0; 2x otherwise"]);
    folder.ok("build s.yaml --out out");
}
