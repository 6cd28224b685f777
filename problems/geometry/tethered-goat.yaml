format: 1
id: tethered-goat
title: The goat and the shed
topics: [geometry, circles, sectors]
level: 2.4
minutes: 6

params:
  long: 5..12
  wide: 3..11
  rope: 6..18

require:
  - wide < long < rope < long + wide
  - is_integer(multiple)

let:
  past_long: rope - long
  past_wide: rope - wide
  multiple: (3 * rope^2 + past_long^2 + past_wide^2) / 4
  # The length of the curve of points that take exactly d meters of rope to reach.
  front(d): pi / 2 * (3 * d + max(d - long, 0) + max(d - wide, 0))
  goat: polar(rope, 195)

statement: |
  A rectangular shed, {{ long }} m by {{ wide }} m, stands in a large flat field. A goat is tied to
  an outside corner of the shed by a rope {{ rope }} m long. Neither the goat nor the rope can pass
  through or over the shed. Treat the goat as a point.

figure:
  alt: >-
    A shed {{ long }} m by {{ wide }} m seen from above, with a rope {{ rope }} m long running from
    one corner to the goat.
  draw:
    - polygon: ["[0, 0]", "[long, 0]", "[long, wide]", "[0, wide]"]
      style: shaded
      sides: ["", "{{ wide }} m", "{{ long }} m", ""]
    - line: [goat, "[0, 0]"]
    - {text: "{{ rope }} m", at: "polar(rope / 2, 195)", side: below-right}
    - {point: "[0, 0]"}
    - {point: goat, label: goat, side: left}

ask: How many square meters of ground can the goat reach?
direction: Express your answer in terms of $\pi$.
answer: multiple * pi
check: sum(front(d - 1/2) for d in 1..rope)
plausible: 0 < given <= rope^2 * pi
unit: m²
space: 4cm
hint: Sketch what happens when the rope catches on the next corner of the shed.
insight: Each time that the rope bends at a corner, the part left over sweeps a smaller sector.
solution: |
  With the rope straight, the goat sweeps three quarters of a circle of radius {{ rope }} m. Past
  the end of the {{ long }} m wall, the rope bends and the last {{ past_long }} m sweeps a quarter
  circle. Past the end of the {{ wide }} m wall, the last {{ past_wide }} m sweeps another. The rope
  is shorter than ${{ long }} + {{ wide }}$ m, so it does not reach the far corner and these two
  quarter circles do not overlap. The area, in square meters, is
  $$\frac{3}{4}\pi \cdot {{ rope }}^2 + \frac{1}{4}\pi \cdot {{ past_long }}^2
  + \frac{1}{4}\pi \cdot {{ past_wide }}^2 = {{ answer }}.$$
mistakes:
  - answer: 3 * rope^2 * pi / 4
    feedback: The rope is longer than the walls, so the goat can also go around two corners.
  - answer: rope^2 * pi
    feedback: The shed is in the way, so the goat cannot sweep a full circle.
  - answer: (3 * rope^2 + past_wide^2) * pi / 4
    feedback: The rope also bends around the end of the longer wall.
  - answer: (3 * rope^2 + long^2 + wide^2) * pi / 4
    feedback: The radius of each small sector is the rope that is left over, not the wall's length.
