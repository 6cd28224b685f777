id: constant-of-proportionality
title: Constant of proportionality
title.es: Constante de proporcionalidad
skills: [constant-of-proportionality]
drill: 12

instruction: A proportional relationship has the form $y = kx$.
instruction.es: Una relación proporcional tiene la forma $y = kx$.
hint: Divide a value of $y$ by its value of $x$.
hint.es: Divide un valor de $y$ entre su valor de $x$.

tiers:
  easy:
    params: {s: 0..2, k: 2..12, picks: {pick: 3, from: 2..9}, extra: "1..4 if s == 2 else [0]"}
    let:
      xs: sorted(picks)
      ys: "[k * x + extra * (x - xs[0]) for x in xs]"
      ratios: "[ys[j] / xs[j] for j in 0..2]"
    cases: {small: s == 0 and k < 7, large: s == 0 and k >= 7, proportional: s == 1, other: s == 2}
    ask: |
      {% if s == 0 %}Find $k$.{% else %}Is it proportional?{% endif %}

      | $x$ | {{ xs[0] }} | {{ xs[1] }} | {{ xs[2] }} |
      |---|---|---|---|
      | $y$ | {{ ys[0] }} | {{ ys[1] }} | {{ ys[2] }} |
    ask.es: |
      {% if s == 0 %}Halla $k$.{% else %}¿Es proporcional?{% endif %}

      | $x$ | {{ xs[0] }} | {{ xs[1] }} | {{ xs[2] }} |
      |---|---|---|---|
      | $y$ | {{ ys[0] }} | {{ ys[1] }} | {{ ys[2] }} |
    answer: k if s == 0 else s == 1
    aliases:
      true: [proportional, it is proportional, proporcional, es proporcional, sí es proporcional]
      false: [not proportional, it is not proportional, no proporcional, no es proporcional]
    check: slope([xs[0], ys[0]], [xs[2], ys[2]]) if s == 0 else len(set(ratios)) == 1
    solution: |
      {% if s == 0 %}Divide $y$ by $x$ in any column: $k = {{ ys[0] }} \div {{ xs[0] }} = {{ k }}$.
      {% else %}Divide $y$ by $x$ in each column: ${{ ratios | join(sep=", ") }}$.
      {% if s == 1 %}The quotients are equal, so it is{% else %}The quotients differ, so it is not{% endif %} proportional.{% endif %}
    solution.es: |
      {% if s == 0 %}Divide $y$ entre $x$ en cualquier columna: $k = {{ ys[0] }} \div {{ xs[0] }} = {{ k }}$.
      {% else %}Divide $y$ entre $x$ en cada columna: ${{ ratios | join(sep=", ") }}$.
      Los cocientes son {% if s == 1 %}iguales, así que es{% else %}distintos, así que no es{% endif %} proporcional.{% endif %}
    mistakes:
      - when: s > 0
        feedback: Divide $y$ by $x$ in every column. It is proportional when all the quotients are equal.
        feedback.es: Divide $y$ entre $x$ en todas las columnas. Es proporcional cuando todos los cocientes son iguales.
      - when: s == 0 and given == 1 / k
        feedback: Divide $y$ by $x$, not $x$ by $y$.
        feedback.es: Divide $y$ entre $x$, no $x$ entre $y$.
      - when: s == 0 and given == ys[0] - xs[0]
        feedback: The constant is a quotient, not a difference.
        feedback.es: La constante es un cociente, no una diferencia.
  medium:
    params: {a: 2..8, b: 1..8}
    let: {k: b / a}
    require: a != b
    figure:
      alt: A line through the origin and the point ({{ a }}, {{ b }}).
      alt.es: Una recta que pasa por el origen y por el punto ({{ a }}, {{ b }}).
      width: 3.4cm
      draw:
        - {axes: [[0, 8], [0, 8]], style: ruled}
        - {graph: k * x}
        - {point: [a, b]}
    ask: Find $k$.
    ask.es: Halla $k$.
    answer: k
    check: slope([0, 0], [a, b])
    solution: The marked point is $({{ a }}, {{ b }})$. So $k = {{ b }} \div {{ a }} = {{ k }}$.
    solution.es: El punto marcado es $({{ a }}, {{ b }})$. Así, $k = {{ b }} \div {{ a }} = {{ k }}$.
    mistakes:
      - answer: 1 / k
        feedback: Divide $y$ by $x$, not $x$ by $y$.
        feedback.es: Divide $y$ entre $x$, no $x$ entre $y$.
      - answer: b
        feedback: That is the point's $y$-value. Divide it by the $x$-value.
        feedback.es: Ese es el valor de $y$ del punto. Divídelo entre el de $x$.
  hard:
    params: {k: [0.4, 0.6, 0.75, 0.8, 1.2, 1.25, 1.5, 2.5, 3.5, 4.5], picks: {pick: 3, from: [2, 4, 6, 8, 10, 12]}}
    let: {xs: sorted(picks), ys: "[k * x for x in xs]"}
    ask: |
      Write the equation.

      | $x$ | {{ xs[0] }} | {{ xs[1] }} | {{ xs[2] }} |
      |---|---|---|---|
      | $y$ | {{ ys[0] }} | {{ ys[1] }} | {{ ys[2] }} |
    ask.es: |
      Escribe la ecuación.

      | $x$ | {{ xs[0] }} | {{ xs[1] }} | {{ xs[2] }} |
      |---|---|---|---|
      | $y$ | {{ ys[0] }} | {{ ys[1] }} | {{ ys[2] }} |
    key: y = {{ k }}x
    check: formula(xs[2] * y == ys[2] * x)
    solution: |
      Divide $y$ by $x$ in any column: $k = {{ ys[0] }} \div {{ xs[0] }} = {{ k }}$. So $y = {{ k }}x$.
    solution.es: |
      Divide $y$ entre $x$ en cualquier columna: $k = {{ ys[0] }} \div {{ xs[0] }} = {{ k }}$. Así, $y = {{ k }}x$.
    mistakes:
      - answer: formula(y == x / k)
        feedback: Divide $y$ by $x$, not $x$ by $y$.
        feedback.es: Divide $y$ entre $x$, no $x$ entre $y$.
      - answer: formula(y == (ys[1] - ys[0]) * x)
        feedback: The $x$-values do not go up by 1. Divide $y$ by $x$.
        feedback.es: Los valores de $x$ no aumentan de 1 en 1. Divide $y$ entre $x$.
