format: 1
id: absolute-value-band
title: An absolute value inequality
topics: [algebra, inequalities, absolute-value, written, short]
level: 2.0
minutes: 4

params:
  a: 2..5
  low: -8..3
  width: 2..10
  strict: 0..1

let:
  high: low + width
  b: a * (low + high) / 2
  c: a * width / 2
  ends: "'()' if strict == 1 else '[]'"
  other_ends: "'[]' if strict == 1 else '()'"
  left: -c - b
  right: c - b
  flipped: -a
  holds(x): abs(b - a * x) < c if strict == 1 else abs(b - a * x) <= c
  inside: "[x for x in range(-12, 16, 1/2) if holds(x)]"
  open_ends: not is_integer(inside[0])

require:
  - is_integer(b) and 0 < b <= 20
  - b != c

instruction: Solve for $x$.
ask: $|{{ b }} - {{ a }}x| {% if strict == 1 %}<{% else %}\le{% endif %} {{ c }}$
direction: (Express your answer as an interval.)
answer: interval(low, high, ends)
check: interval(floor(inside[0]), ceil(inside[-1]), '()' if open_ends else '[]')
space: 3cm
hint: Between which two numbers must the expression inside the bars lie?
insight: An upper bound on an absolute value is a pair of bounds, one on each side of zero.
solution: |
  An absolute value is a distance from 0, so the inequality says that
  {% if strict == 1 %}
  $-{{ c }} < {{ b }} - {{ a }}x < {{ c }}$. Subtract {{ b }} throughout:
  ${{ left }} < {{ flipped }}x < {{ right }}$. Dividing by the negative number ${{ flipped }}$
  reverses both inequalities, so ${{ high }} > x > {{ low }}$.
  {% else %}
  $-{{ c }} \le {{ b }} - {{ a }}x \le {{ c }}$. Subtract {{ b }} throughout:
  ${{ left }} \le {{ flipped }}x \le {{ right }}$. Dividing by the negative number ${{ flipped }}$
  reverses both inequalities, so ${{ high }} \ge x \ge {{ low }}$.
  {% endif %}
  The solutions form the interval ${{ answer }}$.
mistakes:
  - answer: interval(-high, -low, ends)
    feedback: The coefficient of $x$ is ${{ flipped }}$. Keep its minus sign when you divide.
  - answer: interval(low, inf, '()' if strict == 1 else '[)')
    feedback: That only keeps ${{ b }} - {{ a }}x$ from being too large. It has a lower bound too.
  - answer: interval(low, high, other_ends)
    feedback: The endpoints are right. Put each into the inequality to see whether it belongs.
  - answer: difference(interval(-inf, inf, '()'), interval(low, high, other_ends))
    feedback: Those values make the absolute value large. The inequality asks for it to be small.
