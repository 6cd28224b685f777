//! Writes a QTI 1.2 package as Canvas reads it: a question group for each part, with its variants
//! in it.

use sha2::{Digest, Sha256};

use super::html::Html;
use super::plan::{Asking, VariantPool, decimal};
use super::wording::{Offer, QuizVariant, offers, title};
use crate::answer::letter;
use crate::base::diagnostic::{Result, shortened};
use crate::number::Rational;
use crate::packet::Packet;
use crate::render::format::Platform;
use crate::render::package::{DECLARATION, escape, zipped};

const FULL_MARKS: &str = r#"<setvar action="Set" varname="SCORE">100</setvar>"#;

pub fn package(packet: &Packet, questions: &[Vec<VariantPool>]) -> Result<Vec<u8>> {
    let sheet = &packet.sheet;
    let mut html = Html::new(Platform::Canvas);
    // Canvas replaces a quiz that it has imported under the same id.
    let digest = Sha256::digest(format!("{}\n{}\n{}", sheet.title, sheet.seed, packet.edition));
    let id = digest.iter().take(8).fold("quiz_".to_owned(), |id, byte| format!("{id}{byte:02x}"));
    let groups: String = questions.iter().flatten().map(|pool| group(packet, pool, &id, &mut html)).collect();
    let title = escape(&shortened(&sheet.title, 200));
    let assessment = format!(
        r#"{DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{id}" title="{title}">
<section ident="root_section">
{groups}</section>
</assessment>
</questestinterop>
"#
    );
    let points = questions.iter().flatten().fold(Rational::ZERO, |sum, pool| &sum + &pool.asked.points);
    let rules = sheet.contest.iter().map(|contest| &contest.rules);
    let description: String = rules.chain([&sheet.instructions]).map(|text| html.blocks(&text.0)).collect();
    let minutes = sheet.contest.as_ref().and_then(|contest| contest.minutes);
    let settings = format!(
        r#"{DECLARATION}<quiz identifier="{id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{title}</title>
  <description>{}</description>
  <shuffle_answers>false</shuffle_answers>
  <scoring_policy>keep_highest</scoring_policy>
  <quiz_type>assignment</quiz_type>
  <points_possible>{}</points_possible>
{}  <allowed_attempts>1</allowed_attempts>
  <available>false</available>
</quiz>
"#,
        escape(&description),
        decimal(&points),
        minutes.map(|minutes| format!("  <time_limit>{minutes}</time_limit>\n")).unwrap_or_default()
    );
    let files = [
        ("imsmanifest.xml".into(), manifest(&id, html.pictures.keys()).into()),
        (format!("{id}/{id}.xml"), assessment.into()),
        (format!("{id}/assessment_meta.xml"), settings.into()),
    ];
    zipped(files.into_iter().chain(html.pictures.into_iter().map(|(name, bytes)| (format!("images/{name}"), bytes))))
}

fn manifest<'a>(id: &str, pictures: impl Iterator<Item = &'a String>) -> String {
    let picture = |(index, name)| {
        format!(
            "    <resource identifier=\"{id}_image{index}\" type=\"webcontent\" href=\"images/{name}\"><file href=\"images/{name}\"/></resource>\n"
        )
    };
    format!(
        r#"{DECLARATION}<manifest identifier="{id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="{id}" type="imsqti_xmlv1p2">
      <file href="{id}/{id}.xml"/>
      <dependency identifierref="{id}_meta"/>
    </resource>
    <resource identifier="{id}_meta" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{id}/assessment_meta.xml">
      <file href="{id}/assessment_meta.xml"/>
    </resource>
{}  </resources>
</manifest>
"#,
        pictures.enumerate().map(picture).collect::<String>()
    )
}

fn group(packet: &Packet, pool: &VariantPool, quiz: &str, html: &mut Html) -> String {
    let item = |index| item(&QuizVariant::new(&packet.sheet, &[pool], index), quiz, html);
    format!(
        r#"<section ident="{quiz}_{}" title="{}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{}</points_per_item></selection_extension></selection></selection_ordering>
{}</section>
"#,
        pool.asked.label,
        escape(&shortened(&title(&[pool]), 200)),
        decimal(&pool.asked.points),
        (0..pool.items.len()).map(item).collect::<String>()
    )
}

fn material(html: &str) -> String {
    format!(r#"<material><mattext texttype="text/html">{}</mattext></material>"#, escape(html))
}

fn feedback(id: &str, html: &str) -> String {
    format!("  <itemfeedback ident=\"{id}\"><flow_mat>{}</flow_mat></itemfeedback>\n", material(html))
}

fn condition(goes_on: bool, test: &str, action: &str) -> String {
    let goes_on = if goes_on { "Yes" } else { "No" };
    format!("    <respcondition continue=\"{goes_on}\"><conditionvar>{test}</conditionvar>{action}</respcondition>\n")
}

fn show(feedback: &str) -> String {
    format!(r#"<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/>"#)
}

fn compare(test: &str, value: &str) -> String {
    format!(r#"<{test} respident="response1">{value}</{test}>"#)
}

/// What one type of question puts into an item.
struct Response {
    kind: &'static str,
    field: String,
    conditions: String,
    feedback: String,
}

fn typed(kind: &'static str, blank: &str, conditions: String) -> Response {
    let field = format!(
        r#"<response_str ident="response1" rcardinality="Single"><render_fib{blank}><response_label ident="answer1"/></render_fib></response_str>"#
    );
    Response { kind, field, conditions, feedback: String::new() }
}

fn chosen(id: &str, choices: &[Offer]) -> Response {
    let mut labels = String::new();
    let mut shown = String::new();
    let mut scored = String::new();
    let mut texts = String::new();
    for (index, choice) in choices.iter().enumerate() {
        let own = format!("{id}_{}", letter(index));
        let test = compare("varequal", &own);
        let link = format!("{own}_fb");
        labels += &format!("\n      <response_label ident=\"{own}\">{}</response_label>", material(&choice.html));
        if choice.is_right {
            scored += &condition(false, &test, FULL_MARKS);
        }
        if !choice.feedback.is_empty() {
            shown += &condition(true, &test, &show(&link));
            texts += &feedback(&link, &choice.feedback);
        }
    }
    let field = format!(
        r#"<response_lid ident="response1" rcardinality="Single"><render_choice>{labels}</render_choice></response_lid>"#
    );
    Response { kind: "multiple_choice_question", field, conditions: shown + &scored, feedback: texts }
}

fn item(variant: &QuizVariant, quiz: &str, html: &mut Html) -> String {
    let pool = variant.pools[0];
    let item = variant.first();
    let id = format!("{quiz}_{}", escape(&item.code).replace('-', "_"));
    let Response { kind, field, conditions, feedback: mistakes } = match &item.asking {
        Asking::Number { value, margin } => {
            let [exact, low, high] =
                [("varequal", value.clone()), ("vargte", value - margin), ("varlte", value + margin)]
                    .map(|(test, number)| compare(test, &decimal(&number)));
            let test = format!("<or>{exact}<and>{low}{high}</and></or>");
            typed("numerical_question", r#" fibtype="Decimal""#, condition(false, &test, FULL_MARKS))
        }
        Asking::Choice(options) => chosen(&id, &offers(html, pool, item, options)),
        Asking::Essay => typed("essay_question", "", String::new()),
    };
    let fact = |name: &str, value: &str| {
        format!(
            "    <qtimetadatafield><fieldlabel>{name}</fieldlabel><fieldentry>{value}</fieldentry></qtimetadatafield>\n"
        )
    };
    format!(
        r#"<item ident="{id}" title="{}">
  <itemmetadata><qtimetadata>
{}{}  </qtimetadata></itemmetadata>
  <presentation>
    {}
    {field}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
{}{conditions}  </resprocessing>
{}{mistakes}</item>
"#,
        escape(&shortened(&title(&[pool]), 200)),
        fact("question_type", kind),
        fact("points_possible", &decimal(&pool.asked.points)),
        material(&variant.question(html, |_, _, _| String::new())),
        condition(true, "<other/>", &show("general_fb")),
        feedback("general_fb", &variant.solution(html)),
    )
}
