<% include "style.typ" %>

<# Nothing here nests, because Typst sets a block again for each page that it spans. #>
#let asked(body) = text(style: "italic", body)
#let idea(body) = block(width: 100%, breakable: false, fill: luma(94%), inset: 0.6em)[*Key idea.* #body]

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
<% if question.title -%>
#block(above: 1.9em, below: 0.7em, sticky: true, breakable: false, strong[<< question.number >>\.#h(0.5em)<< question.title >>])
<% else -%>
#v(1.7em, weak: true)#strong[<< question.number >>\.]#h(0.5em)
<%- endif -%>
<% if question.statement %>#asked[<< question.statement >>]#parbreak()<% endif %><< question.figure >>
<%- for part in question.parts %><% if loop.first and part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<< question.solution >>#parbreak()
<%- endif %>
<%- if part.setting %>#asked[<< part.setting >>]#parbreak()<% endif %>
<%- if part.letter %>#strong[(<< part.letter >>)] <% endif %>#asked[<< part.ask >>]

<% if part.options %>#options(<< part.across >>, <% for option in part.options %>([<< option.letter >>], [<< option.text >>]), <% endfor %>)<% endif %>

<% if part.hint %>#emph[Hint.] << part.hint >><% endif %>
<% if not part.letter %>
<% if question.insight %>#idea[<< question.insight >>]<% endif %>

<< question.solution >>
<% endif %>

<< part.solution >>

#strong[Answer:] << part.answer >><% if part.note %>#h(0.8em)#small(emph[<< part.note >>])<% endif %>#parbreak()
<%- endfor %>
<% endfor %>
<% endfor %>]
<% endfor %>
