id: absolute-value-equations
title: Absolute value equations
title.es: Ecuaciones con valor absoluto
skills: [absolute-value-equations]

instruction: Find all solutions. If there are none, write "none".
instruction.es: Halla todas las soluciones. Si no hay, escribe "sin solución".
hint: Get the absolute value alone. What is inside it can be positive or negative, so there are two cases.
hint.es: Despeja el valor absoluto. Lo que está dentro puede ser positivo o negativo, así que hay dos casos.

tiers:
  easy:
    params: {b: [-9..-1, 1..9], c: 1..12}
    ask: $|x + {{ b }}| = {{ c }}$
    answer: set([c - b, -c - b])
    check: set([x for x in -21..21 if abs(x + b) == c])
    solution: Either $x + {{ b }} = {{ c }}$ or $x + {{ b }} = {{ -c }}$. So $x = {{ c - b }}$ or $x = {{ -c - b }}$.
    solution.es: Se cumple $x + {{ b }} = {{ c }}$ o $x + {{ b }} = {{ -c }}$. Así, $x = {{ c - b }}$ o $x = {{ -c - b }}$.
    mistakes:
      - answer: set([c - b])
        feedback: |
          There is a second case: $x + {{ b }} = {{ -c }}$.
        feedback.es: |
          Hay un segundo caso: $x + {{ b }} = {{ -c }}$.
      - answer: set([c - b, b - c])
        feedback: The solutions need not be opposites. Solve $x + {{ b }} = {{ -c }}$ too.
        feedback.es: Las soluciones no tienen que ser opuestas. Resuelve también $x + {{ b }} = {{ -c }}$.
  medium:
    params: {k: 2..5, a: 1..4, h: [-5..-1, 1..5], w: [-3..-1, 1..7], d: [-9..-1, 1..9]}
    cases: {left: w > 0 and h < 0, right: w > 0 and h > 2, near: w > 0 and 0 < h <= 2, none: w < 0}
    let: {b: -a * h, c: a * w, t: k * c + d}
    ask: ${{ k }}|{{ a }}x + {{ b }}| + {{ d }} = {{ t }}$
    answer: set([h - w, h + w] if w > 0 else [])
    check: set([x for x in -12..12 if k * abs(a * x + b) + d == t])
    solution: |
      Get the absolute value alone: $|{{ a }}x + {{ b }}| = {{ c }}$. {% if c < 0 %}An absolute value is never negative, so
      there is no solution.{% else %}Either ${{ a }}x + {{ b }} = {{ c }}$ or ${{ a }}x + {{ b }} = {{ -c }}$. So
      $x = {{ h + w }}$ or $x = {{ h - w }}$.{% endif %}
    solution.es: |
      Despeja el valor absoluto: $|{{ a }}x + {{ b }}| = {{ c }}$. {% if c < 0 %}Un valor absoluto nunca es negativo, así que
      no hay solución.{% else %}Se cumple ${{ a }}x + {{ b }} = {{ c }}$ o ${{ a }}x + {{ b }} = {{ -c }}$. Así,
      $x = {{ h + w }}$ o $x = {{ h - w }}$.{% endif %}
    mistakes:
      - answer: set([h - w, h + w])
        feedback: An absolute value cannot equal a negative number.
        feedback.es: Un valor absoluto no puede ser igual a un número negativo.
      - answer: set([h + w])
        feedback: Get the absolute value alone, and then think about which values the inside can have.
        feedback.es: Despeja el valor absoluto y luego piensa qué valores puede tener lo de adentro.
      - answer: set([h + w, ((-t - d) / k - b) / a])
        feedback: Get the absolute value alone before you split into two cases.
        feedback.es: Despeja el valor absoluto antes de separar en dos casos.
  hard:
    params: {a: 1..3, c: "[z for z in 1..3 if z != a]", b: [-9..-1, 1..9], u: [-6..-1, 1..6]}
    let: {d: (a - c) * u + b, v: -(b + d) / (a + c)}
    require:
      - d != 0 and abs(d) <= 20 and is_integer(v) and u != v
      - c * u + d > 0 or c * v + d > 0
    ask: $|{{ a }}x + {{ b }}| = {{ c }}x + {{ d }}$
    answer: set([z for z in [u, v] if c * z + d >= 0])
    check: set([x for x in -12..12 if abs(a * x + b) == c * x + d])
    solution: |
      The case ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$ gives $x = {{ u }}$, and the case
      ${{ a }}x + {{ b }} = -({{ c }}x + {{ d }})$ gives $x = {{ v }}$. These make the original right side ${{ c * u + d }}$
      and ${{ c * v + d }}$. An absolute value is never negative, so the solution set is ${{ answer }}$.
    solution.es: |
      El caso ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$ da $x = {{ u }}$, y el caso
      ${{ a }}x + {{ b }} = -({{ c }}x + {{ d }})$ da $x = {{ v }}$. Con ellos, el lado derecho original vale
      ${{ c * u + d }}$ y ${{ c * v + d }}$. Un valor absoluto nunca es negativo, así que el conjunto solución es
      ${{ answer }}$.
    mistakes:
      - answer: set([u, v])
        feedback: Try each value in the original equation. One of them is extraneous.
        feedback.es: Prueba cada valor en la ecuación original. Uno de ellos es una solución extraña.
      - answer: set([u])
        feedback: Solve both cases, and try each value in the original equation.
        feedback.es: Resuelve los dos casos y prueba cada valor en la ecuación original.
