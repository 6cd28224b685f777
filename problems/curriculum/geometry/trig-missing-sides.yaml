id: trig-missing-sides
title: Finding sides with trigonometry
title.es: Hallar lados con trigonometría
skills: [trig-missing-sides]
drill: 15

instruction: Find $x$. Round to the nearest tenth.
instruction.es: Halla $x$. Redondea a la décima más cercana.
params: {t: [28..29, 31..44, 46..59, 61..62], known: 5..30, flip: [-1, 1]}
let:
  # The sides are the adjacent leg, the opposite leg and the hypotenuse; g is given and w is wanted.
  ratios(r): "[cos(r), sin(r), 1]"
  side(r): known * ratios(r)[w] / ratios(r)[g]
  g: pair[0]
  w: pair[1]
  length: side(radians(t))
  upper: t > 45
  B: polar(1, 90 - t if upper else t)
  P: "[flip * B[0], B[1]]"
  C: "[P[0], 0]"
  A: "[0, 0]"
require: round(length - 0.005, 1) == round(length + 0.005, 1)
figure:
  alt: |
    A right triangle with an angle of {{ t }} degrees. The {% if g == 0 %}adjacent leg{% elif g == 1 %}opposite
    leg{% else %}hypotenuse{% endif %} is {{ known }}, and the {% if w == 0 %}adjacent leg{% elif w == 1 %}opposite
    leg{% else %}hypotenuse{% endif %} is x.
  alt.es: |
    Un triángulo rectángulo con un ángulo de {{ t }} grados. {% if g == 0 %}El cateto adyacente{% elif g == 1 %}El cateto
    opuesto{% else %}La hipotenusa{% endif %} mide {{ known }} y {% if w == 0 %}el cateto adyacente{% elif w == 1 %}el cateto
    opuesto{% else %}la hipotenusa{% endif %} mide x.
  draw:
    - polygon: "[P, C, A] if upper else [A, C, P]"
      sides:
        - '{% if g == 0 %}${{ known }}${% elif w == 0 %}$x${% endif %}'
        - '{% if g == 1 %}${{ known }}${% elif w == 1 %}$x${% endif %}'
        - '{% if g == 2 %}${{ known }}${% elif w == 2 %}$x${% endif %}'
    - {angle: [A, C, P]}
    - {angle: [C, P if upper else A, A if upper else P], label: '${{ t }}^\circ$'}
answer: length
check: known * sin(radians([90 - t, t, 90][w])) / sin(radians([90 - t, t, 90][g]))
places: 1
hint: Name the two labeled sides as opposite, adjacent or hypotenuse. Which ratio uses those two?
hint.es: "Nombra los dos lados rotulados: opuesto, adyacente o hipotenusa. ¿Qué razón usa esos dos?"

tiers:
  easy:
    params: {pair: [[2, 0], [2, 1], [0, 1]]}
    solution: |
      ${% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\sin{% endif %} {{ t }}^\circ = \frac{x}{ {{ known }} }$.
      Multiply by {{ known }}:
      $x = {{ known }} {% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\sin{% endif %} {{ t }}^\circ \approx {{ length | places(n=1) }}$.
    solution.es: |
      ${% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\operatorname{sen}{% endif %} {{ t }}^\circ = \frac{x}{ {{ known }} }$.
      Multiplica por {{ known }}:
      $x = {{ known }} {% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\operatorname{sen}{% endif %} {{ t }}^\circ \approx {{ length | places(n=1) }}$.
    mistakes:
      - answer: side(radians(90 - t))
        feedback: Check which leg is opposite the ${{ t }}^\circ$ angle and which is adjacent.
        feedback.es: Revisa cuál cateto es opuesto al ángulo de ${{ t }}^\circ$ y cuál es adyacente.
      - answer: side(t)
        feedback: Set your calculator to degrees.
        feedback.es: Pon la calculadora en grados.
  medium:
    params: {pair: [[0, 2], [1, 2], [1, 0]]}
    solution: |
      ${% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\sin{% endif %} {{ t }}^\circ = \frac{ {{ known }} }{x}$. So
      $x = \frac{ {{ known }} }{ {% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\sin{% endif %} {{ t }}^\circ} \approx {{ length | places(n=1) }}$.
    solution.es: |
      ${% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\operatorname{sen}{% endif %} {{ t }}^\circ = \frac{ {{ known }} }{x}$.
      Así,
      $x = \frac{ {{ known }} }{ {% if g + w == 1 %}\tan{% elif g + w == 2 %}\cos{% else %}\operatorname{sen}{% endif %} {{ t }}^\circ} \approx {{ length | places(n=1) }}$.
    mistakes:
      - answer: known^2 / length
        feedback: Here $x$ is in the denominator, so divide {{ known }} by the ratio.
        feedback.es: Aquí $x$ está en el denominador, así que divide {{ known }} entre la razón.
      - answer: side(radians(90 - t))
        feedback: Check which leg is opposite the ${{ t }}^\circ$ angle and which is adjacent.
        feedback.es: Revisa cuál cateto es opuesto al ángulo de ${{ t }}^\circ$ y cuál es adyacente.
      - answer: side(t)
        feedback: Set your calculator to degrees.
        feedback.es: Pon la calculadora en grados.
  hard:
    params: {t: 40..56, s: 32..46, pair: [[2, 0], [2, 2]]}
    let:
      h: known * sin(radians(t))
      length: h / (sin(radians(s)) if w == 2 else tan(radians(s)))
      B: polar(1, t)
      D: "[flip * (B[0] + round(B[1] / tan(radians(s)), 4)), 0]"
    require: abs(s - t) > 3 and s + t != 90
    figure:
      alt: |
        Two right triangles share an upright leg. One has a hypotenuse of {{ known }} and a base angle of {{ t }} degrees.
        The other has a base angle of {{ s }} degrees, and its {% if w == 2 %}hypotenuse{% else %}base{% endif %} is x.
      alt.es: |
        Dos triángulos rectángulos comparten un cateto vertical. Uno tiene hipotenusa {{ known }} y un ángulo de {{ t }}
        grados en la base. El otro tiene un ángulo de {{ s }} grados en la base, y su
        {% if w == 2 %}hipotenusa{% else %}base{% endif %} mide x.
      width: 4.6cm
      draw:
        - {polygon: [A, C, D, P], sides: ["", '{% if w == 0 %}$x${% endif %}', '{% if w == 2 %}$x${% endif %}', "{{ known }}"]}
        - {line: [C, P]}
        - {angle: [P, C, D]}
        - {angle: [C, A, P], label: '${{ t }}^\circ$'}
        - {angle: [C, D, P], label: '${{ s }}^\circ$'}
    check: known * sin(radians(t)) / sin(radians(s)) * (1 if w == 2 else cos(radians(s)))
    hint: Find the shared side first, and do not round it.
    hint.es: Halla primero el lado común, sin redondearlo.
    solution: |
      The shared side is $h = {{ known }} \sin {{ t }}^\circ \approx {{ h | places(n=3) }}$. In the other triangle,
      ${% if w == 2 %}\sin{% else %}\tan{% endif %} {{ s }}^\circ = \frac{h}{x}$, so $x \approx {{ length | places(n=1) }}$.
    solution.es: |
      El lado común es $h = {{ known }} \operatorname{sen} {{ t }}^\circ \approx {{ h | places(n=3) }}$. En el otro
      triángulo, ${% if w == 2 %}\operatorname{sen}{% else %}\tan{% endif %} {{ s }}^\circ = \frac{h}{x}$, así que
      $x \approx {{ length | places(n=1) }}$.
    mistakes:
      - answer: h
        feedback: That is the shared side. Use it in the other triangle.
        feedback.es: Ese es el lado común. Úsalo en el otro triángulo.
      - answer: h^2 / length
        feedback: In the second step $x$ is in the denominator, so divide.
        feedback.es: En el segundo paso $x$ está en el denominador, así que divide.
