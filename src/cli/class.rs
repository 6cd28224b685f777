//! `setwright class`

use std::path::PathBuf;

use super::terminal::{columns, run_job, say, tell};
use super::values::roster_column;
use crate::app::Message;
use crate::app::classes::{ChangeClass, ClassChange, Member, ShowClass, ShowClasses, ShownClass};
use crate::app::roster::{Roster, RosterSource};
use crate::app::saved_classes::Details;
use crate::base::diagnostic::{Result, counted};

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Make a class from a roster, or bring one up to date
    Import {
        class: String,
        /// One name to a line, or a table with name, id and email columns
        #[arg(value_name = "FILE")]
        roster: PathBuf,
        /// Say what a column holds: name, first-name, last-name, id, email, class, team or ignore
        #[arg(long, value_name = "HEADING=MEANING", value_parser = roster_column)]
        map: Vec<(String, String)>,
        /// Remove the students who are not on the roster
        #[arg(long)]
        replace: bool,
    },
    /// Add a student, or bring back one who was removed
    Add {
        class: String,
        name: String,
        #[command(flatten)]
        facts: Facts,
    },
    /// Rename a class, or a student in it
    #[command(override_usage = "setwright class rename <CLASS> <NEW NAME>\n       \
        setwright class rename <CLASS> <STUDENT> <NEW NAME>")]
    Rename {
        class: String,
        /// The student's name, id or e-mail address; or, with nothing after it, the class's new name
        #[arg(value_name = "STUDENT")]
        subject: String,
        /// The student's new name
        #[arg(value_name = "NEW NAME")]
        name: Option<String>,
    },
    /// Change a student's id, e-mail address, language or team; an empty one takes it away
    #[command(group = clap::ArgGroup::new("any").args(["id", "email", "language", "team"]).multiple(true).required(true))]
    Set {
        class: String,
        /// A name, an id or an e-mail address
        student: String,
        #[command(flatten)]
        facts: Facts,
    },
    /// Take a student out of a class; papers and marks are kept
    Remove {
        class: String,
        /// A name, an id or an e-mail address
        student: String,
    },
    /// Move a student to another class, as the same student
    Move {
        class: String,
        /// A name, an id or an e-mail address
        student: String,
        #[arg(value_name = "NEW CLASS")]
        to: String,
    },
    /// Put away a class that is over
    Archive {
        class: String,
        /// Bring it back instead
        #[arg(long)]
        undo: bool,
    },
    /// Show the classes, or the students of one
    List {
        class: Option<String>,
        /// Print JSON, a class to a line
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Facts {
    /// The student's id
    #[arg(long)]
    id: Option<String>,
    /// The student's e-mail address
    #[arg(long, value_name = "ADDRESS")]
    email: Option<String>,
    /// The language of the student's papers, in place of each sheet's
    #[arg(long, value_parser = ["en", "es", "fr", "de", "pt", ""])]
    language: Option<String>,
    /// The student's team in contests
    #[arg(long)]
    team: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (class, change) = match arguments {
        Arguments::List { class: Some(class), json } => return list_students(class, json),
        Arguments::List { class: None, json } => return list_classes(json),
        Arguments::Import { class, roster, map, replace } => {
            let roster = Roster { source: RosterSource::Named(roster), map };
            (class, ClassChange::Import { roster, replace })
        }
        Arguments::Add { class, name, facts } => {
            let [id, email, language, team] =
                [facts.id, facts.email, facts.language, facts.team].map(Option::unwrap_or_default);
            (class, ClassChange::Add(Details { name, id, email, language, team }))
        }
        Arguments::Rename { class, subject, name: None } => (class, ClassChange::Rename(subject)),
        Arguments::Rename { class, subject, name } => {
            (class, ClassChange::Correct { student: subject, name, id: None, email: None, language: None, team: None })
        }
        Arguments::Set { class, student, facts } => (
            class,
            ClassChange::Correct {
                student,
                name: None,
                id: facts.id,
                email: facts.email,
                language: facts.language,
                team: facts.team,
            },
        ),
        Arguments::Remove { class, student } => (class, ClassChange::Remove { student }),
        Arguments::Move { class, student, to } => (class, ClassChange::Move { student, to }),
        Arguments::Archive { class, undo } => (class, ClassChange::Archive(!undo)),
    };
    let changed = run_job(ChangeClass { class, change })?;
    warn(&changed.warnings);
    say(changed.told.join("\n"));
    Ok(())
}

fn warn(messages: &[Message]) {
    for message in messages {
        tell(format!("warning: {}", message.text));
        for remark in &message.remarks {
            tell(format!("  {remark}"));
        }
    }
}

fn say_json(class: &ShownClass) {
    let student = |member: &Member| {
        let filled = |text: &str| if text.is_empty() { None } else { Some(text.to_owned()) };
        serde_json::json!({
            "uid": member.uid,
            "name": member.details.name,
            "id": filled(&member.details.id),
            "email": filled(&member.details.email),
            "language": filled(&member.details.language),
            "team": filled(&member.details.team),
            "former_names": member.former_names,
        })
    };
    say(serde_json::json!({
        "name": class.name,
        "archived": class.archived,
        "students": Vec::from_iter(class.students.iter().map(student)),
        "removed": Vec::from_iter(class.removed.iter().map(student)),
    }));
}

fn list_classes(json: bool) -> Result<()> {
    let shown = run_job(ShowClasses {})?;
    warn(&shown.flaws);
    let row = |class: &ShownClass| {
        let state = if class.archived { "archived" } else { "" };
        vec![class.name.clone(), counted(class.students.len(), "student"), state.into()]
    };
    if json {
        shown.classes.iter().for_each(say_json);
    } else if shown.classes.is_empty() {
        say("No class is kept in this folder. `setwright class import 8B roster.csv` makes one.");
    } else {
        say(columns(&Vec::from_iter(shown.classes.iter().map(row))));
    }
    Ok(())
}

fn list_students(name: String, json: bool) -> Result<()> {
    let class = run_job(ShowClass(name))?;
    if json {
        say_json(&class);
        return Ok(());
    }
    let row = |member: &Member, state: &str| {
        let Details { name, id, email, language, team } = member.details.clone();
        vec![format!("  {name}"), id, email, language, team, state.into()]
    };
    let mut rows = Vec::from_iter(class.students.iter().map(|member| row(member, "")));
    rows.extend(class.removed.iter().map(|member| row(member, "removed")));
    say(format!("{}: {}", class.name, counted(class.students.len(), "student")));
    say(columns(&rows));
    Ok(())
}
