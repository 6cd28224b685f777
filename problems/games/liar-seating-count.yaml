format: 1
id: liar-seating-count
title: Where the liars sit
topics: [games, logic, counting, three-digit]
level: 3.7
minutes: 8

params:
  shape: [circle, row]
  claim: [some, all]
  n: 13..23
  k: 5..10

let:
  liars: k if claim == 'some' else n - k
  gaps: k if shape == 'circle' else k + 1
  extra: n - 2 * k if shape == 'circle' else n - 2 * k + 1
  ways: binomial(gaps, extra)
  result: n * ways / k if shape == 'circle' else ways
  lone: "'liar' if claim == 'some' else 'truth-teller'"
  other: "'truth-teller' if claim == 'some' else 'liar'"
  fine(p, q, r): (q == 0) == ((p == 1 or r == 1) if claim == 'some' else (p != 0 and r != 0))
  fill(seats, left, p, q, s, t): >-
    (1 if left == 0 and fine(p, q, s) and (s == 2 or fine(q, s, t)) else 0) if seats == 0 else (0 if
    left < 0 or left > seats else sum(fill(seats - 1, left - r, q, r, s, t) for r in 0..1 if fine(p,
    q, r)))

require:
  - 2 <= extra <= gaps - 2 and result <= 999

ask: |
  {% if shape == "circle" %}
  Seats numbered 1 to {{ n }} stand in order around a round table,
  {% else %}
  Seats numbered 1 to {{ n }} stand in order in a row,
  {% endif %}
  with one person in each. Exactly {{ liars }} of the people always lie, and the rest always tell
  the truth. Every one of them says,
  {% if claim == "some" %}
  "I am sitting next to at least one liar."
  {% else %}
  "Everyone sitting next to me is a liar."
  {% endif %}
  How many possibilities are there for the set of seats that the liars occupy?
answer: result
check: >-
  sum(fill(n - 2, liars - s - t, s, t, s, t) for s in 0..1 for t in 0..1) if shape == 'circle' else
  sum(fill(n - 1, liars - s, 2, s, 2, 2) for s in 0..1)
type: integer
space: 5cm

hint: Can two liars sit together? Can two truth-tellers? Can three?
insight: >-
  One kind of person always sits alone, and the other kind fills the gaps in ones and twos.
solution: |
  The statements say exactly that no two {{ lone }}s are neighbors, and that each {{ other }} is
  next to a {{ lone }}. So between one of the {{ k }} {{ lone }}s and the next there sit one or two
  {{ other }}s.
  {% if shape == "circle" %}
  There are {{ k }} gaps and {{ n - k }} {{ other }}s, so {{ extra }} of the gaps hold two.

  Choose a seat for one marked {{ lone }} in {{ n }} ways, and then the double gaps, going
  clockwise, in $\binom{{ k }}{{ extra }} = {{ ways }}$ ways. Any of the {{ k }} {{ lone }}s could
  have been the marked one, so the count is ${{ n }} \cdot {{ ways }} \div {{ k }} = {{ answer }}$.
  {% else %}
  Beyond the last {{ lone }} at each end there sits one {{ other }} or none.

  Put one {{ other }} in each of the {{ k - 1 }} inner gaps. That leaves {{ extra }} more, and each
  of the {{ gaps }} places (the inner gaps and the two ends) can take at most one. The count is
  $\binom{{ gaps }}{{ extra }} = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: ways if shape == 'circle' else binomial(k - 1, extra)
    feedback: |
      {% if shape == "circle" %}The seats are numbered, so a pattern can be turned to give other
      sets of seats.{% else %}A {{ other }} may also sit at an end of the row.{% endif %}
  - answer: n * ways if shape == 'circle' else binomial(k + 1, extra - 1)
    feedback: |
      {% if shape == "circle" %}That counts each set once for each of its {{ k }}
      {{ lone }}s.{% else %}A row has only {{ k - 1 }} inner gaps to fill first.{% endif %}
  - answer: n * binomial(n - k, k) / (n - k) if shape == 'circle' else binomial(n - k + 1, k)
    feedback: That keeps the {{ lone }}s apart, but it lets three {{ other }}s sit together.
  - answer: binomial(k + 1, extra) if shape == 'circle' else binomial(k, extra)
    feedback: Count the gaps again. A circle has {{ k }}, and a row has {{ k + 1 }} with its ends.
