// A contest's standings, to be posted. Users' text arrives as Typst strings.
#let ink = rgb("#1d2422")
#let faint = rgb("#5b6561")
#let accent = rgb("#1f5c54")

#set document(title: << heading >>, date: none)
#set page(paper: "<% if paper == "a4" %>a4<% else %>us-letter<% endif %>", margin: (x: 20mm, y: 20mm))
#set text(font: named-fonts + ("Libertinus Serif", "New Computer Modern Math"), size: 11.5pt, fill: ink, lang: "<< language >>", hyphenate: false)
#set par(leading: 0.5em)

#let small(body) = text(size: 0.82em, fill: faint, body)
#let caps(body) = text(size: 0.72em, tracking: 0.08em, weight: "bold", fill: accent, upper(body))

<% for table in tables %>
#page(flipped: << table.scores | length > 3 >>, header: <% if provisional %>align(right, text(size: 0.85em, fill: rgb("#b3261e"), weight: "bold", << provisional >>))<% else %>none<% endif %>)[
#block(below: 0.9em, caps(<< heading >> + " · " + << table.heading >>))
#block(below: 1.6em, heading(level: 1, text(size: 22pt, << title >>)))
<% if table.scores | length > 6 %>#set text(size: 9pt)<% endif %>
#table(
  columns: (auto, 1fr, <% if table.team %>auto, <% endif %><% for _ in table.scores %>auto, <% endfor %>auto, <% if table.tie_break %>auto, <% endif %>),
  align: (left, left, <% if table.team %>left, <% endif %><% for _ in table.scores %>right, <% endfor %>right, left).map(side => side + horizon),
  inset: (x: 0.6em, y: 0.55em),
  stroke: (_, y) => if y == 0 { (bottom: 1.2pt + accent) },
  fill: (_, y) => if y > 0 and calc.even(y) { rgb("#f2f6f3") },
  table.header(caps(<< table.place >>), caps(<< table.name >>), <% if table.team %>caps(<< table.team >>), <% endif %><% for score in table.scores %>caps(<< score >>), <% endfor %>caps(<< table.total >>), <% if table.tie_break %>caps(<< table.tie_break >>)<% endif %>),
<%- for row in table.rows %>
  strong(<< row.place >>),
  <%- if row.members %> stack(spacing: 0.6em, strong(<< row.name >>), small((<% for member in row.members %>box(<< member >>), <% endfor %>).join(" · "))),
  <%- else %> << row.name >>,<% endif %>
  <%- if table.team %> << row.team >>,<% endif %>
  <%- for score in row.scores %> << score >>,<% endfor %> strong(<< row.total >>),
  <%- if table.tie_break %> small(<< row.tie_break >>),<% endif %>
<%- endfor %>
  table.hline(stroke: 0.5pt + faint),
)
#block(above: 1.4em, small((<% for rule in table.rules %><< rule >>, <% endfor %>).join(" ")))
]
<% endfor %>
