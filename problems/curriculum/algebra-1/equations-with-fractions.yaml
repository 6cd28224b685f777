id: equations-with-fractions
title: Equations with fractions and decimals
title.es: Ecuaciones con fracciones y decimales
skills: [equations-with-fractions]

instruction: Solve for $x$.
instruction.es: Halla el valor de $x$.
answer: r
hint: Multiply every term on both sides by a number that clears all the fractions or decimals.
hint.es: Multiplica cada término de ambos lados por un número que elimine todas las fracciones o los decimales.

tiers:
  easy:
    params: {p: 2..6, q: [3, 4, 5, 6, 8], s: [1, -1], k: 1..4}
    let: {m: "lcm(p, q)", r: k * m, c: r / p + s * r / q, u: m / p, v: s * m / q}
    require: p < q and r <= 60 and u + v > 1
    ask: $\dfrac{x}{ {{ p }} } {% if s > 0 %}+{% else %}-{% endif %} \dfrac{x}{ {{ q }} } = {{ c }}$
    check: c / (1/p + s/q)
    solution: |
      Multiply every term by {{ m }}: ${{ u }}x + {{ v }}x = {{ m * c }}$. So ${{ u + v }}x = {{ m * c }}$, and
      $x = {{ r }}$.
    solution.es: |
      Multiplica cada término por {{ m }}: ${{ u }}x + {{ v }}x = {{ m * c }}$. Así, ${{ u + v }}x = {{ m * c }}$ y
      $x = {{ r }}$.
    mistakes:
      - answer: c / (u + v)
        feedback: Multiply the right side by {{ m }} too.
        feedback.es: Multiplica también el lado derecho por {{ m }}.
      - answer: c * (p + s * q)
        feedback: Denominators are not added or subtracted. Multiply each term by {{ m }}.
        feedback.es: Los denominadores no se suman ni se restan. Multiplica cada término por {{ m }}.
  medium:
    params:
      t: [[2/3, 1/2, 5/6], [3/4, 1/2, 1/4], [1/2, 1/3, 1/6], [3/4, 1/3, 5/12], [1/5, 1/2, 3/10], [1/4, 5/8, 1/2], [5/6, 1/4, 1/3], [0.7, 0.2, 1.4], [1.5, 0.9, 2.3], [0.4, 1.2, 3.5], [0.25, 0.1, 0.45], [2.4, 1.7, 0.6]]
      s: [1, -1]
      r: [-9..-2, 2..9]
    let:
      a: t[0]
      c: t[1]
      b: s * t[2]
      d: (a - c) * r + b
      m: lcm([denominator(z) for z in t])
      A: round(a * m)
      B: round(b * m)
      C: round(c * m)
      D: round(d * m)
    cases: {fractions: m % 5 != 0, tenths: m % 5 == 0}
    require: d != 0 and A - C != 1
    ask: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$
    check: first(x for x in -9..9 if a * x + b == c * x + d)
    solution: |
      Multiply every term by {{ m }}: ${{ A }}x + {{ B }} = {{ C }}x + {{ D }}$. Collect the terms:
      ${{ A - C }}x = {{ D - B }}$. So $x = {{ r }}$.
    solution.es: |
      Multiplica cada término por {{ m }}: ${{ A }}x + {{ B }} = {{ C }}x + {{ D }}$. Agrupa los términos:
      ${{ A - C }}x = {{ D - B }}$. Así, $x = {{ r }}$.
    mistakes:
      - answer: (d + b) / (a - c)
        feedback: Do the opposite operation to move the constant to the other side.
        feedback.es: Haz la operación opuesta para pasar la constante al otro lado.
      - answer: (d - b) / (a + c)
        feedback: Subtract ${{ c }}x$ from both sides. Do not add it.
        feedback.es: Resta ${{ c }}x$ en ambos lados. No lo sumes.
  hard:
    params: {p: 2..5, q: 2..7, i: [-3..-1, 1..3], c: -2..2, r: [-8..-2, 2..9]}
    let: {j: i - c, a: p * i - r, b: q * j - r, m: "lcm(p, q)", u: m / p, v: m / q}
    require:
      - p != q and m <= 24 and u > 1 and v > 1 and u - v != 1
      - a != b and a * b != 0 and abs(a) <= 12 and abs(b) <= 15
    ask: |
      {% if c == 0 %}$\dfrac{x + {{ a }} }{ {{ p }} } = \dfrac{x + {{ b }} }{ {{ q }} }${% else %}$\dfrac{x + {{ a }} }{ {{ p }} } - \dfrac{x + {{ b }} }{ {{ q }} } = {{ c }}${% endif %}
    check: first(x for x in -9..12 if (x + a) / p - (x + b) / q == c)
    solution: |
      Multiply every term by {{ m }}:
      ${{ u }}(x + {{ a }}) {% if c == 0 %}={% else %}-{% endif %} {{ v }}(x + {{ b }}){% if c != 0 %} = {{ m * c }}{% endif %}$.
      Distribute and collect the terms: ${{ u - v }}x = {{ m * c - u * a + v * b }}$. So $x = {{ r }}$.
    solution.es: |
      Multiplica cada término por {{ m }}:
      ${{ u }}(x + {{ a }}) {% if c == 0 %}={% else %}-{% endif %} {{ v }}(x + {{ b }}){% if c != 0 %} = {{ m * c }}{% endif %}$.
      Distribuye y agrupa los términos: ${{ u - v }}x = {{ m * c - u * a + v * b }}$. Así, $x = {{ r }}$.
    mistakes:
      - answer: (m * c - u * a - v * b) / (u - v)
        feedback: Check the sign of the constant from the second numerator. Subtracting changes both of its terms.
        feedback.es: Revisa el signo de la constante del segundo numerador. Al restar cambian sus dos términos.
      - answer: (m * c - a + b) / (u - v)
        feedback: Multiply both terms of each numerator.
        feedback.es: Multiplica los dos términos de cada numerador.
