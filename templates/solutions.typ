<% include "style.typ" %>

#let asked(body) = block(sticky: true, text(fill: luma(25%), style: "italic", body))
#let idea(body) = block(width: 100%, fill: luma(94%), inset: 0.6em)[*Key idea.* #body]

<% for paper in papers %>
#pages(
  [
    #masthead([<< title >>: solutions], [<< paper.code >>])
    << paper.students | join(sep="; ") >>
  ],
  [<< title >>: solutions],
  [Version << paper.code >>],
)[
<% for group in paper.groups %>
<% if group.heading %>#section[<< group.heading >>]<% endif %>
<% if group.instruction %>#lead[<< group.instruction >>]<% endif %>
<% for question in group.questions %>
#block(above: <% if question.brief %>1em<% else %>1.6em<% endif %>, hang(strong[<< question.number >>\.])[
<% if question.title %>#block(sticky: true, below: 0.62em, strong[<< question.title >>])<% endif %>
<% if question.statement %>#asked[<< question.statement >>]<% endif %>
<< question.figure >>
<% for part in question.parts %><% if loop.first and part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<< question.solution >>
<% endif %>
<% if part.setting %>#asked[<< part.setting >>]<% endif %>
<% if part.letter %>#hang[(<< part.letter >>)][<% endif %>
<% if part.ask %>#asked[<< part.ask >>]<% endif %>
<% if part.options %>#options(<< part.across >>, <% for option in part.options %>([<< option.letter >>], [<< option.text >>]), <% endfor %>)<% endif %>

<% if part.hint %>#emph[Hint.] << part.hint >><% endif %>
<% if not part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<< question.solution >>
<% endif %>

<< part.solution >>

#strong[Answer:] << part.answer >><% if part.note %>#h(0.8em)#small(emph[<< part.note >>])<% endif %>
<% if part.letter %>]<% endif %>
<% endfor %>])
<% endfor %>
<% endfor %>]
<% endfor %>
