format: 1
id: striped-banner-colors
title: Painting a banner
topics: [counting, multiplication-principle, short]
level: 1.5
minutes: 2

params:
  kind: 0..3
  colors: 3..9
  n: 3..7
cases: {neighbors: kind == 0, symmetric: kind == 1, triples: kind == 2, fixed: kind == 3}
let:
  free: (n + 1) / 2 if kind == 1 else n
  choices: >-
    [colors] + repeat(colors - 1, n - 1) if kind == 0 else [colors] + repeat(colors - 1, (n - 1)
    // 2) if kind == 1 else [colors, colors - 1] + repeat(colors - 2, n - 2) if kind == 2 else
    repeat(colors - 1, n)
  total: product(choices)
  valid(row): all(row[j] != row[j - 1] for j in 1..n - 1)
  ways(left, x, y): >-
    1 if left == 0 else sum(ways(left - 1, y, z) for z in 1..colors if z != y and (kind != 2 or
    z != x))
require:
  - kind != 1 or n % 2 == 1
  - 12 <= total <= 2600

ask: |
  Each of a banner's {{ n | words }} stripes, from top to bottom, is painted one of
  {{ colors | words }} colors{% if kind == 3 %}, including red{% endif %}.
  {% if kind == 0 %}
  Neighboring stripes must differ in color.
  {% elif kind == 1 %}
  Neighboring stripes must differ, and the color order must read the same from either end.
  {% elif kind == 2 %}
  No color may appear twice among any three consecutive stripes.
  {% else %}
  Neighboring stripes must differ, and the top stripe cannot be red.
  {% endif %}
  How many banners are possible?
answer: total
check: >-
  len([1 for T in tuples(1..colors, free) if valid(T + reversed(slice(T, 0, free - 1)))]) if
  kind == 1 else ways(n, 0, 1 if kind == 3 else 0)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Paint the stripes in order, and count the choices for each.
insight: The number of choices at each step does not depend on which colors came before.
solution: |
  {% if kind == 0 %}
  The top stripe has {{ colors }} choices, and each later stripe must avoid one color.
  {% elif kind == 1 %}
  The top {{ free }} stripes decide the rest. The first has {{ colors }} choices, and each later one
  must avoid one color.
  {% elif kind == 2 %}
  The top stripe has {{ colors }} choices and the second has {{ calc(expr="colors - 1") }}. Each
  later stripe must avoid the two different colors just above it.
  {% else %}
  The top stripe must avoid red, and each later stripe must avoid the color above it.
  {% endif %}
  That gives ${{ choices | join(sep=" \cdot ") }} = {{ answer }}$ banners.
mistakes:
  - answer: colors^free
    feedback: That lets neighboring stripes match.
  - answer: colors * (colors - 1)^(n - 1) if kind > 0 else (colors - 1)^n
    feedback: |
      {% if kind == 0 %}
      The top stripe may be any color.
      {% elif kind == 1 %}
      The lower stripes copy the upper ones.
      {% elif kind == 2 %}
      Stripes two apart must differ too.
      {% else %}
      The top stripe cannot be red.
      {% endif %}
  - answer: product(choices[0] - j for j in 0..free - 1)
    feedback: A color may be used again farther down.
  - answer: sum(choices)
    feedback: Multiply the numbers of choices.
