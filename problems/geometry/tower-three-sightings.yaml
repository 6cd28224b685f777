format: 1
id: tower-three-sightings
title: Three sightings of a tower
topics: [geometry, trigonometry, precalculus]
level: 3.5
minutes: 7

params:
  kind: 1..3
  a: range(10, 120, 2)
  b: range(5, 80, 1)

let:
  cosine: "[(a - b) / (2 * b), a / (2 * b), (a + b) / (2 * a)][kind - 1]"
  sine: sqrt(1 - cosine^2)
  height: a * sine
  ratio: a / b
  whole: a + b
  A: "[0, 0]"
  B: "[a, 0]"
  C: "[a + b, 0]"
  T: "[a + a * cosine, height]"
  F: "[T[0], 0]"
  # The lines of sight as complex numbers, whose arguments are the three angles.
  z: T[0] + height * i
  third: z^3 if kind == 1 else z^4 if kind == 2 else i * conj(z)

require:
  - >-
    (2 * b < a < 3 * b if kind == 1 else 2 * b^2 < a^2 < 4 * b^2 if kind == 2 else 6 * b > a > b)
    and b / gcd(a, b) <= 9 and a / gcd(a, b) <= 14 and gcd(a, b) >= 4
  - cosine < 0.9 and denominator(height^2) == 1

cases:
  triple: kind == 1
  quadruple: kind == 2
  complement: kind == 3

statement: |
  A vertical tower $FT$ stands on level ground. Walking straight toward its foot $F$, Oksana passes
  points $A$, $B$ and $C$ in that order, where $AB = {{ a }}$ meters and $BC = {{ b }}$ meters. From
  these points on the ground the angles of elevation of the top $T$ are $\theta$, $2\theta$ and
  {% if kind == 1 %}$3\theta${% elif kind == 2 %}$4\theta${% else %}$90^\circ - \theta${% endif %},
  respectively.

figure:
  alt: Points A, B and C on the ground, each joined to the top T of a tower with foot F.
  draw:
    - line: [A, F]
    - {line: [F, T], style: thick}
    - {line: [A, T], style: dashed}
    - {line: [B, T], style: dashed}
    - {line: [C, T], style: dashed}
    - {point: A, label: A, side: below}
    - {point: B, label: B, side: below}
    - {point: C, label: C, side: below}
    - {point: F, label: F, side: below-right}
    - {point: T, label: T, side: above}

ask: How many meters tall is the tower?
direction: Express your answer in simplest radical form.
answer: height
check: im(z) if im(z^2 * conj(z - a)) == 0 and im(third * conj(z - a - b)) == 0 and T[0] > a + b else 0
plausible: given > 0
space: 5cm
hint: Triangle $ABT$ is isosceles.
insight: An exterior angle shows that $BT = AB$, so only the angle $2\theta$ has to be found.
solution: |
  The exterior angle of triangle $ABT$ at $B$ is $2\theta$, so $\angle ATB = \theta$ and
  $BT = AB = {{ a }}$. The height is $h = {{ a }}\sin 2\theta$.

  {% if kind == 1 %}
  In triangle $BCT$, $\angle BTC = \theta$ and $\angle BCT = 180^\circ - 3\theta$. The law of sines gives
  $${{ ratio }} = \frac{BT}{BC} = \frac{\sin 3\theta}{\sin\theta} = 1 + 2\cos 2\theta.$$
  {% elif kind == 2 %}
  In the same way $CT = BC = {{ b }}$. The isosceles triangle $BCT$ has base {{ a }} and base angles
  $2\theta$, so ${{ a }} = 2 \cdot {{ b }}\cos 2\theta$.
  {% else %}
  Also $AF = h\cot\theta$ and $CF = h\tan\theta$, so
  $${{ whole }} = h(\cot\theta - \tan\theta) = 2h\cot 2\theta = 2 \cdot {{ a }}\cos 2\theta.$$
  {% endif %}
  Hence $\cos 2\theta = {{ cosine }}$, $\sin 2\theta = {{ sine }}$ and $h = {{ answer }}$.
mistakes:
  - answer: a * cosine
    feedback: That is the distance $BF$. The height uses the sine of $2\theta$.
  - answer: b * sine
    feedback: The line of sight $BT$ is as long as $AB$, not $BC$.
  - answer: (a + b) * sine
    feedback: The hypotenuse that goes with the angle $2\theta$ is $BT$, which equals $AB$.
