id: trig-ratios
title: Sine, cosine and tangent ratios
title.es: Razones seno, coseno y tangente
skills: [trig-ratios]
drill: 12

instruction: Write each ratio as a fraction. In each triangle $ABC$, $\angle C$ is the right angle.
instruction.es: Escribe cada razón como fracción. En cada triángulo $ABC$, $\angle C$ es el ángulo recto.
params:
  triple: [[4, 3, 5], [8, 6, 10], [12, 5, 13], [24, 10, 26], [15, 8, 17], [21, 20, 29], [45, 28, 53], [30, 16, 34], [35, 12, 37]]
  f: 0..2
  V: [A, B]
  flip: [-1, 1]
let:
  b: triple[0]
  a: triple[1]
  c: triple[2]
  opp: a if V == 'A' else b
  adj: b if V == 'A' else a
  top: "[opp, adj, opp][f]"
  bottom: "[c, c, adj][f]"
  angle: atan(a / b) if V == 'A' else pi / 2 - atan(a / b)
  T: "[[0, 0], [flip * b, 0], [flip * b, a]]"
  hidden: -1
  missing: triple[max(hidden, 0)]
figure:
  alt: |
    Right triangle ABC, with{% if hidden != 0 %} AC = {{ b }};{% endif %}{% if hidden != 1 %} BC =
    {{ a }};{% endif %}{% if hidden != 2 %} AB = {{ c }};{% endif %} the right angle is at C.
  alt.es: |
    El triángulo rectángulo ABC, con{% if hidden != 0 %} AC = {{ b }};{% endif %}{% if hidden != 1 %} BC =
    {{ a }};{% endif %}{% if hidden != 2 %} AB = {{ c }};{% endif %} el ángulo recto está en C.
  draw:
    - polygon: T
      labels: [A, C, B]
      sides: ["{% if hidden != 0 %}{{ b }}{% endif %}", "{% if hidden != 1 %}{{ a }}{% endif %}", "{% if hidden != 2 %}{{ c }}{% endif %}"]
    - {angle: ["T[0]", "T[1]", "T[2]"]}
ask: ${% if f == 0 %}\sin{% elif f == 1 %}\cos{% else %}\tan{% endif %} {{ V }} = ____$
ask.es: ${% if f == 0 %}\operatorname{sen}{% elif f == 1 %}\cos{% else %}\tan{% endif %} {{ V }} = ____$
answer: top / bottom
check: "[sin(angle), cos(angle), tan(angle)][f]"
hint: Stand at angle ${{ V }}$. Which leg is opposite it, and which is adjacent?
hint.es: Ubícate en el ángulo ${{ V }}$. ¿Cuál cateto es el opuesto y cuál el adyacente?
solution: |
  {% if hidden >= 0 %}By the Pythagorean theorem, the missing side is {{ missing }}. {% endif %}For $\angle {{ V }}$, the
  opposite leg is {{ opp }}, the adjacent leg is {{ adj }} and the hypotenuse is {{ c }}. The {% if f == 0 %}sine is opposite
  over hypotenuse{% elif f == 1 %}cosine is adjacent over hypotenuse{% else %}tangent is opposite over adjacent{% endif %},
  which is ${{ answer }}$.
solution.es: |
  {% if hidden >= 0 %}Por el teorema de Pitágoras, el lado que falta mide {{ missing }}. {% endif %}Para $\angle {{ V }}$, el
  cateto opuesto mide {{ opp }}, el adyacente {{ adj }} y la hipotenusa {{ c }}. {% if f == 0 %}El seno es opuesto sobre
  hipotenusa{% elif f == 1 %}El coseno es adyacente sobre hipotenusa{% else %}La tangente es opuesto sobre
  adyacente{% endif %}, es decir, ${{ answer }}$.
mistakes:
  - answer: "[adj / c, opp / c, adj / opp][f]"
    feedback: The opposite leg is the one that does not touch $\angle {{ V }}$.
    feedback.es: El cateto opuesto es el que no toca $\angle {{ V }}$.
  - answer: "[c / opp, c / adj, opp / c][f]"
    feedback: |
      {% if f == 2 %}The tangent uses the two legs, and not the hypotenuse.{% else %}The hypotenuse goes in the
      denominator.{% endif %}
    feedback.es: |
      {% if f == 2 %}La tangente usa los dos catetos, y no la hipotenusa.{% else %}La hipotenusa va en el
      denominador.{% endif %}

tiers:
  easy:
  medium:
    params:
      triple: [[4, 3, 5], [12, 9, 15], [16, 12, 20], [12, 5, 13], [36, 15, 39], [15, 8, 17], [24, 7, 25], [21, 20, 29]]
      gone: 0..2
    let: {hidden: gone}
    require: missing in [top, bottom]
  hard:
    params:
      triple: [[4, 3, 5], [3, 4, 5], [12, 5, 13], [5, 12, 13], [15, 8, 17], [8, 15, 17], [24, 7, 25], [7, 24, 25], [21, 20, 29]]
      flip: [1]
      e: 0..2
    let: {hidden: e, known: "[a / c, b / c, a / b][e]"}
    require: V == 'B' or e != f
    figure:
    ask: |
      ${% if e == 0 %}\sin{% elif e == 1 %}\cos{% else %}\tan{% endif %} A = {{ known }}$. Find
      ${% if f == 0 %}\sin{% elif f == 1 %}\cos{% else %}\tan{% endif %} {{ V }}$.
    ask.es: |
      ${% if e == 0 %}\operatorname{sen}{% elif e == 1 %}\cos{% else %}\tan{% endif %} A = {{ known }}$. Halla
      ${% if f == 0 %}\operatorname{sen}{% elif f == 1 %}\cos{% else %}\tan{% endif %} {{ V }}$.
    hint: Sketch a triangle that has the given ratio, and find its third side.
    hint.es: Dibuja un triángulo que tenga la razón dada y halla su tercer lado.
    solution: |
      The given ratio and the Pythagorean theorem give a triangle with $BC = {{ a }}$, $AC = {{ b }}$ and $AB = {{ c }}$. For
      $\angle {{ V }}$, the opposite leg is {{ opp }} and the adjacent leg is {{ adj }}, so the ratio is ${{ answer }}$.
    solution.es: |
      La razón dada y el teorema de Pitágoras dan un triángulo con $BC = {{ a }}$, $AC = {{ b }}$ y $AB = {{ c }}$. Para
      $\angle {{ V }}$, el cateto opuesto mide {{ opp }} y el adyacente {{ adj }}, así que la razón es ${{ answer }}$.
