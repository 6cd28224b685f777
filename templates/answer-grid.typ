<# The lines of a contest's answer sheet. Its key has the same, with `is_key` set, so one lies over the other. -#>
#let bubble(letter, filled) = box(circle(
  radius: 0.72em, inset: 0pt, stroke: 0.5pt, fill: if filled { black },
  align(center + horizon, if filled { text(size: 0.82em, fill: white, letter) } else { small(letter) }),
))
#let lines = (
<%- for group in paper.groups %><% for question in group.questions %><% for part in question.parts %><% if not part.manual %>
  ([<< part.label >>], [<% if part.options %><% for option in part.options %>#bubble([<< option.letter >>], << is_key and option.letter == part.right >>)#h(0.55em)<% endfor %><% if is_key %>#beside[<% if part.width < 18 and not page.large_print %><< part.answer >><% else %>*(<< part.right >>)*<% endif %>]<% endif %><% elif is_key %>#on-the-line([<< part.written >>], [<< part.note >>])<% else %>#blank(1fr)<% endif %><% if part.unit %>~<< part.unit >><% endif %>]),
<%- endif %><% endfor %><% endfor %><% endfor %>
)
#let column(lines) = grid(
  columns: (2.2em, 1fr), rows: 3.1em, column-gutter: 0.9em, align: (right + horizon, left + horizon),
  ..lines.map(((label, line)) => (strong(label), line)).flatten(),
)
#grid(columns: (1fr, 1fr), column-gutter: 2.5em, ..lines.chunks(calc.max(1, calc.ceil(lines.len() / 2))).map(column))
