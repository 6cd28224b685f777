format: 1
id: ferries-meet-twice
title: Two ferries meet twice
topics: [arithmetic, rates, ratios, short]
level: 2.8
minutes: 5

params:
  kind: [far, near]
  a: range(200, 900, 20)
  width: range(500, 1700, 50)
let:
  b: 3 * a - width if kind == 'far' else 2 * width - 3 * a
require:
  - >-
    5 * a > 2 * width - 100 and 5 * a < 3 * width and 2 * a != width and 3 * a > width and b != a
    and b > 0
cases:
  far: kind == 'far'
  near: kind == 'near'

ask: |
  Two ferries leave opposite banks together, crossing at constant speeds and turning back instantly.
  They first meet {{ a }} meters from the west bank. Returning, they meet {{ b }} meters from the
  {% if kind == 'far' %}east{% else %}west{% endif %} bank. How many meters wide is the river?
answer: width
check: >-
  first(w for w in range(a + 20, 2700, 10) if (w + (b if kind == 'far' else w - b)) * (w - a) == a *
  (w + (w - b if kind == 'far' else b)))
plausible: is_integer(given) and given > max(a, b)
space: 3cm
hint: How many widths have the ferries covered together at each meeting?
insight: The second meeting comes after three times as long as the first.
solution: |
  Together the ferries cover one width by the first meeting and three widths by the second. So the
  ferry from the west bank has by then gone $3 \cdot {{ a }} = {{ calc(expr="3 * a") }}$ meters.
  {% if kind == 'far' %}
  That is one width and {{ b }} meters more, so the width is
  ${{ calc(expr="3 * a") }} - {{ b }} = {{ answer }}$ meters.
  {% else %}
  That is {{ b }} meters short of two widths, so the width is
  $({{ calc(expr="3 * a") }} + {{ b }}) \div 2 = {{ answer }}$ meters.
  {% endif %}
mistakes:
  - answer: a + b
    feedback: >-
      {% if kind == 'far' %}The two meetings are not at the same place.{% else %}Both distances are
      from the west bank, so they do not add up to the width.{% endif %}
  - answer: 3 * a + b
    feedback: >-
      {% if kind == 'far' %}The ferry has gone {{ b }} meters beyond one width.{% else %}That is two
      widths.{% endif %}
  - answer: (3 * a + b) / 2 if kind == 'far' else 3 * a - b
    feedback: >-
      {% if kind == 'far' %}The second distance is measured from the east bank.{% else %}The second
      distance is measured from the west bank.{% endif %}
  - answer: 3 * a
    feedback: That is how far one ferry has gone by the second meeting.
