id: literal-equations
title: Literal equations
title.es: Ecuaciones literales
skills: [literal-equations]

instruction: Solve for the given variable.
instruction.es: Despeja la variable indicada.
form: solved
let: {row: "rows[j]", eq: "row[0]", v: "row[1]"}
hint: Treat the other letters as numbers, and undo each operation on the variable you want.
hint.es: Trata las otras letras como números y deshaz cada operación sobre la variable que buscas.
ask: ${{ eq }}$, for ${{ v }}$
ask.es: $\displaystyle {{ eq }}$; despeja ${{ v }}$

tiers:
  easy:
    params: {j: 0..9, n: "2..9 if j in [5, 6, 9] else [2]"}
    let:
      rows: |
        formula([
          [d == r*t, t, d/r, d*r, r/d, r],
          [F == m*a, a, F/m, F*m, m/F, m],
          [V == l*w*h, h, V/(l*w), V*l*w, V - l*w, l*w],
          [I == P*r*t, r, I/(P*t), I*P*t, I - P*t, P*t],
          [A == l*w, w, A/l, A*l, l/A, l],
          [c == n*a*b, b, c/(n*a), n*a*c, c - n*a, n*a],
          [y == x + n*b, x, y - n*b, y + n*b, n*b - y, n*b],
          [P == a + b + c, c, P - a - b, P + a + b, P - a + b, a + b],
          [D == m/V, m, D*V, D/V, V/D, V],
          [p == q/(n*k), q, n*k*p, p/(n*k), p + n*k, n*k]
        ])
    answer: formula(v == row[2])
    check: eq
    solution: |
      {% if j < 6 %}Divide both sides by{% elif j < 8 %}From both sides, subtract{% else %}Multiply both sides by{% endif %} ${{ row[5] }}$.
      This leaves ${{ v }}$ alone: ${{ answer }}$.
    solution.es: |
      {% if j < 6 %}Divide ambos lados entre{% elif j < 8 %}En ambos lados, resta{% else %}Multiplica ambos lados
      por{% endif %} ${{ row[5] }}$. Así queda despejada ${{ v }}$: ${{ answer }}$.
    mistakes:
      - answer: formula(v == row[3])
        feedback: Undo an operation with its opposite.
        feedback.es: Deshaz cada operación con la operación opuesta.
      - answer: formula(v == row[4])
        feedback: Do the same thing to both sides, and keep the order of the terms.
        feedback.es: Haz lo mismo en ambos lados y respeta el orden de los términos.
  medium:
    params: {j: 0..7, n: "2..7 if j in [4, 5, 7] else [1]", k: "2..9 if j >= 4 else [2]"}
    let:
      rows: |
        formula([
          [y == m*x + b, x, y - b, m, y + b],
          [P == 2*l + 2*w, w, P - 2*l, 2, P + 2*l],
          [s == u + a*t, t, s - u, a, s + u],
          [A == b*h/2, h, 2*A, b, A/2],
          [n*x + k*y == c, y, c - n*x, k, c + n*x],
          [p == n*q - k*r, q, p + k*r, n, p - k*r],
          [w == a*z + k, z, w - k, a, w + k],
          [s == k*t/(n*r), t, n*r*s, k, s/(n*r)]
        ])
      top: row[2]
      under: row[3]
    require: gcd(n, k) == 1
    answer: formula(v == top / under)
    check: eq
    solution: |
      First get the term with ${{ v }}$ alone: ${{ under }}{{ v }} = {{ top }}$. Then divide both sides by ${{ under }}$:
      ${{ answer }}$.
    solution.es: |
      Primero despeja el término con ${{ v }}$: ${{ under }}{{ v }} = {{ top }}$. Luego divide ambos lados entre
      ${{ under }}$: ${{ answer }}$.
    mistakes:
      - answer: formula(v == row[4] / under)
        feedback: In the first step, use the opposite operation.
        feedback.es: En el primer paso, usa la operación opuesta.
      - answer: formula(v == top * under)
        feedback: In the last step, divide by ${{ under }}$.
        feedback.es: En el último paso, divide entre ${{ under }}$.
  hard:
    params: {j: 0..7, n: "2..7 if j >= 3 else [2]", k: "3..9 if j >= 3 else [3]"}
    let:
      rows: |
        formula([
          [A == P + P*r*t, P, A, 1 + r*t, 1 - r*t],
          [A == (a + b)*h/2, h, 2*A, a + b, a*b],
          [S == 2*l*w + 2*l*h, l, S, 2*w + 2*h, 4*w*h],
          [a*x + n == b*x + k, x, k - n, a - b, a + b],
          [y == (x + k)/(x - n), x, n*y + k, y - 1, y + 1],
          [n*p + k*q == p*r, p, k*q, r - n, r + n],
          [m*(t - n) == k*t, t, n*m, m - k, m + k],
          [w == n*z/(z + k), z, k*w, n - w, n + w]
        ])
      top: row[2]
      under: row[3]
    require: n < k
    answer: formula(v == top / under)
    check: eq
    solution: |
      Clear any fraction, collect the terms with ${{ v }}$ on one side, and factor: ${{ v }}({{ under }}) = {{ top }}$.
      Divide both sides by ${{ under }}$: ${{ answer }}$.
    solution.es: |
      Elimina las fracciones, agrupa los términos con ${{ v }}$ en un lado y factoriza: ${{ v }}({{ under }}) = {{ top }}$.
      Divide ambos lados entre ${{ under }}$: ${{ answer }}$.
    mistakes:
      - answer: formula(v == top / row[4])
        feedback: Check what is left in the parentheses when you factor out ${{ v }}$.
        feedback.es: Revisa qué queda entre paréntesis al sacar ${{ v }}$ como factor común.
      - answer: formula(v == top * under)
        feedback: In the last step, divide by the factor that multiplies ${{ v }}$.
        feedback.es: En el último paso, divide entre el factor que multiplica a ${{ v }}$.
