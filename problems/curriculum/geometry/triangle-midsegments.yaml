id: triangle-midsegments
title: Midsegments of triangles
title.es: Segmentos medios de un triángulo
skills: [triangle-midsegments]
drill: 12

instruction: In each triangle, $D$ and $E$ are midpoints.
instruction.es: En cada triángulo, $D$ y $E$ son puntos medios.
params: {lean: [0.25, 0.4, 0.65]}
let: {A: "[0, 0]", B: "[long, 0]", C: "[lean * long, 0.6 * long]", D: "midpoint(A, C)", E: "midpoint(B, C)", long: 2 * short}
figure:
  alt: Triangle ABC, with D the midpoint of AC and E the midpoint of BC.
  alt.es: El triángulo ABC, con D punto medio de AC y E punto medio de BC.
  width: 3.5cm
  draw:
    - {polygon: [A, B, E, C, D], labels: [A, B, E, C, D], marks: [0, 2, 2, 1, 1]}
    - {line: [D, E]}
hint: A midsegment is half as long as the side that it is parallel to.
hint.es: Un segmento medio mide la mitad del lado al que es paralelo.

tiers:
  easy:
    params: {short: 3..24, half: [true, false]}
    ask: "{% if half %}$AB = {{ long }}$. Find $DE$.{% else %}$DE = {{ short }}$. Find $AB$.{% endif %}"
    ask.es: "{% if half %}$AB = {{ long }}$. Halla $DE$.{% else %}$DE = {{ short }}$. Halla $AB$.{% endif %}"
    answer: short if half else long
    check: distance(D, E) if half else 2 * distance(D, E)
    solution: |
      The midsegment $DE$ is half of $AB$, so
      {% if half %}$DE = {{ long }} \div 2 = {{ short }}${% else %}$AB = 2({{ short }}) = {{ long }}${% endif %}.
    solution.es: |
      El segmento medio $DE$ es la mitad de $AB$, así que
      {% if half %}$DE = {{ long }} \div 2 = {{ short }}${% else %}$AB = 2({{ short }}) = {{ long }}${% endif %}.
    mistakes:
      - answer: 2 * long if half else short / 2
        feedback: The midsegment is the shorter of the two.
        feedback.es: El segmento medio es el más corto de los dos.
      - answer: long if half else short
        feedback: The two segments are parallel, but they are not equal.
        feedback.es: Los dos segmentos son paralelos, pero no son iguales.
  medium:
    params: {n: 3..12, a: 1..4, b: [-7..-1, 1..9], c: 2..9}
    let: {short: a * n + b, d: long - c * n}
    require: c != 2 * a and c != a and d != 0 and abs(d) <= 25 and short >= 3
    ask: $DE = {{ a }}x + {{ b }}$ and $AB = {{ c }}x + {{ d }}$. Find $x$.
    ask.es: $DE = {{ a }}x + {{ b }}$ y $AB = {{ c }}x + {{ d }}$. Halla $x$.
    answer: n
    check: first(x for x in 0..20 if a * x + b == (c * x + d) / 2)
    solution: |
      $AB$ is twice $DE$, so ${{ c }}x + {{ d }} = 2({{ a }}x + {{ b }}) = {{ 2 * a }}x + {{ 2 * b }}$. Solving gives
      $x = {{ n }}$.
    solution.es: |
      $AB$ es el doble de $DE$, así que ${{ c }}x + {{ d }} = 2({{ a }}x + {{ b }}) = {{ 2 * a }}x + {{ 2 * b }}$. Al
      resolver, $x = {{ n }}$.
    mistakes:
      - answer: (d - b) / (a - c)
        feedback: The segments are not equal. $AB$ is twice $DE$.
        feedback.es: Los segmentos no son iguales. $AB$ es el doble de $DE$.
      - answer: (d - b) / (2 * a - c)
        feedback: Double both terms of ${{ a }}x + {{ b }}$.
        feedback.es: Duplica los dos términos de ${{ a }}x + {{ b }}$.
  hard:
    params: {lean: [0], short: 6..15, p: short // 2..short - 1, q: short // 2..short - 1, whole: [true, false]}
    let: {along: (short^2 + p^2 - q^2) / short, C: "[along, sqrt(4 * p^2 - along^2)]"}
    require: p != q and max(p, q) < short and p + q >= 1.35 * short
    ask: |
      $AD = {{ p }}$, $CE = {{ q }}$, $DE = {{ short }}$. Find the perimeter of
      ${% if whole %}\triangle ABC{% else %}ABED{% endif %}$.
    ask.es: |
      $AD = {{ p }}$, $CE = {{ q }}$, $DE = {{ short }}$. Halla el perímetro de
      ${% if whole %}\triangle ABC{% else %}ABED{% endif %}$.
    answer: 2 * (p + q + short) if whole else p + q + 3 * short
    check: distance(A, B) + (distance(B, C) + distance(C, A) if whole else distance(B, E) + distance(E, D) + distance(D, A))
    solution: |
      $AB = 2({{ short }}) = {{ long }}$, $DC = AD = {{ p }}$ and $EB = CE = {{ q }}$. The perimeter is
      ${{ long }} + {% if whole %}{{ 2 * q }} + {{ 2 * p }}{% else %}{{ q }} + {{ short }} + {{ p }}{% endif %} = {{ answer }}$.
    solution.es: |
      $AB = 2({{ short }}) = {{ long }}$, $DC = AD = {{ p }}$ y $EB = CE = {{ q }}$. El perímetro es
      ${{ long }} + {% if whole %}{{ 2 * q }} + {{ 2 * p }}{% else %}{{ q }} + {{ short }} + {{ p }}{% endif %} = {{ answer }}$.
    mistakes:
      - answer: p + q + short
        feedback: That is the perimeter of $\triangle CDE$.
        feedback.es: Ese es el perímetro de $\triangle CDE$.
      - answer: 2 * (p + q) + short if whole else p + q + long
        feedback: $AB$ is twice as long as $DE$.
        feedback.es: $AB$ mide el doble que $DE$.
