format: 1
id: distinct-floor-values
title: Different floors in a list
topics: [algebra, floor-function, three-digit, short]
level: 3.8
minutes: 8

params:
  kind: [square, cube, reciprocal]
  size: range(300, 1500, 75)
  last: [150, 240, 500, 720, 900]

let:
  d: size if kind == 'square' else 8 * size if kind == 'cube' else 4 * size
  value(j): j^2 / d if kind == 'square' else j^3 / d if kind == 'cube' else d / j
  turn: >-
    (d + 1) // 2 if kind == 'square' else first(j for j in 1..200 if (3 * j^2 + 3 * j + 1 if kind ==
    'cube' else j^2 + j) > d)
  there: floor(value(turn))
  end: floor(value(last))
  dense: there - end + 1 if kind == 'reciprocal' else there + 1
  sparse: turn - 1 if kind == 'reciprocal' else last - turn
  total: dense + sparse
  power: 2 if kind == 'square' else 3

require:
  - turn + 30 < last

cases:
  square: kind == 'square'
  cube: kind == 'cube'
  reciprocal: kind == 'reciprocal'

ask: |
  How many different values does
  {% if kind == "reciprocal" %}
  $\left\lfloor \frac{{ d }}{n} \right\rfloor$
  {% else %}
  $\left\lfloor \frac{n^{{ power }}}{{ d }} \right\rfloor$
  {% endif %}
  take as $n$ runs through the integers from 1 to {{ last }}? Here $\lfloor x \rfloor$ is the greatest integer
  that is at most $x$.
answer: total
check: len(set(d // j if kind == 'reciprocal' else j^power // d for j in 1..last))
plausible: is_integer(given) and 0 < given < last
space: 5cm
hint: Where do consecutive fractions differ by less than 1, and where by more?
insight: Small steps skip no integer and large steps repeat none, so the list splits in two.

solution: |
  From $n$ to $n + 1$ the fraction
  {% if kind == "reciprocal" %}
  falls by $\frac{{ d }}{n(n + 1)}$, which is at least 1 exactly when $n < {{ turn }}$. So the floors for
  $n = 1$ to {{ sparse }} are all different, and greater than all later ones.

  From $n = {{ turn }}$ on, the steps are less than 1 and no integer is skipped. The floors take every value from
  {{ there }} down to {{ end }}, which is {{ dense }} values.
  {% else %}
  rises by $\frac{ {% if kind == "square" %}2n + 1{% else %}3n^2 + 3n + 1{% endif %} }{{ d }}$, which is at most 1
  exactly when $n < {{ turn }}$. So up to $n = {{ turn }}$ no integer is skipped, and the floors take every value
  from 0 to {{ there }}. That is {{ dense }} values.

  After that, each step is more than 1, so each of the remaining ${{ last }} - {{ turn }} = {{ sparse }}$ floors is new.
  {% endif %}
  The total is ${{ dense }} + {{ sparse }} = {{ answer }}$.

mistakes:
  - answer: total - 1
    feedback: A run of consecutive integers includes both of its ends.
  - answer: total + 1
    feedback: The value at $n = {{ turn }}$ belongs to only one of the two parts.
  - answer: sparse
    feedback: The part of the list where values repeat counts too.
  - answer: total + end if kind == 'reciprocal' else dense
    feedback: >-
      {% if kind == "reciprocal" %}The floors stop at {{ end }}; they do not go down to 0.{% else
      %}The part of the list where values are skipped counts too.{% endif %}
