id: quadratics-by-square-roots
title: Solving quadratics by square roots
title.es: Ecuaciones cuadráticas con raíces cuadradas
skills: [quadratics-by-square-roots]

instruction: Solve by taking square roots. Give exact answers, with any radicals simplified.
instruction.es: Resuelve con raíces cuadradas. Da respuestas exactas, con los radicales simplificados.
form: simplified-radical
let: {w: sqrt(n)}
answer: set([h - w, h + w])
hint: Get the square alone. A positive number has two square roots.
hint.es: Despeja el cuadrado. Un número positivo tiene dos raíces cuadradas.
mistakes:
  - answer: set([h + w])
    feedback: There is also a negative square root.
    feedback.es: También hay una raíz cuadrada negativa.
  - answer: set([h - n, h + n])
    feedback: Take the square root of {{ n }}.
    feedback.es: Saca la raíz cuadrada de {{ n }}.

tiers:
  easy:
    params: {kind: 1..2, k: 2..12, A: "2..5 if kind == 1 else [1]", B: "[0] if kind == 1 else (-9..-1) + (1..9)"}
    cases: {first: kind == 1, second: kind == 2}
    let: {n: k^2, h: 0, left: expand(A * x^2 + B), c: A * n + B}
    require: c <= 250
    ask: ${{ left }} = {{ c }}$
    check: solve(left == c, x)
    solution: |
      Get the square alone: $x^2 = {{ n }}$. Take both square roots: $x = \pm {{ k }}$.
    solution.es: |
      Despeja el cuadrado: $x^2 = {{ n }}$. Saca las dos raíces cuadradas: $x = \pm {{ k }}$.
  medium:
    params: {k: 2..9, a: 1..4, h: [-8..-1, 1..8]}
    let: {n: k^2}
    ask: ${% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}(x + {{ -h }})^2 = {{ a * n }}$
    check: solve(a * (x - h)^2 == a * n, x)
    solution: |
      {% if a > 1 %}Divide by {{ a }}: $(x + {{ -h }})^2 = {{ n }}$. {% endif %}Take both square roots:
      $x + {{ -h }} = \pm {{ k }}$. So $x = {{ h + k }}$ or $x = {{ h - k }}$.
    solution.es: |
      {% if a > 1 %}Divide entre {{ a }}: $(x + {{ -h }})^2 = {{ n }}$. {% endif %}Saca las dos raíces cuadradas:
      $x + {{ -h }} = \pm {{ k }}$. Así, $x = {{ h + k }}$ o $x = {{ h - k }}$.
    mistakes:
      - answer: set([-h - w, -h + w])
        feedback: Use the opposite operation to get $x$ alone.
        feedback.es: Usa la operación opuesta para despejar $x$.
  hard:
    params: {n: [2, 3, 5, 6, 7, 8, 10, 12, 18, 20, 24, 27, 28], a: 2..5, h: [-7..-1, 1..7], b: [-12..-1, 1..12]}
    ask: ${{ a }}(x + {{ -h }})^2 + {{ b }} = {{ a * n + b }}$
    check: solve(a * (x - h)^2 + b == a * n + b, x)
    solution: |
      Get the square alone: $(x + {{ -h }})^2 = {{ n }}$. Take both square roots: $x + {{ -h }} = \pm {{ w }}$. So
      $x = {{ h }} \pm {{ w }}$.
    solution.es: |
      Despeja el cuadrado: $(x + {{ -h }})^2 = {{ n }}$. Saca las dos raíces cuadradas: $x + {{ -h }} = \pm {{ w }}$. Así,
      $x = {{ h }} \pm {{ w }}$.
    mistakes:
      - answer: set([-h - w, -h + w])
        feedback: Use the opposite operation to get $x$ alone.
        feedback.es: Usa la operación opuesta para despejar $x$.
