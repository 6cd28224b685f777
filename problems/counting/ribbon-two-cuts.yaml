format: 1
id: ribbon-two-cuts
title: Two random cuts
topics: [counting, probability, geometric-probability, short]
level: 3.7
minutes: 7

params:
  kind: [long, short, two]
  n: [9, 10, 11, 12, 13, 14, 15, 16, 18, 20]
  a: 2..9

let:
  one: (1 - a / n)^2
  pair: (1 - 2 * a / n)^2
  triple: max(1 - 3 * a / n, 0)^2
  result: >-
    1 - 3 * one + 3 * pair if kind == 'long' else (3 * pair - 3 * triple if kind == 'short' else 3 *
    one - 6 * pair + 3 * triple)
  wanted: 0 if kind == 'long' else (2 if kind == 'short' else 1)
  # The lengths at the center of each of the n^2 equal triangles that tile the sample space.
  centers: >-
    [[x + e, y + e, n - x - y - 2 * e] for x in 0..n - 1 for y in 0..n - 1 - x for e in [1/3, 2/3]
    if x + y + 2 * e < n]

require:
  - 2 * a < n and (3 * a > n if kind == 'long' else (3 * a < n or kind == 'two'))
cases:
  long: kind == 'long'
  short: kind == 'short'
  two: kind == 'two'

ask: |
  A ribbon {{ n }} inches long is cut at two points, chosen independently and uniformly at random
  along its length. What is the probability that
  {% if kind == "long" %}
  all three pieces are shorter than {{ a }} inches?
  {% elif kind == "short" %}
  exactly one of the three pieces is shorter than {{ a }} inches?
  {% else %}
  exactly two of the three pieces are shorter than {{ a }} inches?
  {% endif %}
direction: Express your answer as a common fraction.
answer: result
check: >-
  len([1 for pieces in centers if len([x for x in pieces if x > a]) == wanted]) / len(centers)
plausible: 0 < given < 1
space: 5cm

hint: >-
  The possible triples of lengths fill a triangle. Where is a given piece longer than {{ a }}
  inches?
insight: Asking some pieces to be long leaves a smaller triangle, similar to the whole.
solution: |
  The lengths $(x, y, z)$ are spread uniformly over the triangle $x + y + z = {{ n }}$ with $x, y, z
  \ge 0$. Call a piece long if it exceeds {{ a }} inches. Taking {{ a }} inches off each of some
  given long pieces leaves a similar triangle. So a given piece is long with probability
  $\left(\frac{{ n - a }}{{ n }}\right)^2 = {{ one }}$, and two given pieces with probability
  $\left(\frac{{ n - 2 * a }}{{ n }}\right)^2 = {{ pair }}$.
  {% if 3 * a < n %}
  All three are long with probability $\left(\frac{{ n - 3 * a }}{{ n }}\right)^2 = {{ triple }}$.
  {% else %}
  The three pieces cannot all be long.
  {% endif %}

  {% if kind == "long" %}
  By inclusion and exclusion, no piece is long with probability
  $$1 - 3 \cdot {{ one }} + 3 \cdot {{ pair }} = {{ answer }}.$$
  {% elif kind == "short" %}
  We need two long pieces and not three. There are 3 choices of the short piece, so the probability
  is
  $$3\left({{ pair }} - {{ triple }}\right) = {{ answer }}.$$
  {% else %}
  We need one piece to be long and neither of the others. There are 3 choices of that piece, so by
  inclusion and exclusion the probability is
  $$3\left({{ one }} - 2 \cdot {{ pair }}{% if 3 * a < n %} + {{ triple }}{% endif %}\right) =
  {{ answer }}.$$
  {% endif %}

mistakes:
  - answer: 1 - result
    feedback: That is the probability that it does not happen.
  - answer: result / 2
    feedback: The two cuts can come in either order along the ribbon.
  - answer: (1 - one)^3 if kind == 'long' else 3 * one^wanted * (1 - one)^(3 - wanted)
    feedback: The three lengths are not independent, since they add up to {{ n }}.
  - answer: 1 - one if kind == 'long' else result / 3
    feedback: That singles out one of the pieces. All three play the same part.
