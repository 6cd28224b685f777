<# The head of a contest's section that is collected alone, on a sheet that has no other section on either side. -#>
#pagebreak(weak: true<% if not page.single_sided %>, to: "odd"<% endif %>)
#<% if page.columns > 1 %>place(top, float: true, scope: "parent", <% else %>(<% endif %>block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 1pt), below: 1.4em)[
  #masthead([<% if group.heading %>#text(size: size, weight: "regular")[<< title >>]#linebreak()<< group.heading >><% else %><< title >><% endif %>], [<< paper.code >>])
  << words.name >> <% if paper.students %>#h(0.3em)#strong[<< paper.students | join(sep="; ") >>]#h(1fr)<% else %>#blank(1fr)<% endif %>#h(1.4em)<< words.score >> #blank(2.4em) / << group.own_sheet >>
])
<% if in_place %>#directions(<< shapes >>)<% endif %>
