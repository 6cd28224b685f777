// A page for each student's parents. Users' text arrives as Typst strings.
#let ink = rgb("#1d2422")
#let faint = rgb("#5b6561")
#let rule = rgb("#d5d9d4")
#let accent = rgb("#1f5c54")
#let colours = (secure: rgb("#2b7a57"), nearly: rgb("#c99a2e"), weak: rgb("#bd5442"), unknown: rgb("#9aa19d"))
#let words = (secure: "Secure", nearly: "Nearly there", weak: "Needs practice", unknown: "Being marked")

#set document(title: "Progress report", date: none)
#set page(paper: "<% if paper == "a4" %>a4<% else %>us-letter<% endif %>", margin: (x: 22mm, y: 20mm))
#set text(font: named-fonts + ("Libertinus Serif", "New Computer Modern Math"), size: 11pt, fill: ink, hyphenate: false)
#set par(leading: 0.55em, spacing: 0.8em)

#let small(body) = text(size: 0.85em, fill: faint, body)
#let caps(body) = text(size: 0.76em, tracking: 0.1em, weight: "bold", fill: accent, upper(body))
#let section(title) = block(above: 2.1em, below: 0.9em, width: 100%, inset: (bottom: 0.45em), stroke: (bottom: 0.5pt + rule), caps(title))
#let starred(pending) = if pending > 0 { box(width: 0pt, align(left, box(width: 1em, "*"))) }

#let bar(length, colour) = box(width: 100%, height: 0.62em, radius: 0.31em, fill: rgb("#eceee9"),
  if length > 0 { place(left, rect(width: length * 1%, height: 100%, radius: 0.31em, fill: colour)) })

#let panel(title, body) = grid.cell(fill: rgb("#f2f6f3"), inset: (x: 1em, y: 0.95em))[#caps(title)#v(0.75em, weak: true)#body]
#let named(skills, otherwise) = if skills == () { text(fill: faint, otherwise) } else { skills.join(linebreak()) }

// Each of `lengths` is a percentage, or none for work that is not on the chart.
#let chart(lengths) = layout(room => {
  let (edge, height) = (2.6em.to-absolute(), 36mm)
  let step = (room.width - edge) / lengths.len()
  let x(at) = edge + step * (at + 0.5)
  let y(length) = height * (1 - length / 100)
  let centred(across, down, body) = place(dx: across - 2em, dy: down - 1em, box(width: 4em, height: 2em, align(center + horizon, body)))
  let spots = lengths.enumerate().filter(((_, length)) => length != none).map(((at, length)) => (x(at), y(length)))
  block(width: 100%, height: height + 1.4em, {
    for level in (0, 25, 50, 75, 100) {
      place(line(start: (edge, y(level)), end: (room.width, y(level)), stroke: if level == 0 { 0.6pt + faint } else { 0.4pt + rule }))
      if calc.rem(level, 50) == 0 {
        place(dy: y(level) - 1em, box(width: edge - 0.5em, height: 2em, align(right + horizon, small[#level%])))
      }
    }
    place(curve(stroke: (paint: accent, thickness: 1.4pt, join: "round"), curve.move(spots.first()), ..spots.slice(1).map(curve.line)))
    for (across, down) in spots {
      place(dx: across - 3.2pt, dy: down - 3.2pt, circle(radius: 3.2pt, fill: accent, stroke: 1.2pt + white))
    }
    for at in range(0, lengths.len(), step: calc.ceil(lengths.len() / 25)) { centred(x(at), height + 1em, small(str(at + 1))) }
  })
})

// A long list goes into two columns, and then leaves out the cells at the indexes in `spare`.
#let listing(widths, aligns, rows, spare: ()) = {
  let one(rows, kept) = grid(
    columns: kept.map(at => widths.at(at)),
    align: kept.map(at => aligns.at(at) + horizon),
    column-gutter: 0.9em,
    inset: (y: 0.36em),
    ..rows.map(row => kept.map(at => row.at(at))).flatten(),
  )
  let all = range(widths.len())
  if rows.len() <= 10 { return one(rows, all) }
  set text(size: 0.92em)
  let halves = rows.chunks(calc.ceil(rows.len() / 2))
  grid(columns: (1fr, 1fr), column-gutter: 2.4em, ..halves.map(half => one(half, all.filter(at => at not in spare))))
}

// What is too long for one page is set smaller, in lines that are as much longer.
#let one-page(body) = layout(room => {
  let factor = room.height / measure(body, width: room.width).height
  if factor >= 1 { return body }
  place(scale(factor * 100%, origin: top + left, block(width: room.width / factor, height: room.height / factor, body)))
})

<% for student in students %>
#page(one-page[
#grid(
  columns: (1fr, auto),
  column-gutter: 2em,
  align: (left + bottom, right + bottom),
  stack(
    spacing: 1em,
    [#caps[Progress report]<% if student.class %>#h(0.8em)#small(<< student.class >>)<% endif %>],
    heading(level: 1, text(size: 26pt, << student.name >>)),
  ),
  <% if student.total %>stack(
    spacing: 1em,
    small[#"<< student.total.score >>" of << student.total.out_of >> points],
    [#text(size: 26pt, weight: "bold", fill: accent, "<< student.total.percent >>%")#starred(<< student.total.pending >>)],
  ),<% endif %>
)
#block(above: 1.1em, below: 1.4em, line(length: 100%, stroke: 1.2pt + accent))

<% if student.total %>
#grid(
  columns: (1fr, 1fr, 1fr),
  column-gutter: 0.8em,
  panel("Going well", named((<% for name in student.strong %><< name >>, <% endfor %>), "Every skill is still growing.")),
  panel("To practise next", named((<% for name in student.weak %><< name >>, <% endfor %>), "No skill needs extra practice.")),
  panel("Over time")[
    <% if student.trend == "rising" %>Scores are rising.
    <% elif student.trend == "falling" %>Scores have dipped.
    <% elif student.trend == "steady" %>Scores are steady.
    <% else %>It is too early for a trend.
    <% endif %>#linebreak() << student.handed_in >> of << student.work | length >> handed in.
  ],
)
<% else %>
There are no marks to report yet.
<% endif %>

#section[Work]
<% if student.trend %>#v(0.5em)#chart((<% for work in student.work %><% if work.result and not work.is_practice %><< work.result.length >><% else %>none<% endif %>, <% endfor %>))<% endif %>
#listing((1.1em, 1fr, 38%, 5.2em, 2.5em), (right, left, left, right, right), spare: (2,), (
<%- for work in student.work %>
  (small[<< loop.index >>], [#<< work.title >><% if work.is_practice %>#h(0.5em)#small(emph[practice])<% endif %>],
  <%- if work.result %> bar(<< work.result.length >>, accent), small("<< work.result.score >> of << work.result.out_of >>"), [#"<< work.result.percent >>%"#starred(<< work.result.pending >>)]),
  <%- else %> [], small(emph[<% if work.is_absent %>absent<% else %>not counted<% endif %>]), []),
  <%- endif %>
<%- endfor %>
))

<% if student.skills %>
#section[Skills]
#listing((1fr, 6em, <% if student.skills | length > 10 %>18%<% else %>38%<% endif %>, <% if student.skills | length > 10 %>auto<% else %>5.2em<% endif %>, 2.5em), (left, right, left, right, right), spare: (1,), (
<%- for skill in student.skills %>
  (<< skill.name >>, small(words.<< skill.result.mastery >>), bar(<< skill.result.length >>, colours.<< skill.result.mastery >>),
    small("<< skill.result.score >> of << skill.result.out_of >>"), [#"<< skill.result.percent >>%"#starred(<< skill.result.pending >>)]),
<%- endfor %>
))

#block(above: 1.8em, small[
  A skill is secure from << secure_from >>% and needs practice below << practise_below >>%. A question may count under several skills.
  <% if student.handed_in < student.work | length %>Work that was missed does not lower any percentage.<% endif %>
  <% if student.has_practice %>Practice on earlier mistakes counts in the total, but not in the trend.<% endif %>
  <% if student.total and student.total.pending %>#linebreak()\* << student.total.pending >> <% if student.total.pending == 1 %>answer is<% else %>answers are<% endif %> still being marked, so this may rise.<% endif %>
])
<% endif %>
])
<% endfor %>
