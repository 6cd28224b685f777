id: corresponding-parts
title: Corresponding parts of congruent figures
title.es: Partes correspondientes de figuras congruentes
skills: [corresponding-parts]
drill: 12

instruction: Use the congruence statement to name the matching part, or to find the value.
instruction.es: Usa el enunciado de congruencia para nombrar la parte correspondiente o hallar el valor.
params:
  first: [[A, B, C], [D, E, F], [G, H, J]]
  second: [[P, Q, R], [R, S, T], [K, L, M], [X, Y, Z]]
  order: permutations(0..2)
  k: 0..2
let:
  V: "[second[j] for j in order]"
  A: first[0]
  B: first[1]
  C: first[2]
  P: V[0]
  Q: V[1]
  R: V[2]
  mine: first[k]
  twin: V[k]
  next: first[(k + 1) % 3]
  after: V[(k + 1) % 3]
hint: The letters match in order, first with first, second with second and third with third.
hint.es: "Las letras se corresponden en orden: primera con primera, segunda con segunda y tercera con tercera."

tiers:
  easy:
    params: {side: [true, false]}
    let: {last: "V[(k + 2) % 3]"}
    ask: |
      $\triangle {{ A }}{{ B }}{{ C }} \cong \triangle {{ P }}{{ Q }}{{ R }}$

      {% if side %}${{ mine }}{{ next }} = _____${% else %}$\angle {{ mine }} \cong \angle _____${% endif %}
    answer: twin + after if side else twin
    check: second[order[index(first, mine)]] + (second[order[index(first, next)]] if side else '')
    aliases:
      - "{% if side %}{{ after }}{{ twin }}{% else %}∠{{ twin }}{% endif %}"
      - "{% if side %}segment {{ twin }}{{ after }}{% else %}angle {{ twin }}{% endif %}"
      - "{% if side %}{{ twin }}{{ after }}{% else %}<{{ twin }}{% endif %}"
      - "{% if side %}{{ twin }}{{ after }}{% else %}{{ after }}{{ twin }}{{ last }}{% endif %}"
      - "{% if side %}{{ twin }}{{ after }}{% else %}{{ last }}{{ twin }}{{ after }}{% endif %}"
    solution: |
      ${{ A }}$ matches ${{ P }}$, ${{ B }}$ matches ${{ Q }}$ and ${{ C }}$ matches ${{ R }}$. So
      {% if side %}$\overline{ {{ mine }}{{ next }} } \cong \overline{ {{ twin }}{{ after }} }${% else %}$\angle {{ mine }} \cong \angle {{ twin }}${% endif %}.
    solution.es: |
      ${{ A }}$ corresponde a ${{ P }}$, ${{ B }}$ a ${{ Q }}$ y ${{ C }}$ a ${{ R }}$. Así,
      {% if side %}$\overline{ {{ mine }}{{ next }} } \cong \overline{ {{ twin }}{{ after }} }${% else %}$\angle {{ mine }} \cong \angle {{ twin }}${% endif %}.
    mistakes:
      - answer: after + last if side else after
        feedback: Find where ${{ mine }}$ stands in the first name, and take the same place in the second.
        feedback.es: Busca el lugar de ${{ mine }}$ en el primer nombre y toma el mismo lugar en el segundo.
      - answer: last + twin if side else last
        feedback: Use the order in the statement, and not the order of the alphabet.
        feedback.es: Usa el orden del enunciado, y no el orden alfabético.
  medium:
    params: {a: 35..80, b: 35..80}
    let:
      c: 180 - a - b
      angles: "[a, b, c]"
      top: intersection([0, 0], polar(1, a), [10, 0], [10 - polar(1, b)[0], polar(1, b)[1]])
      U: "[[0, 0], [10, 0], top]"
      W: "[[26 - u[0], u[1]] for u in U]"
      g: angles[(k + 1) % 3]
      h: angles[(k + 2) % 3]
      last: V[(k + 2) % 3]
    require: len(unique(angles)) == 3 and c >= 55 and c <= 89
    figure:
      alt: Two triangles. Angle {{ next }} is {{ g }} degrees, and angle {{ last }} is {{ h }} degrees.
      alt.es: Dos triángulos. El ángulo {{ next }} mide {{ g }} grados y el ángulo {{ last }} mide {{ h }} grados.
      width: 5.6cm
      draw:
        - {polygon: U, labels: ["{{ A }}", "{{ B }}", "{{ C }}"]}
        - {polygon: W, labels: ["{{ P }}", "{{ Q }}", "{{ R }}"]}
        - {angle: ["U[k]", "U[(k + 1) % 3]", "U[(k + 2) % 3]"], label: '${{ g }}^\circ$'}
        - {angle: ["W[k]", "W[(k + 2) % 3]", "W[(k + 1) % 3]"], label: '${{ h }}^\circ$'}
    ask: $\triangle {{ A }}{{ B }}{{ C }} \cong \triangle {{ P }}{{ Q }}{{ R }}$. Find $m\angle {{ twin }}$.
    ask.es: $\triangle {{ A }}{{ B }}{{ C }} \cong \triangle {{ P }}{{ Q }}{{ R }}$. Halla $m\angle {{ twin }}$.
    answer: angles[k]
    unit: °
    check: 180 - g - h
    solution: |
      $\angle {{ after }}$ matches $\angle {{ next }}$, so it measures ${{ g }}^\circ$. Then
      $m\angle {{ twin }} = 180^\circ - {{ g }}^\circ - {{ h }}^\circ = {{ answer }}^\circ$.
    solution.es: |
      $\angle {{ after }}$ corresponde a $\angle {{ next }}$, así que mide ${{ g }}^\circ$. Entonces
      $m\angle {{ twin }} = 180^\circ - {{ g }}^\circ - {{ h }}^\circ = {{ answer }}^\circ$.
    mistakes:
      - answer: g
        feedback: $\angle {{ next }}$ matches $\angle {{ after }}$, and not $\angle {{ twin }}$.
        feedback.es: $\angle {{ next }}$ corresponde a $\angle {{ after }}$, y no a $\angle {{ twin }}$.
      - answer: g + h
        feedback: Subtract the two known angles from $180^\circ$.
        feedback.es: Resta de $180^\circ$ los dos ángulos conocidos.
  hard:
    params: {n: 4..9, a: 2..5, b: [-7..-1, 1..9], c: 2..7, ratio: [2/3, 3/4, 4/3, 3/2]}
    let: {length: a * n + b, d: length - c * n, spare: round(length * ratio), last: "V[(k + 2) % 3]"}
    require: a != c and d != 0 and abs(d) <= 25 and length >= 8
    ask: |
      $\triangle {{ A }}{{ B }}{{ C }} \cong \triangle {{ P }}{{ Q }}{{ R }}$, ${{ mine }}{{ next }} = {{ a }}x + {{ b }}$,
      ${{ after }}{{ last }} = {{ spare }}$ and ${{ twin }}{{ after }} = {{ c }}x + {{ d }}$. Find $x$.
    ask.es: |
      $\triangle {{ A }}{{ B }}{{ C }} \cong \triangle {{ P }}{{ Q }}{{ R }}$, ${{ mine }}{{ next }} = {{ a }}x + {{ b }}$,
      ${{ after }}{{ last }} = {{ spare }}$ y ${{ twin }}{{ after }} = {{ c }}x + {{ d }}$. Halla $x$.
    answer: n
    check: first(x for x in 0..20 if a * x + b == c * x + d)
    solution: |
      $\overline{ {{ mine }}{{ next }} }$ matches $\overline{ {{ twin }}{{ after }} }$, so
      ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Solving gives $x = {{ n }}$.
    solution.es: |
      $\overline{ {{ mine }}{{ next }} }$ corresponde a $\overline{ {{ twin }}{{ after }} }$, así que
      ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Al resolver, $x = {{ n }}$.
    mistakes:
      - answer: (spare - b) / a
        feedback: |
          $\overline{ {{ mine }}{{ next }} }$ does not match $\overline{ {{ after }}{{ last }} }$. Check the order of the
          letters.
        feedback.es: |
          $\overline{ {{ mine }}{{ next }} }$ no corresponde a $\overline{ {{ after }}{{ last }} }$. Revisa el orden de las
          letras.
      - answer: length
        feedback: That is the length of the side. The question asks for $x$.
        feedback.es: Esa es la longitud del lado. La pregunta pide $x$.
