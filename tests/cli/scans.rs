//! Scanned pages, from the pile to the marks. tests/printouts/README.md says what is written on them.

use std::io::Write;

use image::{GrayImage, Luma, imageops};
use serde_json::Value;

use crate::folder::{Folder, files, has, list, pages, source, text};

const ANA: &str = "ana-1.png ana-2.png";
const BEN: &str = "ben-1.png ben-2.png";

/// The packet is in `out`, and the pictures are beside it.
fn printouts() -> Folder {
    let folder = Folder::with(&[]);
    files(&source("tests/printouts")).iter().for_each(|(name, bytes)| folder.write(name, bytes));
    folder
}

struct Graded(Value);

impl Graded {
    #[track_caller]
    fn of(folder: &Folder, arguments: &str) -> Self {
        Self(folder.one(&format!("grade out {arguments} --scores-only")))
    }

    #[track_caller]
    fn marks(&self, name: &str, key: &str) -> String {
        let student = list(&self.0["students"]).iter().find(|student| student["student"] == name).unwrap();
        let marks = student["marks"].as_object().unwrap().values();
        Vec::from_iter(marks.map(|mark| mark[key].as_str().unwrap_or_default())).join(" ")
    }

    #[track_caller]
    fn verdicts(&self, name: &str) -> String {
        self.marks(name, "verdict")
    }

    fn names(&self) -> Vec<&str> {
        list(&self.0["students"]).iter().map(|student| text(&student["student"])).collect()
    }

    fn notes(&self) -> String {
        Vec::from_iter(list(&self.0["notes"]).iter().map(text)).join("\n")
    }
}

fn changed(folder: &Folder, from: &str, to: &str, change: impl Fn(&mut GrayImage)) {
    let mut picture = image::open(folder.path(from)).unwrap().into_luma8();
    change(&mut picture);
    picture.save(folder.path(to)).unwrap();
}

fn paint_out_the_code(picture: &mut GrayImage) {
    let (width, height) = picture.dimensions();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if x.min(width - x) > width / 6 && y.min(height - y) < height / 19 {
            *pixel = Luma([255]);
        }
    }
}

/// Decides the one answer of a student's that awaits review under a label.
fn decide(folder: &Folder, student: &str, label: &str, decision: &str) {
    let mut table = csv::Reader::from_path(folder.path("out/results/review.csv")).unwrap();
    let headings = table.headers().unwrap().clone();
    let column = |name: &str| headings.iter().position(|heading| heading == name).unwrap();
    let mut rows = table.records().map(Result::unwrap);
    let row = rows.find(|row| &row[column("question")] == label && &row[column("student")] == student).unwrap();
    let id = &row[column("id")];
    folder.write("decided.csv", format!("decision,question,student,id\n{decision},{label},{student},{id}\n"));
    folder.ok("grade out decided.csv --scores-only");
}

#[test]
fn what_is_clear_is_marked_and_the_rest_is_shown_as_crops() {
    let folder = printouts();
    changed(&folder, "ana-1.png", "turned.jpg", imageops::rotate180_in_place);
    changed(&folder, "ana-1.png", "back.png", |picture| picture.fill(250));
    let graded = Graded::of(&folder, "ben-2.png turned.jpg back.png ben-1.png ana-2.png");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct review");
    has(&graded.marks("Ana Díaz", "given"), " 42 3/4 -2.5 ");
    assert_eq!(graded.verdicts("Ben Okafor"), "review wrong blank review blank");
    has(&graded.marks("Ben Okafor", "reason"), "more than one circle is marked");
    assert_eq!(graded.notes(), "read 5 pages, 1 of them blank");

    let crops = folder.read("out/results/crops.html");
    let pictures = Vec::from_iter(crops.split("<image href=\"").skip(1).filter_map(|rest| rest.split('"').next()));
    assert_eq!(pictures.len(), 3);
    assert!(pictures.iter().all(|path| folder.path(&format!("out/results/{path}")).is_file()));
    has(&crops, "<strong>-2.5</strong>");
}

#[test]
fn what_the_teacher_says_is_written_is_marked_and_outlasts_a_second_scan() {
    let folder = printouts();
    Graded::of(&folder, &format!("{ANA} {BEN}"));
    decide(&folder, "Ana Díaz", "5", "says sqrt(8)/2");
    decide(&folder, "Ben Okafor", "4", "says 2.5");
    decide(&folder, "Ben Okafor", "1", "accept");
    assert!(!folder.path("out/results/crops.html").exists());

    std::fs::create_dir(folder.path("again")).unwrap();
    for name in ["ana-2", "ben-1", "ben-2"] {
        changed(&folder, &format!("{name}.png"), &format!("again/{name}.jpg"), imageops::rotate180_in_place);
    }
    let graded = Graded::of(&folder, "again");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct correct");
    assert_eq!(graded.verdicts("Ben Okafor"), "correct wrong blank wrong blank");
    has(&graded.notes(), "page 2 of Ana Díaz's paper was scanned twice, as scan 2 (ana-2.png) and scan 5");
    assert!(!Graded::of(&folder, "--assign 5=out --assign 6=out --assign 7=out").notes().contains("twice"));
    has(&Graded::of(&folder, "ana-1.png").notes(), "ana-1.png has been read already");
}

#[test]
fn two_pages_in_one_picture_are_both_read() {
    let folder = printouts();
    for student in ["ana", "ben"] {
        let pages = [1, 2].map(|page| image::open(folder.path(&format!("{student}-{page}.png"))).unwrap().into_luma8());
        let mut both = GrayImage::new(2 * pages[0].width(), pages[0].height());
        imageops::replace(&mut both, &pages[0], 0, 0);
        imageops::replace(&mut both, &pages[1], pages[0].width().into(), 0);
        both.save(folder.path(&format!("{student}.png"))).unwrap();
    }
    let graded = Graded::of(&folder, "ana.png ben.png");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct review");
    assert_eq!(graded.verdicts("Ben Okafor"), "review wrong blank review blank");
    assert_eq!(graded.notes(), "read 4 pages");
}

#[test]
fn a_missing_page_is_no_page_of_blanks() {
    let folder = printouts();
    let graded = Graded::of(&folder, "ana-1.png");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct review review");
    has(&graded.notes(), "page 2 of Ana Díaz's paper is missing from the scans");
    has(&folder.read("out/results/crops.html"), "<img src=\"../received/pages/");

    let graded = Graded::of(&folder, "ana-2.png");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct review");
    assert!(!graded.notes().contains("missing"));
    assert_eq!(Graded::of(&folder, "--undo").verdicts("Ana Díaz"), "correct correct correct review review");
    folder.write("late.txt", "Name: Ana Díaz\n4: -2.5\n5: 1\n");
    let graded = Graded::of(&folder, "late.txt");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct wrong");
    assert!(!graded.notes().contains("missing"));
    assert_eq!(Graded::of(&folder, "--withdraw ana-1.png").verdicts("Ana Díaz"), "blank blank blank correct wrong");
}

#[test]
fn a_page_whose_code_is_unreadable_is_read_once_it_is_assigned() {
    let folder = printouts();
    changed(&folder, "ana-1.png", "smudged.png", |picture| {
        paint_out_the_code(picture);
        imageops::rotate180_in_place(picture);
    });
    let graded = Graded::of(&folder, "smudged.png");
    assert!(graded.names().is_empty());
    has(&graded.notes(), "scan 1 (smudged.png) is not graded: its code is unreadable");
    has(&folder.fails("grade out --assign \"1=Ana Díaz\""), "could be page 1 or 2");
    has(&folder.fails("grade out --assign \"1=Anna Díaz\""), "Ana Díaz");
    has(&folder.fails("grade out --assign 9=out"), "no page that counts is scan 9");

    let graded = Graded::of(&folder, "ana-2.png --assign \"1=Ana Díaz\"");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct correct review");
    assert!(!graded.notes().contains("not graded"));
}

#[test]
fn a_page_that_is_assigned_as_the_wrong_one_is_not_marked() {
    let folder = printouts();
    changed(&folder, "ana-1.png", "smudged.png", paint_out_the_code);
    let graded = Graded::of(&folder, "smudged.png --assign \"1=Ana Díaz,2\"");
    assert_eq!(graded.verdicts("Ana Díaz"), "review review review review review");
    let graded = Graded::of(&folder, "--assign \"1=Ana Díaz,1\"");
    assert_eq!(graded.verdicts("Ana Díaz"), "correct correct correct review review");
}

#[test]
fn a_spare_goes_with_all_its_pages_and_decisions_to_whom_the_teacher_says() {
    let folder = printouts();
    let graded = Graded::of(&folder, "spare-2.png spare-1.png");
    let [code] = graded.names()[..] else { panic!("{:?}", graded.names()) };
    has(&graded.notes(), &format!("scan 2 (spare-1.png) has no printed name, so it is listed as {code}"));
    decide(&folder, code, "5", "reject");

    let graded = Graded::of(&folder, "--assign \"2=Ben Okafor\"");
    assert_eq!(graded.names(), ["Ben Okafor"]);
    assert_eq!(graded.verdicts("Ben Okafor"), "correct correct correct correct wrong");
    assert_eq!(graded.0["students"][0]["version"], code);
    assert_eq!(Graded::of(&folder, "--undo").names(), [code]);
}

#[test]
fn a_page_of_another_packet_names_that_packet() {
    let folder = printouts();
    folder.ok("build quiz.yaml --roster class.txt --seed 2 --format pdf --out other");
    let grades = folder.one("grade other ana-1.png --scores-only");
    assert!(list(&grades["students"]).is_empty());
    has(&grades["notes"].to_string(), "scan 1 (ana-1.png) is not graded: it is a page of another packet, out");
}

#[test]
fn a_rebuild_still_reads_the_old_printouts_and_a_regrade_reads_nothing() {
    let folder = printouts();
    folder.ok("build quiz.yaml --roster class.txt --spares 1 --format pdf --out out --paper a4 --large-print");
    assert_eq!(Graded::of(&folder, ANA).verdicts("Ana Díaz"), "correct correct correct correct review");
    std::fs::remove_dir_all(folder.path("out/received/pages")).unwrap();
    std::fs::remove_file(folder.path("out/printed.json")).unwrap();
    assert_eq!(Graded::of(&folder, "").verdicts("Ana Díaz"), "correct correct correct correct review");
}

#[test]
fn a_dry_run_keeps_no_picture() {
    let folder = printouts();
    let before = folder.files("out");
    assert_eq!(Graded::of(&folder, &format!("{BEN} --dry-run")).names(), ["Ben Okafor"]);
    assert!(folder.files("out") == before);
}

#[test]
fn a_file_that_cannot_be_opened_says_why_and_holds_up_no_other() {
    let folder = printouts();
    let photo = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    folder.write("IMG_1.jpg", photo);
    has(&folder.fails("grade out IMG_1.jpg"), "Most Compatible");

    let mut cut_short = std::fs::read(folder.path("ana-1.png")).unwrap();
    cut_short.truncate(3000);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("pile.zip")).unwrap());
    let page = std::fs::read(folder.path("ben-1.png")).unwrap();
    for (name, bytes) in
        [("a.heic", &photo[..]), ("b.png", &cut_short), ("c.png", &page), ("d.txt", b"Name: Ana D\xc3\xadaz\n2: 42\n")]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    let graded = Graded::of(&folder, "pile.zip");
    assert_eq!(graded.names(), ["Ana Díaz", "Ben Okafor"]);
    has(&graded.notes(), "pile.zip/a.heic is a HEIC photo");
    has(&graded.notes(), "scan 2 (pile.zip/b.png) is not graded: it is damaged");
}

#[test]
fn a_packet_that_was_not_made_for_scanning_says_so() {
    let folder = printouts();
    folder.ok("build games --format md --out plain");
    has(&folder.fails("grade plain ana-1.png"), "`build --scan` makes those");
}

#[test]
fn feedback_can_show_the_students_own_pages() {
    let folder = printouts();
    folder.ok(&format!("grade out {ANA}"));
    let without = pages(&folder.files("out/results")["feedback.pdf"]);
    folder.ok("grade out --own-pages");
    assert_eq!(pages(&folder.files("out/results")["feedback.pdf"]), without + 2);
    let html = String::from_utf8(folder.files("out/results/feedback").pop_first().unwrap().1).unwrap();
    assert_eq!(html.matches("data:image/jpeg").count(), 2);
    assert_eq!(html.matches("✓ 1/1").count(), 4);
}

#[test]
fn feedback_quotes_no_guess_at_what_was_written() {
    let folder = printouts();
    Graded::of(&folder, BEN);
    let quotes = || {
        folder.ok("grade out");
        let html = folder.files("out/results/feedback").pop_first().unwrap().1;
        String::from_utf8(html).unwrap().matches("You wrote").count()
    };
    assert_eq!(quotes(), 1);
    decide(&folder, "Ben Okafor", "1", "accept");
    assert_eq!(quotes(), 1);
    decide(&folder, "Ben Okafor", "4", "says 2.5");
    assert_eq!(quotes(), 2);
}

/// Each field's label, kind and number of spots, on each page.
fn layout(folder: &Folder) -> Vec<String> {
    let field =
        |field: &Value| format!("{}:{}:{}", text(&field["label"]), text(&field["kind"]), list(&field["spots"]).len());
    let page = |page: &Value| Vec::from_iter(list(&page["fields"]).iter().map(field)).join(" ");
    list(&folder.json("out/keys/layout.json")["pages"]).iter().map(page).collect()
}

#[test]
fn a_field_has_one_shape_whatever_its_key() {
    let sheet = "title: Shapes\nproblems:\n\
        - {id: sized, params: {a: [-1234, 5, 60]}, ask: 'Copy {{ a }}.', answer: a}\n\
        - {id: halved, params: {a: [2, 3, 4]}, ask: 'Halve {{ a }}.', answer: a/2}\n\
        - {id: chosen, params: {a: 1..9}, ask: 'Double {{ a }}.', answer: 2*a, choices: 3}\n\
        - {id: rooted, params: {a: [2, 4, 9]}, ask: 'Root {{ a }}.', answer: sqrt(a)}\n";
    let folder = Folder::with(&[("shapes.yaml", sheet)]);
    for flag in ["--scan", "--answer-sheet"] {
        folder.ok(&format!("build shapes.yaml --versions 3 --format pdf --out out {flag}"));
        assert_eq!(layout(&folder), ["1:boxes:6 2:boxes:6 3:bubbles:3 4:area:1"; 3]);
    }
}

#[test]
fn a_contest_has_one_answer_sheet_and_the_aime_three_boxes() {
    let folder = Folder::with(&[]);
    folder.ok("build aime --scan --seed 1 --format pdf --out out");
    assert_eq!(layout(&folder), [Vec::from_iter((1..=15).map(|label| format!("{label}:boxes:3"))).join(" ")]);
}
