<# A page for each version of a contest, with every answer where the answer sheet has its place. -#>
<% if page.answer_sheet %><% include "key-fields.typ" %><% endif %>
#let in-red(body) = text(fill: rgb("#b3261e"), weight: "bold", body)
// It takes the room of a blank, and no more.
#let on-the-line(answer, note) = box(width: 1fr, height: 1em, outset: (bottom: 0.2em), stroke: (bottom: 0.5pt), {
  place(bottom, dy: -0.1em, block(width: 100%, inset: (left: 0.6em), in-red(text(size: 1.15em, bottom-edge: "bounds", answer))))
  if note != [] { place(top, dy: 1.45em, text(size: 0.7em, fill: faint, emph(note))) }
})
// It takes no room, so the bubbles stay where they are.
#let beside(body) = box(width: 0pt, height: 0pt, place(horizon, dy: -0.28em, box(width: 12em, small(body))))
<% set is_key = true %>
<% for paper in papers %>
#page(columns: 1, footer: small[<< title >>#h(1fr)<< words.answer_key_heading >>#h(1.2em)<< words.version >> << paper.code >>])[
#masthead([<< words.answer_key_heading >>], [<< paper.code >>])
#block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 1pt), below: <% if page.answer_sheet %>1<% else %>2<% endif %>em)[
  <% if paper.students | length == 1 %><< words.name >> #h(0.3em)#strong[<< paper.students[0] >>]<% endif %>#h(1fr)#h(1.4em)#blank(0pt)<< paper.points >> << words.in_all >>
]
<% if page.answer_sheet -%>
#hide(directions(("<< paper.shapes | join(sep='", "') >>",)))
#[
#set text(size: 11pt)
#answer-lines(
<%- for group in paper.groups %><% for question in group.questions %><% for part in question.parts %><% if part.field %>
  ("<< part.label >>", "<< part.field.shape >>", << part.field.count >>, [<< part.unit >>], <% if part.options %>"<< part.right >>"<% elif part.field.shape == "area" %>[<< part.written >>]<% else %>"<< part.boxed >>"<% endif %>),
<%- endif %><% endfor %><% endfor %><% endfor %>
)
]
<%- else %><% include "answer-grid.typ" %><% endif %>
<# What has no place on the answer sheet comes after it. #>
<% for group in paper.groups %><% for question in group.questions %><% for part in question.parts %>
<%- if part.manual %>#hang(strong[<< part.label >>])[<< question.figure >><% if part.rubric %><< part.rubric >><% else %><< part.answer >><% endif %> #small[\[<< part.points >>\]]]
<% elif part.note and page.answer_sheet %>#hang(strong[<< part.label >>], small(emph[<< part.note >>]))
<% endif %><% endfor %><% endfor %><% endfor %>
<% if not page.answer_sheet %>#small[<< contest.scoring | join(sep=" ") >>]

<% if paper.students | length > 1 %>#small[<< paper.students | join(sep="; ") >>]<% endif %><% endif %>
]
<% endfor %>
