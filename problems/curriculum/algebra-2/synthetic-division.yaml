id: synthetic-division
title: Synthetic division and the remainder theorem
title.es: División sintética y teorema del residuo
skills: [synthetic-division]
drill: 12

instruction: Use synthetic division.
instruction.es: Usa la división sintética.
params: {c: [-4..-1, 1..4], a: 1..3, b: [-5..-1, 1..5], n: [-6..-1, 1..6]}
let: {f: expand((x - c) * q + r), row: "coefficients(f, x)", below: "coefficients(q, x) + [r]"}

tiers:
  easy:
    params: {c: 1..4, r: 0..6}
    let: {q: formula(a * x^2 + b * x + n)}
    require: 0 not in row
    statement: $({{ f }}) \div (x - {{ c }})$
    parts: &division
      quotient:
        ask: |
          Quotient:
        ask.es: |
          Cociente:
        answer: q
        check: divide(f, x - c, x)[0]
        form: expanded
        hint: Use the zero of the divisor, and write 0 for any missing power.
        hint.es: Usa el cero del divisor y escribe 0 por cada potencia que falte.
        solution: |
          Use ${{ c }}$ with the coefficients ${{ row | join(sep=", ") }}$. Bring down, multiply and add to get
          ${{ below | join(sep=", ") }}$. All but the last give the quotient, ${{ q }}$.
        solution.es: |
          Usa ${{ c }}$ con los coeficientes ${{ row | join(sep=", ") }}$. Baja, multiplica y suma para obtener
          ${{ below | join(sep=", ") }}$. Todos menos el último dan el cociente, ${{ q }}$.
        mistakes:
          - answer: divide(f, x + c, x)[0]
            feedback: |
              Use the number that makes the divisor zero: ${{ c }}$.
            feedback.es: |
              Usa el número que anula el divisor: ${{ c }}$.
          - answer: expand(x * q)
            feedback: The quotient's degree is one less than the dividend's.
            feedback.es: El grado del cociente es uno menos que el del dividendo.
      remainder:
        ask: |
          Remainder:
        ask.es: |
          Residuo:
        answer: r
        check: subs(f, x, c)
        hint: The remainder is also the polynomial's value at the zero of the divisor.
        hint.es: El residuo también es el valor del polinomio en el cero del divisor.
        solution: The last number, ${{ r }}$, is the remainder. It is also the polynomial's value at $x = {{ c }}$.
        solution.es: El último número, ${{ r }}$, es el residuo. También es el valor del polinomio en $x = {{ c }}$.
        mistakes:
          - answer: subs(f, x, -c)
            feedback: That is the value at ${{ calc(expr="-c") }}$. The divisor is zero at ${{ c }}$.
            feedback.es: Ese es el valor en ${{ calc(expr="-c") }}$. El divisor se anula en ${{ c }}$.
  medium:
    statement: $({{ f }}) \div (x - {{ c }})$
    parts: *division
    params: {c: [-3..-1, 2, 3], r: -9..9, gap: 1..2}
    let: {q: formula(a * x^3 + a * c * x^2 + b * x + n) if gap == 1 else formula(a * x^3 + b * x^2 + b * c * x + n)}
  hard:
    params: {r: [0, 0, -7, -4, -2, 3, 5, 8]}
    let: {q: formula(a * x^2 + b * x + n), k: "row[2]", rest: r - k * c}
    require: row[1] != 0 and row[3] != 0 and k != 0 and rest != 0
    instruction: Use the remainder theorem to find $k$.
    instruction.es: Usa el teorema del residuo para hallar $k$.
    ask: |
      ${{ a }}x^3 + {{ row[1] }}x^2 + kx + {{ row[3] }}$ {% if r == 0 %}has the factor $x - {{ c }}$.{% else %}leaves
      remainder ${{ r }}$ when divided by $x - {{ c }}$.{% endif %}
    ask.es: |
      ${{ a }}x^3 + {{ row[1] }}x^2 + kx + {{ row[3] }}$ {% if r == 0 %}tiene el factor $x - {{ c }}$.{% else %}deja residuo
      ${{ r }}$ al dividirlo entre $x - {{ c }}$.{% endif %}
    answer: k
    check: first(t for t in -40..40 if a * c^3 + row[1] * c^2 + t * c + row[3] == r)
    hint: The remainder is the polynomial's value at the zero of the divisor. A factor leaves remainder 0.
    hint.es: El residuo es el valor del polinomio en el cero del divisor. Un factor deja residuo 0.
    solution: |
      The value at $x = {{ c }}$ must be ${{ r }}$. Substituting gives ${{ c }}k + {{ rest }} = {{ r }}$, so $k = {{ k }}$.
    solution.es: |
      El valor en $x = {{ c }}$ debe ser ${{ r }}$. Al sustituir queda ${{ c }}k + {{ rest }} = {{ r }}$, así que
      $k = {{ k }}$.
    mistakes:
      - answer: (a * (-c)^3 + row[1] * c^2 + row[3] - r) / c
        feedback: Substitute ${{ c }}$, the zero of the divisor.
        feedback.es: Sustituye ${{ c }}$, el cero del divisor.
      - answer: k * c
        feedback: The $x$-term is $k$ times ${{ c }}$. Divide to find $k$.
        feedback.es: El término con $x$ es $k$ por ${{ c }}$. Divide para hallar $k$.
