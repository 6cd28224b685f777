id: number-of-solutions
title: One, none or infinitely many solutions
title.es: Una, ninguna o infinitas soluciones
skills: [number-of-solutions]

instruction: How many solutions are there? Write *one*, *none* or *infinitely many*.
instruction.es: ¿Cuántas soluciones hay? Escribe *una*, *ninguna* o *infinitas*.
params: {kind: 0..2, gap: "[-3, -2, -1, 1, 2, 3] if kind == 1 else [0]", step: "[0] if kind == 2 else (-5..-1) + (1..5)"}
let: {c: a + gap if kind == 1 else a, d: b if kind == 2 else b + step}
require: a * b * c * d != 0
cases: {none: kind == 0, one: kind == 1, all: kind == 2}
answer: "['none', 'one', 'infinitely many'][kind]"
aliases:
  none: [no solution, no solutions, "0", zero, sin solución, ninguna solución, no tiene solución, no hay solución, cero]
  one: [one solution, "1", 1 solution, exactly one, una solución, una sola, solución única, uno]
  infinitely many: [infinite, infinity, infinite solutions, infinitely many solutions, all real numbers, ∞, infinitas soluciones,
    todos los reales]
hint: Simplify each side. Then compare the $x$ terms, and the numbers.
hint.es: Simplifica cada lado. Luego compara los términos con $x$, y los números.
solution: >-
  Simplified, it is ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. {% if kind == 1 %}The $x$ terms differ, so exactly one value
  of $x$ works.{% else %}The $x$ terms cancel and leave ${{ b }} = {{ d }}$. That is {% if kind == 0 %}never true, so there
  is no solution.{% else %}always true, so there are infinitely many solutions.{% endif %}{% endif %}
solution.es: >-
  Simplificada, es ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. {% if kind == 1 %}Los términos con $x$ son distintos, así que
  hay una sola solución.{% else %}Los términos con $x$ se cancelan y queda ${{ b }} = {{ d }}$. Eso {% if kind == 0 %}nunca
  es cierto, así que no hay solución.{% else %}siempre es cierto, así que hay infinitas soluciones.{% endif %}{% endif %}
mistakes:
  - answer: "'one'"
    feedback: The $x$ terms cancel. Is what remains always true, or never true?
    feedback.es: Los términos con $x$ se cancelan. ¿Lo que queda es siempre cierto o nunca lo es?
  - answer: "'none'"
    feedback: There is no solution only if the $x$ terms match and the numbers differ.
    feedback.es: No hay solución solo si los términos con $x$ coinciden y los números no.
  - answer: "'infinitely many'"
    feedback: Every number works only if both sides simplify to the same thing.
    feedback.es: Todo número sirve solo si ambos lados quedan iguales al simplificar.

tiers:
  easy:
    params: {a: 2..9, b: 1..12}
    require: c > 0 and d > 0
    ask: ${{ a }}x + {{ b }} = {{ d }} + {{ c }}x$
    check: "['none', 'one', 'infinitely many'][min(2, len([x for x in range(-6, 6, 1/6) if a * x + b == d + c * x]))]"
  medium:
    params: {a: [-6..-2, 2..6], r: [-6..-1, 1..6]}
    let: {b: a * r}
    ask: ${{ a }}(x + {{ r }}) = {{ c }}x + {{ d }}$
    check: "['none', 'one', 'infinitely many'][min(2, len([x for x in range(-6, 6, 1/6) if a * (x + r) == c * x + d]))]"
  hard:
    params: {p: [-4..-2, 2..5], q: 2..3, r: [-5..-1, 1..5], t: [-5..-1, 1..5]}
    let: {a: p * q + t, b: p * r}
    ask: ${{ p }}({{ q }}x + {{ r }}) + {{ t }}x = {{ d }} + {{ c }}x$
    check: >-
      ['none', 'one', 'infinitely many'][min(2, len([x for x in range(-6, 6, 1/6) if p * (q * x + r) + t * x == d + c *
      x]))]

words.es: {none: ninguna, one: una, infinitely many: infinitas}
