id: radical-operations
title: Adding and multiplying radicals
title.es: Sumar y multiplicar radicales
skills: [radical-operations]

instruction: Calculate. Write each answer in simplest radical form.
instruction.es: Calcula. Escribe cada respuesta con los radicales simplificados.
form: simplified-radical

tiers:
  easy:
    params: {a: 2..9, b: [-9..-2, 2..9], r: [2, 3, 5, 6, 7, 10, 11]}
    require: a + b != 0
    ask: ${{ a }}\sqrt{ {{ r }} } + {{ b }}\sqrt{ {{ r }} }$
    answer: (a + b) * sqrt(r)
    check: sign(a + b) * sqrt(a^2 * r + 2 * a * b * r + b^2 * r)
    hint: Like radicals combine as like terms do.
    hint.es: Los radicales semejantes se combinan como los términos semejantes.
    solution: |
      Both terms have $\sqrt{ {{ r }} }$, so combine the coefficients: ${{ a }} + {{ b }} = {{ a + b }}$. The result is
      ${{ answer }}$.
    solution.es: |
      Ambos términos tienen $\sqrt{ {{ r }} }$, así que combina los coeficientes: ${{ a }} + {{ b }} = {{ a + b }}$. El
      resultado es ${{ answer }}$.
    mistakes:
      - answer: (a + b) * sqrt(2 * r)
        feedback: The number under the radical does not change.
        feedback.es: El número dentro del radical no cambia.
      - answer: a + b
        feedback: Keep the radical in your answer.
        feedback.es: Conserva el radical en tu respuesta.
  medium:
    params:
      kind: 1..2
      a: 1..4
      b: "(-3..-1) + (1..4) if kind == 1 else 1..4"
      r: [2, 3, 5, 6, 7]
      k: "2..5 if kind == 1 else [1]"
      j: "2..4 if kind == 1 else [1]"
      u: "[1] if kind == 1 else [2, 3, 5, 7]"
      v: "[1] if kind == 1 else [2, 3, 5, 7]"
    cases: {first: kind == 1, second: kind == 2}
    let: {m: k^2 * r if kind == 1 else r * u, n: j^2 * r if kind == 1 else r * v}
    require: m != n and m <= 125 and (a * k + b * j != 0 if kind == 1 else r % u != 0 and r % v != 0)
    ask: |
      ${{ a }}\sqrt{ {{ m }} } {% if kind == 1 %}+ {{ b }}{% elif b == 1 %}\cdot {% else %}\cdot {{ b }}{% endif %}\sqrt{ {{ n }} }$
    answer: (a * k + b * j) * sqrt(r) if kind == 1 else a * b * r * sqrt(u * v)
    check: a * sqrt(m) + b * sqrt(n) if kind == 1 else a * sqrt(m) * b * sqrt(n)
    hint: To add or subtract, simplify each radical first. To multiply, multiply outside by outside and inside by inside.
    hint.es: |
      Para sumar o restar, simplifica primero cada radical. Para multiplicar, multiplica lo de afuera entre sí y lo de
      adentro entre sí.
    solution: |
      {% if kind == 1 %}Simplify each term, and then combine:
      ${{ a * k }}\sqrt{ {{ r }} } + {{ b * j }}\sqrt{ {{ r }} } = {{ answer }}$.{% else %}Multiply outside and inside:
      ${{ a * b }}\sqrt{ {{ m * n }} }$. Take out the square factor {{ r * r }}: ${{ answer }}$.{% endif %}
    solution.es: |
      {% if kind == 1 %}Simplifica cada término y luego combina:
      ${{ a * k }}\sqrt{ {{ r }} } + {{ b * j }}\sqrt{ {{ r }} } = {{ answer }}$.{% else %}Multiplica afuera y adentro:
      ${{ a * b }}\sqrt{ {{ m * n }} }$. Extrae el factor cuadrado {{ r * r }}: ${{ answer }}$.{% endif %}
    mistakes:
      - answer: (a + b) * sqrt(m + n if kind == 1 else m * n)
        feedback: |
          {% if kind == 1 %}Numbers under radicals cannot be added. Simplify each radical first.{% else %}Multiply the
          numbers outside the radicals.{% endif %}
        feedback.es: |
          {% if kind == 1 %}Los radicandos no se suman. Simplifica primero cada radical.{% else %}Multiplica los números de
          afuera.{% endif %}
      - answer: (a * k^2 + b * j^2) * sqrt(r) if kind == 1 else a * b * r^2 * sqrt(u * v)
        feedback: Take the root of a square factor when it leaves the radical.
        feedback.es: Saca la raíz del factor cuadrado al extraerlo del radical.
  hard:
    params: {a: 1..6, b: [-3..-1, 1..3], c: 1..6, d: [-3..-1, 1..3], r: [2, 3, 5, 6, 7]}
    require: a * d + b * c != 0 and a * c + b * d * r != 0
    ask: $({{ a }} + {{ b }}\sqrt{ {{ r }} })({{ c }} + {{ d }}\sqrt{ {{ r }} })$
    answer: a * c + b * d * r + (a * d + b * c) * sqrt(r)
    check: (a + b * sqrt(r)) * (c + d * sqrt(r))
    hint: Multiply each term in the first factor by each term in the second.
    hint.es: Multiplica cada término del primer factor por cada término del segundo.
    solution: |
      Use $\sqrt{ {{ r }} } \cdot \sqrt{ {{ r }} } = {{ r }}$ to get
      ${{ a * c }} + {{ a * d }}\sqrt{ {{ r }} } + {{ b * c }}\sqrt{ {{ r }} } + {{ b * d * r }}$. Combine like terms:
      ${{ answer }}$.
    solution.es: |
      Usa $\sqrt{ {{ r }} } \cdot \sqrt{ {{ r }} } = {{ r }}$ para obtener
      ${{ a * c }} + {{ a * d }}\sqrt{ {{ r }} } + {{ b * c }}\sqrt{ {{ r }} } + {{ b * d * r }}$. Combina los términos
      semejantes: ${{ answer }}$.
    mistakes:
      - answer: a * c + b * d * r
        feedback: There are four products. The two middle ones are missing.
        feedback.es: Hay cuatro productos. Faltan los dos del medio.
      - answer: a * c + b * d * r^2 + (a * d + b * c) * sqrt(r)
        feedback: Remember that $\sqrt{ {{ r }} } \cdot \sqrt{ {{ r }} } = {{ r }}$.
        feedback.es: Recuerda que $\sqrt{ {{ r }} } \cdot \sqrt{ {{ r }} } = {{ r }}$.
