id: parallel-lines-transversal
title: Parallel lines cut by a transversal
title.es: Paralelas cortadas por una transversal
skills: [parallel-lines-transversal]
drill: 12

instruction: The two horizontal lines are parallel. Find $x$.
instruction.es: Las dos rectas horizontales son paralelas. Halla $x$.
params: {t: [50..78, 102..130]}
let:
  pair: "[[[0, 0], [1, 1], [2, 2], [3, 3]], [[2, 0], [3, 1]], [[0, 2], [1, 3]], [[2, 1], [3, 0]], [[0, 3], [1, 2]]][kind][pick]"
  name: "['corresponding', 'alternate interior', 'alternate exterior', 'same-side interior', 'same-side exterior'][kind]"
  equal: kind < 3
  rays: "[0, t, 180, 180 + t, 360]"
  U: polar(1.35, t)
  L: polar(1.35, t + 180)
  spot(P, n, long): "[P[0] + [1, -1, -1, 1][n] * (2.3 if long else 1.4), P[1] + [1, 1, -1, -1][n] * 0.48]"
  off(P, d): "[P[0] + polar(1, d)[0], P[1] + polar(1, d)[1]]"
  size(n): rays[n + 1] - rays[n]
  top: size(pair[0])
  bottom: size(pair[1])
figure:
  alt: >-
    A transversal crosses two parallel lines. Two {{ name }} angles are marked {% if a == 0 %}{{ top }}{% else %}${{ a }}x +
    {{ b }}${% endif %} and {% if c == 1 %}x{% else %}${{ c }}x + {{ d }}${% endif %} degrees.
  alt.es: >-
    Una transversal corta dos paralelas. Dos ángulos {{ name }} están marcados con
    {% if a == 0 %}{{ top }}{% else %}${{ a }}x + {{ b }}${% endif %} y {% if c == 1 %}x{% else %}${{ c }}x +
    {{ d }}${% endif %} grados.
  width: 4.7cm
  draw:
    - {line: [[-4.2, "P[1]"], [4.2, "P[1]"]], for: {P: [U, L]}}
    - {line: ["polar(2.7, t)", "polar(2.7, t + 180)"]}
    - {angle: ["off(U, rays[pair[0]])", U, "off(U, rays[pair[0] + 1])"]}
    - {text: "${% if a == 0 %}{{ top }}{% else %}({{ a }}x + {{ b }}){% endif %}^\\circ$", at: "spot(U, pair[0], a != 0)"}
    - {angle: ["off(L, rays[pair[1]])", L, "off(L, rays[pair[1] + 1])"]}
    - {text: "${% if c == 1 %}x{% else %}({{ c }}x + {{ d }}){% endif %}^\\circ$", at: "spot(L, pair[1], c != 1)"}
cases: {corresponding: kind == 0, alternate: "kind in [1, 2]", same-side: kind > 2}
ask: $x = ___$
answer: root
hint: Decide whether the two marked angles are equal or add up to 180°.
hint.es: Decide si los dos ángulos marcados son iguales o suman 180°.

tiers:
  easy:
    params: {kind: 0..4, pick: "0..3 if kind == 0 else 0..1"}
    let: {a: 0, b: top, c: 1, d: 0, root: bottom}
    unit: °
    check: top if equal else 180 - top
    solution: >-
      These are {{ name }} angles. {% if equal %}They are equal, so $x = {{ root }}$.{% else %}They add up to 180°, so $x =
      180 - {{ top }} = {{ root }}$.{% endif %}
    solution.es: >-
      Son ángulos {{ name }}. {% if equal %}Son iguales, así que $x = {{ root }}$.{% else %}Suman 180°, así que $x = 180 -
      {{ top }} = {{ root }}$.{% endif %}
    mistakes:
      - answer: 180 - root
        feedback: These are {{ name }} angles, which {% if equal %}are equal{% else %}add up to 180°{% endif %}.
        feedback.es: Son ángulos {{ name }}, que {% if equal %}son iguales{% else %}suman 180°{% endif %}.
      - answer: abs(90 - top)
        feedback: These angles do not differ by 90° or add up to 90°.
        feedback.es: Estos ángulos no difieren en 90° ni suman 90°.
  medium:
    params: {kind: 0..3, pick: "0..3 if kind == 0 else 0..1", c: 2..6, root: 8..30}
    let: {a: 0, b: top, d: bottom - c * root}
    require: 0 < abs(d) <= 35
    check: first(x for x in 1..90 if c * x + d == (top if equal else 180 - top))
    solution: >-
      These are {{ name }} angles, so {% if equal %}they are equal: ${{ c }}x + {{ d }} = {{ top }}${% else %}they add up to
      180°: ${{ c }}x + {{ d }} + {{ top }} = 180${% endif %}. Then ${{ c }}x = {{ c * root }}$, and $x = {{ root }}$.
    solution.es: >-
      Son ángulos {{ name }}, así que {% if equal %}son iguales: ${{ c }}x + {{ d }} = {{ top }}${% else %}suman 180°:
      ${{ c }}x + {{ d }} + {{ top }} = 180${% endif %}. Entonces ${{ c }}x = {{ c * root }}$ y $x = {{ root }}$.
    mistakes:
      - answer: (180 - bottom - d) / c
        feedback: These are {{ name }} angles, which {% if equal %}are equal{% else %}add up to 180°{% endif %}.
        feedback.es: Son ángulos {{ name }}, que {% if equal %}son iguales{% else %}suman 180°{% endif %}.
      - answer: bottom
        feedback: That is the angle. Now solve for $x$.
        feedback.es: Ese es el ángulo. Ahora despeja $x$.
  hard:
    params: {kind: 0..3, pick: "0..3 if kind == 0 else 0..1", root: 10..24, up: -1..1, down: -1..1}
    let: {a: round(top / root) + up, c: round(bottom / root) + down, b: top - a * root, d: bottom - c * root}
    require: min(a, c) > 1 and max(a, c) < 10 and a != c and b * d != 0
    check: first(x for x in 1..90 if c * x + d == (a * x + b if equal else 180 - a * x - b))
    solution: >-
      These are {{ name }} angles, so {% if equal %}they are equal: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}they
      add up to 180°: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. Collect terms:
      {% if equal %}${{ a - c }}x = {{ d - b }}${% else %}${{ a + c }}x = {{ 180 - b - d }}${% endif %}. So $x =
      {{ root }}$.
    solution.es: >-
      Son ángulos {{ name }}, así que {% if equal %}son iguales: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}suman
      180°: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. Reúne los términos: {% if equal %}${{ a - c }}x
      = {{ d - b }}${% else %}${{ a + c }}x = {{ 180 - b - d }}${% endif %}. Así, $x = {{ root }}$.
    mistakes:
      - answer: (180 - b - d) / (a + c) if equal else (d - b) / (a - c)
        feedback: These are {{ name }} angles, which {% if equal %}are equal{% else %}add up to 180°{% endif %}.
        feedback.es: Son ángulos {{ name }}, que {% if equal %}son iguales{% else %}suman 180°{% endif %}.
      - when: given in [top, bottom]
        feedback: That is an angle. The question asks for $x$.
        feedback.es: Eso es un ángulo. Se pide $x$.

words.es:
  corresponding: correspondientes
  alternate interior: alternos internos
  alternate exterior: alternos externos
  same-side interior: conjugados internos
  same-side exterior: conjugados externos
