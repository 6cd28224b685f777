format: 1
id: overlapping-means
title: Means that overlap
topics: [arithmetic, data, mean-median-range, short]
level: 2.0
minutes: 4

params:
  kind: [shared, skipped, whole]
  k: 3..6
  low: 11..19
  high: [20, 22, 23, 25, 27, 30]
  mid: 16..24
let:
  n: 2 * k - 1 if kind == 'shared' or kind == 'whole' else 2 * k + 1
  both: k * (low + high)
  middle: both - n * mid if kind == 'shared' or kind == 'whole' else n * mid - both
require:
  - 8 <= middle <= 45 and middle != mid
cases:
  shared: kind == 'shared'
  skipped: kind == 'skipped'
  whole: kind == 'whole'

ask: |
  In a list of {{ n | words }} numbers, the first {{ k | words }} have a mean of {{ low }} and the
  last {{ k | words }} have a mean of {{ high }}.
  {% if kind == 'shared' or kind == 'skipped' %}
  The mean of the whole list is {{ mid }}. What number is in the middle position?
  {% else %}
  The number in the middle position is {{ middle }}. What is the mean of the whole list?
  {% endif %}
answer: middle if kind == 'shared' or kind == 'skipped' else mid
check: >-
  first(x for x in 0..50 if mean([k * low - x, x, k * high - x] + repeat(0, n - 3)) == mid) if kind
  == 'shared' else first(x for x in 0..50 if mean(repeat(low, k) + [x] + repeat(high, k)) == mid) if
  kind == 'skipped' else mean(repeat((k * low - middle) / (k - 1), k - 1) + [middle] + repeat((k *
  high - middle) / (k - 1), k - 1))
plausible: is_integer(given)
space: 3cm
hint: Turn each mean into a sum. How often is the middle number counted?
insight: Sums can be added and subtracted where means cannot.
solution: |
  The two groups have sums {{ calc(expr="k * low") }} and {{ calc(expr="k * high") }}, which add to
  {{ both }}. This counts {% if kind == 'shared' or kind == 'whole' %}the middle number twice and
  every other number once{% else %}every number but the middle one{% endif %}.
  {% if kind == 'shared' %}
  The whole list has sum ${{ n }} \cdot {{ mid }} = {{ calc(expr="n * mid") }}$, so the middle
  number is ${{ both }} - {{ calc(expr="n * mid") }} = {{ answer }}$.
  {% elif kind == 'skipped' %}
  The whole list has sum ${{ n }} \cdot {{ mid }} = {{ calc(expr="n * mid") }}$, so the middle
  number is ${{ calc(expr="n * mid") }} - {{ both }} = {{ answer }}$.
  {% else %}
  The whole list has sum ${{ both }} - {{ middle }} = {{ calc(expr="n * mid") }}$, so its mean is
  ${{ calc(expr="n * mid") }} \div {{ n }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: (low + high) / 2
    feedback: Work with the sums of the groups instead of averaging their means.
  - answer: mid if kind == 'shared' or kind == 'skipped' else middle
    feedback: The middle number need not equal the mean.
  - answer: middle / 2 if kind == 'shared' else middle + mid if kind == 'skipped' else both / n
    feedback: >-
      {% if kind == 'shared' %}The two groups hold only one extra copy of the middle
      number.{% elif kind == 'skipped' %}The list has {{ n }} numbers.{% else %}That counts the
      middle number twice.{% endif %}
