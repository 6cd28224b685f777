format: 1
id: even-card-numbers
title: Digit cards
topics: [counting, arrangements, casework, short]
level: 2.5
minutes: 6

params:
  top: 5..9
  low: 2..top - 2
  size: 3..4
  kind: [even, odd]

let:
  cards: top + 1
  parity: 0 if kind == 'even' else 1
  other: "'odd' if kind == 'even' else 'even'"
  bound: low * 10 ^ (size - 1)
  endings: "[d for d in 0..top if d % 2 == parity]"
  ends: len(endings)
  same: "[d for d in low..top if d % 2 == parity]"
  unlike: "[d for d in low..top if d % 2 != parity]"
  outer: len(same) * (ends - 1) + len(unlike) * ends
  middle: top - 1 if size == 3 else (top - 1) * (top - 2)

ask: |
  There are {{ cards | words }} cards, one for each digit from 0 to {{ top }}.
  {{ size | words | capitalize }} of them are laid in a row to make a {{ size | words }}-digit
  number. No card may be turned upside down. How many different {{ kind }} numbers greater than
  {{ bound }} can be made?
answer: outer * middle
check: >-
  len([1 for p in permutations(0..top, size) if p[-1] % 2 == parity and from_digits(p) > bound])
plausible: is_integer(given) and given > 0
space: 4cm

hint: Choose the first and last digits before the others. Does it matter if the first is even?
insight: The choices for the last digit depend on whether the first digit has used one of them.
solution: |
  The first digit must be at least {{ low }}. That is also enough, since {{ bound }} itself repeats
  a digit. The last digit must be {{ endings | list(last="or") }}.

  - If the first digit is {{ kind }} ({{ same | list(last="or") }}), it uses up one of these and
    leaves {{ ends - 1 }} choices for the last.
  - If it is {{ other }} ({{ unlike | list(last="or") }}), all {{ ends }} choices remain.

  So the first and last digits can be chosen in
  ${{ same | length }} \cdot {{ ends - 1 }} + {{ unlike | length }} \cdot {{ ends }} = {{ outer }}$
  ways. Then {{ top - 1 }} cards are left,
  {% if size == 3 %}
  and any of them can go in the middle.
  {% else %}
  and they fill the middle places in ${{ top - 1 }} \cdot {{ top - 2 }} = {{ middle }}$ ways.
  {% endif %}
  That makes ${{ outer }} \cdot {{ middle }} = {{ answer }}$ numbers.

mistakes:
  - answer: (top - low + 1) * ends * middle
    feedback: That lets one card be both the first digit and the last.
  - answer: (top - low + 1) * (ends - 1) * middle
    feedback: The first digit uses up a possible last digit only when it is {{ kind }}.
  - answer: (top - low + 1) * top * middle
    feedback: That counts both the even numbers and the odd numbers.
