<# The first page of a contest paper, under its head. -#>
#<% if page.columns > 1 %>place(top, float: true, scope: "parent", <% else %>(<% endif %>block(width: 100%, inset: (x: 8%, top: 4em))[
#align(center)[
  #text(size: 1.5em, weight: "bold")[<< contest.length >>]

  << words.do_not_turn >>
]
#v(2em)
<% if contest.rules %>#section[<< words.rules >>]
<< contest.rules >>
<% endif %>
#section[<< words.scoring >>]
<% for sentence in contest.scoring %><< sentence >> <% endfor %>

<% if instructions %>#v(3em)#small[<< instructions >>]<% endif %>
])
#pagebreak()
