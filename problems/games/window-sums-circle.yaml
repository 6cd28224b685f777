format: 1
id: window-sums-circle
title: Numbers around a circle
topics: [games, logic, optimization, three-digit]
level: 4.5
minutes: 12

params:
  kind: [greatest, least]
  n: [17, 19, 23, 26, 29, 31]
  k: [5, 7, 8, 9, 11]
  s: [300, 400, 700]
  more: [2, 5]

let:
  total: ceil(n * s / k) + more
  spare: k * total - n * s
  u: modinv(k, n)
  laps: (u * k - 1) / n
  low: u * s - laps * total
  result: low + spare if kind == 'greatest' else low
  window(j): s + (spare if j % n == 0 else 0)
  rise(j): 0 if j == 0 else rise(j - 1) + window((j - 1) * k + 1) - window((j - 1) * k)
  shape: "[rise(j) for j in 0..n - 1]"
  level: (total - sum(shape)) / n

require:
  - gcd(k, n) == 1 and 2 * k < n
  - 2 <= laps <= k - 2 and 10 <= result <= 999

ask: |
  Around a circle are written {{ n }} real numbers whose sum is {{ total }}. Every {{ k }}
  consecutive numbers have a sum of at least {{ s }}. What is the {{ kind }} value that any one of
  the numbers can have?
answer: result
check: level + (max(shape) if kind == 'greatest' else min(shape))
type: integer
space: 5cm

hint: Lay blocks of {{ k }} end to end, going around the circle more than once.
insight: Blocks laid end to end can cover some whole laps and exactly one number more.
solution: |
  Call a run of {{ k }} consecutive numbers a block. Each number is in {{ k }} blocks, so the
  {{ n }} block sums add up to ${{ k }} \cdot {{ total }} = {{ k * total }}$. That is {{ spare }}
  more than ${{ n }} \cdot {{ s }}$, so the blocks exceed {{ s }} by {{ spare }} in all.

  Start at any number $x$ and lay {{ u }} blocks end to end. Since ${{ u }} \cdot {{ k }} =
  {{ laps }} \cdot {{ n }} + 1$, they cover the circle {{ laps }} times and $x$ once more. These
  blocks are all different. If they exceed {{ s }} by $E$ in all, then
  $$x = {{ u }} \cdot {{ s }} + E - {{ laps }} \cdot {{ total }} = E + {{ low }},$$
  where $0 \le E \le {{ spare }}$.

  The block sums determine the numbers in this way, so any {{ n }} block sums with the right total
  can occur. Putting the whole excess on a block that is {% if kind == "least" %}not
  {% endif %}among the {{ u }} gives the {{ kind }} value, {{ answer }}.

mistakes:
  - answer: low if kind == 'greatest' else low + spare
    feedback: That is the extreme in the other direction.
  - answer: total - (n // k) * s if kind == 'greatest' else 0
    feedback: |
      {% if kind == "greatest" %}That makes other numbers 0, which leaves some block too
      small.{% else %}The fixed total keeps every number well above 0.{% endif %}
  - answer: ceil(total / n) if kind == 'greatest' else s // k
    feedback: The numbers need not be nearly equal.
  - answer: spare
    feedback: That is the total by which the blocks exceed {{ s }}.
