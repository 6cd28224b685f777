// The fields of a page that is to be scanned. Setwright finds each by its label, and needs black
// outlines. It reads whatever is inside them.
#let spot(part, kind, value, width, height, radius, key: none, fill: none) = [#box(
  width: width, height: height, radius: radius, stroke: 0.75pt, fill: fill,
  if key != none { align(center + horizon, text(size: 1.25em, fill: rgb("#b3261e"), weight: "bold", key)) },
)#label("spot:" + part + ":" + kind + ":" + value)]
// Centres a field on the line of text that it stands in.
#let inline(body) = box(baseline: 50% - 0.3em, body)

// A contest's key gives each field its `key`: a letter, the characters for its boxes, or the answer for its area.
#let bubble(part, letter, key: none) = inline(spot(part, "bubbles", letter, 5mm, 5mm, 2.5mm, fill: if key == letter { black }))
#let row-of-boxes(part, count, row, key: none) = stack(dir: ltr, spacing: 1mm, ..if key == none {
  (spot(part, "boxes", row, 7mm, 9mm, 0.5mm),) * count
} else {
  range(count).map(at => spot(part, "boxes", row, 7mm, 9mm, 0.5mm, key: key.replace("-", "−").clusters().at(at, default: none)))
})
#let field(part, shape, count, width: 42mm, height: 13mm, key: none) = inline(if shape == "boxes" {
  row-of-boxes(part, count, "", key: key)
} else if shape == "fraction" {
  let rows = if key == none { () } else { key.split("/") }
  stack(
    spacing: 1.7mm,
    row-of-boxes(part, count, "numerator", key: rows.at(0, default: none)),
    line(length: count * 8mm - 1mm, stroke: 1.3pt),
    row-of-boxes(part, count, "denominator", key: rows.at(1, default: none)),
  )
} else {
  spot(part, "area", "", width, height, 1mm, key: key)
})

#let bubbled(part, across, tall: false, ..items) = grid(
  columns: (1fr,) * across,
  inset: (y: if tall { 0.35em } else { 0pt }),
  row-gutter: 4mm,
  column-gutter: 0.6em,
  align: horizon,
  ..items.pos().map(((letter, body)) => grid(columns: (7mm, 1.4em, 1fr), bubble(part, letter.text), strong(letter), body)),
)

#let directions(shapes) = small(context {
<%- for code, own in languages %>
  if text.lang == "<< code >>" {
    if "bubbles" in shapes [<< own.fill_one_circle >> ]
    if "boxes" in shapes or "fraction" in shapes [<< own.one_digit_a_box >> ]
    if "fraction" in shapes [<< own.whole_above_bar >> ]
    if "area" in shapes [<< own.keep_in_frame >>]
  }
<%- endfor %>
})

// An answer sheet's lines, in as few columns as keep them on one page.
#let answer-lines(..lines) = layout(room => {
  let lines = lines.pos().map(((part, shape, count, unit, ..key)) => (
    part: part, shape: shape, count: count, unit: unit, key: key.at(0, default: none),
  ))
  let height(line) = (bubbles: 8.5mm, boxes: 12.5mm, fraction: 26mm, area: 16.5mm).at(line.shape)
  let width(line) = 13mm + measure(line.unit).width + if line.shape == "area" { 36mm } else { line.count * 8mm }
  let tall(lines) = lines.map(line => height(line) + if line.shape == "bubbles" { 1.2mm } else { 0mm }).sum(default: 1mm)
  let free = room.height - 42mm
  let fitting = calc.max(1, calc.floor(room.width / calc.max(1mm, ..lines.map(width))))
  let count = calc.min(fitting, calc.max(2, calc.ceil(tall(lines) / free)))
  let columns = ((),) * count
  for (index, line) in lines.enumerate() {
    columns.at(calc.min(count - 1, calc.floor(tall(lines.slice(0, index)) / tall(lines) * count))).push(line)
  }
  let stretch = calc.clamp(free / calc.max(..columns.map(tall)), 1, 1.4)
  let each = room.width / count

  let letters(line) = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".clusters().slice(0, line.count)
  let spaced(cells) = grid(columns: (5mm,) * cells.len(), column-gutter: 3mm, align: center, ..cells)
  let answer(line) = if line.shape == "bubbles" {
    if line.key != none { place(horizon, dx: line.count * 8mm, text(fill: rgb("#b3261e"), weight: "bold", line.key)) }
    spaced(letters(line).map(letter => bubble(line.part, letter, key: line.key)))
  } else {
    field(line.part, line.shape, line.count, width: each - 18mm - measure(line.unit).width, key: line.key) + h(0.4em) + line.unit
  }
  let row(mark, body) = grid(columns: (7mm, 1fr), column-gutter: 3.5mm, align: (right + horizon, left + horizon), mark, body)
  let column(lines) = for (index, line) in lines.enumerate() {
    let before = lines.at(calc.max(index - 1, 0))
    let gap = (stretch - 1) * height(line) + 3.5mm
    // The letters head every five rows of bubbles.
    let is-headed = line.shape == "bubbles" and (calc.rem(index, 5) == 0 or before.shape != "bubbles" or before.count != line.count)
    block(spacing: 0pt, breakable: false, inset: (bottom: gap), stack(
      spacing: 1.8mm,
      ..if is-headed { (v(1.5mm) + row(none, spaced(letters(line).map(letter => text(size: 0.9em, letter)))),) },
      row(strong(line.part), answer(line)),
    ))
  }
  grid(columns: (each,) * count, ..columns.map(column))
})
