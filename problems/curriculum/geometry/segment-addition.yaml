id: segment-addition
title: Segment addition postulate
title.es: Postulado de la suma de segmentos
skills: [segment-addition]

instruction: In each figure, the three points lie on one line. Tick marks show equal lengths.
instruction.es: En cada figura, los tres puntos están en una misma recta. Las marcas indican longitudes iguales.
params:
  L: "[['A', 'B', 'C'], ['P', 'Q', 'R'], ['J', 'K', 'L'], ['D', 'E', 'F'], ['R', 'S', 'T']]"
let: {A: "L[0]", B: "L[1]", C: "L[2]", total: p + q, ticks: "[0, 0]"}
require: p > 0 and q > 0 and p <= 3 * q and q <= 3 * p
figure:
  alt: A segment from {{ A }} to {{ C }}, with {{ B }} between them.{% if p == q %} The two parts are marked as equal.{% endif %}
  alt.es: Un segmento de {{ A }} a {{ C }}, con {{ B }} entre ellos.{% if p == q %} Las dos partes tienen marcas iguales.{% endif %}
  width: 4.5cm
  draw:
    - {line: [[0, 0], [p, 0], [total, 0]], marks: ticks}
    - {point: [t, 0], for: {t: "[0, p, total]"}}
    - {text: "{{ name }}", at: [t, total / 13], for: {k: 0..2, t: "[[0, p, total][k]]", name: "[L[k]]"}}
hint: The two short segments add up to the whole segment.
hint.es: Los dos segmentos cortos suman el segmento completo.

tiers:
  easy:
    params: {p: 4..25, q: 4..25, whole: [true, false]}
    require: p != q
    ask: |
      {% if whole %}${{ A }}{{ B }} = {{ p }}$ and ${{ B }}{{ C }} = {{ q }}$. Find
      ${{ A }}{{ C }}$.{% else %}${{ A }}{{ B }} = {{ p }}$ and ${{ A }}{{ C }} = {{ total }}$. Find
      ${{ B }}{{ C }}$.{% endif %}
    ask.es: |
      {% if whole %}${{ A }}{{ B }} = {{ p }}$ y ${{ B }}{{ C }} = {{ q }}$. Halla
      ${{ A }}{{ C }}$.{% else %}${{ A }}{{ B }} = {{ p }}$ y ${{ A }}{{ C }} = {{ total }}$. Halla
      ${{ B }}{{ C }}$.{% endif %}
    answer: total if whole else q
    check: distance([0, 0], [total, 0]) if whole else first(n for n in 1..50 if p + n == total)
    solution: |
      ${{ A }}{{ B }} + {{ B }}{{ C }} = {{ A }}{{ C }}$, so
      {% if whole %}${{ A }}{{ C }} = {{ p }} + {{ q }} = {{ total }}${% else %}${{ B }}{{ C }} = {{ total }} - {{ p }} = {{ q }}${% endif %}.
    solution.es: |
      ${{ A }}{{ B }} + {{ B }}{{ C }} = {{ A }}{{ C }}$, así que
      {% if whole %}${{ A }}{{ C }} = {{ p }} + {{ q }} = {{ total }}${% else %}${{ B }}{{ C }} = {{ total }} - {{ p }} = {{ q }}${% endif %}.
    mistakes:
      - answer: abs(p - q) if whole else total + p
        feedback: Add two parts to get the whole, and subtract a part from the whole to get the other part.
        feedback.es: Suma dos partes para obtener el total, y resta una parte del total para obtener la otra.
      - answer: 2 * p if whole else total / 2
        feedback: The two parts are not equal, since ${{ B }}$ is not the midpoint.
        feedback.es: Las dos partes no son iguales, porque ${{ B }}$ no es el punto medio.
  medium:
    params: {n: 2..10, a: 1..5, b: [-9..-1, 1..9], c: 2..5, d: [-9..-1, 1..9]}
    let: {p: a * n + b, q: c * n + d}
    require: b + d != 0 and p != q
    ask: |
      ${{ A }}{{ B }} = {{ a }}x + {{ b }}$, ${{ B }}{{ C }} = {{ c }}x + {{ d }}$ and ${{ A }}{{ C }} = {{ total }}$. Find
      $x$.
    ask.es: |
      ${{ A }}{{ B }} = {{ a }}x + {{ b }}$, ${{ B }}{{ C }} = {{ c }}x + {{ d }}$ y ${{ A }}{{ C }} = {{ total }}$. Halla
      $x$.
    answer: n
    check: first(x for x in 0..20 if (a * x + b) + (c * x + d) == total)
    solution: |
      The parts add up to the whole: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = {{ total }}$. So
      ${{ a + c }}x = {{ total - b - d }}$, and $x = {{ n }}$.
    solution.es: |
      Las partes suman el total: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = {{ total }}$. Así,
      ${{ a + c }}x = {{ total - b - d }}$ y $x = {{ n }}$.
    mistakes:
      - answer: (total + b + d) / (a + c)
        feedback: To remove the constant term, do the opposite to both sides.
        feedback.es: Para quitar el término constante, haz la operación opuesta en ambos lados.
      - answer: p
        feedback: That is ${{ A }}{{ B }}$. The question asks for $x$.
        feedback.es: Eso es ${{ A }}{{ B }}$. La pregunta pide $x$.
  hard:
    params: {n: 2..10, a: 2..7, c: 2..7, b: [-9..-1, 1..12]}
    let: {p: a * n + b, q: p, d: p - c * n, ticks: "[1, 1]"}
    require: a != c and d != 0 and abs(d) <= 25 and p != n and p >= 4
    ask: ${{ A }}{{ B }} = {{ a }}x + {{ b }}$ and ${{ B }}{{ C }} = {{ c }}x + {{ d }}$. Find ${{ A }}{{ C }}$.
    ask.es: ${{ A }}{{ B }} = {{ a }}x + {{ b }}$ y ${{ B }}{{ C }} = {{ c }}x + {{ d }}$. Halla ${{ A }}{{ C }}$.
    answer: total
    check: first((a + c) * x + b + d for x in 0..20 if a * x + b == c * x + d)
    hint: A midpoint makes two equal parts. Find $x$ first.
    hint.es: El punto medio forma dos partes iguales. Primero halla $x$.
    solution: |
      ${{ B }}$ is the midpoint, so ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$ and $x = {{ n }}$. Each half is
      ${{ a }}({{ n }}) + {{ b }} = {{ p }}$, so ${{ A }}{{ C }} = {{ total }}$.
    solution.es: |
      ${{ B }}$ es el punto medio, así que ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$ y $x = {{ n }}$. Cada mitad mide
      ${{ a }}({{ n }}) + {{ b }} = {{ p }}$, así que ${{ A }}{{ C }} = {{ total }}$.
    mistakes:
      - answer: n
        feedback: That is $x$. Use it to find the lengths.
        feedback.es: Ese es el valor de $x$. Úsalo para hallar las longitudes.
      - answer: p
        feedback: That is only half of ${{ A }}{{ C }}$.
        feedback.es: Eso es solo la mitad de ${{ A }}{{ C }}$.
