<# The first page of a contest paper, under its head. -#>
#<% if page.columns > 1 %>place(top, float: true, scope: "parent", <% else %>(<% endif %>block(width: 100%, inset: (x: 8%, top: 4em))[
#align(center)[
  #text(size: 1.5em, weight: "bold")[<< paper.parts >> question<% if paper.parts != 1 %>s<% endif %><% if contest.minutes %> in << contest.minutes >> minutes<% endif %>]

  Do not turn this page until you are told to begin.
]
#v(2em)
<% if contest.rules %>#section[Rules]
<< contest.rules >>
<% endif %>
#section[Scoring]
<% for sentence in contest.scoring %><< sentence >> <% endfor %>

<% if instructions %>#v(3em)#small[<< instructions >>]<% endif %>
])
#pagebreak()
