// Each student's link, ten to a page, to be cut out. Users' text arrives as Typst strings.
#let faint = rgb("#4a5450")

#set document(title: << title >>, date: none)
#set page(paper: "<% if paper == "a4" %>a4<% else %>us-letter<% endif %>", margin: (x: 11mm, y: 9mm))
#set text(font: named-fonts + ("Libertinus Serif", "New Computer Modern Math"), size: 10pt, hyphenate: false)
#set par(leading: 0.4em)

// One line, in smaller type if it is too long for the slip.
#let one-line(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width, body)) }
})
#let typed(body, size) = one-line(text(font: "DejaVu Sans Mono", size: size, weight: "bold", body))

#let slip(language, name, class, target, picture, scan-or-go, door, then-type, code, keep-private) = {
  set text(lang: language)
  stack(
    spacing: 2.2mm,
    one-line(text(size: 13pt, weight: "bold", name) + h(0.6em) + text(fill: faint, class)),
    one-line(text(fill: faint, << title >>)),
    [],
    grid(
      columns: (30mm, 1fr),
      column-gutter: 5mm,
      align: horizon,
      link(target, image(bytes(picture), format: "svg", width: 30mm, alt: target)),
      stack(spacing: 2.6mm, scan-or-go, typed(door, 9pt), then-type, typed(code, 15pt), text(size: 8.5pt, fill: faint, keep-private)),
    ),
  )
}

#grid(
  columns: (1fr, 1fr),
  rows: 52mm,
  inset: (x: 5mm, y: 4.5mm),
  stroke: (paint: luma(150), thickness: 0.4pt, dash: "dashed"),
<%- for slip in slips %>
  slip("<< slip.language >>", << slip.name >>, << slip.class >>, << slip.link >>, << slip.picture >>, << slip.scan_or_go >>, << slip.door >>, << slip.then_type >>, << slip.code >>, << slip.keep_private >>),
<%- endfor %>
)
