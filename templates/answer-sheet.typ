<# The last page of a contest paper, on a sheet of its own so that it can be handed in. -#>
#pagebreak(<% if page.single_sided %>weak: true<% else %>to: "odd"<% endif %>)
#page(columns: 1)[
#masthead([<< words.answer_sheet >>], [<< paper.code >>])
#block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 1pt), below: 2em)[
  << words.name >> <% if paper.students %>#h(0.3em)#strong[<< paper.students[0] >>]#h(1fr)<% else %>#blank(1fr)<% endif %>#h(1.4em)<< words.score >> #blank(2.4em) / << paper.points >>
]
#let bubble(letter) = box(circle(radius: 0.72em, inset: 0pt, stroke: 0.5pt, align(center + horizon, small(letter))))
#let lines = (
<%- for group in paper.groups %><% for question in group.questions %><% for part in question.parts %><% if not part.manual %>
  ([<< part.label >>], [<% if part.options %><% for option in part.options %>#bubble[<< option.letter >>]#h(0.55em)<% endfor %><% else %>#blank(1fr)<% if part.unit %>~<< part.unit >><% endif %><% endif %>]),
<%- endif %><% endfor %><% endfor %><% endfor %>
)
#let column(lines) = grid(
  columns: (2.2em, 1fr), rows: 3.1em, column-gutter: 0.9em, align: (right + horizon, left + horizon),
  ..lines.map(((label, line)) => (strong(label), line)).flatten(),
)
#grid(columns: (1fr, 1fr), column-gutter: 2.5em, ..lines.chunks(calc.max(1, calc.ceil(lines.len() / 2))).map(column))
]
