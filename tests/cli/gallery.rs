//! Writes the gallery: an index, and a page for each course and area.

use serde_json::Value;

use crate::bank::AREAS;
use crate::curriculum::table;
use crate::folder::{Folder, files, is_current, list, source, text};

fn joined(values: &Value) -> String {
    Vec::from_iter(list(values).iter().map(text)).join(", ")
}

fn course_page(folder: &Folder, course: &str, title: &str) -> (String, String) {
    let mut page = format!("# {title}\n\n`setwright build ID` makes a skill's [drill](../curriculum.md).\n");
    let mut units = Vec::new();
    for unit in table("units").iter().filter(|unit| unit[1] == course) {
        page += &format!("\n## {}\n\nIts review sheet is `review-{}`.\n\n", unit[2], unit[0]);
        page += "| Skill | Id | Standards |\n|---|---|---|\n";
        for card in folder.lines(&format!("list --course {course} --unit {}", unit[0])) {
            let id = text(&card["id"]);
            let file = format!("../../problems/curriculum/{course}/{id}.yaml");
            page += &format!("| {} | [`{id}`]({file}) | {} |\n", text(&card["title"]), joined(&card["standards"]));
        }
        units.push(unit[2].clone());
    }
    (page, units.join(" · "))
}

fn area_page(folder: &Folder, area: &str, title: &str, cards: &[&Value]) -> String {
    let mut page = format!("# {title}\n\nOne draw of each problem, without its figure.\n");
    for card in cards {
        let id = text(&card["id"]);
        let draw = folder.one(&format!("solve {id} --seed 1"));
        page += &format!(
            "\n## {}\n\n[`{id}`](../../problems/{area}/{id}.yaml) · level {} · {} minutes · {}\n\n{}\n",
            text(&card["title"]),
            card["difficulty"],
            card["minutes"],
            joined(&card["topics"]),
            text(&draw["statement"]).trim_end()
        );
    }
    page
}

#[test]
fn the_gallery_is_current() {
    let folder = Folder::with(&[]);
    let cards = folder.lines("list");
    let mut index = "# Gallery\n\nEvery built-in problem. A test writes these pages.\n".to_owned();
    index += "\n## [The curriculum](curriculum.md)\n\n| Course | Skills | Units |\n|---|--:|---|\n";
    for course in table("courses") {
        let (page, units) = course_page(&folder, &course[0], &course[2]);
        is_current(&format!("docs/gallery/{}.md", course[0]), page.as_bytes());
        let skills = cards.iter().filter(|card| card["course"] == course[0]).count();
        index += &format!("| [{}](gallery/{}.md) | {skills} | {units} |\n", course[2], course[0]);
    }
    index += "\n## [Contest and puzzle problems](bank.md)\n\n| Area | Problems |\n|---|--:|\n";
    for (area, title, _) in AREAS {
        let own = Vec::from_iter(cards.iter().filter(|card| card["topics"][0] == area));
        is_current(&format!("docs/gallery/contest-{area}.md"), area_page(&folder, area, title, &own).as_bytes());
        index += &format!("| [{title}](gallery/contest-{area}.md) | {} |\n", own.len());
    }
    is_current("docs/gallery.md", index.as_bytes());
    assert_eq!(files(&source("docs/gallery")).len(), table("courses").len() + AREAS.len());
}
