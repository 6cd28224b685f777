format: 1
id: round-table-fibbers
title: Fibbers at a round table
topics: [games, logic, short]
level: 1.9
minutes: 3

params:
  kind: 0..2
  n: 14..44
cases: {most: kind == 0, fewest: kind == 1, fibbers: kind == 2}
let:
  few: ceil(n / 3)
  many: n // 2
  fits(x, y, z): (y == 1) == (x + z == 0)
models:
  # Seats are filled in order, from a truth-teller (1) followed by a fibber (0).
  seat:
    state: [filled, x, y]
    end: filled == n and fits(x, y, 1) and fits(y, 1, 0)
    moves:
      next:
        for: {z: [0, 1]}
        when: filled < n and fits(x, y, z)
        set: {filled: filled + 1, x: y, y: z}
        cost: z

ask: |
  Each of {{ n }} people at a round table is either a truth-teller, who never lies, or a fibber, who
  always lies. Each says, "Both of my neighbors are fibbers." What is the
  {% if kind != 1 %}greatest{% else %}least{% endif %} possible number of
  {% if kind != 2 %}truth-tellers{% else %}fibbers{% endif %}?
answer: many if kind == 0 else few if kind == 1 else n - few
check: >-
  1 + max_cost(seat(2, 1, 0)) if kind == 0 else 1 + min_cost(seat(2, 1, 0)) if kind == 1 else
  n - 1 - min_cost(seat(2, 1, 0))
plausible: is_integer(given) and 0 < given < n
space: 2cm
hint: How many fibbers can sit between one truth-teller and the next?
insight: The table splits into groups of one truth-teller followed by one or two fibbers.
solution: |
  Two truth-tellers cannot be neighbors. Three fibbers cannot sit in a row, since the middle one
  would be telling the truth. So the table splits into groups of 2 or 3, each a truth-teller
  followed by fibbers, and any such split works. {% if kind == 0 %}The most groups come from
  ${{ n }} = {{ calc(expr="3 * many - n") }} \cdot 2{% if n % 2 == 1 %} + 3{% endif %}$,
  with {{ many }} truth-tellers.{% else %}The fewest groups come from
  ${{ n }} = {{ calc(expr="n - 2 * few") }} \cdot 3{% if n % 3 == 1 %} + 2 + 2{% elif n % 3 == 2 %} + 2{% endif %}$,
  with {{ few }} truth-tellers.{% endif %}{% if kind == 2 %} That leaves {{ answer }} fibbers.{% endif %}
mistakes:
  - answer: few if kind == 0 else many if kind == 1 else n - many
    feedback: That is the {% if kind != 1 %}least{% else %}greatest{% endif %} possible number.
  - answer: many + 1 if kind == 0 else few - 1 if kind == 1 else n - few + 1
    feedback: |
      {% if kind == 0 %}
      Two truth-tellers would have to be neighbors.
      {% else %}
      Three fibbers would have to sit in a row.
      {% endif %}
  - answer: n - few if kind != 2 else few
    feedback: |
      That counts the {% if kind != 2 %}fibbers{% else %}truth-tellers{% endif %} in a seating with
      the fewest truth-tellers.
