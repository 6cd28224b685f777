format: 1
id: secret-multiple-talk
title: Do you know my number?
topics: [games, logic, three-digit]
level: 4.3
minutes: 12

params:
  kind: [unsure, sure]
  r: 2..3
  t: 2..3
  n: range(1000, 7000, 250)

let:
  block: r^(2 * t)
  half(s): n // r^(2 * s)
  now: half(t)
  later: half(t + 1)
  count_at(s): 2 * (half(s) if kind == 'unsure' else half(s) - half(s + 1))
  open(size, x, y, s): >-
    0 <= x < size and 0 <= y < size and (s == 0 or (open(size, x, y, s - 1) and (open(size, x, 2 * x -
    y, s - 1) if s % 2 == 1 else open(size, 2 * y - x, y, s - 1))))
  fits(size, x, y): open(size, x, y, t) and (kind == 'unsure' or not open(size, x, y, t + 1))
  starts(size): n // r^(size - 1) - n // r^size
  top: len(digits(n, r))

require:
  - 16 <= count_at(t) <= 999 and later > 0

ask: |
  Amara and Bo are each secretly given an integer from 1 to {{ n }}. Both are told this, and that
  one of the two numbers is {% if r == 2 %}twice{% else %}three times{% endif %} the other. Starting
  with Amara, they take turns answering aloud the question "Do you know the other person's number?"
  It is common knowledge that both are truthful and reason perfectly. The first {{ t | words }}
  answers are "No"{% if kind == "sure" %}, and the next is "Yes"{% endif %}. How many ordered pairs
  (Amara's number, Bo's number) would lead to these answers?
answer: count_at(t)
check: >-
  sum((starts(size) - starts(size + 1)) * len([x for x in 0..size - 1 for y in [x - 1, x + 1] if
  fits(size, x, y)]) for size in 2..top)
type: integer
unit: pairs
space: 5cm

hint: With which numbers would Amara know at once? There are two kinds.
insight: The possible pairs form chains, and each "No" trims the chains from both ends.
solution: |
  The numbers fall into chains $m, {{ r }}m, {{ r * r }}m, \ldots$, where $m$ is not a multiple of
  {{ r }}, and the two secret numbers are neighbors in a chain. A speaker says "No" exactly when
  both neighbors of the speaker's number are still possible for the other person.

  So the first "No" shows that Amara's number is at least 1 step from each end of its chain. The
  second shows that both neighbors of Bo's number are such numbers, so his is at least 2 steps from
  each end. In general, answer $s$ is another "No" exactly when the speaker's number is at least $s$
  steps from each end. That means that it is a multiple of ${{ r }}^s$ and at most
  ${{ n }}/{{ r }}^s$. There are $\lfloor {{ n }}/{{ r }}^{2s} \rfloor$ such numbers, and with each
  the other person may hold either neighbor.

  So $2\lfloor {{ n }}/{{ block }} \rfloor = {{ 2 * now }}$ pairs lead to {{ t | words }} answers of
  "No".
  {% if kind == "sure" %}
  Of these, $2\lfloor {{ n }}/{{ block * r * r }} \rfloor = {{ 2 * later }}$ lead to another "No".
  The other {{ answer }} lead to "Yes".
  {% endif %}

mistakes:
  - answer: count_at(t) / 2
    feedback: Either person may hold the larger number.
  - answer: count_at(t - 1)
    feedback: That uses one "No" too few.
  - answer: 2 * later if kind == 'unsure' else 2 * now
    feedback: |
      {% if kind == "sure" %}Some of those pairs lead to another "No".{% else %}That uses one "No"
      too many.{% endif %}
  - answer: n // r^t + n // r^(t + 1)
    feedback: A large number also gives the other away, because neither number exceeds {{ n }}.
