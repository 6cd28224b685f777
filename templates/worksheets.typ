<% include "style.typ" %>
<% if page.scan %><% include "fields.typ" %>
// An area around a figure that is drawn on. The figure counts as writing, so the teacher always sees it.
#let drawing-area(part, drawing) = layout(room => {
  let height = measure(drawing, width: room.width).height + 6mm
  block(width: 100%, breakable: false, place(dy: 3mm, block(width: 100%, drawing)) + spot(part, "area", "", 100%, height, 1mm))
})
<% endif %>
<% set in_place = page.scan and not page.answer_sheet %>
<% set currency = '#"$";' %>

#let points(worth) = small[\[#worth\]]

// Working space, then a line at the right. The space is not `above`, which is lost after a question with no text.
#let after(space, body) = v(space) + block(above: 1em, width: 100%, breakable: false, align(right, body))
#let answer(label, width, unit, worth, space) = after(space)[#small(label)#h(0.4em)#blank(width)#h(0.4em)#unit#h(0.5em)#points(worth)]
// The same in a drill, whose questions are close together. It may hold the answer.
#let in-red(body) = text(fill: rgb("#b3261e"), weight: "bold", body)
// It is no taller than the text, so a part's letter stays level with that.
#let rest-of-line = box(width: 1fr, height: 0.5em, outset: (bottom: 0.2em), stroke: (bottom: 0.5pt))
#let answer-line(width, written) = if written == [] { blank(width) } else {
  box(inset: (x: 1.2em), outset: (bottom: 0.2em), stroke: (bottom: 0.5pt), text(bottom-edge: "bounds", in-red(written)))
}

<% for paper in papers %>
<% set words = languages[paper.language] %><% set title = paper.title %><% set instructions = paper.instructions %><% set contest = paper.contest %>
#[#set text(lang: "<< paper.language >>")
<% set shapes = '("' ~ paper.shapes | join(sep='", "') ~ '",)' %>
#pages(
  [
    #masthead([<< title >><% if page.filled %>: << words.answer_key >><% endif %>], [<< paper.code >>])
    #grid(
      columns: (1fr, auto, auto),
      column-gutter: 1.4em,
      align: bottom,
      [<< words.name >> <% if paper.students %>#h(0.3em)#strong[<< paper.students | join(sep="; ") >>]<% else %>#blank(1fr)<% endif %>],
      [<< words.date >> #blank(6em)],
      [<< words.score >> #blank(2.4em) / << paper.points >>],
    )
  ],
  [<% if paper.students %><< paper.students[0] >><% else %><< title >><% endif %>],
  [<< words.version >> << paper.code >>],
)[
<% if contest %><% include "cover.typ" %><% elif instructions %>#emph[<< instructions >>]<% endif %>

<% set has_answer_sheet = contest and contest.answer_sheet and not page.filled %>
<% if in_place and not contest %>#directions(<< shapes >>)<% elif page.answer_sheet and not contest %>#small[<< words.use_answer_sheet >>]<% endif %>

<% for group in paper.groups %>
<% if group.own_sheet %><% include "own-sheet.typ" %><% else -%>
<% if group.new_page %>#pagebreak(weak: true)<% endif %>
<% if group.heading %>#section[<< group.heading >>]<% endif %>
<%- endif %>
<% if group.instructions %>#lead(emph[<< group.instructions >>])<% endif %>
<% if group.instruction %>#lead(apart: << not (loop.first or group.heading or group.instructions or group.questions[0].drill) >>)[<< group.instruction >>]<% endif %>
<% for question in group.questions %><% if group.columns > 1 and loop.index0 % group.columns == 0 %>
#together(gap: <% if question.drill %>1<% else %>1.2<% endif %>em, tall: << question.tall >>, grid(columns: (1fr,) * << group.columns >>, column-gutter: 1.4em,<% if question.brief and not question.parts[0].space %> align: horizon,<% endif %>
<%- elif group.columns == 1 %>
#together(<% if question.drill %>gap: 1.1em, <% endif %>tall: << question.tall >>,
<%- endif %>
<%- if question.brief %><% set part = question.parts[0] %>
[#par(hanging-indent: indent)[#box(width: indent, strong[<< question.number >>\.])<< question.statement >><< part.ask >>#h(0.5em)
<%- if in_place %>#box(width: 1fr)#box[#field("<< part.label >>", "<< part.field.shape >>", << part.field.count >><% if part.long %>, width: 70mm<% endif %>)<% if part.unit %>~<< part.unit >><% endif %>#h(<< group.spare >> * 0.3em)]
<%- elif not page.answer_sheet and not part.blank %><% if part.unit == currency %><< part.unit >><% endif %><% if page.filled %>#h(0.6em)#in-red[<< part.written >>]<% else %>#box(width: 2.5em)#h(-2.5em)<% endif %>#blank(1fr)<% if part.unit and part.unit != currency %>~<< part.unit >><% endif %><% endif %><% if part.points != "1" %>~#points[<< part.points >>]<% endif %>]#v(<< part.space >>mm)],
<%- else %>
hang(strong[<< question.number >>\.])[<% if question.drill %>#set block(spacing: 0.6em);#set par(spacing: 0.7em);<% endif %>
<% if question.title %>#strong[<< question.title >>.] <% endif %><< question.statement >>
<%- set is_drawn_on = question.drill and question.parts[0].manual and question.figure and (in_place or (question.parts[0].letter and not question.statement)) %>
<%- if not is_drawn_on %><% if question.statement or question.figure %>#parbreak()<% endif %><% if question.drill and question.statement and question.parts[0].letter %>#v(0.4em)<% endif %><< question.figure >><% endif %>
<%- for part in question.parts %>
<% if part.setting %><< part.setting >>#parbreak()<% endif %>
<%- if part.letter %>#hang[(<< part.letter >>)][<% endif %><< part.ask >>
<%- set is_beside = question.drill and part.short and not (page.scan or page.answer_sheet or contest) %>
<%- if is_beside %>#h(0.5em)<% if part.unit == currency %><< part.unit >><% endif %><% if page.filled %>#in-red[<< part.written >>]<% endif %>#rest-of-line<% if part.unit and part.unit != currency %>~<< part.unit >><% endif %><% if part.points != "1" %>~#points[<< part.points >>]<% endif %><% endif %>

<% if part.hint %>#emph[<< words.hint >>\.] << part.hint >><% endif %>

<% if part.options %>#<% if in_place %>bubbled("<< part.label >>", <% else %>options(<% endif %><< part.across >>, tall: << part.fractions >>, <% for option in part.options %>([<< option.letter >>], [<< option.text >>]), <% endfor %>)<% endif %>
<% if in_place and is_drawn_on and loop.first %>#drawing-area("<< part.label >>")[<< question.figure >>]
<% elif in_place and part.manual %>#after(0mm)[#field("<< part.label >>", "area", 1, width: 100%, height: calc.clamp(<< part.space >>, 30, 170) * 1mm) #points[<< part.points >>]]
<% elif is_beside %>#v(<< part.space >>mm + 0.9em)
<% elif question.drill and not in_place and (part.manual or part.blank) %><% if part.points != "1" %>#after(<< part.space >>mm, points[<< part.points >>])<% else %>#v(<< part.space >>mm<% if part.blank and not loop.last %> + 0.7em<% endif %>)<% endif %>
<% elif part.manual or part.blank or (in_place and part.options) %>#after(<< part.space >>mm, points[<< part.points >>])
<% elif in_place %>#after(<< part.space >>mm)[#small[<< part.label >>]#h(0.6em)#field("<< part.label >>", "<< part.field.shape >>", << part.field.count >><% if part.long %>, width: 70%<% endif %>)#h(0.6em)<< part.unit >>#h(0.5em)#points[<< part.points >>]]
<% elif has_answer_sheet or page.answer_sheet %>#v(<< part.space >>mm)
<% elif question.drill %>#v(<< part.space >>mm)#block(above: 0.7em, width: 100%, breakable: false, align(right)[<% if part.unit == currency %><< part.unit >><% endif %>#answer-line(<% if part.options %>3em<% elif part.long %>70%<% else %>6em<% endif %>, [<% if page.filled %><< part.written >><% endif %>])<% if part.unit and part.unit != currency %>~<< part.unit >><% endif %><% if part.points != "1" %>~#points[<< part.points >>]<% endif %>])
<% elif page.filled %>#after(<< part.space >>mm)[#small[<< part.label >>]#h(0.4em)#answer-line(8em, [<< part.written >>])#h(0.4em)<< part.unit >>#h(0.5em)#points[<< part.points >>]]
<% else %>#answer([<< part.label >>], <% if part.options %>3em<% elif part.long %>62%<% elif group.columns > 2 %>50%<% else %>8em<% endif %>, [<< part.unit >>], [<< part.points >>], << part.space >>mm)
<% endif -%>
<% if part.letter %>]<% endif %><% if is_drawn_on and loop.first and not in_place %><< question.figure >><% endif %>
<%- endfor %>],
<%- endif %>
<%- if group.columns == 1 %>)<% elif loop.last or loop.index % group.columns == 0 %>))<% endif %>
<%- if page.spread and (loop.last or loop.index % group.columns == 0) %>#v(0.7em)#v(1fr)<% endif %>
<%- endfor %>
<% endfor %>
<% if page.answer_sheet %><% include "field-sheet.typ" %><% elif has_answer_sheet %><% include "answer-sheet.typ" %><% endif %>
<# Each paper starts a new sheet when printed on both sides. #>
<% if not loop.last and not page.single_sided %>#pagebreak(to: "odd")<% endif %>]]
<% endfor %>
