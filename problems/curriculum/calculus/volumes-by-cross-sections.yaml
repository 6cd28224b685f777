id: volumes-by-cross-sections
title: Volumes by cross sections
title.es: Volúmenes por secciones transversales
skills: [volumes-by-cross-sections]
drill: 6

instruction: >-
  The shaded region is the base of a solid. Its cross sections perpendicular to the $x$-axis have the shape named. Find the
  exact volume.
instruction.es: >-
  La región sombreada es la base de un sólido. Sus secciones perpendiculares al eje $x$ tienen la forma indicada. Halla el
  volumen exacto.
let:
  g: 0
  factor: "[1, pi / 8, sqrt(3) / 4, 1/2][shape]"
  section: >-
    ['Squares', 'Semicircles', 'Equilateral triangles', 'Isosceles right triangles with a leg on the base'][shape]
  side: expand(f - g)
  square: expand(side^2)
  f: "[expand(a * x), formula(sqrt(x)) if a == 1 else formula(a * sqrt(x)), expand(a * (q - x))][curve]"
  whole: a^2 * (q^2 / 2 if curve == 1 else q^3 / 3)
  rung: 1 if tall <= q else 2 if tall <= 10 else 4
  tall: ceil(max(subs(f, x, 0), subs(f, x, q)))
figure:
  alt: The base, shaded from x = 0 to x = {{ q }}.
  alt.es: La base, sombreada desde x = 0 hasta x = {{ q }}.
  width: 3.8cm
  draw:
    - {axes: [[0, q + 1], [0, rung * (tall // rung + 1)]], step: [1, rung]}
    - {graph: [f, g], from: 0, to: q, style: shaded}
ask: >-
  {{ section }}; under $y = {{ f }}$ on $[0, {{ q }}]$
ask.es: >-
  {{ section }}; bajo $y = {{ f }}$ en $[0, {{ q }}]$
answer: factor * whole
check: integrate(factor * square, x, 0, q)
hint: Write the area of one cross section in terms of $x$, and integrate it.
hint.es: Escribe el área de una sección en función de $x$ e intégrala.
solution: >-
  A section stands on a segment of length $s = {{ side }}$, and its area is ${{ tidy(expr="factor * s^2") }}$. Since
  $\int_0^{{ q }} \left({{ square }}\right) dx = {{ whole }}$, the volume is ${{ answer }}$.
solution.es: >-
  Cada sección se apoya en un segmento de longitud $s = {{ side }}$, y su área es ${{ tidy(expr="factor * s^2") }}$. Como
  $\int_0^{{ q }} \left({{ square }}\right) dx = {{ whole }}$, el volumen es ${{ answer }}$.
mistakes:
  - answer: factor * integrate(side, x, 0, q)
    feedback: Square the length before you integrate.
    feedback.es: Eleva la longitud al cuadrado antes de integrar.
  - answer: pi * whole
    feedback: The sections are not disks. Use the area of the shape named.
    feedback.es: Las secciones no son discos. Usa el área de la forma indicada.
  - answer: pi * whole / 2
    feedback: If the section is a semicircle, the segment is its diameter, not its radius.
    feedback.es: Si la sección es un semicírculo, el segmento es su diámetro, no su radio.

tiers:
  easy:
    params: {curve: 0..2, a: 1..2, q: 2..5}
    let: {shape: 0}
  medium:
    params: {curve: 0..2, a: 1..2, q: 2..4, shape: 1..3}
  hard:
    params: {q: 1..3, a: 1..2, shape: 0..3}
    let: {f: expand(a * q * x), g: expand(a * x^2), whole: a^2 * q^5 / 30}
    ask: >-
      {{ section }}; between $y = {{ f }}$ and $y = {{ g }}$
    ask.es: >-
      {{ section }}; entre $y = {{ f }}$ e $y = {{ g }}$
    mistakes:
      - answer: factor * integrate(f^2 - g^2, x, 0, q)
        feedback: Subtract first, and then square.
        feedback.es: Primero resta y luego eleva al cuadrado.

words.es:
  Squares: Cuadrados
  Semicircles: Semicírculos
  Equilateral triangles: Triángulos equiláteros
  Isosceles right triangles with a leg on the base: Triángulos rectángulos isósceles con un cateto en la base
