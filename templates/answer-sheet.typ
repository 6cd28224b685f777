<# The last page of a contest paper, on a sheet of its own so that it can be handed in. -#>
#pagebreak(<% if page.single_sided %>weak: true<% else %>to: "odd"<% endif %>)
#page(columns: 1)[
#masthead([<< words.answer_sheet >>], [<< paper.code >>])
#block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 1pt), below: 2em)[
  << words.name >> <% if paper.students %>#h(0.3em)#strong[<< paper.students[0] >>]#h(1fr)<% else %>#blank(1fr)<% endif %>#h(1.4em)<< words.score >> #blank(2.4em) / << paper.points >>
]
<% set is_key = false %><% include "answer-grid.typ" %>
]
