//! Times whole commands, each in a fresh process, beside their baselines: `cargo bench`, or
//! `cargo bench -- build grade` for some groups. docs/performance.md has the method.

mod building;
mod collecting;
mod grading;
mod scanning;
mod solving;
mod timing;

use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// It is given an empty folder to work in.
type Group = fn(&Path) -> Result<()>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, cards] = &arguments[..]
        && flag == "--dense"
    {
        println!("{:?}", solving::dense(cards.parse()?));
        return Ok(());
    }
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let groups: [(&str, Group); 9] = [
        ("solve", solving::solitaire),
        ("read", solving::long_list),
        ("check", solving::check),
        ("build", building::class_sets),
        ("mark", grading::rate),
        ("grade", grading::contest),
        ("decide", grading::decisions),
        ("collect", collecting::year_group),
        ("scan", scanning::piles),
    ];
    for (name, group) in groups {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            group(tempfile::tempdir()?.path())?;
        }
    }
    Ok(())
}
