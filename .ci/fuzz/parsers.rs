//! Fuzzes the parser that the variable `PARSER` names. One program serves all, so it is built once.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    let found = setwright::fuzz::PARSERS.iter().find(|(own, _)| *own == name);
    found.expect("set PARSER to the name of a folder in tests/fuzz/kept").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
