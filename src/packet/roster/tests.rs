//! Class lists as schools export them and teachers type them.

use rust_xlsxwriter::Workbook;

use super::{read_roster, roster_columns};
use crate::base::diagnostic::Result;
use crate::base::table::{Input, unpack};
use crate::packet::name_key;
use crate::packet::student::Student;

fn opened(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Input> {
    unpack(name, bytes.as_ref(), &mut Vec::new()).expect("it opens")
}

/// `map` is such as `A=name B=class`.
fn pairs(map: &str) -> Vec<(String, String)> {
    map.split(' ').filter_map(|pair| pair.split_once('=')).map(|(name, word)| (name.into(), word.into())).collect()
}

fn read(text: &str, map: &str) -> Result<Vec<Student>> {
    read_roster(&opened("class.csv", text), &pairs(map))
}

/// The students' names, or the error.
fn names(read: Result<Vec<Student>>) -> String {
    match read {
        Ok(students) => students.iter().map(|student| student.name.as_str()).collect::<Vec<_>>().join(" | "),
        Err(error) => error.message().into(),
    }
}

const BOTH: &str = "Ana Díaz | Ben Okafor";

#[test]
fn known_headings_are_no_students() {
    let split = [
        "Nombre,Apellidos",
        "Student First Name,Student Last Name",
        "Student First,Student Last",
        "VORNAME,FAMILIENNAME",
        "Prénom,Nom de famille",
        "Nome,Cognome",
        "Voornaam,Achternaam",
        "first_name,last_name",
        "StudentFirstName,StudentLastName",
        "Legal Forename,Legal Surname",
        "Vorname,Name",
        "First,Last",
    ];
    let split = split.map(|headings| format!("{headings}\nAna,Díaz\nBen,Okafor\n"));
    let others = [
        "Pupil Name,Form\nAna Díaz,8B\nBen Okafor,8B\n",
        "Pupil Name,Form\nAna Díaz,Oak\nBen Okafor,Elm\n",
        "Apellidos;Nombre\nDíaz;Ana\nOkafor;Ben\n",
        "Student ID,Student Last,Student First,Parent Name\n7001,Díaz,Ana,Eva Díaz\n7002,Okafor,Ben,Obi Okafor\n",
        "E-Mail,FAMILIENNAME,VORNAME\nana@example.org,Díaz,Ana\nben@example.org,Okafor,Ben\n",
        "Alumno\nAna Díaz\nBen Okafor\n",
    ];
    for text in split.iter().map(String::as_str).chain(others) {
        for file in ["class.csv", "pasted"] {
            assert_eq!(names(read_roster(&opened(file, text), &[])), BOTH, "{file}: {text}");
        }
        assert!(roster_columns(&opened("class.csv", text), &[]).is_sure, "{text}");
    }
}

#[test]
fn titles_are_no_students() {
    for text in [
        "Class 8B\nAna Díaz\nBen Okafor\n",
        "Period 3 Algebra roster\n\nAna Díaz\nBen Okafor\n",
        "Maths register\nName\nAna Díaz\nBen Okafor\n",
        "Hillside School,,\nTeacher:,Ms Rao,\n,,\nNo.,Name,Class\n1,Ana Díaz,8B\n2,Ben Okafor,8B\n",
        "Name,Form\nYear 8\nAna Díaz,8B\nName,Form\nBen Okafor,8C\n",
    ] {
        assert_eq!(names(read(text, "")), BOTH, "{text}");
    }
}

#[test]
fn a_name_that_is_also_a_heading_is_a_student() {
    assert_eq!(names(read("Last, Jo\nDíaz, Ana\n", "")), "Last, Jo | Díaz, Ana");
    assert_eq!(names(read("Díaz, Ana\nLast, Jo\nOkafor, Ben\n", "")), "Díaz, Ana | Last, Jo | Okafor, Ben");
    assert_eq!(names(read("Last,First\nDíaz,Ana\nLast,Jo\n", "")), "Ana Díaz | Jo Last");
    assert_eq!(names(read("Ana Díaz\nJo Last\nLast\nBen Okafor\n", "")), "Ana Díaz | Jo Last | Last | Ben Okafor");
    assert_eq!(names(read("Ana,Díaz\nJo,Last\n", "A=first-name B=last-name headings=none")), "Ana Díaz | Jo Last");
}

#[test]
fn unknown_headings_are_refused_until_they_are_mapped() {
    for (text, map) in [
        ("Keresztnev2,Csaladi\nAna,Díaz\nBen,Okafor\n", "A=first-name B=last-name headings=yes"),
        ("Jina,Darasa\nAna Díaz,8B\nBen Okafor,8B\n", "Jina=name Darasa=class"),
        ("ID,Jina\n7001,Ana Díaz\n7002,Ben Okafor\n", "Jina=name"),
        ("Email,Jina\nana@example.org,Ana Díaz\nben@example.org,Ben Okafor\n", "B=name"),
        ("First name,Ukoo\nAna,Díaz\nBen,Okafor\n", "Ukoo=last-name"),
        ("Jina\nAna Díaz\nBen Okafor\n", "Jina=name"),
        ("Ana,Díaz\nBen,Okafor\n", "A=first-name B=last-name headings=none"),
        ("7001,Ana Díaz\n7002,Ben Okafor\n", "A=id B=name"),
    ] {
        assert!(read(text, "").is_err(), "{text}");
        assert!(!roster_columns(&opened("class.csv", text), &[]).is_sure, "{text}");
        assert_eq!(names(read(text, map)), BOTH, "{text}");
        assert!(roster_columns(&opened("class.csv", text), &pairs(map)).is_sure, "{text}");
    }
    assert_eq!(names(read("Name\nAna Díaz\n", "Nmae=name")), "the roster has no column `Nmae`");
}

#[test]
fn a_late_name_under_a_table_is_a_student() {
    for headings in ["No.,Name,Class", "No., Name, Class", "ID,Name,Class"] {
        for late in ["Cy Poe", "Cy Poe,,", ",Cy Poe,", "Cy Poe,8B", "3,Cy Poe"] {
            let text = format!("{headings}\n1,Ana Díaz,8B\n2,Ben Okafor,8B\n{late}\n");
            assert_eq!(names(read(&text, "")), format!("{BOTH} | Cy Poe"), "{text}");
        }
    }
}

#[test]
fn every_tab_that_lists_students_is_read() -> std::result::Result<(), rust_xlsxwriter::XlsxError> {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Read me")?.write(0, 0, "Keep this list up to date!")?;
    book.add_worksheet().set_name("8A")?.write_column(0, 0, ["Name", "Ana Díaz", "Ben Okafor"])?;
    book.add_worksheet().set_name("8B")?.write_column(0, 0, ["Cy Poe", "Di Rao"])?;
    book.add_worksheet().set_name("8B spring")?.write_column(0, 0, ["Cy Poe", "Di Rao"])?;
    let tabs = opened("classes.xlsx", book.save_to_buffer()?);
    let students = read_roster(&tabs, &[]).expect("it is a roster");
    let classes: Vec<_> = students.iter().filter_map(|student| student.class.as_deref()).collect();
    assert_eq!(classes, ["8A", "8A", "8B", "8B"]);
    assert_eq!(names(Ok(students)), format!("{BOTH} | Cy Poe | Di Rao"));
    assert_eq!(names(read_roster(&tabs, &pairs("8A=ignore"))), "Cy Poe | Di Rao");
    Ok(())
}

#[test]
fn a_platform_gives_the_schools_id_and_the_draws_stay() {
    let brightspace = "OrgDefinedId,Username,Last Name,First Name,Email,Role,End-of-Line Indicator\n\
        #7001,#adiaz,Díaz,Ana,ana@example.org,Student,#\n#9,#rao,Rao,Di,rao@example.org,Instructor,#\n";
    let canvas = "Name,ID,SISID,SectionNames\nAna Díaz,31,7001,8B\n";
    for (text, key) in [(brightspace, "id #adiaz"), (canvas, "id 31")] {
        let students = read(text, "").expect("it is a roster");
        assert_eq!(students.len(), 1);
        assert_eq!(students[0].id.as_deref(), Some("7001"));
        assert_eq!(students[0].key(), key);
    }
}

#[test]
fn an_apostrophe_from_windows_stays_one() {
    for text in [
        "Ben O’Neil\n",
        "Ana Díaz\nBen O’Neil\nZoë Müller\n",
        "Ben O’Neil\nCy O’Brien\nDi D’Arcy\nEd O’Shea\n",
        "name,id\nBen O’Neil,7001\nCy O’Hara,7002\n",
    ] {
        let saved = encoding_rs::WINDOWS_1252.encode(text).0;
        assert_eq!(opened("class.csv", saved)[0].source.text, text);
    }
}

#[test]
fn names_match_without_their_accents_but_not_without_their_letters() {
    let same = [("Díaz, Ana", "ana diaz"), ("O’Neil", "ONeil"), ("Zoe\u{308}", "Zoë"), ("مُحَمَّد", "محمد")];
    for (one, other) in same {
        assert_eq!(name_key(one), name_key(other));
    }
    for (one, other) in
        [("राम", "रमा"), ("கலா", "கால"), ("มานี", "มานะ"), ("มาลี", "มาลิ"), ("かな", "がな"), ("Зоя", "Зой")]
    {
        assert_ne!(name_key(one), name_key(other));
    }
}
