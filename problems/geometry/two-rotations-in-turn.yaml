format: 1
id: two-rotations-in-turn
title: One turn after another
topics: [geometry, transformations, coordinates, short]
level: 3.0
minutes: 5

params:
  kind: [quarters, half, drift]
  a: 1..5
  b: 1..4
  c: -5..-2
  d: 1..5

require:
  - b != d and (a + b + c + d) % 2 == 0

let:
  times: 10 * (a + d)
  first_turn(z): a + b * i + i * (z - a - b * i)
  spin: i if kind == 'quarters' else -1 if kind == 'half' else -i
  move(z): c + d * i + spin * (first_turn(z) - c - d * i)
  # The two rotations take (x, y) to (g - x, h - y), (g + y, h - x) or (g + x, h + y).
  g: c + d - b + a if kind == 'quarters' else 2 * c - a - b if kind == 'half' else c - d + b - a
  h: d - c + a + b if kind == 'quarters' else 2 * d - b + a if kind == 'half' else d + c - a - b
  px: g / 2 if kind == 'quarters' else (g + h) / 2
  py: h / 2 if kind == 'quarters' else (h - g) / 2
  step: sqrt(g^2 + h^2)
  value: times * step if kind == 'drift' else sqrt(px^2 + py^2)
  shift: b - a
  fixed(k, w): abs(w / (1 - k))

figure:
  alt: Coordinate axes with the points A and B.
  width: 3.8cm
  draw:
    - {axes: [[-6, 6], [-1, 6]], step: 2}
    - {point: "[a, b]", label: A, side: above}
    - {point: "[c, d]", label: B, side: above}

ask: |
  A move rotates a point $90^\circ$ counterclockwise about $A({{ a }}, {{ b }})$, and then
  {% if kind == "half" %}$180^\circ${% else %}$90^\circ$ {% if kind == "quarters" %}counter{% endif
  %}clockwise{% endif %} about $B({{ c }}, {{ d }})$.
  {% if kind == "drift" %}
  A point starts at the origin and makes {{ times }} moves. How far from the origin does it end?
  {% else %}
  Exactly one point ends a move where it began. How far is that point from the origin?
  {% endif %}
direction: Express your answer in simplest radical form.
answer: value
check: >-
  times * abs(move(move(0)) - move(0)) if kind == 'drift' else fixed(move(1) - move(0), move(0))
plausible: given > 0
space: 4cm
hint: Follow a general point $(x, y)$ through both rotations.
insight: Two rotations make a rotation by the sum of their angles, or a translation if that is zero.
solution: |
  A counterclockwise quarter turn takes a displacement $(u, v)$ from its center to $(-v, u)$. So the
  first rotation takes $(x, y)$ to $({{ a + b }} - y, {{ tidy(expr="x + shift") }})$.
  {% if kind == "quarters" %}
  The same rule at $B$ takes this on to $({{ tidy(expr="g - x") }}, {{ tidy(expr="h - y") }})$.
  {% elif kind == "half" %}
  The half turn reverses the displacement from $B$, which gives
  $({{ tidy(expr="y + g") }}, {{ tidy(expr="h - x") }})$.
  {% else %}
  The clockwise turn takes a displacement $(u, v)$ from $B$ to $(v, -u)$, which gives
  $({{ tidy(expr="x + g") }}, {{ tidy(expr="y + h") }})$.
  {% endif %}
  {% if kind == "drift" %}
  So every move is the same translation, of length ${{ step }}$, and {{ times }} moves cover
  ${{ answer }}$.
  {% else %}
  Setting this equal to $(x, y)$ gives $x = {{ px }}$ and $y = {{ py }}$. That point is
  ${{ answer }}$ from the origin.
  {% endif %}
mistakes:
  - answer: >-
      2 * times * distance([a, b], [c, d]) if kind == 'drift'
      else abs(first_turn(c + d * i - spin * (c + d * i)) / (1 - i * spin))
    feedback: >-
      {% if kind == "drift" %}Two half turns would move a point by twice $AB$, but these are quarter
      turns.{% else %}The order of the rotations matters. The one about $A$ comes first.{% endif %}
  - answer: times * distance([a, b], [c, d]) if kind == 'drift' else norm([a + c, b + d]) / 2
    feedback: >-
      {% if kind == "drift" %}A move shifts a point by more than $AB$.{% else %}The midpoint of $AB$
      does not return to its place.{% endif %}
  - answer: step
    feedback: That is how far the origin goes in one move.
