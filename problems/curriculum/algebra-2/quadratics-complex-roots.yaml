id: quadratics-complex-roots
title: Quadratics with complex solutions
title.es: Cuadráticas con soluciones complejas
skills: [quadratics-complex-roots]

instruction: Find both complex solutions, in simplest form.
instruction.es: Halla las dos soluciones complejas, en su forma más simple.
let: {f: expand(a * x^2 + b * x + c), D: b^2 - 4 * a * c, h: -b / (2 * a), w: sqrt(-D) / (2 * a)}
ask: ${{ f }} = 0$
answer: set([h + w * i, h - w * i])
check: solve_complex(f, x)
form: simplified-radical
hint: The square root of a negative number $-n$ is $i\sqrt{n}$.
hint.es: La raíz cuadrada de un número negativo $-n$ es $i\sqrt{n}$.
solution: |
  The discriminant is ${{ show(expr="b^2 - 4*a*c") }} = {{ D }}$. So
  $x = \dfrac{ {{ calc(expr="-b") }} \pm \sqrt{ {{ D }} }}{ {{ calc(expr="2*a") }} } = {{ h }} \pm {{ calc(expr="w*i") }}$.
solution.es: |
  El discriminante es ${{ show(expr="b^2 - 4*a*c") }} = {{ D }}$. Así,
  $x = \dfrac{ {{ calc(expr="-b") }} \pm \sqrt{ {{ D }} }}{ {{ calc(expr="2*a") }} } = {{ h }} \pm {{ calc(expr="w*i") }}$.
mistakes:
  - answer: set([h + w, h - w])
    feedback: The number under the root is negative, so each solution needs $i$.
    feedback.es: El número bajo la raíz es negativo, así que cada solución lleva $i$.
  - answer: set([-h + w * i, -h - w * i])
    feedback: The quadratic formula starts with $-b$.
    feedback.es: La fórmula cuadrática empieza con $-b$.
  - answer: set([h + w * i])
    feedback: The conjugate is a solution too.
    feedback.es: El conjugado también es solución.

tiers:
  easy:
    params: {a: 1..4, n: [4, 9, 16, 25, 36, 49, 64, 81, 8, 12, 18, 20, 5, 7]}
    let: {b: 0, c: a * n}
    require: c <= 150
    solution: |
      Isolate the square: $x^2 = -{{ n }}$. Take both square roots: $x = \pm {{ calc(expr="w*i") }}$.
    solution.es: |
      Despeja el cuadrado: $x^2 = -{{ n }}$. Saca las dos raíces cuadradas: $x = \pm {{ calc(expr="w*i") }}$.
  medium:
    params: {p: [-6..-1, 1..6], q: 1..6}
    let: {a: 1, b: -2 * p, c: p^2 + q^2}
  hard:
    params: {a: 2..5, b: [-6..-1, 1..6], c: 1..7}
    require: -100 < D < 0 and gcd([a, b, c]) == 1
