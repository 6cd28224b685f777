//! The source keeps the order of docs/architecture.md: a module imports only from those before it,
//! and no file imports, by way of others, from itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::folder::{files, source};

const ORDER: [&str; 25] = [
    "base", "number", "algebra", "solver", "expr", "answer", "language", "text", "figure", "problem", "mark", "import",
    "packet", "scan", "ledger", "online", "intake", "grade", "page", "render", "store", "app", "web", "cli", "wasm",
];

/// For each file, the files that it names a path into. A file goes by its module's path, such as
/// `expr::print`.
struct Imports(BTreeMap<String, BTreeSet<String>>);

impl Imports {
    fn of_the_crate() -> Self {
        let all = files(&source("src"));
        // The files at the top are the crate's roots. Tests may use what they like.
        let code = all.iter().filter(|(name, _)| name.contains('/') && name.ends_with(".rs"));
        let code = code.filter(|(name, _)| !name.ends_with("tests.rs") && !name.contains("/tests/"));
        Self::of(&Vec::from_iter(code.map(|(name, bytes)| (name.as_str(), str::from_utf8(bytes).unwrap()))))
    }

    fn of(sources: &[(&str, &str)]) -> Self {
        let module_of = |name: &str| name.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        let modules = BTreeSet::from_iter(sources.iter().map(|(name, _)| module_of(name)));
        let mut imports = BTreeMap::new();
        for (name, text) in sources {
            let module = module_of(name);
            let named = paths(&code(text)).into_iter().filter_map(|path| file_named(&path, &module, &modules));
            let others = named.filter(|other| *other != module).collect();
            imports.insert(module, others);
        }
        Self(imports)
    }

    fn out_of_order(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (module, others) in &self.0 {
            let later = others.iter().filter(|other| rank(other) > rank(module));
            faults.extend(later.map(|other| format!("{module} -> {other}")));
        }
        faults
    }

    /// The shortest circle through each file that is on one, and not on one listed before.
    fn circles(&self) -> Vec<String> {
        let mut circles: Vec<Vec<&str>> = Vec::new();
        for module in self.0.keys() {
            if !circles.iter().any(|circle| circle.contains(&module.as_str())) {
                circles.extend(self.circle_from(module));
            }
        }
        circles.iter().map(|circle| circle.join(" -> ")).collect()
    }

    fn circle_from<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let mut seen = BTreeSet::new();
        let mut routes = VecDeque::from([vec![start]]);
        while let Some(route) = routes.pop_front() {
            for next in &self.0[route[route.len() - 1]] {
                let longer = [&route[..], &[next.as_str()]].concat();
                if next == start {
                    return Some(longer);
                }
                if seen.insert(next) {
                    routes.push_back(longer);
                }
            }
        }
        None
    }
}

fn rank(module: &str) -> usize {
    let top = module.split("::").next().unwrap();
    ORDER.iter().position(|name| *name == top).unwrap_or_else(|| panic!("give `{top}` its place in the order"))
}

/// A file without its comment lines, and without the tests at its end.
fn code(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//")));
    let opens_tests =
        |pair: &[&str]| pair[0] == "#[cfg(test)]" && pair[1].starts_with("mod ") && pair[1].ends_with('{');
    let end = lines.windows(2).position(opens_tests).unwrap_or(lines.len());
    lines[..end].join("\n")
}

/// Every path with a `::` in it. `a::{b, c}` is `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    // For each open brace, what goes before the paths inside it.
    let mut prefixes = vec![String::new()];
    let mut word = String::new();
    for c in code.chars() {
        if c.is_alphanumeric() || "_:$".contains(c) {
            word.push(c);
            continue;
        }
        let path = format!("{}{word}", prefixes[prefixes.len() - 1]);
        let opens_group = c == '{' && word.ends_with("::");
        if opens_group {
            prefixes.push(path);
        } else if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if c == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
        word.clear();
    }
    paths
}

/// The innermost file of the crate that a path written in `module` leads into.
fn file_named(path: &str, module: &str, modules: &BTreeSet<String>) -> Option<String> {
    let first = path.split("::").next()?;
    let is_child = modules.contains(&format!("{module}::{first}"));
    if !is_child && !["crate", "super", "self"].contains(&first) {
        return None;
    }
    let mut full = Vec::from_iter(module.split("::"));
    for step in path.split("::") {
        match step {
            "crate" => full.clear(),
            "super" => drop(full.pop()),
            "self" => {}
            name => full.push(name),
        }
    }
    (1..=full.len()).rev().map(|length| full[..length].join("::")).find(|prefix| modules.contains(prefix))
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    let imports = Imports::of_the_crate();
    assert!(imports.0["mark::marker"].contains("answer"));
    let faults = imports.out_of_order();
    assert!(faults.is_empty(), "these import from a later module:\n{}", faults.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    let circles = Imports::of_the_crate().circles();
    let remedy = "import from the file that defines a thing, and move what two files share into a third";
    assert!(circles.is_empty(), "{remedy}:\n{}", circles.join("\n"));
}

#[test]
fn an_import_from_a_later_module_is_found_however_it_is_written() {
    let faults = |text| Imports::of(&[("base/mod.rs", ""), ("cli/mod.rs", ""), ("expr/mod.rs", text)]).out_of_order();
    for text in ["use crate::cli::run;", "use crate::{base::{a, b}, cli};", "fn f() { super::cli::run() }"] {
        assert_eq!(faults(text), ["expr -> cli"], "{text}");
    }
    for text in ["use crate::base::cli;", "/// See crate::cli.\n", "#[cfg(test)]\nmod tests {\nuse crate::cli;\n}"] {
        assert_eq!(faults(text), [""; 0], "{text}");
    }
}

#[test]
fn a_circle_is_found_among_siblings_and_through_a_parent() {
    let circles = |[parent, a, b, c]: [&str; 4]| {
        Imports::of(&[("expr/mod.rs", parent), ("expr/a.rs", a), ("expr/b.rs", b), ("expr/c/mod.rs", c)]).circles()
    };
    let ring = ["", "use super::b::B;", "use super::{c, a as _};", "type C = crate::expr::a::A;"];
    assert_eq!(circles(ring), ["expr::a -> expr::b -> expr::a", "expr::c -> expr::a -> expr::b -> expr::c"]);
    assert_eq!(circles(["pub use a::A;", "use super::Shared;", "", ""]), ["expr -> expr::a -> expr"]);
    assert_eq!(circles(["mod a;\npub use b::B;", "use super::B;", "use super::{c::C};", ""]), [""; 0]);
}
