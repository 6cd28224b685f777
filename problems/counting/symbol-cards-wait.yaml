format: 1
id: symbol-cards-wait
title: Stars, moons and suns
topics: [counting, probability, expected-value, inclusion-exclusion, three-digit]
level: 4.6
minutes: 13

params:
  kind: [each, set, sets]
  a: 1..4
  b: 2..6
  c: 2..9
  times: 1..4

let:
  s: a + b + c
  part(t): 1 / (t + 1) if kind == 'each' else t / (t + 1)
  singles: "[part(t) for t in [a, b, c]]"
  doubles: "[part(t) for t in [a + b, a + c, b + c]]"
  whole: part(s)
  share: sum(doubles) - 2 * whole if kind == 'sets' else sum(singles) - sum(doubles) + whole
  unit: denominator(share)
  size: unit * (ceil(40 / unit) + times - 1)
  n: size - 1
  gone(x, y, z): len([1 for t in [x, y, z] if t == 0])
  done(x, y, z): >-
    (x < a and y < b and z < c) if kind == 'each' else gone(x, y, z) >= (1 if kind == 'set' else 2)
  # The expected number of further symbol cards, with x, y and z of them left.
  wait(x, y, z): >-
    0 if done(x, y, z) else 1 + ((x * wait(x - 1, y, z) if x > 0 else 0) + (y * wait(x, y - 1, z) if
    y > 0 else 0) + (z * wait(x, y, z - 1) if z > 0 else 0)) / (x + y + z)

require:
  - a <= b <= c and a < c and (a >= 2 or kind == 'each') and size <= 720
cases:
  each: kind == 'each'
  set: kind == 'set'
  sets: kind == 'sets'

ask: |
  In a deck of {{ n }} cards, {{ a }} {{ a | pluralize(singular="shows", plural="show") }} a star,
  {{ b }} show a moon, {{ c }} show a sun, and the rest are blank. The deck is shuffled, and Farid
  turns the cards over one at a time. He stops as soon as he has seen
  {% if kind == "each" %}
  at least one card with each of the three symbols.
  {% elif kind == "set" %}
  all the stars, all the moons or all the suns.
  {% else %}
  all the cards of two of the three symbols.
  {% endif %}
  What is the expected number of cards that he turns over?
answer: size * share
check: wait(a, b, c) * (1 + (n - s) / (s + 1))
type: integer
plausible: 3 < given < n
unit: cards
space: 5cm

hint: >-
  Where, on average, is the {% if kind == "each" %}first{% else %}last{% endif %} of $t$ given
  cards?
insight: >-
  Inclusion and exclusion turns the stopping place into places of first or last cards of groups.
solution: |
  Any $t$ given cards cut the rest of the deck into $t + 1$ stretches of equal expected length. So
  the expected position of the
  {% if kind == "each" %}
  first of them is ${{ size }} \cdot \frac{1}{t + 1}$. Let $X$, $Y$ and $Z$ be the positions of the
  first star, moon and sun. Farid stops at
  $$\max(X, Y, Z) = X + Y + Z - \min(X, Y) - \min(X, Z) - \min(Y, Z) + \min(X, Y, Z).$$
  Each term is the position of the first card of a group,
  {% else %}
  last of them is ${{ size }} \cdot \frac{t}{t + 1}$. Let $X$, $Y$ and $Z$ be the positions of the
  last star, moon and sun.
  {% if kind == "set" %}
  Farid stops at
  $$\min(X, Y, Z) = X + Y + Z - \max(X, Y) - \max(X, Z) - \max(Y, Z) + \max(X, Y, Z).$$
  {% else %}
  Farid stops at the middle one of these, which is
  $$\max(X, Y) + \max(X, Z) + \max(Y, Z) - 2\max(X, Y, Z).$$
  {% endif %}
  Each term is the position of the last card of a group,
  {% endif %}
  so the expected value is {{ size }} times
  {% if kind == "sets" %}
  $${{ doubles | join(sep=" + ") }} - 2 \cdot {{ whole }} = {{ share }}.$$
  {% else %}
  $${{ singles | join(sep=" + ") }} - {{ doubles | join(sep=" - ") }} + {{ whole }} = {{ share }}.$$
  {% endif %}
  That is {{ answer }} cards.

mistakes:
  - answer: round(size * singles[1 if kind == 'sets' else 0])
    feedback: That waits for one particular symbol. The symbols can be finished in any order.
  - answer: round(size * whole)
    feedback: |
      That is the expected position of the {% if kind == "each" %}first{% else %}last{% endif %}
      card with any symbol.
  - answer: size - size * share
    feedback: That counts from the wrong end of the deck.
  - answer: size * share - 1
    feedback: The card at which he stops is turned over too.
