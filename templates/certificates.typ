// A certificate to a page. Users' text arrives as Typst strings.
#let ink = rgb("#1d2422")
#let faint = rgb("#5b6561")
#let accent = rgb("#1f5c54")
#let gold = rgb("#b08a2e")

#set document(title: << title >>, date: none)
#set text(font: named-fonts + ("Libertinus Serif", "New Computer Modern Math"), size: 15pt, fill: ink, hyphenate: false)
#set par(leading: 0.45em)

// A rose of chords between 24 points on a circle.
#let rose(radius, colour) = box(width: 2 * radius, height: 2 * radius, {
  let point(at) = (radius * (1 + calc.sin(at * 15deg)), radius * (1 - calc.cos(at * 15deg)))
  place(circle(radius: radius, stroke: 0.8pt + colour))
  place(curve(stroke: 0.45pt + colour, curve.move(point(0)), ..range(1, 25).map(at => curve.line(point(7 * at)))))
})
#let frame(colour) = {
  place(center + horizon, rect(width: 100% - 22mm, height: 100% - 22mm, stroke: 2.4pt + colour))
  place(center + horizon, rect(width: 100% - 27mm, height: 100% - 27mm, stroke: 0.6pt + colour))
}
#let signed(label) = stack(spacing: 0.5em, line(length: 100%, stroke: 0.5pt + faint), text(size: 10.5pt, fill: faint, label))
// One line, in smaller type if it is too long for the page.
#let one-line(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width, body)) }
})

#set page(paper: "<% if paper == "a4" %>a4<% else %>us-letter<% endif %>", flipped: true, margin: (x: 30mm, top: 28mm, bottom: 24mm))
#set align(center)

<% for own in certificates %>
#let colour = <% if own.is_placed %>gold<% else %>accent<% endif %>
#page(background: frame(colour))[
#set text(lang: "<< own.language >>")
<% if own.provisional %>#place(top + right, dy: -8mm, text(size: 11pt, fill: rgb("#b3261e"), weight: "bold", << own.provisional >>))<% endif %>
#heading(level: 1, outlined: false, bookmarked: false, text(size: 30pt, weight: "regular", tracking: 0.18em, fill: accent, upper(<< own.heading >>)))
#v(1fr)
#text(fill: faint, style: "italic", << own.awarded_to >>)
#block(above: 1.5em, below: 1.4em, <% if own.name %>one-line(text(size: 40pt, weight: "bold", << own.name >>))<% else %>box(width: 60%, height: 34pt, stroke: (bottom: 0.6pt))<% endif %>)
<% if own.details %>#text(fill: faint, (<% for detail in own.details %>box(<< detail >>), <% endfor %>).join(" · "))<% endif %>
#v(1fr)
#block(text(<% if own.is_placed %>size: 26pt, weight: "bold", fill: accent<% else %>size: 18pt, style: "italic"<% endif %>, << own.award >>))
#block(above: 1.1em, text(size: 18pt, << title >>))
<% if own.score %>#block(above: 0.9em, text(fill: faint, << own.score >>))<% endif %>
#v(1fr)
#grid(columns: (1fr, auto, 1fr), column-gutter: 20mm, align: center + bottom, signed(<< own.date >>), rose(13mm, colour), signed(<< own.signature >>))
]
<% endfor %>
