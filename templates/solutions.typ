<% include "style.typ" %>
<# Feedback is these solutions with a student's marks among them. #>
<% set is_close = page.drill and not page.large_print %>

#let number(body) = [#strong[#body.]#h(0.5em)]
// What is asked stays on the page of what follows it, unless it may be taller than a page.
#let opening(tall, body) = block(width: 100%, sticky: not tall, breakable: tall, body)

// A student's scanned page, with a sign and the points at the top right corner of each field.
#let own-page(path, width, height, ..marks) = place(top + center, float: true, scope: "parent", layout(room => {
  let zoom = calc.min(room.width / width, (room.height - 8mm) / height)
  box(stroke: 0.4pt + faint, outset: 0.5pt, {
    image(path, width: width * zoom, height: height * zoom, alt: "Your page")
    for (x, y, verdict, points) in marks.pos() {
      let (sign, colour) = if verdict == "correct" { ($checkmark$, rgb("#146c2e")) } else if verdict == "review" {
        ([?], faint)
      } else { ($times$, rgb("#b3261e")) }
      let badge = box(fill: white, stroke: 0.5pt + colour, radius: 2pt, inset: 1.8pt, text(size: 8pt, fill: colour, weight: "bold")[#sign~#points])
      place(top + left, dx: x * zoom - 1mm, dy: y * zoom - 2.2mm, badge)
    }
  })
}))

<# No solution is a block, because Typst sets a block again for each page that it spans. #>
<% for paper in papers %>
<% set words = languages[paper.language] %><% set title = paper.title %><% set instructions = paper.instructions %><% set contest = paper.contest %>
<% if paper.score %><% set kind = words.feedback %><% else %><% set kind = words.solutions %><% endif -%>
#[#set text(lang: "<< paper.language >>")
#pages(<% if is_close %>columns: 2,<% endif %>
  [
    #masthead([<< title >>: << kind >>], [<< paper.code >>])
    <% if paper.score %>#strong[<< paper.students[0] >>]#h(1fr)<< words.score >> #strong[<< paper.score >>] / << paper.points >>
    <%- else %><< paper.students | join(sep="; ") >><% endif %>
  ],
  [<% if paper.score %><< paper.students[0] >><% else %><< title >>: << kind >><% endif %>],
  [<< words.version >> << paper.code >>],
)[
<% if is_close %>#set text(size: 9pt)
#set par(leading: 0.55em, spacing: 0.65em)
#set block(spacing: 0.65em)
<% endif -%>
<% if paper.note %>#small[<< paper.note >>]<% endif %>
<% for group in paper.groups %>
<% if group.heading %>#section[<< group.heading >>]<% endif %>
<% if group.instruction %>#lead(apart: << not (loop.first or group.heading or group.instructions or is_close) >>)[<< group.instruction >>]<% endif %>
<% for question in group.questions %>
<% set has_opening = question.title or question.statement or question.figure or question.parts[0].letter %>
<% if question.title -%>
#block(above: 1.9em, below: 0.7em, sticky: true, breakable: false, strong[<< question.number >>\.#h(0.5em)<< question.title >>])
<% if question.statement %>#opening(<< question.tall >>)[#asked[<< question.statement >>]]<% endif %>
<% else -%>
#v(<% if is_close %>1.2<% else %>1.7<% endif %>em, weak: true)
<% if has_opening %>#opening(<< question.tall >>)[#number[<< question.number >>]#asked[<< question.statement >>]]<% endif %>
<% endif -%>
<< question.figure >>
<%- for part in question.parts %><% if loop.first and part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<% if question.solution %><< question.solution >>#parbreak()<% endif %>
<%- endif %>
<%- if part.setting or part.ask or part.letter or not has_opening %>#opening(<< question.tall >>)[
<%- if not has_opening %>#number[<< question.number >>]<% endif %>
<%- if part.setting %>#asked[<< part.setting >>]#parbreak()<% endif %>
<%- if part.letter %>#strong[(<< part.letter >>)] <% endif %>#asked[<< part.ask >>]]
<%- endif %>

<% if part.options %>#options(<< part.across >>, tall: << part.fractions >>, <% for option in part.options %>([<< option.letter >>], [<< option.text >>]), <% endfor %>)<% endif %>

<% if part.mark %>#block(width: 100%, breakable: false, inset: (left: 0.8em, y: 0.35em), stroke: (left: <% if part.mark.verdict == "correct" %>0.8pt<% else %>3pt<% endif %>))[
<% if part.mark.given %><< words.you_wrote >>: #strong[<< part.mark.given >>] #h(1em)<% endif %>#box[<% if part.mark.verdict == "correct" %>$checkmark$ <% endif %><< part.mark.outcome >>.]#h(1fr)#box[<< part.mark.points >> / << part.points >>]

<< part.mark.reason >>]
<% endif %>
<% if part.hint and not (part.mark and (part.answer or part.mark.verdict == "correct")) %>#emph[<< words.hint >>\.] << part.hint >><% endif %>
<% if not part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<% if question.solution %><< question.solution >><% endif %>
<% endif %>

<% if part.solution %><< part.solution >><% endif %>

<% if part.rubric %>#strong[<< words.points_heading >>:] << part.rubric >>
<%- elif part.manual %><% if not part.mark %>#small[<< part.answer >>]<% endif %>
<%- elif part.answer %>#strong[<< words.answer >>:] << part.answer >><% if part.note %>#h(0.8em)#small(emph[<< part.note >>])<% endif %><% endif %>#parbreak()
<%- endfor %>
<% endfor %>
<% endfor %>
<%- for own in paper.own_pages %>
#pagebreak()
#own-page("<< own.picture >>", << own.paper.w >>mm, << own.paper.h >>mm,
<%- for mark in own.marks %> (<< mark.place.x + mark.place.w >>mm, << mark.place.y >>mm, "<< mark.verdict >>", [<< mark.points >>/<< mark.worth >>]),<% endfor %>)
<% endfor %>
<%- if paper.score and not loop.last and not page.single_sided %>#pagebreak(to: "odd")<% endif %>]]
<% endfor %>
