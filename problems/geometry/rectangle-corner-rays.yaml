format: 1
id: rectangle-corner-rays
title: Two rays from a corner
topics: [geometry, trigonometry, precalculus, short]
level: 3.0
minutes: 5

params:
  kind: 1..2
  want: 1..2
  w: 6..16
  h: 5..15
  u: 2..9

let:
  lean: u / w
  rise: (w + u) / (w - u) if kind == 1 else 2 * w * u / (w^2 - u^2)
  f: h / rise
  area: (w * h - u * f) / 2
  result(x): w - x if want == 1 else (w * h - u * x) / 2
  left: w - f
  up: h - u
  # Turn the ray AE by multiplying complex numbers.
  ray: (w + u * i) * (1 + i if kind == 1 else w + u * i)
  A: "[0, 0]"
  B: "[w, 0]"
  C: "[w, h]"
  D: "[0, h]"
  E: "[w, u]"
  F: intersection(A, [re(ray), im(ray)], C, D)

require:
  - u <= h - 2 and u <= w - 2 and 5 * u >= w and 2 * h >= w and 2 * h <= 3 * w
  - denominator(f) <= 5 and w / 5 <= f <= 4 * w / 5

statement: |
  In rectangle $ABCD$, $AB = {{ w }}$ and $AD = {{ h }}$. Point $E$ lies on side $BC$ with
  $BE = {{ u }}$, and point $F$ lies on side $CD$ with
  {% if kind == 1 %}$\angle EAF = 45^\circ${% else %}$\angle EAF = \angle BAE${% endif %}.

figure:
  alt: Rectangle ABCD with E on side BC and F on side CD, both joined to A.
  draw:
    - {polygon: [A, E, F], style: shaded, when: want == 2}
    - {polygon: [A, B, C, D], labels: [A, B, C, D]}
    - line: [E, A, F]
    - {angle: [E, A, F], label: $45^\circ$, when: kind == 1}
    - {angle: [E, A, F], when: kind == 2}
    - {angle: [B, A, E], when: kind == 2}
    - {point: E, label: E, side: right}
    - {point: F, label: F, side: above}

ask: What is {% if want == 1 %}$CF${% else %}the area of triangle $AEF${% endif %}?
direction: Express your answer as an integer or a common fraction.
answer: result(f)
check: distance(C, F) if want == 1 else abs(det([E, F])) / 2
plausible: 0 < given < (w if want == 1 else w * h / 2)
space: 4cm
hint: Find the tangent of angle $BAF$.
insight: The addition formula for tangents turns the angle condition into the slope of $AF$.
solution: |
  Let $\alpha = \angle BAE$, so that $\tan\alpha = {{ lean }}$. Then
  {% if kind == 1 %}
  $$\tan\angle BAF = \tan(\alpha + 45^\circ) = \frac{1 + \tan\alpha}{1 - \tan\alpha} = {{ rise }}.$$
  {% else %}
  $$\tan\angle BAF = \tan 2\alpha = \frac{2\tan\alpha}{1 - \tan^2\alpha} = {{ rise }}.$$
  {% endif %}
  Since $AB$ is parallel to $CD$, this is also $\tan\angle AFD = AD/DF$. So $DF = {{ f }}$ and
  $CF = {{ left }}$.
  {% if want == 2 %}
  Taking three right triangles from the rectangle leaves
  $${{ w }} \cdot {{ h }} - \frac{1}{2}\left({{ w }} \cdot {{ u }} + {{ up }} \cdot {{ left }}
  + {{ h }} \cdot {{ f }}\right) = {{ answer }}.$$
  {% endif %}
mistakes:
  - answer: result(w - f)
    feedback: The tangent gives $DF$. Subtract it from $CD$ to get $CF$.
  - answer: abs(result(h / (lean + (1 if kind == 1 else lean))))
    feedback: The tangent of a sum is not the sum of the tangents.
  - answer: abs(result(w / rise))
    feedback: The leg opposite angle $AFD$ is $AD$, not $AB$.
