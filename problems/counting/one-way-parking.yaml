format: 1
id: one-way-parking
title: Parking on a one-way street
topics: [counting, bijections, coded, three-digit]
level: 5.2
minutes: 18

params:
  kind: [empty, last]
  n: 6..9
  spare: 1..3
  j: 2..8

let:
  cars: n if kind == 'last' else n - spare
  early: n - spare
  park(c, s): (s + 1 - c) * (s + 1)^(c - 1)
  splits: "[c for c in 0..early if c <= j - 1 and early - c <= n - j]"
  rows: >-
    [[c, binomial(early, c), park(c, j - 1), park(early - c, n - j), binomial(early, c) * park(c, j - 1) *
    park(early - c, n - j)] for c in splits]
  gap: sum(r[4] for r in rows)
  factor: j if kind == 'last' else 1
  total: gap * factor
  # Go along the street, choosing which drivers prefer each space and counting those still looking.
  sweep(space, left, looking): >-
    (1 if left + looking == 0 else 0) if space > n else sum(binomial(left, c) * sweep(space + 1,
    left - c, max(looking + c - 1, 0)) for c in 0..left if space != j or looking + c == 0)

require:
  - j < n and early >= 4 and (kind == 'empty' or spare == 1)
  - total >= 200 and total % 1000 != 0

ask: |
  A one-way street has parking spaces numbered 1 to {{ n }} in order, all empty. One after another,
  {{ cars }} drivers arrive. Each has a favorite space, drives straight to it, and parks there if it
  is free. Otherwise the driver takes the next free space along the street, or leaves if there is
  none. Of the ${{ n }}^{{ cars }}$ possible sequences of favorite spaces, let $N$ be the number for
  which every driver parks and {% if kind == "last" %}the last driver to arrive parks in space
  {{ j }}{% else %}space {{ j }} stays empty{% endif %}. Find the remainder when $N$ is divided by 1000.
answer: total % 1000
check: sweep(1, early, 0) * factor % 1000
type: integer
space: 5cm

hint: >-
  An empty space cuts the street in two. To count for one part, add a space and bend it into a
  circle.
insight: On a circle everyone parks, and by symmetry each space is left empty equally often.
solution: |
  First count the ways for $c$ drivers all to park on a street of $s$ spaces. Add one more space,
  which may be a favorite too, and close the street into a circle. Now everyone parks, in each of
  $(s + 1)^c$ sequences, and $s + 1 - c$ spaces stay empty. The sequences that we want are those
  that leave the added space empty. By symmetry they number
  $$P(c, s) = (s + 1 - c)(s + 1)^{c - 1}.$$

  {% if kind == "last" %}
  The first {{ early }} drivers must all park and leave space {{ j }} empty.
  {% endif %}
  If space {{ j }} stays empty, nobody favors it or passes it while looking, so the parts before and
  after it are separate streets. Choose the $c$ drivers who park before it.

  {{ rows | table(head=["$c$", "Choices of drivers", "Ways before", "Ways after", "Product"]) }}

  {% if kind == "last" %}
  The last driver then reaches space {{ j }} from any of the first {{ j }} favorites. So $N =
  {{ j }} \cdot {{ gap }} = {{ total }}$,
  {% else %}
  So $N = {{ total }}$,
  {% endif %}
  and the remainder is {{ answer }}.

mistakes:
  - answer: sum(r[2] * r[3] for r in rows) * factor % 1000
    feedback: |
      The drivers who park before space {{ j }} can be any of the drivers, not only the first to
      arrive.
  - answer: park(cars, n) % 1000
    feedback: That counts all the sequences for which every driver parks.
  - answer: gap % 1000 if kind == 'last' else park(cars, n - 1) % 1000
    feedback: |
      {% if kind == "last" %}The last driver's favorite may be any space up to
      {{ j }}.{% else %}That lets drivers pass space {{ j }}, but they would park in it.{% endif %}
  - answer: sum(r[1] * (j - 1)^r[0] * (n - j)^(early - r[0]) for r in rows) * factor % 1000
    feedback: Within each part of the street, not every sequence of favorites lets everyone park.
