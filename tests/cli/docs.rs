//! The manual's examples, and the files that are made for it.

use crate::folder::{Folder, files, has, is_current, source};

fn page(name: &str) -> String {
    std::fs::read_to_string(source(name)).unwrap()
}

/// The fenced blocks of one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).map(String::from).collect()
}

#[test]
fn the_readme_runs_as_typed() {
    let (readme, folder) = (page("README.md"), Folder::with(&[]));
    files(&source("examples")).iter().for_each(|(name, bytes)| folder.write(&format!("examples/{name}"), bytes));
    let commands = blocks(&readme, "sh");
    let printed: Vec<String> =
        commands[0].lines().map(|line| folder.ok(line.split(" -- ").nth(1).unwrap()).out).collect();
    has(&printed[1], &blocks(&readme, "")[0]);
    for line in commands[1].lines() {
        folder.ok(line.trim_start_matches("setwright ").split('#').next().unwrap());
    }
}

#[test]
fn every_whole_problem_and_sheet_works() {
    let (folder, mut count) = (Folder::with(&[]), 0);
    let pages = files(&source("docs")).into_values().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    for example in pages.chain([page("README.md")]).flat_map(|page| blocks(&page, "yaml")) {
        count += 1;
        if let Some(id) = example.lines().find_map(|line| line.strip_prefix("id: ")) {
            folder.write(&format!("{id}.yaml"), &example);
            assert_eq!(folder.ok(&format!("check {id}.yaml --draws 200")).messages, "");
        } else if example.contains("\nproblems:") {
            folder.write("sheet.yaml", &example);
            folder.ok("build sheet.yaml --force --out out");
            folder.key_earns_full_marks();
        }
    }
    assert!(count >= 9);
}

#[test]
fn the_function_reference_gives_what_it_says() {
    let reference = page("docs/functions.md") + &page("docs/mathematics.md");
    let examples: Vec<(&str, &str)> = reference
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split("` |").next().zip(line.split('`').nth(3)))
        .collect();
    let param = |(index, (example, _)): (usize, &(&str, &str))| format!("  p{index}: \"[{example}]\"\n");
    let params: String = examples.iter().enumerate().map(param).collect();
    let problem = format!("id: reference\nanswer: 1\n{}params:\n{params}", blocks(&reference, "yaml")[0]);
    let draw = Folder::with(&[("reference.yaml", &problem)]).one("solve reference.yaml");
    assert!(examples.len() > 70);
    for (index, (example, gives)) in examples.iter().enumerate() {
        assert_eq!(draw["params"][format!("p{index}")], *gives, "{example}");
    }
}

#[test]
fn the_sample_is_current() {
    let folder = Folder::with(&[]);
    folder.ok("build games --versions 2 --seed 1 --out out --format pdf,md,tex");
    let built = folder.files("out");
    built.iter().for_each(|(name, bytes)| is_current(&format!("output/sample/{name}"), bytes));
    assert!(files(&source("output/sample")).keys().eq(built.keys()));
}

#[test]
fn the_schemas_are_current() {
    for kind in ["problem", "sheet"] {
        is_current(&format!("docs/schema/{kind}.json"), Folder::with(&[]).ok(&format!("schema {kind}")).out.as_bytes());
    }
}

#[test]
fn every_command_has_examples_that_parse() {
    let folder = Folder::with(&[]);
    let help = folder.ok("--help").out;
    let commands =
        help.split("Commands:").nth(1).unwrap().lines().skip(1).map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|command| *command != "help") {
        let help = folder.ok(&format!("{command} --help")).out;
        for example in help.split("Examples:\n").nth(1).unwrap().lines() {
            // Arguments that do not parse are refused before `--help` is reached.
            let example = example.trim().strip_prefix("setwright ").unwrap();
            folder.ok(&if example.contains(" -- ") { example.into() } else { format!("{example} --help") });
        }
    }
    has(&folder.ok("completions zsh").out, "--keep-credit");
    has(&folder.ok("notices").out, "SIL OPEN FONT LICENSE");
}

#[test]
fn every_link_leads_somewhere() {
    let names =
        files(&source("docs")).into_keys().filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}"));
    for name in names.chain(["README.md".into()]) {
        let text = page(&name);
        for link in
            text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.starts_with("http"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { source(&name) } else { source(&name).with_file_name(file) };
            let slug =
                |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace('`', "");
            let has_anchor = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{name}: {link}");
        }
    }
}
