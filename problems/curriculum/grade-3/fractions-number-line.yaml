id: fractions-number-line
title: Fractions on a number line
title.es: Fracciones en la recta numérica
skills: [fractions-number-line]
drill: 14

instruction: What fraction is at the point?
instruction.es: ¿Qué fracción marca el punto?
let: {ticks: "range(0, top, 1 / d)"}
figure:
  alt: A number line from 0 to {{ top }}, with {{ d }} equal spaces in each whole. The point is at mark {{ n }} after 0.
  alt.es: |
    Una recta numérica de 0 a {{ top }}, con {{ d }} espacios iguales por entero. El punto está en la marca {{ n }} después
    del 0.
  width: 6.5cm
  draw:
    - {number_line: [0, top], step: 1 / d, numbered: 0..top}
    - {point: [n / d, 0]}
require: n % d != 0
key: "{{ n }}/{{ d }}"
form: any
check: ticks[n]
hint: Count the equal spaces from 0 to 1. Then count the spaces from 0 to the point.
hint.es: Cuenta los espacios iguales de 0 a 1. Luego cuenta los espacios desde el 0 hasta el punto.
solution: |
  There are {{ d }} equal spaces from 0 to 1, so each is $\frac{1}{ {{ d }} }$. The point is {{ n | count(of="space") }} from
  0, at $\frac{ {{ n }} }{ {{ d }} }$.
solution.es: |
  Hay {{ d }} espacios iguales de 0 a 1, así que cada uno es $\frac{1}{ {{ d }} }$. El punto está a {{ n }}
  {% if n == 1 %}espacio{% else %}espacios{% endif %} del 0, en $\frac{ {{ n }} }{ {{ d }} }$.
mistakes:
  - answer: (n + 1) / (d + 1)
    feedback: Count the spaces, not the tick marks.
    feedback.es: Cuenta los espacios, no las marcas.
  - answer: n / (d * top)
    feedback: The denominator counts the spaces in just one whole.
    feedback.es: El denominador cuenta los espacios de un solo entero.
  - answer: (d * top - n) / d
    feedback: Count from 0, not from the right end.
    feedback.es: Cuenta desde el 0, no desde el extremo derecho.

tiers:
  easy:
    params: {d: [2..6, 8, 10], n: 1..d - 1}
    let: {top: 1}
  medium:
    params: {d: [2..6, 8, 10], n: d + 1..2 * d - 1}
    let: {top: 2}
  hard:
    params: {d: [2, 3, 4, 6, 8], low: 1..3, k: 1..2 * d - 1}
    let: {top: low + 2, n: low * d + k}
    figure:
      alt: |
        A number line from {{ low }} to {{ top }}, with {{ d }} equal spaces in each whole. The point is at mark {{ k }} after
        {{ low }}.
      alt.es: |
        Una recta numérica de {{ low }} a {{ top }}, con {{ d }} espacios iguales por entero. El punto está en la marca {{ k }}
        después del {{ low }}.
      width: 6.5cm
      draw:
        - {number_line: [low, top], step: 1 / d, numbered: low..top}
        - {point: [n / d, 0]}
    hint: The line does not start at 0. Write its first number as a fraction, and count on.
    hint.es: La recta no empieza en 0. Escribe su primer número como fracción y sigue contando.
    solution: |
      Each whole has {{ d }} equal spaces, so ${{ low }} = \frac{ {{ low * d }} }{ {{ d }} }$. Count on
      {{ k | count(of="space") }} to reach $\frac{ {{ n }} }{ {{ d }} }$.
    solution.es: |
      Cada entero tiene {{ d }} espacios iguales, así que ${{ low }} = \frac{ {{ low * d }} }{ {{ d }} }$. Avanza {{ k }}
      {% if k == 1 %}espacio{% else %}espacios{% endif %} y llegas a $\frac{ {{ n }} }{ {{ d }} }$.
    mistakes:
      - answer: k / d
        feedback: The line starts at {{ low }}, not at 0. Count the spaces before {{ low }} too.
        feedback.es: La recta empieza en {{ low }}, no en 0. Cuenta también los espacios anteriores al {{ low }}.
