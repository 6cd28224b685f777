//! The whole pages that are served to students. Their addresses are relative, so a proxy may put them anywhere.

use indexmap::IndexMap;
use serde::Serialize;

use crate::language::Language;
use crate::render::html::escape;

fn whole(language: Language, title: &str, head: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/styles/colours.css">
<link rel="stylesheet" href="assets/styles/typeset.css">
<link rel="stylesheet" href="assets/student/student.css">
{head}</head>
<body>
{body}
</body>
</html>
"#,
        language.code(),
        escape(title),
    )
}

fn attribute(value: &impl Serialize) -> String {
    escape(&serde_json::to_string(value).unwrap_or_default())
}

/// A student's own. Its script starts from `state`, and takes answers of up to `longest` characters.
pub fn page(language: Language, title: &str, paper: &str, state: &impl Serialize, longest: usize) -> String {
    let words = attribute(&IndexMap::<_, _>::from_iter(language.online_phrases()));
    let body = format!(
        "<noscript><p class=\"notice bad\">{}</p></noscript>\n\
        <main data-state=\"{}\" data-words=\"{words}\" data-longest=\"{longest}\">\n{paper}</main>",
        escape(&language.online("needs_script", &[])),
        attribute(state),
    );
    whole(language, title, "<script type=\"module\" src=\"assets/student/page.js\"></script>\n", &body)
}

/// It asks for a code, under the phrase with a key. It is open to anyone, so it says nothing of the packet.
pub fn door(language: Language, phrase: Option<&str>) -> String {
    let say = |key: &str| escape(&language.online(key, &[]));
    let notice = phrase.map(|key| format!("<p class=\"notice bad\" role=\"alert\">{}</p>\n", say(key)));
    let body = format!(
        r#"<main class="door">
{}<form method="post" action="./">
<h1><label for="code">{}</label></h1>
<input type="text" id="code" name="code" placeholder="XXXX-XXXX" maxlength="20" required autofocus autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
<button class="primary">{}</button>
</form>
</main>"#,
        notice.unwrap_or_default(),
        say("type_code"),
        say("start"),
    );
    whole(language, "Setwright", "", &body)
}
