// The page, the type and the pieces that all the PDFs are made of.
<% set is_drill = page.drill and not page.scan -%>
#let size = <% if page.large_print %>17pt<% elif page.two_up %>9pt<% elif page.columns > 1 %>10.5pt<% else %>11pt<% endif %>
#let margin = <% if page.two_up %>11mm<% elif page.columns > 1 or page.large_print or is_drill %>17mm<% else %>22mm<% endif %>
#let faint = luma(<% if page.scan %>0<% else %>38<% endif %>%)
#let indent = 1.9em

#set document(title: [<< title >>], date: none)
#set page(paper: "<% if page.paper == "a4" %>a4<% else %>us-letter<% endif %>", margin: (x: margin, <% if is_drill %>top: 14mm, bottom: 20mm<% else %>top: 19mm, bottom: 23mm<% endif %>))
<% if page.two_up %>#set page(<% if page.paper == "a4" %>width: 148.5mm, height: 210mm<% else %>width: 139.7mm, height: 215.9mm<% endif %>, margin: (x: margin, top: 11mm, bottom: 15mm))
<% endif -%>
#set columns(gutter: 9mm)
#set text(font: named-fonts + ("Libertinus Serif", "New Computer Modern Math"), size: size, lang: "<< language >>", hyphenate: false)
#set par(leading: 0.62em, spacing: 0.95em)
#set block(spacing: 0.95em)
#set list(indent: 0.4em, spacing: 0.62em)
#set enum(indent: 0.4em, spacing: 0.62em)
// Digits look the same in a formula as in the words around it.
#show math.equation: set text(font: (
  (name: "Libertinus Serif", covers: regex("[0-9]")),
  "New Computer Modern Math",
  ..named-fonts,
  "Libertinus Serif",
))

// The fixed words that these functions print, in the language of the text around them.
#let word(key) = context (
<%- for code, own in languages %>
  "<< code >>": (version: [<< own.version >>], page: [<< own.page >>], key_idea: [<< own.key_idea >>]),
<%- endfor %>
).at(text.lang, default: (:)).at(key, default: none)

#let small(body) = text(size: 0.82em, fill: faint, body)
#let boxed(body) = box(stroke: 0.5pt, inset: 0.25em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0pt)
  $display(body)$
})
#let ruled(edges, ..cells) = box(baseline: horizon, stroke: edges, grid(inset: (x: 0.5em, y: 0.4em), ..cells))
#let blank(width) = box(width: width, height: 1em, outset: (bottom: 0.2em), stroke: (bottom: 0.5pt))

// Centres something, made smaller if it is wider than the line.
#let fit(body) = layout(room => {
  let width = measure(body).width
  align(center, if width <= room.width { body } else {
    scale(room.width / width * 100%, reflow: true, box(width: width, body))
  })
})

#let data(aligns, ..cells) = table(
  columns: aligns.len(),
  align: (x, _) => aligns.at(x) + horizon,
  inset: (x: 0.6em, y: 0.36em),
  stroke: (_, y) => if y == 0 { (top: 0.7pt, bottom: 0.4pt) },
  table.header(..cells.pos().slice(0, aligns.len())),
  ..cells.pos().slice(aligns.len()),
  table.hline(stroke: 0.7pt),
)

#let zoomed(by, body) = if by == 1 { body } else { scale(by * 100%, reflow: true, body) }
#let drawing(alt, (width, height), type-size, zoom, strokes, labels) = figure(
  alt: alt,
  kind: image,
  numbering: none,
  zoomed(zoom * size / 11pt, block(width: width, height: height, {
    set text(size: type-size)
    for stroke in strokes { place(top + left, stroke) }
    for ((x, y), words) in labels {
      place(top + left, dx: x - 150pt, dy: y - 20pt, block(width: 300pt, height: 40pt, align(center + horizon, words)))
    }
  })),
)
#let picture(alt, width, path) = align(center, image(path, width: width * (size / 11pt), alt: alt))

// Text that hangs from a number or a letter.
#let hang(mark, body) = block(width: 100%, inset: (left: indent), place(dx: -indent, mark) + body)

// Keeps something on one page, unless it is longer than a page. Measuring is slow, so it is done
// only for what may be tall.
#let together(body, gap: 1.5em, tall: false) = if tall {
  block(above: gap, layout(room => block(breakable: measure(body, width: room.width).height > room.height - 70pt, body)))
} else {
  block(above: gap, width: 100%, breakable: false, body)
}

#let section(body) = block(above: 1.9em, sticky: true, width: 100%, inset: (bottom: 0.4em), stroke: (bottom: 0.4pt), {
  heading(level: 2, outlined: false, bookmarked: false, text(size: size * 1.15, body))
})
// An instruction. After another question it stands `apart`, nearer to the questions that it is for.
#let lead(body, apart: false) = block(above: if apart { 2.3em } else { 1.1em }, sticky: true, breakable: false, body)

#let options(across, tall: false, ..items) = grid(
  columns: (1fr,) * across,
  inset: (y: if tall { 0.35em } else { 0pt }),
  row-gutter: 1.1em,
  column-gutter: 0.6em,
  align: horizon,
  ..items.pos().map(((letter, body)) => par(hanging-indent: indent)[#box(width: indent)[*(#letter)*]#body]),
)

#let asked(body) = text(style: "italic", body)
#let idea(body) = block(width: 100%, breakable: false, fill: luma(94%), inset: 0.6em)[#strong[#word("key_idea").] #body]

#let masthead(title, code) = grid(
  columns: (1fr, auto),
  column-gutter: 1em,
  align: horizon,
  heading(level: 1, outlined: false, bookmarked: false, text(size: size + <% if page.drill %>5<% else %>9<% endif %>pt, title)),
  if code != none {
    box(stroke: 0.6pt, radius: 3pt, inset: (x: 0.7em, y: 0.5em), align(center, stack(
      spacing: 0.35em,
      text(size: 0.68em, tracking: 0.08em, fill: faint, upper(word("version"))),
      text(size: 1.15em, weight: "bold", tracking: 0.06em, code),
    )))
  },
)

// Some pages of their own, numbered from 1, under a head that spans their columns. From each page that has the
// label `first-page`, Setwright moves the `footer` to every `footer-place`, and fills in its `page-number`.
#let pages(head, left, right, body, columns: << page.columns >>) = {
  set page(columns: columns, footer: [#block(width: 100%)<footer-place>])
  let footer = place[#block(width: 100%, small(grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    left, [#right#h(1.2em)#word("page") #box[0]<page-number>],
  )))<footer>]
  let head = [#block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 1pt), footer + head)<first-page>]
  // A float has its page set twice.
  if columns > 1 { place(top, float: true, scope: "parent", clearance: 1.2em, head) } else { head + v(1.2em, weak: true) }
  body
}

<< resources >>
