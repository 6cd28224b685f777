id: average-rate-of-change
title: Average rate of change
title.es: Tasa de variación media
skills: [average-rate-of-change]

instruction: Find the average rate of change of $f$ over the interval.
instruction.es: Halla la tasa de variación media de $f$ en el intervalo.
hint: Divide the change in $f(x)$ by the change in $x$.
hint.es: Divide el cambio en $f(x)$ entre el cambio en $x$.
answer: (v - u) / (q - p)
solution: |
  The outputs are $f({{ p }}) = {{ u }}$ and $f({{ q }}) = {{ v }}$. The rate is
  ${{ show(expr="(v - u)/(q - p)") }} = {{ answer }}$.
solution.es: |
  Los valores son $f({{ p }}) = {{ u }}$ y $f({{ q }}) = {{ v }}$. La tasa es
  ${{ show(expr="(v - u)/(q - p)") }} = {{ answer }}$.
mistakes:
  - answer: v - u
    feedback: That is the change in $f(x)$. Divide it by the change in $x$.
    feedback.es: Ese es el cambio en $f(x)$. Divídelo entre el cambio en $x$.
  - answer: (u - v) / (q - p)
    feedback: Subtract in the same order above and below.
    feedback.es: Resta en el mismo orden arriba y abajo.

tiers:
  easy:
    params:
      d: 1..3
      start: 0..2
      J: [[0, 2], [1, 3], [0, 3], [1, 4], [2, 4]]
      s: [1, -1]
      rises: {pick: 4, from: 1..7}
      base: 1..9
    let:
      xs: "[start + d * j for j in 0..4]"
      climb: "[base + d * sum(slice(rises, 0, j)) for j in 0..4]"
      ys: climb if s > 0 else reversed(climb)
      rows: zip(xs, ys)
      p: xs[J[0]]
      q: xs[J[1]]
      u: ys[J[0]]
      v: ys[J[1]]
    require: is_integer((v - u) / (q - p))
    ask: |
      From $x = {{ p }}$ to $x = {{ q }}$:

      {{ rows | table(head=["$x$", "$f(x)$"], across=true) }}
    ask.es: |
      De $x = {{ p }}$ a $x = {{ q }}$:

      {{ rows | table(head=["$x$", "$f(x)$"], across=true) }}
    check: mean((ys[j + 1] - ys[j]) / d for j in J[0]..J[1] - 1)
  medium:
    params:
      kind: [1, 1, 2, 3]
      a: "[-2, -1, 1, 2, 3] if kind == 1 else [1]"
      b: "[0] if kind == 3 else -5..5"
      c: "[0] if kind == 2 else -6..6"
      p: -3..2
      w: 2..4
    let:
      q: p + w
      f: expand(a * x^2 + b * x + c) if kind == 1 else expand(x^3 + b * x) if kind == 2 else formula(2^x + c)
      u: subs(f, x, p)
      v: subs(f, x, q)
    require: q <= 5 and (kind != 3 or p >= 0)
    ask: $f(x) = {{ f }}$ on $[{{ p }}, {{ q }}]$
    ask.es: $f(x) = {{ f }}$ en $[{{ p }}, {{ q }}]$
    check: sum(subs(f, x, j + 1) - subs(f, x, j) for j in p..q - 1) / w
  hard:
    instruction: Find and simplify the average rate of change of $f$ from $x$ to $x + h$, where $h \ne 0$.
    instruction.es: Halla y simplifica la tasa de variación media de $f$ de $x$ a $x + h$, con $h \ne 0$.
    params: {a: [-3..-1, 1..4], b: [-6..-1, 1..6], c: -7..7}
    let:
      f: expand(a * x^2 + b * x + c)
      p: formula(x)
      q: formula(x + h)
      u: f
      v: expand(subs(f, x, q))
      change: expand(v - u)
    ask: $f(x) = {{ f }}$
    answer: formula(2 * a * x + a * h + b)
    check: cancel(change / h)
    form: simplified
    solution: |
      Expanding gives $f(x + h) - f(x) = {{ change }}$. Divide each term by $h$: ${{ answer }}$.
    solution.es: |
      Al desarrollar, $f(x + h) - f(x) = {{ change }}$. Divide cada término entre $h$: ${{ answer }}$.
    mistakes:
      - answer: formula(a * h + b)
        feedback: The square $(x + h)^2$ has a middle term, $2xh$.
        feedback.es: El cuadrado $(x + h)^2$ tiene un término central, $2xh$.
