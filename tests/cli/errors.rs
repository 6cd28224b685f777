//! Each file in tests/errors is a problem or sheet with one fault. Its whole message is a snapshot.

use crate::folder::Folder;

#[test]
fn bad_files() {
    insta::glob!("..", "errors/*.yaml", |path| {
        let (name, text) = (path.file_name().unwrap().to_str().unwrap(), std::fs::read_to_string(path).unwrap());
        let folder = Folder::with(&[(name, &text)]);
        let command = if name.starts_with("sheet-") { "build" } else { "solve" };
        let message = folder.fails(&format!("{command} {name} --seed 1"));
        assert!(message.contains(&format!("--> {name}:")) && message.contains("help:"), "{message}");
        assert_eq!(folder.files("").len(), 1, "a failed command writes nothing");
        insta::assert_snapshot!(message);
    });
}

#[test]
fn bad_commands() {
    let folder = Folder::with(&[
        ("twice.txt", "Ana\nBen\nAna\n"),
        ("nobody.txt", "\n"),
        ("columns.csv", "Ana,12,ana@example.org\n"),
        ("open-quote.csv", "student,1a\nAna,\"3\nBen,4\n"),
        ("no-labels.csv", "student,mark\nAna,3\n"),
        ("newer/packet.json", "{\"format\": 99}"),
        ("damaged/packet.json", "{\"format\": 1, \"title\""),
        ("mine/keys/key.md", "my own notes"),
        ("layout/key.md", "{{ titel }}"),
    ]);
    folder.ok("build games --out out --seed 1 --format md");
    let commands = [
        "build gaems",
        "build games --roster missing.txt",
        "build games --roster twice.txt",
        "build games --roster nobody.txt",
        "build games --roster columns.csv",
        "build games --out out --seed 2",
        "build games --out mine",
        "build games --templates layout --format md",
        "grade mine out/answers.csv",
        "grade newer out/answers.csv",
        "grade damaged out/answers.csv",
        "grade out open-quote.csv",
        "grade out no-labels.csv",
        "solve card-solitaire --set white_rat=2",
        "solve card-solitaire --set red",
        "solve card-solitaire --case ties",
        "solve token-game --set players=3 --set start=[20,18,16]",
        "mark --type number -- 1+ 3",
    ];
    let shown = commands.map(|command| format!("$ setwright {command}\n{}\n", folder.fails(command)));
    insta::assert_snapshot!(shown.concat());
    assert_eq!(folder.run("build games --versions 0").status, Some(2));
    assert_eq!(folder.read("mine/keys/key.md"), "my own notes");
}

#[test]
fn deep_brackets_are_refused() {
    let deep = |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    for (ask, answer, why) in [
        ("x".into(), deep("(", ")", 5000), "more than 250 deep"),
        ("x".into(), deep("[", "]", 100_000), "nested"),
        ("x".into(), deep("1 + ", "", 100_000), "more than 250 deep"),
        (format!("${}$", deep("\\sqrt{ ", " }", 1000)), "1".into(), "nested"),
    ] {
        let folder = Folder::with(&[("deep.yaml", &format!("id: deep\nask: {ask}\nanswer: {answer}"))]);
        crate::folder::has(&folder.fails("solve deep.yaml"), why);
    }
}
