id: law-of-sines
title: The law of sines
title.es: La ley de senos
skills: [law-of-sines]
drill: 12

instruction: Find $x$. Round to the nearest tenth.
instruction.es: Halla $x$. Redondea a la décima más cercana.
let:
  sine(t): sin(radians(t))
  clear(v): round(v - 0.008, 1) == round(v + 0.008, 1)
  A: "[0, 0]"
  B: "[10, 0]"
  top(s, t): intersection(A, polar(1, s), B, [10 - polar(1, t)[0], polar(1, t)[1]])
places: 1
hint: Each side divided by the sine of the angle opposite it gives the same value.
hint.es: Cada lado dividido entre el seno de su ángulo opuesto da el mismo valor.

tiers:
  easy:
    params: {s: 35..62, t: 35..62, known: 6..30, between: [true, false]}
    let: {third: 180 - s - t, facing: third if between else s, length: known * sine(t) / sine(facing), C: "top(s, t)"}
    require: abs(s - t) > 4 and third != 90 and clear(length)
    figure:
      alt: |
        A triangle with angles of {{ s }} and {{ t }} degrees. Side x is opposite {{ t }} degrees. The side
        {% if between %}between the angles{% else %}opposite {{ s }} degrees{% endif %} is {{ known }}.
      alt.es: |
        Un triángulo con ángulos de {{ s }} y {{ t }} grados. El lado x se opone al de {{ t }} grados. El lado
        {% if between %}entre los ángulos{% else %}opuesto al de {{ s }} grados{% endif %} mide {{ known }}.
      width: 3.8cm
      draw:
        - {polygon: [A, B, C], sides: ["{% if between %}{{ known }}{% endif %}", "{% if not between %}{{ known }}{% endif %}", x]}
        - {angle: [B, A, C], label: '${{ s }}^\circ$'}
        - {angle: [A, B, C], label: '${{ t }}^\circ$'}
    answer: length
    check: known / (cos(radians(s)) + sine(s) / tan(radians(t))) if between else known * cos(radians(90 - t)) / sine(s)
    solution: |
      {% if between %}The third angle is $180^\circ - {{ s }}^\circ - {{ t }}^\circ = {{ third }}^\circ$. {% endif %}By the
      law of sines, $\frac{x}{\sin {{ t }}^\circ} = \frac{ {{ known }} }{\sin {{ facing }}^\circ}$. So
      $x = \frac{ {{ known }} \sin {{ t }}^\circ}{\sin {{ facing }}^\circ} \approx {{ length | places(n=1) }}$.
    solution.es: |
      {% if between %}El tercer ángulo mide $180^\circ - {{ s }}^\circ - {{ t }}^\circ = {{ third }}^\circ$. {% endif %}Por
      la ley de senos,
      $\frac{x}{\operatorname{sen} {{ t }}^\circ} = \frac{ {{ known }} }{\operatorname{sen} {{ facing }}^\circ}$. Así,
      $x = \frac{ {{ known }} \operatorname{sen} {{ t }}^\circ}{\operatorname{sen} {{ facing }}^\circ} \approx {{ length | places(n=1) }}$.
    mistakes:
      - answer: known * sine(s) / sine(third if between else t)
        feedback: Pair each side with the angle opposite it.
        feedback.es: Relaciona cada lado con su ángulo opuesto.
      - answer: known * t / facing
        feedback: Use the sines of the angles, and not the angles themselves.
        feedback.es: Usa los senos de los ángulos, y no los ángulos mismos.
  medium:
    params: {s: [50..75, 100..112], a: 8..30, b: a // 2 + 1..a - 2}
    let: {ratio: b * sine(s) / a, t: degrees(asin(ratio)), C: "top(s, round(t, 1))"}
    require: t > 28 and t < 46 and clear(t)
    figure:
      alt: A triangle. A side of {{ a }} is opposite an angle of {{ s }} degrees, and a side of {{ b }} is opposite angle x.
      alt.es: Un triángulo. Un lado de {{ a }} se opone a un ángulo de {{ s }} grados y un lado de {{ b }} se opone al ángulo x.
      width: 3.4cm
      draw:
        - {polygon: [A, B, C], sides: ["", "{{ a }}", "{{ b }}"]}
        - {angle: [B, A, C], label: '${{ s }}^\circ$'}
        - {angle: [A, B, C], label: '$x^\circ$'}
    answer: t
    check: degrees(acos(sqrt(a^2 - (b * sine(s))^2) / a))
    solution: |
      $\frac{\sin x^\circ}{ {{ b }} } = \frac{\sin {{ s }}^\circ}{ {{ a }} }$, so
      $\sin x^\circ \approx {{ ratio | places(n=4) }}$. This angle faces the shorter side, so it is acute:
      $x \approx {{ t | places(n=1) }}$.
    solution.es: |
      $\frac{\operatorname{sen} x^\circ}{ {{ b }} } = \frac{\operatorname{sen} {{ s }}^\circ}{ {{ a }} }$, así que
      $\operatorname{sen} x^\circ \approx {{ ratio | places(n=4) }}$. Este ángulo se opone al lado menor, así que es agudo:
      $x \approx {{ t | places(n=1) }}$.
    mistakes:
      - answer: s * b / a
        feedback: Use the sines of the angles, and not the angles themselves.
        feedback.es: Usa los senos de los ángulos, y no los ángulos mismos.
      - answer: 180 - s - t
        feedback: That is the third angle. Pair $x$ with the side opposite it.
        feedback.es: Ese es el tercer ángulo. Relaciona $x$ con su lado opuesto.
  hard:
    instruction: |
      Two triangles fit these measures, with $a$ opposite $A$ and $b$ opposite $B$. Find both values of $B$, to the nearest
      tenth of a degree.
    instruction.es: |
      Hay dos triángulos con estas medidas, con $a$ opuesto a $A$ y $b$ opuesto a $B$. Halla los dos valores de $B$, a la
      décima de grado.
    params: {s: 22..48, b: 8..30, a: 2 * b // 3..b - 1}
    let: {ratio: b * sine(s) / a, t: degrees(asin(ratio)), other: 180 - t}
    require: ratio < 0.93 and clear(t)
    ask: $A = {{ s }}^\circ$, $a = {{ a }}$, $b = {{ b }}$
    answer: set([t, other])
    unit: °
    check: set(degrees(acos(way * sqrt(a^2 - (b * sine(s))^2) / a)) for way in [1, -1])
    hint: An acute angle and its supplement have the same sine.
    hint.es: Un ángulo agudo y su suplemento tienen el mismo seno.
    solution: |
      $\sin B = \frac{ {{ b }} \sin {{ s }}^\circ}{ {{ a }} } \approx {{ ratio | places(n=4) }}$. So
      $B \approx {{ t | places(n=1) }}^\circ$, or its supplement, ${{ other | places(n=1) }}^\circ$. Each leaves room for a
      third angle.
    solution.es: |
      $\operatorname{sen} B = \frac{ {{ b }} \operatorname{sen} {{ s }}^\circ}{ {{ a }} } \approx {{ ratio | places(n=4) }}$.
      Así, $B \approx {{ t | places(n=1) }}^\circ$, o su suplemento, ${{ other | places(n=1) }}^\circ$. Con ambos queda lugar
      para un tercer ángulo.
    mistakes:
      - answer: set([t])
        feedback: The supplement of that angle has the same sine, and fits too.
        feedback.es: El suplemento de ese ángulo tiene el mismo seno y también sirve.
      - answer: set([t, 180 - s - t])
        feedback: The second value is $180^\circ$ minus the first, and not the angle at $C$.
        feedback.es: El segundo valor es $180^\circ$ menos el primero, y no el ángulo en $C$.
