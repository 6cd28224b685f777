format: 1
id: honey-jar-weighings
title: Weighing the honey jar
topics: [arithmetic, fractions, short]
level: 1.2
minutes: 2

params:
  kind: 0..1
  jar: range(120, 300, 20)
  honey: [240, 360, 480, 600, 720]
  f: [1/4, 1/3, 1/2, 2/3]
  g: [1/2, 2/3, 3/4, 1]
cases: {empty: kind == 0, full: kind == 1}
let:
  light: jar + f * honey
  heavy: jar + g * honey
  gap: heavy - light
require:
  - f < g and (kind == 0 or g < 1) and g - f != 1/12

ask: |
  A jar weighs {{ light }} grams when it is ${{ f }}$ full of honey and {{ heavy }} grams when it is
  {% if g == 1 %}completely{% else %}${{ g }}${% endif %} full. How many grams does the jar weigh
  when it is {% if kind == 0 %}empty{% else %}completely full{% endif %}?
answer: jar + kind * honey
check: dot(solve([x + f * y == light, x + g * y == heavy], [x, y]), [1, kind])
plausible: is_integer(given) and given > 0
space: 2cm
hint: The difference between the two weights is honey alone.
insight: Subtracting the weighings removes the jar.
solution: |
  The extra ${{ heavy }} - {{ light }} = {{ gap }}$ grams are
  ${{ g }} - {{ f }} = {{ calc(expr="g - f") }}$ of a jarful of honey, so a jarful of honey weighs
  {{ honey }} grams.
  {% if kind == 0 %}
  At the first weighing the jar holds {{ calc(expr="f * honey") }} grams of honey, so it weighs
  ${{ light }} - {{ calc(expr="f * honey") }} = {{ answer }}$ grams empty.
  {% else %}
  After the second weighing there is room for {{ calc(expr="(1 - g) * honey") }} grams more, so the
  full jar weighs ${{ heavy }} + {{ calc(expr="(1 - g) * honey") }} = {{ answer }}$ grams.
  {% endif %}
mistakes:
  - answer: honey
    feedback: That is the weight of a jarful of honey, without the jar.
  - answer: gap if kind == 0 else heavy / g
    feedback: |
      {% if kind == 0 %}
      That is the honey added between the weighings.
      {% else %}
      The jar itself does not get heavier as it fills.
      {% endif %}
  - answer: light - gap if kind == 0 else heavy + gap
    feedback: |
      The {{ gap }} grams are ${{ calc(expr="g - f") }}$ of a jarful. Scale them to the amount that
      you need.
  - answer: jar + honey if kind == 0 else jar
    feedback: That is the weight of the {% if kind == 0 %}full{% else %}empty{% endif %} jar.
