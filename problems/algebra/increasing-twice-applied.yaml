format: 1
id: increasing-twice-applied
title: An increasing function, applied twice
topics: [algebra, functional-equations, three-digit, short]
level: 4.5
minutes: 14

params:
  kind: [value, input]
  k: 2..4
  d: 1..4
  spot: range(110, 690, 29)

let:
  c: 2 * d + 1 - k
  opening: d + 1
  orbit(j): 1 + j * d if j < 2 else k * orbit(j - 2) + c
  stage: first(j for j in 0..30 if orbit(j + 1) > spot)
  chain: "[orbit(j) for j in 0..stage + 2]"
  from: orbit(stage)
  to: orbit(stage + 1)
  next: orbit(stage + 2)
  slope: 1 if stage % 2 == 0 else k
  image: to + slope * (spot - from)
  total: image if kind == 'value' else spot
  # Each value is forced by an earlier one, or is the least that keeps f increasing.
  state(j): >-
    [opening, 1] if j == 1 else [k * state(j - 1)[1] + c, state(j - 1)[1] + 1] if state(state(j -
    1)[1])[0] == j else [state(j - 1)[0] + 1, state(j - 1)[1]]

require:
  - image <= 999 and spot - from >= 3 and (k != 3 or d != 1)

ask: |
  A strictly increasing function $f$ from the positive integers to the positive integers satisfies $f(1) = {{ opening }}$ and
  $$f(f(n)) = {{ tidy(expr="k*n + c") }}$$
  for every $n$. {% if kind == "value" %}What is $f({{ spot }})$?{% else %}For what $n$ is $f(n) = {{ image }}$?{% endif %}
answer: total
check: >-
  [state(j)[0] for j in 1..spot][-1] if kind == 'value' else first(j for j in 1..999 if state(j)[0] == image)
plausible: is_integer(given) and (given > spot if kind == 'value' else 0 < given < image)
space: 5cm
hint: >-
  Follow $1, f(1), f(f(1)), \ldots$. Between some of these inputs, $f$ has no room to skip a value.
insight: Where two inputs are as far apart as their outputs, an increasing function is forced.

solution: |
  Start at 1 and apply $f$ repeatedly. The rule gives each term from the one two places earlier:
  $${{ chain | join(sep=", ") }}.$$
  Call these $t_0, t_1, t_2, \ldots$. The first two gaps are both {{ d }}, and each later gap is {{ k }} times the gap two places
  earlier. So for even $j$, the function takes the integers from $t_j$ to $t_{j+1}$ into a range of the same length. As it is
  strictly increasing, $f(t_j + x) = t_{j+1} + x$ there. Applying $f$ again gives $f(t_{j+1} + x) = t_{j+2} + {{ k }}x$ on the next range.

  {% if kind == "value" %}
  Now {{ spot }} lies between $t_{{ stage }} = {{ from }}$ and {{ to }}, so
  $f({{ spot }}) = {{ to }} + {% if slope > 1 %}{{ slope }}{% endif %}({{ spot }} - {{ from }}) = {{ answer }}$.
  {% else %}
  Now {{ image }} lies between {{ to }} and {{ next }}, so $n$ lies between $t_{{ stage }} = {{ from }}$ and {{ to }}. Then
  ${{ to }} + {% if slope > 1 %}{{ slope }}{% endif %}(n - {{ from }}) = {{ image }}$, and $n = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: >-
      to + (k + 1 - slope) * (spot - from) if kind == 'value' else from + (image - to) // (k + 1 -
      slope)
    feedback: >-
      The ranges alternate between steps of 1 and steps of {{ k }}. This one is of the other sort.
  - answer: k * total + c if kind == 'input' else k * spot + c
    feedback: That is {% if kind == "value" %}$f(f({{ spot }}))${% else %}$f({{ image }})${% endif %}.
  - answer: to if kind == 'value' else from
    feedback: That belongs to the start of the range.
  - answer: total + (slope if kind == 'value' else 1)
    feedback: Count the steps from the start of the range, not the integers in it.
