//! What the template of the page of crops is given: the scanned pages that need a word from the
//! teacher, and the scanned answers to review. Text arrives as HTML.

use serde_json::{Value, json};

use super::direction::isolated;
use super::html::escape;
use super::layout::Layouts;
use crate::base::diagnostic::Result;
use crate::grade::{Grades, PageIssue, Pending};

/// `None` if there is nothing to show. `pictures` is the path from the page to their folder.
pub fn crops(grades: &Grades, layouts: &Layouts, pictures: &str) -> Result<Option<String>> {
    let pending = Vec::from_iter(grades.pending().into_values().filter(|pending| pending.marked.crop.is_some()));
    if pending.is_empty() && grades.trace.pages.is_empty() {
        return Ok(None);
    }
    let question = |answers: &[Pending]| {
        json!({
            "label": grades.labels[answers[0].marked.slot.item],
            "answers": Vec::from_iter(answers.iter().filter_map(|pending| answer(pending, grades))),
        })
    };
    let context = json!({
        "title": escape(&grades.record.title),
        "page": {"paper": "letter", "columns": 1, "large_print": false},
        "resources": "",
        "pictures": pictures,
        "issues": Vec::from_iter(grades.trace.pages.iter().map(issue)),
        "questions": Vec::from_iter(pending.chunk_by(|one, next| one.marked.slot.item == next.marked.slot.item).map(question)),
    });
    layouts.render("crops.html", &context).map(Some)
}

fn issue(issue: &PageIssue) -> Value {
    let pictures = Vec::from_iter(issue.pictures.iter().map(|name| escape(name)));
    json!({"text": escape(&issue.to_string()), "remedy": escape(&issue.remedy()), "pictures": pictures})
}

fn answer(Pending { marked, students, target }: &Pending, grades: &Grades) -> Option<Value> {
    let crop = marked.crop.as_ref()?;
    let key = grades.keys.get(&(marked.slot.version, marked.slot.item)).map_or("", |key| key);
    Some(json!({
        "id": target.id,
        "label": target.question,
        "version": escape(&target.version),
        "student": escape(&target.student),
        "name": escape(&isolated(&students[0].student)),
        "reason": escape(&marked.mark.reason.plain()),
        "key": escape(key),
        "picture": escape(&crop.picture),
        "paper": crop.paper,
        "crop": crop.reading.crop,
    }))
}
