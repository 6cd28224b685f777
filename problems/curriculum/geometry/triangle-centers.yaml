id: triangle-centers
title: Medians, bisectors and triangle centers
title.es: Medianas, bisectrices y centros del triángulo
skills: [triangle-centers]
drill: 9

let: {A: "[0, 0]", B: "[10, 0]", T: "[A, B, C]", G: "[(10 + C[0]) / 3, C[1] / 3]"}

tiers:
  easy:
    instruction: Name point $P$. Write centroid, circumcenter, incenter or orthocenter.
    instruction.es: Nombra el punto $P$. Escribe baricentro, circuncentro, incentro u ortocentro.
    params: {k: 0..3, clue: 0..5}
    cases: {centroid: k == 0, circumcenter: k == 1, incenter: k == 2, orthocenter: k == 3}
    let:
      lengths: "[round(distance(T[(j + 1) % 3], T[(j + 2) % 3]), 3) for j in 0..2]"
      I: "[sum(lengths[j] * T[j][m] for j in 0..2) / sum(lengths) for m in 0..1]"
      H: "[C[0], C[0] * (10 - C[0]) / C[1]]"
      P: "[G, [5, (C[1] - H[1]) / 2], I, H][k]"
      feet: "[midpoint(T[(j + 1) % 3], T[(j + 2) % 3]) if k == 1
        else intersection(T[j], P, T[(j + 1) % 3], T[(j + 2) % 3]) for j in 0..2]"
      C: "[[3, 7], [4, 8], [7, 7], [6, 8]][(k + clue) % 4]"
      wording: 6 * k + clue
      corner(j): vector(T[j % 3]) - vector(P)
      side(j): vector(T[(j + 1) % 3]) - vector(T[j % 3])
      twice_area(j): abs(det([T[j] + [1], T[(j + 1) % 3] + [1], P + [1]]))
      alike(values): max(values) - min(values) < 0.01
    figure:
      alt: A triangle, with three segments that meet at P.
      alt.es: Un triángulo con tres segmentos que se cortan en P.
      width: 3.2cm
      draw:
        - {polygon: T}
        - {line: ["P if k == 1 else T[j]", "feet[j]"], style: dashed, for: {j: 0..2}}
        - {angle: [P, "feet[j]", "T[(j + 1) % 3]"], for: {j: 0..2}, when: k % 2 == 1}
        - {point: P, label: P}
    ask: |
      {%- if wording == 0 -%}The medians meet at $P$.
      {%- elif wording == 1 -%}The triangle balances at $P$.
      {%- elif wording == 2 -%}Each segment joins a vertex to a midpoint.
      {%- elif wording == 3 -%}$P$ cuts each segment in the ratio $2 : 1$.
      {%- elif wording == 4 -%}Each segment halves the triangle's area.
      {%- elif wording == 5 -%}Each segment bisects the opposite side.
      {%- elif wording == 6 -%}The perpendicular bisectors meet at $P$.
      {%- elif wording == 7 -%}$P$ is equally far from the three vertices.
      {%- elif wording == 8 -%}A circle with center $P$ passes through every vertex.
      {%- elif wording == 9 -%}Each segment bisects a side at a right angle.
      {%- elif wording == 10 -%}A well at $P$ is equally far from houses at the vertices.
      {%- elif wording == 11 -%}Each segment is perpendicular to a side at its midpoint.
      {%- elif wording == 12 -%}The angle bisectors meet at $P$.
      {%- elif wording == 13 -%}$P$ is equally far from the three sides.
      {%- elif wording == 14 -%}A circle with center $P$ is tangent to every side.
      {%- elif wording == 15 -%}Each segment cuts an angle in half.
      {%- elif wording == 16 -%}A fountain at $P$ is equally far from paths along the sides.
      {%- elif wording == 17 -%}The largest circle that fits inside has center $P$.
      {%- elif wording == 18 -%}The altitudes meet at $P$.
      {%- elif wording == 19 -%}The perpendiculars from the vertices meet at $P$.
      {%- elif wording == 20 -%}Each segment is a height of the triangle.
      {%- elif wording == 21 -%}Each segment is the shortest path from a vertex to the opposite side.
      {%- elif wording == 22 -%}Each segment goes from a vertex to a side at $90^\circ$.
      {%- else -%}$P$ lies on all three altitudes.
      {%- endif %}
    ask.es: |
      {%- if wording == 0 -%}Las medianas se cortan en $P$.
      {%- elif wording == 1 -%}El triángulo se equilibra en $P$.
      {%- elif wording == 2 -%}Cada segmento une un vértice con un punto medio.
      {%- elif wording == 3 -%}$P$ divide cada segmento en la razón $2 : 1$.
      {%- elif wording == 4 -%}Cada segmento divide el área en dos mitades.
      {%- elif wording == 5 -%}Cada segmento biseca el lado opuesto.
      {%- elif wording == 6 -%}Las mediatrices se cortan en $P$.
      {%- elif wording == 7 -%}$P$ equidista de los tres vértices.
      {%- elif wording == 8 -%}Una circunferencia de centro $P$ pasa por los tres vértices.
      {%- elif wording == 9 -%}Cada segmento biseca un lado en ángulo recto.
      {%- elif wording == 10 -%}Un pozo en $P$ equidista de tres casas en los vértices.
      {%- elif wording == 11 -%}Cada segmento es perpendicular a un lado en su punto medio.
      {%- elif wording == 12 -%}Las bisectrices se cortan en $P$.
      {%- elif wording == 13 -%}$P$ equidista de los tres lados.
      {%- elif wording == 14 -%}Una circunferencia de centro $P$ es tangente a los tres lados.
      {%- elif wording == 15 -%}Cada segmento divide un ángulo por la mitad.
      {%- elif wording == 16 -%}Una fuente en $P$ equidista de tres caminos en los lados.
      {%- elif wording == 17 -%}El mayor círculo que cabe dentro tiene centro $P$.
      {%- elif wording == 18 -%}Las alturas se cortan en $P$.
      {%- elif wording == 19 -%}Las perpendiculares desde los vértices se cortan en $P$.
      {%- elif wording == 20 -%}Cada segmento es una altura del triángulo.
      {%- elif wording == 21 -%}Cada segmento es el camino más corto de un vértice al lado opuesto.
      {%- elif wording == 22 -%}Cada segmento va de un vértice a un lado y forma $90^\circ$ con él.
      {%- else -%}$P$ está en las tres alturas.
      {%- endif %}
    answer: "['centroid', 'circumcenter', 'incenter', 'orthocenter'][k]"
    check: |
      'centroid' if alike([twice_area(j) for j in 0..2])
      else 'circumcenter' if alike([dot(corner(j), corner(j)) for j in 0..2])
      else 'incenter' if alike([twice_area(j) / lengths[(j + 2) % 3] for j in 0..2])
      else 'orthocenter' if all(dot(corner(j + 2), side(j)) == 0 for j in 0..2) else 'none'
    aliases: {circumcenter: [circumcentre], incenter: [incentre], orthocenter: [orthocentre]}
    hint: Do the segments go to midpoints, split angles, or make right angles?
    hint.es: ¿Los segmentos llegan a puntos medios, dividen ángulos o forman ángulos rectos?
    solution: |
      {% if k == 0 %}The medians meet at the centroid, which is the balance point. It cuts each median in the
      ratio $2 : 1$, and makes three equal areas with the sides.{% elif k == 1 %}The perpendicular
      bisectors meet at the circumcenter, which is equally far from the vertices. A circle about it passes through all three.{% elif k == 2 %}The angle bisectors meet at
      the incenter, which is equally far from the sides. A circle about it touches all three.{% else %}The altitudes go from each vertex at right angles to the
      opposite side, and meet at the orthocenter.{% endif %}
    solution.es: |
      {% if k == 0 %}Las medianas se cortan en el baricentro, que es el punto de equilibrio. Divide cada mediana en la
      razón $2 : 1$ y forma tres áreas iguales con los lados.{% elif k == 1 %}Las mediatrices
      se cortan en el circuncentro, que equidista de los vértices y es el centro de la circunferencia circunscrita.{% elif k == 2 %}Las bisectrices se cortan en el incentro,
      que equidista de los lados y es el centro de la circunferencia inscrita.{% else %}Las alturas van de cada vértice perpendiculares al lado opuesto y se cortan en el
      ortocentro.{% endif %}
    mistakes:
      - answer: "'centroid'"
        feedback: The centroid is where the medians meet.
        feedback.es: El baricentro es donde se cortan las medianas.
      - answer: "'circumcenter'"
        feedback: The circumcenter is where the perpendicular bisectors meet.
        feedback.es: El circuncentro es donde se cortan las mediatrices.
      - answer: "'incenter'"
        feedback: The incenter is where the angle bisectors meet.
        feedback.es: El incentro es donde se cortan las bisectrices.
      - answer: "'orthocenter'"
        feedback: The orthocenter is where the altitudes meet.
        feedback.es: El ortocentro es donde se cortan las alturas.
  medium:
    instruction: $G$ is the centroid of each triangle.
    instruction.es: $G$ es el baricentro de cada triángulo.
    params: {C: [[3, 7], [4, 8], [7, 7], [6, 8]], n: 2..15, j: 0..2, pair: "permutations(1..3, 2)"}
    let:
      feet: "[midpoint(B, C), midpoint(C, A), midpoint(A, B)]"
      V: "['A', 'B', 'C'][j]"
      M: "['D', 'E', 'F'][j]"
      pieces: "[['G', M], [V, 'G'], [V, M]]"
      spans: "[distance(G, feet[j]), distance(T[j], G), distance(T[j], feet[j])]"
      known: pieces[pair[0] - 1]
      wanted: pieces[pair[1] - 1]
      size: n * pair[0]
    figure:
      alt: Triangle ABC, with medians AD, BE and CF meeting at G.
      alt.es: El triángulo ABC, con las medianas AD, BE y CF, que se cortan en G.
      width: 3.6cm
      draw:
        - {polygon: [A, "feet[2]", B, "feet[0]", C, "feet[1]"], labels: [A, F, B, D, C, E]}
        - {line: ["T[m]", "feet[m]"], for: {m: 0..2}}
        - {point: G, label: G}
    ask: ${{ known[0] }}{{ known[1] }} = {{ size }}$. Find ${{ wanted[0] }}{{ wanted[1] }}$.
    ask.es: ${{ known[0] }}{{ known[1] }} = {{ size }}$. Halla ${{ wanted[0] }}{{ wanted[1] }}$.
    answer: n * pair[1]
    check: size * spans[pair[1] - 1] / spans[pair[0] - 1]
    hint: The centroid is two thirds of the way from each vertex to the opposite midpoint.
    hint.es: El baricentro está a dos tercios del camino de cada vértice al punto medio opuesto.
    solution: |
      The centroid divides the median in the ratio $2 : 1$. So $G{{ M }} = {{ n }}$, ${{ V }}G = {{ 2 * n }}$ and
      ${{ V }}{{ M }} = {{ 3 * n }}$.
    solution.es: |
      El baricentro divide la mediana en la razón $2 : 1$. Así, $G{{ M }} = {{ n }}$, ${{ V }}G = {{ 2 * n }}$ y
      ${{ V }}{{ M }} = {{ 3 * n }}$.
    mistakes:
      - answer: n * (6 - sum(pair))
        feedback: Check which part is asked for. The part at the vertex is twice the other part.
        feedback.es: Revisa qué parte se pide. La parte junto al vértice es el doble de la otra.
      - answer: size / 2 if pair[0] == 3 else 2 * size if pair[1] == 3 else size
        feedback: The centroid is not the midpoint of the median.
        feedback.es: El baricentro no es el punto medio de la mediana.
  hard:
    instruction: The three points are the vertices of a triangle. Find the coordinates of the center named.
    instruction.es: Los tres puntos son los vértices de un triángulo. Halla las coordenadas del centro indicado.
    params: {cx: -4..4, cy: -4..4, u: 2..5, v: [-4..-2, 2..4], circum: [true, false], s: "[0] if circum else -4..4"}
    let:
      C: "[0, 0]"
      P: "[cx - u, cy - v]"
      Q: "[cx + u, cy - v] if circum else [cx + s, cy + 2 * v]"
      R: "[cx + u, cy + v] if circum else [cx + u - s, cy - v]"
    require: 2 * u != s
    cases: {circumcenter: circum, centroid: not circum}
    ask: "{% if circum %}Circumcenter{% else %}Centroid{% endif %} of ${{ P }}$, ${{ Q }}$, ${{ R }}$"
    ask.es: "{% if circum %}Circuncentro{% else %}Baricentro{% endif %} de ${{ P }}$, ${{ Q }}$, ${{ R }}$"
    answer: "[cx, cy]"
    type: list
    aliases: ["C({{ cx }}, {{ cy }})", "C({{ cx }},{{ cy }})", "G({{ cx }}, {{ cy }})", "G({{ cx }},{{ cy }})"]
    check: midpoint(P, R) if circum else intersection(P, midpoint(Q, R), Q, midpoint(P, R))
    hint: Plot the points. Which three lines meet at this center?
    hint.es: Marca los puntos. ¿Qué tres rectas se cortan en este centro?
    solution: |
      {% if circum %}One side is horizontal and one is vertical. Their perpendicular bisectors are $x = {{ cx }}$ and
      $y = {{ cy }}$, which meet at $({{ cx }}, {{ cy }})$.{% else %}Average the vertices. The $x$-coordinates add up to
      ${{ 3 * cx }}$ and the $y$-coordinates to ${{ 3 * cy }}$. Dividing by 3 gives $({{ cx }}, {{ cy }})$.{% endif %}
    solution.es: |
      {% if circum %}Un lado es horizontal y otro es vertical. Sus mediatrices son $x = {{ cx }}$ y $y = {{ cy }}$, que se
      cortan en $({{ cx }}, {{ cy }})$.{% else %}Promedia los vértices. Las coordenadas $x$ suman ${{ 3 * cx }}$ y las
      coordenadas $y$ suman ${{ 3 * cy }}$. Al dividir entre 3 se obtiene $({{ cx }}, {{ cy }})$.{% endif %}
    mistakes:
      - answer: Q if circum else [3 * cx, 3 * cy]
        feedback: "{% if circum %}The vertex of the right angle is the orthocenter.{% else %}Divide each sum by 3.{% endif %}"
        feedback.es: "{% if circum %}El vértice del ángulo recto es el ortocentro.{% else %}Divide cada suma entre 3.{% endif %}"
      - answer: "[cx + u / 3, cy - v / 3] if circum else [3 * cx / 2, 3 * cy / 2]"
        feedback: |
          {% if circum %}The average of the vertices is the centroid.{% else %}There are three vertices, so divide by 3.{% endif %}
        feedback.es: |
          {% if circum %}El promedio de los vértices es el baricentro.{% else %}Hay tres vértices, así que divide entre 3.{% endif %}

words.es: {centroid: [baricentro, centroide], circumcenter: circuncentro, incenter: incentro, orthocenter: ortocentro}
