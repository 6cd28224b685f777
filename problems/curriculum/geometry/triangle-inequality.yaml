id: triangle-inequality
title: The triangle inequality
title.es: La desigualdad triangular
skills: [triangle-inequality]

tiers:
  easy:
    instruction: Can these be the side lengths of a triangle? Write yes or no.
    instruction.es: ¿Pueden ser estas las longitudes de los lados de un triángulo? Escribe sí o no.
    params: {a: 3..12, b: a..14, gap: -2..3, order: permutations(0..2)}
    let: {c: a + b - gap, shown: "[[a, b, c][j] for j in order]"}
    require: c > b
    cases: {wide: gap > 1, barely: gap == 1, flat: gap == 0, short: gap < 0}
    ask: "{{ shown | join }}"
    answer: gap > 0
    check: all(2 * s < sum(shown) for s in shown)
    hint: Compare the longest length with the sum of the other two.
    hint.es: Compara la longitud mayor con la suma de las otras dos.
    solution: |
      The two shorter lengths add up to ${{ a }} + {{ b }} = {{ a + b }}$. That is {% if gap <= 0 %}not {% endif %}more than
      {{ c }}, so they {% if gap > 0 %}can{% else %}cannot{% endif %} make a triangle.
    solution.es: |
      Las dos longitudes menores suman ${{ a }} + {{ b }} = {{ a + b }}$. Eso {% if gap <= 0 %}no {% endif %}es mayor que
      {{ c }}, así que {% if gap <= 0 %}no {% endif %}pueden formar un triángulo.
    mistakes:
      - answer: gap <= 0
        feedback: The two shorter sides must add up to more than the longest. An equal sum is not enough.
        feedback.es: Los dos lados menores deben sumar más que el mayor. No basta con que la suma sea igual.
  medium:
    instruction: Two angles of $\triangle ABC$ are given. Name the side.
    instruction.es: Se dan dos ángulos de $\triangle ABC$. Nombra el lado.
    params: {a: 25..100, b: 25..100, longest: [true, false]}
    let:
      c: 180 - a - b
      k: index([a, b, c], max(a, b, c) if longest else min(a, b, c))
      V: "['A', 'B', 'C'][k]"
      sides: "['BC', 'AC', 'AB']"
      lengths: "[sin(radians(t)) for t in [a, b, c]]"
    require: c >= 20 and len(unique([a, b, c])) == 3
    ask: |
      $m\angle A = {{ a }}^\circ$, $m\angle B = {{ b }}^\circ$. Which side is
      {% if longest %}longest{% else %}shortest{% endif %}?
    ask.es: |
      $m\angle A = {{ a }}^\circ$, $m\angle B = {{ b }}^\circ$. ¿Qué lado es el
      {% if longest %}mayor{% else %}menor{% endif %}?
    aliases: {BC: [CB, side BC, lado BC], AC: [CA, side AC, lado AC], AB: [BA, side AB, lado AB]}
    answer: sides[k]
    check: "argmax(sides, lengths) if longest else argmin(sides, lengths)"
    hint: Find the third angle. A larger angle is opposite a longer side.
    hint.es: Halla el tercer ángulo. A mayor ángulo se opone mayor lado.
    solution: |
      $m\angle C = 180^\circ - {{ a }}^\circ - {{ b }}^\circ = {{ c }}^\circ$. The
      {% if longest %}largest{% else %}smallest{% endif %} angle is $\angle {{ V }}$, and the side opposite it is
      $\overline{ {% if k == 0 %}BC{% elif k == 1 %}AC{% else %}AB{% endif %} }$.
    solution.es: |
      $m\angle C = 180^\circ - {{ a }}^\circ - {{ b }}^\circ = {{ c }}^\circ$. El ángulo
      {% if longest %}mayor{% else %}menor{% endif %} es $\angle {{ V }}$, y el lado opuesto es
      $\overline{ {% if k == 0 %}BC{% elif k == 1 %}AC{% else %}AB{% endif %} }$.
    mistakes:
      - answer: sides[index([a, b, c], min(a, b, c) if longest else max(a, b, c))]
        feedback: A larger angle is opposite a longer side, and not a shorter one.
        feedback.es: A mayor ángulo se opone un lado mayor, y no uno menor.
      - answer: sides[index([a, b, c], median([a, b, c]))]
        feedback: Compare all three angles, including $\angle C$.
        feedback.es: Compara los tres ángulos, incluido $\angle C$.
  hard:
    instruction: Two sides of a triangle are given. Write an inequality for all possible lengths $x$ of the third side.
    instruction.es: |
      Se dan dos lados de un triángulo. Escribe una desigualdad con todas las longitudes posibles $x$ del tercer lado.
    params: {a: 3..25, b: 3..25}
    let: {low: abs(a - b), high: a + b}
    require: a != b
    ask: ${{ a }}$ and ${{ b }}$
    ask.es: ${{ a }}$ y ${{ b }}$
    key: "{{ low }} < x < {{ high }}"
    check: intersection(solve(x + a > b, x), intersection(solve(x + b > a, x), solve(a + b > x, x)))
    hint: Any two sides must add up to more than the remaining one.
    hint.es: Dos lados cualesquiera deben sumar más que el otro.
    solution: |
      The third side is longer than the difference, {{ low }}, and shorter than the sum, {{ high }}. So
      ${{ low }} < x < {{ high }}$.
    solution.es: |
      El tercer lado es mayor que la diferencia, {{ low }}, y menor que la suma, {{ high }}. Así,
      ${{ low }} < x < {{ high }}$.
    mistakes:
      - answer: interval(low, high)
        feedback: At exactly {{ low }} or {{ high }}, the triangle would be flat. Use $<$.
        feedback.es: Con exactamente {{ low }} o {{ high }}, el triángulo quedaría plano. Usa $<$.
      - answer: interval(min(a, b), max(a, b), '()')
        feedback: Use the difference and the sum of the two sides.
        feedback.es: Usa la diferencia y la suma de los dos lados.
