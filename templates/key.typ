<% include "style.typ" %>
<% if contest and contest.answer_sheet %><% include "contest-key.typ" %><% else %>
#let entry(share, label, worth, answer, note) = box(width: share, inset: (y: 0.3em, left: 2.1em, right: 0.5em), {
  place(horizon, dx: -2.1em, strong(label))
  [#answer#if note != none [ #small(emph(note))]#if worth != none [ #small[\[#worth\]]]]
})

#pages(masthead([<< title >>: << words.answer_key >>], none), [<< title >>], [<< words.answer_key_heading >>], columns: 1)[
#set text(size: 0.95em)
<% for paper in papers %>
#together(gap: 1em, tall: << paper.parts > 25 or page.drill >>)[
#block(width: 100%, fill: luma(92%), inset: 0.45em, below: 0.3em)[#strong[<< paper.code >>]#h(1em)<< paper.students | join(sep="; ") >>#h(1fr)#small[<< paper.points >> << words.in_all >>]]
#set par(leading: 0pt)
<% for group in paper.groups %><% if group.own_sheet %>#parbreak()#box(width: 19.9%, inset: (y: 0.3em), small[<< group.heading >>]);<% endif %><% for question in group.questions %><% for part in question.parts -%>
<% if page.large_print %><% set width = 2 * part.width %><% else %><% set width = part.width %><% endif -%>
<% if question.figure and part.manual %><% continue %><% endif -%>
#entry(<% if contest and width < 30 %>39.8<% elif width < 11 %>19.9<% elif width < 30 %>39.8<% elif width < 50 %>59.7<% else %>99.5<% endif %>%, [<< part.label >>], <% if part.points == "1" %>none<% else %>[<< part.points >>]<% endif %>, [<% if part.rubric %>#set par(leading: 0.5em);<< part.rubric >><% else %><< part.answer >><% endif %>], <% if part.note %>[<< part.note >>]<% else %>none<% endif %>);
<%- endfor %><% endfor %><% endfor %>
<# The graphs come after the other answers. #>
<% for group in paper.groups %><% for question in group.questions %><% if question.figure %><% for part in question.parts %><% if part.manual -%>
#box(width: <% if page.large_print %>49.7<% else %>24.9<% endif %>%, inset: 0.3em, place(strong[<< part.label >>]) + fit[<< question.figure >>]);
<%- endif %><% endfor %><% endif %><% endfor %><% endfor %>
]
<% endfor %>
]
<% endif %>
