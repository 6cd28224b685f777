format: 1
id: focal-angle-triangle
title: The foci seen from a point
topics: [algebra, conics, precalculus, short]
level: 3.2
minutes: 5

params:
  kind: 1..2
  want: 1..2
  angle: [60, 90, 120]
  A: [16, 20, 25, 36, 40, 49, 64]
  B: [3, 6, 9, 12, 15]

let:
  sg: 1 if kind == 1 else -1
  c2: A - sg * B
  major2: 4 * A
  focal2: 4 * c2
  cosine: cos(radians(angle))
  weight: 2 * (1 + sg * cosine)
  both: 4 * B / weight
  squares: 4 * A - 2 * sg * both
  median2: A + sg * B - sg * both
  area: both * sin(radians(angle)) / 2
  result(x): x * sin(radians(angle)) / 2 if want == 1 else sqrt(abs(A + sg * B - sg * x))
  radical: not is_integer(result(both))
  # P is also on the circle x^2 + y^2 - 2cy cot(angle) = c^2. Eliminate x and solve for cy.
  middle: 2 * sg * B * cot(radians(angle))
  lift: (sqrt(middle^2 + 4 * B^2) - middle) / 2

require:
  - area^2 < B * c2 or kind == 2

ask: |
  The {% if kind == 1 %}ellipse{% else %}hyperbola{% endif %}
  $\dfrac{x^2}{{A}} {% if kind == 1 %}+{% else %}-{% endif %} \dfrac{y^2}{{B}} = 1$ has foci $F$ and $G$.
  A point $P$ on it has $\angle FPG = {{ angle }}^\circ$. What is the
  {% if want == 1 %}area of triangle $FPG${% else %}distance from $P$ to the origin{% endif %}?
direction: "{% if radical %}Express your answer in simplest radical form.{% endif %}"
answer: result(both)
check: lift if want == 1 else sqrt(A * (1 - sg * lift^2 / (c2 * B)) + lift^2 / c2)
plausible: given > 0 and (want == 1 or (B < given^2 < A if kind == 1 else given^2 > A))
space: 4cm
hint: You need only the product $PF \cdot PG$, not the two lengths.
insight: The law of cosines and the focal property together give the product of the two distances.
solution: |
  Let $u = PF$ and $v = PG$. The focal property gives
  $(u {% if kind == 1 %}+{% else %}-{% endif %} v)^2 = 4 \cdot {{ A }} = {{ major2 }}$. Also
  $FG^2 = 4({{ A }} {% if kind == 1 %}-{% else %}+{% endif %} {{ B }}) = {{ focal2 }}$, so the law of
  cosines gives $u^2 + v^2 - 2uv\cos {{ angle }}^\circ = {{ focal2 }}$. Subtracting one equation from
  the other shows that $uv = {{ both }}$.
  {% if want == 1 %}
  The area is $\frac{1}{2}uv\sin {{ angle }}^\circ = {{ answer }}$.
  {% else %}
  So $u^2 + v^2 = {{ squares }}$. The origin $O$ is the midpoint of $FG$, and the formula for a median
  gives $OP^2 = \frac{{squares}}{2} - \frac{{focal2}}{4} = {{ median2 }}$. Thus $OP = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: result(4 * B / (4 - weight))
    feedback: Check the sign of the cosine term.
  - answer: result(2 * both)
    feedback: >-
      The cross term of the square is $2uv${% if want == 1 %}, and a triangle's area has a factor of
      one half{% endif %}.
  - answer: result(both / 4)
    feedback: The focal property uses the whole axis $2a$, and the foci are $2c$ apart.
  - answer: result(both / 2)
    feedback: A factor of 2 was lost in finding the product of the two distances.
