id: convergence-tests
title: Convergence tests for series
title.es: Criterios de convergencia de series
skills: [convergence-tests]

instruction: Answer *converges* or *diverges*. Show the test in your work.
instruction.es: Responde *converge* o *diverge*. Muestra el criterio en tu procedimiento.
ask: $\displaystyle\sum_{n=1}^\infty {{ term }}$
answer: "'converges' if good else 'diverges'"
let: {conditional: false}
aliases:
  converges:
    - converge
    - convergent
    - it converges
    - C
    - converges {% if conditional %}conditionally{% else %}absolutely{% endif %}
    - "{% if conditional %}conditionally{% else %}absolutely{% endif %} convergent"
    - converge {% if conditional %}condicionalmente{% else %}absolutamente{% endif %}
  diverges: [diverge, divergent, it diverges, D]

tiers:
  easy:
    params:
      shape: 0..1
      a: 1..7
      p: "[1/2, 1, 3/2, 2, 3] if shape == 0 else [1]"
      r: "[1] if shape == 0 else [1/2, 2/3, 3/4, 3/2, 4/3, 5/4, 5/2]"
    let:
      term: formula(a*r^n) if shape == 1 else formula(a/sqrt(n)) if p == 1/2 else formula(a/n^p)
      good: p > 1 if shape == 0 else r < 1
    cases: {large_p: shape == 0 and good, small_p: shape == 0 and not good, shrinks: shape == 1 and good, grows: shape == 1 and not good}
    check: "'converges' if 2 * subs(term, n, 64) < subs(term, n, 32) else 'diverges'"
    hint: Is it a $p$-series or a geometric series?
    hint.es: ¿Es una serie $p$ o una serie geométrica?
    solution: |
      {% if shape == 0 %}This is a $p$-series with $p = {{ p }} {% if good %}>{% else %}\le{% endif %} 1$,
      {% else %}This is a geometric series with $r = {{ r }} {% if good %}<{% else %}>{% endif %} 1$,
      {% endif %}so it {{ answer }}.
    solution.es: |
      {% if shape == 0 %}Es una serie $p$ con $p = {{ p }} {% if good %}>{% else %}\le{% endif %} 1$,
      {% else %}Es una serie geométrica con $r = {{ r }} {% if good %}<{% else %}>{% endif %} 1$,
      {% endif %}así que {{ answer }}.
    mistakes:
      - answer: "'diverges' if good else 'converges'"
        feedback: A $p$-series converges only if $p > 1$, and a geometric series only if $|r| < 1$.
        feedback.es: Una serie $p$ converge solo si $p > 1$, y una geométrica solo si $|r| < 1$.
  medium:
    params: {a: 1..5, b: 1..7, c: 1..9, j: 1..2, p: 0..3}
    let: {k: j + p, term: formula((a*n^j + b) / (n^k + c)), good: p > 1}
    require: degree(common_factor(a*n^j + b, n^k + c), n) == 0
    cases: {no_gap: p == 0, harmonic: p == 1, square: p == 2, cube: p == 3}
    check: "'converges' if limit(n * term, n, inf) == 0 else 'diverges'"
    hint: Do the terms approach 0? If so, compare with a $p$-series.
    hint.es: ¿Los términos tienden a 0? Si es así, compara con una serie $p$.
    solution: |
      {% if p == 0 %}The terms approach {{ a }}, not 0. By the $n$th term test, the series {{ answer }}.
      {% else %}The terms divided by ${{ tidy(expr="1/n^p") }}$ approach {{ a }}. By limit comparison with the
      $p$-series for $p = {{ p }}$, the series {{ answer }}.{% endif %}
    solution.es: |
      {% if p == 0 %}Los términos tienden a {{ a }}, no a 0. Por el criterio del término $n$-ésimo, la serie
      {{ answer }}.
      {% else %}Los términos divididos entre ${{ tidy(expr="1/n^p") }}$ tienden a {{ a }}. Por comparación en el límite
      con la serie $p$ con $p = {{ p }}$, la serie {{ answer }}.{% endif %}
    mistakes:
      - answer: "'diverges' if good else 'converges'"
        feedback: Keep only the leading terms, and see which power of $n$ is left.
        feedback.es: Conserva solo los términos principales y observa qué potencia de $n$ queda.
  hard:
    params: {shape: 0..5, a: 2..7, k: "[1] if shape in [2, 3] else 1..3"}
    let:
      size: |
        [formula(n^k/a^n), formula(a^n/n^k), formula(a^n/factorial(n)), formula(factorial(n)/a^n),
         formula(1/(k*n + a)), formula(n/(k*n + a))][shape]
      term: formula((-1)^n/(k*n + a)) if shape == 4 else formula((-1)^n*n/(k*n + a)) if shape == 5 else size
      good: shape % 2 == 0
      conditional: shape == 4
      ratio: "[1/a, a, 0, inf, 1, 1][shape]"
    cases:
      over_exponential: shape == 0
      over_power: shape == 1
      over_factorial: shape == 2
      factorial: shape == 3
      alternating: shape == 4
      nth_term: shape == 5
    check: "'converges' if subs(size, n, 61) < subs(size, n, 60) else 'diverges'"
    hint: Try the ratio test on powers and factorials. If the signs alternate, look at the sizes of the terms.
    hint.es: Usa el criterio del cociente con potencias y factoriales. Si los signos alternan, observa el tamaño de los términos.
    solution: |
      {% if shape < 4 %}The ratio of each term to the one before approaches ${{ ratio }}$. By the ratio test,
      {% elif shape == 4 %}The signs alternate, and ${{ size }}$ decreases to 0. By the alternating series test,
      {% else %}The sizes of the terms approach ${{ calc(expr="1 / k") }}$, not 0. By the $n$th term test,
      {% endif %}the series {{ answer }}.
    solution.es: |
      {% if shape < 4 %}El cociente entre cada término y el anterior tiende a ${{ ratio }}$. Por el criterio del
      cociente,
      {% elif shape == 4 %}Los signos alternan, y ${{ size }}$ decrece hacia 0. Por el criterio de las series
      alternantes,
      {% else %}Los valores absolutos de los términos tienden a ${{ calc(expr="1 / k") }}$, no a 0. Por el criterio del
      término $n$-ésimo,
      {% endif %}la serie {{ answer }}.
    mistakes:
      - answer: "'diverges' if good else 'converges'"
        feedback: Check whether the terms shrink to 0. Factorials outgrow exponentials, which outgrow powers.
        feedback.es: Revisa si los términos tienden a 0. Los factoriales superan a las exponenciales, y estas a las potencias.
words.es: {converges: [converge, convergente, es convergente], diverges: [diverge, divergente, es divergente]}
