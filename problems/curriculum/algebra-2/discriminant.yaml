id: discriminant
title: The discriminant
title.es: El discriminante
skills: [discriminant]

instruction: Find the discriminant $D$, and the number of different real solutions.
instruction.es: Halla el discriminante $D$ y el número de soluciones reales distintas.
let: {D: b^2 - 4 * a * c, f: expand(a * x^2 + b * x + c), n: 1 + sign(D)}
cases: {two: D > 0, one: D == 0, none: D < 0}
statement: ${{ f }} = 0$
parts:
  value:
    ask: $D = ___$
    answer: D
    check: -4 * a * subs(f, x, -b / (2 * a))
    hint: Write the equation as $ax^2 + bx + c = 0$, and work out $b^2 - 4ac$.
    hint.es: Escribe la ecuación como $ax^2 + bx + c = 0$ y calcula $b^2 - 4ac$.
    solution: In ${{ f }} = 0$, $b^2 - 4ac = {{ show(expr="b^2 - 4*a*c") }} = {{ D }}$.
    solution.es: En ${{ f }} = 0$, $b^2 - 4ac = {{ show(expr="b^2 - 4*a*c") }} = {{ D }}$.
    mistakes:
      - answer: b^2 + 4 * a * c
        feedback: Check the signs of $a$ and $c$ in ${{ f }} = 0$, and subtract $4ac$.
        feedback.es: Revisa los signos de $a$ y $c$ en ${{ f }} = 0$, y resta $4ac$.
      - answer: -b^2 - 4 * a * c
        feedback: The square of a negative number is positive.
        feedback.es: El cuadrado de un número negativo es positivo.
  real:
    ask: How many real? ___
    ask.es: ¿Cuántas reales? ___
    answer: n
    check: len(solve(f == 0, x))
    follow: 1 + sign(value)
    aliases: {0: [none, no real solutions, ninguna]}
    solution: |
      {% if D > 0 %}$D$ is positive, so there are two real solutions.{% elif D == 0 %}$D$ is zero, so there is one real
      solution.{% else %}$D$ is negative, so neither solution is real.{% endif %}
    solution.es: |
      {% if D > 0 %}$D$ es positivo, así que hay dos soluciones reales.{% elif D == 0 %}$D$ es cero, así que hay una solución
      real.{% else %}$D$ es negativo, así que ninguna de las dos soluciones es real.{% endif %}
    mistakes:
      - when: given != n
        feedback: A positive $D$ gives two real solutions, zero gives one, and a negative $D$ gives none.
        feedback.es: Si $D$ es positivo hay dos soluciones reales; si es cero, una; y si es negativo, ninguna.

tiers:
  easy:
    params: {h: [-7..-1, 1..7], t: [-9, -5, -3, -2, 0, 1, 2, 4, 7]}
    let: {a: 1, b: 2 * h, c: h^2 + t}
    require: c != 0
  medium:
    params: {s: [1, -1], u: 2..4, v: [-3..-1, 1..3], t: [-2..4, 0]}
    let: {a: s * u^2 if t == 0 else s * u, b: 2 * u * v if t == 0 else 2 * v + t, c: s * v^2 if t == 0 else s * t * 2 + 1}
    require: b != 0
  hard:
    params: {u: 2..5, v: [-4..-1, 1..4], t: [-2..3, 0], m: [-6..-1, 1..6]}
    let:
      a: u^2 if t == 0 else u
      b: 2 * u * v if t == 0 else 2 * v + t
      c: v^2 if t == 0 else 2 * t + 1
      left: expand(a * x^2 + (b + m) * x)
      right: expand(m * x - c)
    require: b != 0
    statement: ${{ left }} = {{ right }}$
