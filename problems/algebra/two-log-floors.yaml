format: 1
id: two-log-floors
title: Two rounded logarithms
topics: [algebra, logarithms, floor-function, precalculus, three-digit, short]
level: 3.5
minutes: 7

params:
  pair: [[2, 3], [2, 5], [3, 4], [3, 5], [2, 6], [3, 7], [4, 5], [4, 7]]
  limit: [300, 400, 600, 800]
  # A difference of 0 to 3, or 4 for an odd sum.
  k: 0..4

let:
  a: pair[0]
  b: pair[1]
  starts: sorted(unique([c^j for c in pair for j in 0..9 if c^j <= limit]))
  ends: "[s - 1 for s in slice(starts, 1)] + [limit]"
  whole(n, c): len([j for j in 1..9 if c^j <= n])
  rows: "[[s, t, whole(s, a), whole(s, b)] for s, t in zip(starts, ends)]"
  fits(x, y): (x + y) % 2 == 1 if k == 4 else x - y == k
  good: "[row for row in rows if fits(row[2], row[3])]"
  sizes: "[row[1] - row[0] + 1 for row in good]"
  total: sum(sizes)

require:
  - len(good) >= 3 and 20 <= total <= limit - 20

ask: |
  For how many positive integers $n \le {{ limit }}$ is
  {% if k == 4 %}
  $\lfloor \log_{{a}} n \rfloor + \lfloor \log_{{b}} n \rfloor$ odd?
  {% else %}
  $\lfloor \log_{{a}} n \rfloor = \lfloor \log_{{b}} n \rfloor{% if k > 0 %} + {{ k }}{% endif %}$?
  {% endif %}
  Here $\lfloor t \rfloor$ is the greatest integer that is at most $t$.
answer: total
check: len([n for n in 1..limit if fits(len(digits(n, a)), len(digits(n, b)))])
plausible: 0 < given < limit
type: integer
space: 5cm
hint: Where does each floor change its value?
insight: Both floors are constant between neighbors in the merged list of powers of the two bases.
solution: |
  The first floor goes up by 1 at each power of {{ a }}, and the second at each power of {{ b }}.
  So both are constant from each number in the list {{ starts | join(sep=", ") }} until just before
  the next. The condition holds on these stretches:

  {{ good | table(head=["From", "To", "First floor", "Second floor"]) }}

  The count is ${{ sizes | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: total - len(good)
    feedback: The integers from $s$ to $t$ number $t - s + 1$.
  - answer: total + len(good)
    feedback: At the power that ends a stretch, one of the floors has already changed.
  - answer: total - sizes[-1]
    feedback: The last stretch that works is missing.
  - answer: limit - total
    feedback: That counts the integers for which the condition fails.
