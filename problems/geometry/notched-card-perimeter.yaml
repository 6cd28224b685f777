format: 1
id: notched-card-perimeter
title: The notched card
topics: [geometry, perimeter, short]
level: 1.4
minutes: 3

params:
  width: 14..22
  height: 8..12
  depth: 3..6

require:
  - depth <= height - 3

let:
  outline: >-
    [[0, 0], [width, 0], [width, height - 2], [width - 3, height - 2], [width - 3, height],
    [8, height], [8, height - depth], [3, height - depth], [3, height], [0, height]]
  whole: 2 * (width + height)

statement: |
  A rectangular card is {{ width }} cm wide and {{ height }} cm tall. A rectangular notch
  {{ depth }} cm deep is cut into its top edge, and a small rectangle is cut from one corner, as
  shown.

figure:
  alt: >-
    A card {{ width }} cm wide and {{ height }} cm tall. A notch {{ depth }} cm deep in the top edge
    touches neither side. A separate rectangle is missing from the top right corner.
  draw:
    - polygon: outline
      style: shaded
      sides: ["{{ width }} cm", "", "", "", "", "", "", "{{ depth }} cm", "", "{{ height }} cm"]

ask: What is the perimeter of the remaining shape, in centimeters?
answer: whole + 2 * depth
check: >-
  sum(abs(outline[i][k] - outline[(i + 1) % 10][k]) for i in 0..9 for k in 0..1)
plausible: given > 0
unit: cm
space: 2cm
hint: Slide some of the edges outward, and compare the shape with the uncut card.
insight: A corner cut leaves the perimeter the same, but a notch adds its two walls.
solution: |
  The uncut card has perimeter $2 \times ({{ width }} + {{ height }}) = {{ whole }}$ cm. The corner
  cut replaces two pieces of edge with two new pieces of the same lengths, so it changes nothing.
  The floor of the notch is as long as the piece of the top edge that it replaces. Only the two
  walls of the notch are extra. The perimeter is
  ${{ whole }} + 2 \times {{ depth }} = {{ answer }}$ cm.
mistakes:
  - answer: whole
    feedback: That is the perimeter of the uncut card. The walls of the notch are new edges.
  - answer: whole + depth
    feedback: The notch has two walls, and both are part of the perimeter.
  - answer: whole - 2 * depth
    feedback: Cutting the notch makes the area smaller, but it makes the edge longer.
