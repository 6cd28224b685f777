id: first-derivative-test
title: Critical points and the first derivative test
title.es: Puntos críticos y criterio de la primera derivada
skills: [first-derivative-test]

params: {p: -4..2, q: p + 1..4, c: -6..6, s: [-1, 1]}
let:
  a: s * (1 if (p + q) % 2 == 0 else 2)
  f: expand(a*x^3 - 3*a*(p + q)/2*x^2 + 3*a*p*q*x + c)
  df: diff(f, x)
  factors: factor(df)
ask: $f(x) = {{ f }}$
hint: Factor $f'(x)$, and make a sign chart.
hint.es: Factoriza $f'(x)$ y haz una tabla de signos.

tiers:
  easy:
    instruction: Find the $x$-values of all critical points.
    instruction.es: Halla los valores de $x$ de todos los puntos críticos.
    require: s > 0
    answer: set([p, q])
    check: solve(df == 0, x)
    hint: Differentiate, and set the derivative equal to zero.
    hint.es: Deriva e iguala la derivada a cero.
    solution: $f'(x) = {{ df }} = {{ factors }}$. It is zero at $x = {{ p }}$ and $x = {{ q }}$.
    solution.es: $f'(x) = {{ df }} = {{ factors }}$. Vale cero en $x = {{ p }}$ y $x = {{ q }}$.
    mistakes:
      - answer: set([-p, -q])
        feedback: Check the signs when you set each factor equal to zero.
        feedback.es: Revisa los signos al igualar cada factor a cero.
      - answer: set([(p + q) / 2])
        feedback: That is where $f''$ is zero. Use $f'$.
        feedback.es: Ahí se anula $f''$. Usa $f'$.
  medium:
    require: c == 0 or abs(a) == 1
    instruction: Give the largest open interval.
    instruction.es: Da el mayor intervalo abierto.
    ask: $f(x) = {{ f }}$. Where is $f$ {% if s > 0 %}decreasing{% else %}increasing{% endif %}?
    ask.es: $f(x) = {{ f }}$. ¿Dónde es {% if s > 0 %}decreciente{% else %}creciente{% endif %}?
    answer: interval(p, q, '()')
    check: solve(s * df < 0, x)
    solution: |
      $f'(x) = {{ factors }}$ is {% if s > 0 %}negative{% else %}positive{% endif %} only between its zeros, ${{ p }}$
      and ${{ q }}$. The interval is ${{ answer }}$.
    solution.es: |
      $f'(x) = {{ factors }}$ es {% if s > 0 %}negativa{% else %}positiva{% endif %} solo entre sus ceros, ${{ p }}$ y
      ${{ q }}$. El intervalo es ${{ answer }}$.
    mistakes:
      - answer: solve(s * df > 0, x)
        feedback: $f$ increases where $f' > 0$, and decreases where $f' < 0$.
        feedback.es: $f$ crece donde $f' > 0$ y decrece donde $f' < 0$.
      - answer: interval(-q, -p, '()')
        feedback: Check the signs of the critical numbers.
        feedback.es: Revisa los signos de los números críticos.
  hard:
    params: {c: [0], shape: 0..1, flat: "[9] if shape == 0 else [-3, -2, -1, 1, 2, 3]", goal: [maximum, minimum]}
    let:
      df: formula(s*(x - flat)^2*(x - p)*(x - q)) if shape > 0 else formula(s*(x - p)*(x - q)*e^x)
      best: p if (s > 0) == (goal == 'maximum') else q
      zeros: sorted([p, q] + ([flat] if shape > 0 else []))
    require: flat != p and flat != q and p != 0 and q != 0
    instruction: Use the first derivative test. Give the value of $x$.
    instruction.es: Usa el criterio de la primera derivada. Da el valor de $x$.
    ask: $f'(x) = {{ df }}$. Where does $f$ have a local {{ goal }}?
    ask.es: $f'(x) = {{ df }}$. ¿Dónde tiene $f$ un {{ goal }} local?
    answer: set([best])
    check: set(r for r in zeros if [sign(subs(df, x, r - 1/2)), sign(subs(df, x, r + 1/2))] == ([1, -1] if goal == 'maximum' else [-1, 1]))
    solution: |
      The critical numbers are ${{ zeros | join(sep=", ") }}$. Only at $x = {{ best }}$ does $f'$ change from
      {% if goal == "maximum" %}positive to negative{% else %}negative to positive{% endif %}.
    solution.es: |
      Los números críticos son ${{ zeros | join(sep=", ") }}$. Solo en $x = {{ best }}$ cambia $f'$ de
      {% if goal == "maximum" %}positiva a negativa{% else %}negativa a positiva{% endif %}.
    mistakes:
      - answer: set([p + q - best])
        feedback: At a maximum, $f'$ goes from $+$ to $-$. At a minimum, it goes from $-$ to $+$.
        feedback.es: En un máximo, $f'$ pasa de $+$ a $-$. En un mínimo, de $-$ a $+$.
      - answer: set(zeros)
        feedback: Test the sign of $f'$ on each side of each critical number.
        feedback.es: Prueba el signo de $f'$ a cada lado de cada número crítico.
words.es: {maximum: máximo, minimum: mínimo}
