format: 1
id: dots-on-two-lines
title: Dots on parallel lines
topics: [counting, combinations, short]
level: 1.7
minutes: 3

params:
  kind: 0..2
  a: 3..7
  b: 4..9
cases: {triangles: kind == 0, anchored: kind == 1, trapezoids: kind == 2}
let:
  pa: binomial(a, 2)
  pb: binomial(b, 2)
require:
  - a != b and (kind == 1 or a < b)

ask: |
  There are {{ a }} dots on one line and {{ b }} dots on a parallel line.
  {% if kind == 0 %}
  How many triangles have all three vertices among these dots?
  {% elif kind == 1 %}
  One of the {{ a }} dots is red. How many triangles have the red dot and two other dots as
  vertices?
  {% else %}
  How many sets of four dots are the vertices of a quadrilateral?
  {% endif %}
answer: pa * b + pb * a if kind == 0 else (a - 1) * b + pb if kind == 1 else pa * pb
check: >-
  len([1 for S in combinations(0..a + b - 1, 4 if kind == 2 else 3) if (S[1] < a <= S[2] if
  kind == 2 else S[0] < a <= S[2] and (kind == 0 or S[0] == 0))])
plausible: is_integer(given) and given > 0
space: 2cm
hint: How many vertices can lie on each line?
insight: No three vertices may lie on one line.
solution: |
  {% if kind == 0 %}
  A triangle uses two dots from one line and one from the other. The lines have {{ pa }} and
  {{ pb }} pairs of dots, so there are
  ${{ pa }} \cdot {{ b }} + {{ pb }} \cdot {{ a }} = {{ answer }}$ triangles.
  {% elif kind == 1 %}
  The other two vertices can both be on the far line, in
  ${{ b }} \cdot {{ calc(expr="b - 1") }} \div 2 = {{ pb }}$ ways, or one on each line, in
  ${{ calc(expr="a - 1") }} \cdot {{ b }} = {{ calc(expr="(a - 1) * b") }}$ ways. The total
  is {{ answer }}.
  {% else %}
  No three vertices can be on one line, so each line supplies two. The lines have {{ pa }} and
  {{ pb }} pairs of dots, so there are ${{ pa }} \cdot {{ pb }} = {{ answer }}$ sets.
  {% endif %}
mistakes:
  - answer: >-
      binomial(a + b, 3) if kind == 0 else binomial(a + b - 1, 2) if kind == 1 else binomial(a +
      b, 4)
    feedback: That includes choices with three dots on one line.
  - answer: pb * a if kind == 0 else pb if kind == 1 else pa + pb
    feedback: |
      {% if kind == 0 %}
      Either line can supply two of the vertices.
      {% elif kind == 1 %}
      The second vertex can also be on the red dot's line.
      {% else %}
      Any pair on one line goes with any pair on the other, so multiply.
      {% endif %}
  - answer: >-
      2 * (pa * b + pb * a) if kind == 0 else (a - 1) * b + 2 * pb if kind == 1 else 4 * pa * pb
    feedback: The order of two dots on a line does not matter.
