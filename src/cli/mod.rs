//! The command line: parses the arguments, calls one job, and shows its result.

mod build;
mod check;
mod class;
mod clock;
mod collect;
mod grade;
mod import;
mod list;
mod mark;
mod new;
mod progress;
mod retry;
mod schema;
mod serve;
mod solve;
mod standings;
mod terminal;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::diagnostic::Result;
use terminal::{say, tell};

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  setwright ", $line),+) };
}

/// Problem sets from rules: exact keys, a worksheet for every student, and grading.
#[derive(Parser)]
#[command(name = "setwright", version)]
#[command(after_help = examples!("build games --roster class.txt", "grade output/games answers.csv", "list"))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Do it all in a browser: browse, compose, print, grade and write problems
    #[command(after_help = examples!("serve", "serve maths --port 8000 --no-open"))]
    Serve(serve::Arguments),
    /// Make worksheets, keys and solutions from a sheet
    #[command(after_help = examples!("build two-step-equations --roster class.txt", "build amc10 --seed 7", "build quiz.yaml --versions 4 --paper a4"))]
    Build(build::Arguments),
    /// Keep classes whose students stay the same from sheet to sheet
    #[command(subcommand, after_help = examples!("class import 8B roster.csv", "class add 8B \"Ana Díaz\"", "class list 8B", "build games --class 8B"))]
    Class(class::Arguments),
    /// Give each student a link to answer a packet online, and mark what they hand in
    #[command(after_help = examples!("collect output/games --bind 0.0.0.0", "collect output/games --practice --tries 2", "collect output/games --extend 10 --student \"Ana Díaz\"", "collect output/games --release"))]
    Collect(collect::Arguments),
    /// Mark answer files against a packet
    #[command(after_help = examples!("grade output/games answers.csv", "grade output/games points.csv --points", "grade output/games"))]
    Grade(grade::Arguments),
    /// Give each student fresh draws of the questions that they missed
    #[command(after_help = examples!("retry output/games"))]
    Retry(retry::Arguments),
    /// Add up graded packets by student and by skill
    #[command(after_help = examples!("progress output/week-1 output/week-2", "progress output/week-1 output/week-2 --out term"))]
    Progress(progress::Arguments),
    /// Add up a contest's rounds: places for students and teams, and certificates
    #[command(after_help = examples!("standings output/amc10", "standings output/sprint output/target output/team --out awards"))]
    Standings(standings::Arguments),
    /// Show draws of one problem with their answers and solutions
    #[command(after_help = examples!("solve token-game --set \"start=[15, 14, 13]\"", "solve sharing.yaml --count 3"))]
    Solve(solve::Arguments),
    /// Prove problems fit to hand out
    #[command(after_help = examples!("check sharing.yaml", "check --draws 100"))]
    Check(check::Arguments),
    /// Try one typed answer against a key
    #[command(after_help = examples!("mark --type number -- 3/4 0.75", "mark --type formula --form factored -- \"(x+1)(x-1)\" \"x^2-1\""))]
    Mark(mark::Arguments),
    /// Show the built-in problems and sheets
    #[command(after_help = examples!("list proportions", "list --course algebra-1", "list --topic probability --level 1..2"))]
    List(list::Arguments),
    /// Start a problem, a sheet or your own templates
    #[command(subcommand, after_help = examples!("new problem sharing", "new sheet quiz"))]
    New(new::Arguments),
    /// Make a sheet and problem files of the questions that you already have
    #[command(after_help = examples!("import moodle.xml", "import canvas-quiz.zip --out unit-3", "import questions.txt"))]
    Import(import::Arguments),
    /// Print the JSON Schema of problem or sheet files, for editors
    #[command(after_help = examples!("schema problem"))]
    Schema { kind: schema::Subject },
    /// Print a script that lets a shell complete these commands
    #[command(after_help = examples!("completions bash"))]
    Completions { shell: clap_complete::Shell },
    /// Print the terms of the fonts that are built in
    #[command(after_help = examples!("notices"))]
    Notices,
}

pub fn run() -> ExitCode {
    let done = |result: Result<()>| result.map(|()| ExitCode::SUCCESS);
    let print = |text: &str| {
        say(text.trim_end());
        Ok(ExitCode::SUCCESS)
    };
    let result = match Arguments::parse().command {
        Command::Serve(arguments) => done(serve::run(&arguments)),
        Command::Build(arguments) => done(build::run(arguments)),
        Command::Class(arguments) => done(class::run(arguments)),
        Command::Collect(arguments) => done(collect::run(arguments)),
        Command::Grade(arguments) => done(grade::run(arguments)),
        Command::Retry(arguments) => done(retry::run(arguments)),
        Command::Progress(arguments) => done(progress::run(arguments)),
        Command::Standings(arguments) => done(standings::run(arguments)),
        Command::Solve(arguments) => done(solve::run(arguments)),
        Command::Check(arguments) => check::run(&arguments),
        Command::Mark(arguments) => done(mark::run(arguments)),
        Command::List(arguments) => done(list::run(arguments)),
        Command::New(arguments) => done(new::run(arguments)),
        Command::Import(arguments) => done(import::run(arguments)),
        Command::Completions { shell } => print(&completions(shell)),
        Command::Schema { kind } => done(schema::run(kind)),
        Command::Notices => print(include_str!("../../NOTICE")),
    };
    result.unwrap_or_else(|error| {
        tell(error);
        ExitCode::FAILURE
    })
}

fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "setwright", &mut script);
    String::from_utf8_lossy(&script).into()
}
