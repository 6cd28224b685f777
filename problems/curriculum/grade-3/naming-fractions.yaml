id: naming-fractions
title: Naming fractions
title.es: Identificar fracciones
skills: [naming-fractions]
drill: 15

instruction: Each shape is one whole. What fraction is shaded?
instruction.es: Cada figura es un entero. ¿Qué fracción está sombreada?
key: "{{ n }}/{{ d }}"
form: any
check: sum(repeat(1 / d, n))
hint: The denominator counts the equal parts in one whole. The numerator counts the parts that you are naming.
hint.es: El denominador cuenta las partes iguales de un entero. El numerador cuenta las partes que nombras.
solution: |
  One whole has {{ d }} equal parts, so each is $\frac{1}{ {{ d }} }$. The shading covers {{ n | count(of="part") }}. That is
  $\frac{ {{ n }} }{ {{ d }} }$.
solution.es: |
  Un entero tiene {{ d }} partes iguales, así que cada una es $\frac{1}{ {{ d }} }$. Lo sombreado cubre {{ n }}
  {% if n == 1 %}parte{% else %}partes{% endif %}. Eso es $\frac{ {{ n }} }{ {{ d }} }$.
figure:
  alt: Equal parts, {{ d }} in each whole, with {{ n }} shaded.
  alt.es: "Partes iguales, {{ d }} en cada entero. Partes sombreadas: {{ n }}."
  draw:
    - {fraction_bar: [n, d], when: circle == 0}
    - {fraction_circle: [n, d], when: circle == 1}
mistakes:
  - answer: d / n
    feedback: The number of equal parts in one whole goes on the bottom.
    feedback.es: El número de partes iguales de un entero va abajo.
  - answer: abs(d - n) / d
    feedback: Count all the shaded parts, and only those.
    feedback.es: Cuenta todas las partes sombreadas, y solo esas.

tiers:
  easy:
    params: {circle: 0..1, d: [2..6, 8], n: 1..d - 1}
  medium:
    params: {rows: 2..3, columns: 3..4, n: 2..rows * columns - 1, cells: {pick: n, from: 0..rows * columns - 1}}
    let: {d: rows * columns}
    figure:
      alt: A rectangle of {{ d }} equal squares, with {{ n }} shaded.
      alt.es: Un rectángulo de {{ d }} cuadrados iguales, con {{ n }} sombreados.
      draw: [{grid: [columns, rows], shade: "[[c % columns, c // columns] for c in cells]"}]
    mistakes:
      - answer: n / (d - n)
        feedback: The denominator counts all the parts, shaded or not.
        feedback.es: El denominador cuenta todas las partes, sombreadas o no.
  hard:
    params: {circle: 0..1, d: [2..6, 8], n: d + 1..2 * d - 1}
    mistakes:
      - answer: n / (2 * d)
        feedback: The denominator counts the parts in just one whole.
        feedback.es: El denominador cuenta las partes de un solo entero.
