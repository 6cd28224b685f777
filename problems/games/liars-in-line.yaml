format: 1
id: liars-in-line
title: A line of islanders
topics: [games, logic, short, three-digit]
level: 3.0
minutes: 4

params:
  kind: [more, times]
  n: range(37, 97, 3)
  k: 3..7

let:
  m: k - 1 if kind == 'times' else 1
  d: 0 if kind == 'times' else k
  honest: ceil((n - d) / (m + 1))
  claim(ahead, behind): ahead >= m * behind + d
  walk(place, liars, left): >-
    left == 0 if place == n else ((left > 0 and claim(liars, left - 1) and walk(place + 1, liars,
    left - 1)) or (not claim(liars, left) and walk(place + 1, liars + 1, left)))

require:
  - (n - d) % (m + 1) != 0

ask: |
  Each of {{ n }} people in a line always lies or always tells the truth. Each says,
  {% if kind == "times" %}
  "There are at least {% if m == 2 %}twice{% else %}{{ m | words }} times{% endif %} as many liars
  ahead of me as truth-tellers behind me."
  {% else %}
  "The liars ahead of me outnumber the truth-tellers behind me by at least {{ d }}."
  {% endif %}
  How many of them are liars?
answer: n - honest
check: first(n - t for t in 0..n if walk(0, 0, t))
type: integer
plausible: 0 < given < n
unit: liars
space: 5cm

hint: If someone tells the truth, what about the next person back?
insight: The claim only gets easier toward the back, so all the liars stand at the front.
solution: |
  Moving back along the line, the number of liars ahead never falls and the number of truth-tellers
  behind never rises. So everyone behind a truth-teller tells the truth, and the line is $L$ liars
  followed by $T$ truth-tellers.

  The first truth-teller has $L$ liars ahead and $T - 1$ truth-tellers behind. The last liar has $L -
  1$ liars ahead and $T$ truth-tellers behind. So
  {% if kind == "times" %}
  $L \ge {{ m }}(T - 1)$ and $L - 1 < {{ m }}T$.
  {% else %}
  $L \ge (T - 1) + {{ d }}$ and $L - 1 < T + {{ d }}$.
  {% endif %}
  With $L = {{ n }} - T$, these say ${{ n - d }} \le {{ m + 1 }}T \le {{ n - d + m }}$. Hence $T =
  {{ honest }}$ and $L = {{ answer }}$.

mistakes:
  - answer: honest
    feedback: That is the number of truth-tellers.
  - answer: n - honest + 1
    feedback: The first truth-teller is not one of the truth-tellers behind that person.
  - answer: n - honest - 1
    feedback: With that many liars, the first person after them would be saying something false.
  - answer: n // 2
    feedback: |
      The liars and the truth-tellers do not alternate. Everyone behind a truth-teller tells the
      truth.
