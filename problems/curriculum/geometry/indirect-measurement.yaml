id: indirect-measurement
title: Indirect measurement word problems
title.es: Problemas de medición indirecta
skills: [indirect-measurement]
drill: 8

instruction: Use similar triangles to find the height $h$. The ground is level.
instruction.es: Usa triángulos semejantes para hallar la altura $h$. El suelo es horizontal.
params: {thing: [tree, flagpole, building, tower]}
let: {h: k * small, far: k * near}
answer: h
check: slope([0, 0], [near, small]) * far
unit: m
hint: In both triangles, the height divided by the distance along the ground is the same.
hint.es: En los dos triángulos, la altura dividida entre la distancia en el suelo da lo mismo.

tiers:
  easy:
    params: {post: [post, sign, shrub], small: 2..3, near: 3..7, k: 2..6}
    require: small != near
    ask: |
      A {{ post }} that is {{ small }} m tall casts a shadow of {{ near }} m. At the same time, a {{ thing }} casts a shadow
      of {{ far }} m. How tall is the {{ thing }}?
    ask.es: |
      {{ post | capitalize }} de {{ small }} m de alto proyecta una sombra de {{ near }} m. A la misma hora, {{ thing }}
      proyecta una sombra de {{ far }} m. Halla su altura $h$.
    figure:
      alt: Two upright objects with their shadows and the sun's rays.
      alt.es: Dos objetos verticales con sus sombras y los rayos del sol.
      width: 3.8cm
      draw:
        - {line: [[0, 0], [1.2 * far + near, 0]]}
        - {line: [[0, 0], [0, h]], style: thick, label: h, side: left}
        - {line: [[1.2 * far, 0], [1.2 * far, small]], style: thick}
        - {line: L, style: dashed, for: {L: "[[[0, h], [far, 0]], [[1.2 * far, small], [1.2 * far + near, 0]]]"}}
    solution: |
      The sun's rays make similar triangles, so $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$. Then
      ${{ near }}h = {{ small * far }}$, and $h = {{ h }}$ m.
    solution.es: |
      Los rayos del sol forman triángulos semejantes, así que $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$.
      Entonces ${{ near }}h = {{ small * far }}$ y $h = {{ h }}$ m.
    mistakes:
      - answer: far * near / small
        feedback: Put height over shadow on both sides of the proportion.
        feedback.es: Escribe altura sobre sombra en los dos lados de la proporción.
      - answer: far + small - near
        feedback: Heights and shadows have equal ratios, and not equal differences.
        feedback.es: Las alturas y las sombras tienen razones iguales, y no diferencias iguales.
  medium:
    params: {who: names, small: [1.4, 1.5, 1.6, 1.7], near: [2.5, 3, 3.5, 4], k: 3..6}
    ask: |
      {{ who }} sees the top of a {{ thing }} in a mirror on the ground. The mirror is {{ near }} m from {{ who }} and
      {{ far }} m from the {{ thing }}. {{ who }}'s eyes are {{ small }} m high. How tall is the {{ thing }}?
    ask.es: |
      {{ who }} ve la punta de {{ thing }} en un espejo en el suelo. El espejo está a {{ near }} m de {{ who }} y a {{ far }}
      m de la base. Sus ojos están a {{ small }} m del suelo. Halla la altura $h$.
    figure:
      alt: A line of sight bounces off a mirror on the ground.
      alt.es: Una línea de visión se refleja en un espejo en el suelo.
      width: 3.8cm
      draw:
        - {line: [[-near, 0], [far, 0]]}
        - {line: [[far, 0], [far, h]], style: thick, label: h, side: right}
        - {line: [[-near, 0], [-near, small]], style: thick}
        - {line: [[-near, small], [0, 0], [far, h]], style: dashed}
        - {point: [0, 0]}
    solution: |
      Light leaves the mirror at the angle at which it arrives, so the triangles are similar. Then
      $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$, and $h = {{ h }}$ m.
    solution.es: |
      La luz sale del espejo con el mismo ángulo con que llega, así que los triángulos son semejantes. Entonces
      $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$ y $h = {{ h }}$ m.
    mistakes:
      - answer: small * (k + 1)
        feedback: Measure both distances from the mirror.
        feedback.es: Mide las dos distancias desde el espejo.
      - answer: far * near / small
        feedback: Put height over distance on both sides of the proportion.
        feedback.es: Escribe altura sobre distancia en los dos lados de la proporción.
  hard:
    params: {who: names, thing: [streetlight, floodlight], small: [1.4, 1.5, 1.6, 1.8], near: [3, 4, 5], k: [2.5, 3, 3.5, 4, 5]}
    let: {gap: far - near}
    ask: |
      {{ who }} is {{ small }} m tall, and stands {{ gap }} m from a {{ thing }}. Its light gives {{ who.them }} a shadow of
      {{ near }} m. How high is the light?
    ask.es: |
      {{ who }} mide {{ small }} m y está a {{ gap }} m de {{ thing }}. Con esa luz, su sombra mide {{ near }} m. ¿A qué
      altura está la luz?
    figure:
      alt: A ray from a light passes over a person's head to the tip of the shadow.
      alt.es: Un rayo de luz pasa sobre la cabeza de una persona hasta la punta de su sombra.
      width: 3.8cm
      draw:
        - {line: [[0, 0], [far, 0]]}
        - {line: [[0, 0], [0, h]], style: thick, label: h, side: left}
        - {line: [[gap, 0], [gap, small]], style: thick}
        - {line: [[0, h], [far, 0]], style: dashed}
    solution: |
      The large triangle reaches to the tip of the shadow, so its base is ${{ gap }} + {{ near }} = {{ far }}$ m. Then
      $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$, and $h = {{ h }}$ m.
    solution.es: |
      El triángulo grande llega hasta la punta de la sombra, así que su base mide ${{ gap }} + {{ near }} = {{ far }}$ m.
      Entonces $\frac{h}{ {{ far }} } = \frac{ {{ small }} }{ {{ near }} }$ y $h = {{ h }}$ m.
    mistakes:
      - answer: h - small
        feedback: The base of the large triangle includes the shadow.
        feedback.es: La base del triángulo grande incluye la sombra.
      - answer: small * far / gap
        feedback: The base of the small triangle is the shadow.
        feedback.es: La base del triángulo pequeño es la sombra.

words.es:
  {tree: un árbol, flagpole: un mástil, building: un edificio, tower: una torre, post: un poste,
  sign: un letrero, shrub: un arbusto, streetlight: un farol, floodlight: un reflector}
