format: 1
id: median-far-from-mean
title: Mean, median and range
topics: [arithmetic, statistics, optimization, short, three-digit]
level: 3.5
minutes: 6

params:
  kind: [greatest, least, range]
  h: 3..6
  m: [45, 64, 80]
  r: [26, 31, 35, 38, 44]

let:
  n: 2 * h + 1
  push: h * (r - 2 * h)
  d: push // n
  middle: m + r // 3
  spread: 2 * h + ceil(n * (middle - m) / h)
  spare: h * (spread - 2 * h) - n * (middle - m) if kind == 'range' else push - n * d
  result: spread if kind == 'range' else (m + d if kind == 'greatest' else m - d)
  toward: 1 if kind == 'greatest' else -1
  stairs: sum(0..h - 1)
  fits(mid, wide): >-
    any(h * (low + mid) + 2 * stairs + low + wide <= n * m <= low + h * (mid + low + wide) - 2 *
    stairs for low in mid + h - wide..mid - h)

require:
  - spare > 0

ask: |
  {% if kind == "range" %}
  A set of {{ n }} different integers has a mean of {{ m }} and a median of {{ middle }}. What is
  the least possible difference between its largest and smallest members?
  {% else %}
  A set of {{ n }} different integers has a mean of {{ m }}, and its largest and smallest members
  differ by {{ r }}. What is the {{ kind }} possible median of the set?
  {% endif %}
answer: result
check: >-
  first(w for w in 2 * h..99 if fits(middle, w)) if kind == 'range' else first(m + toward * j for j
  in reversed(0..r // 2) if fits(m + toward * j, r))
type: integer
plausible: given >= n - 1 if kind == 'range' else 0 < toward * (given - m) < r
space: 5cm

hint: For a given median and range, how far from the median can the mean be?
insight: The mean is farthest from the median when the numbers form two tight clusters.
solution: |
  {% if kind == "least" %}
  Call the median $M$. The smallest member is at most $M - {{ h }}$, so the largest is at most $M +
  {{ r - h }}$. The sum is greatest when the set is $M - {{ h }}, \ldots, M$ together with the
  {{ h }} consecutive integers that end at $M + {{ r - h }}$. That sum is ${{ n }}M + {{ push }}$.
  So ${{ n }}M + {{ push }} \ge {{ n * m }}$, and $M \ge {{ answer }}$ since $M$ is an integer.

  For $M = {{ answer }}$, lowering the least number of the upper cluster by {{ spare }} gives the
  right sum, so the least median is {{ answer }}.
  {% elif kind == "greatest" %}
  Call the median $M$. The largest member is at least $M + {{ h }}$, so the smallest is at least $M -
  {{ r - h }}$. The sum is least when the set is $M, \ldots, M + {{ h }}$ together with the {{ h }}
  consecutive integers that start at $M - {{ r - h }}$. That sum is ${{ n }}M - {{ push }}$. So
  ${{ n }}M - {{ push }} \le {{ n * m }}$, and $M \le {{ answer }}$ since $M$ is an integer.

  For $M = {{ answer }}$, raising the greatest number of the lower cluster by {{ spare }} gives the
  right sum, so the greatest median is {{ answer }}.
  {% else %}
  Call the difference $r$. The largest member is at least {{ middle + h }}, so the smallest is at
  least ${{ middle + h }} - r$. The sum is least when the set is ${{ middle }}, \ldots,
  {{ middle + h }}$ together with the {{ h }} consecutive integers that start at ${{ middle + h }} -
  r$. That sum is ${{ n * middle + 2 * h * h }} - {{ h }}r$. It must be at most ${{ n }} \cdot
  {{ m }} = {{ n * m }}$, so $r \ge {{ answer }}$ since $r$ is an integer.

  For $r = {{ answer }}$, raising the greatest number of the lower cluster by {{ spare }} gives the
  right sum, so the least difference is {{ answer }}.
  {% endif %}

mistakes:
  - answer: ceil(n * (middle - m) / h) if kind == 'range' else m + toward * (h * r // n)
    feedback: That lets numbers repeat, but they are all different.
  - answer: result - 1 if kind == 'range' else result + toward
    feedback: That rounds the bound in the direction that breaks it.
  - answer: 2 * (middle - m) + n - 1 if kind == 'range' else m + toward * (r // 2)
    feedback: |
      The mean is not halfway between the extremes, because the two clusters differ in size.
  - answer: result + h if kind == 'range' else result - toward
    feedback: |
      Two tight clusters, one of them starting or ending at the median, do better than that.
