id: absolute-extrema
title: Absolute extrema on an interval
title.es: Extremos absolutos en un intervalo
skills: [absolute-extrema]
drill: 12

instruction: Find the absolute maximum and minimum values of $f$.
instruction.es: Halla los valores máximo y mínimo absolutos de $f$.
let:
  df: diff(f, x)
  xs: "[p] + inside + [q]"
  ys: "[subs(f, x, k) for k in xs]"
  samples: "[subs(f, x, k / 2) for k in 2 * p..2 * q]"
statement: $f(x) = {{ f }}$ on $[{{ p }}, {{ q }}]$
statement.es: $f(x) = {{ f }}$ en $[{{ p }}, {{ q }}]$
parts:
  greatest:
    ask: Maximum
    ask.es: Máximo
    answer: max(ys)
    check: max(samples)
    hint: Compare the values of $f$ at the endpoints and at the critical numbers between them.
    hint.es: Compara los valores de $f$ en los extremos del intervalo y en los números críticos interiores.
    solution: |
      Inside the interval, $f'(x) = {{ df }}$ is zero at $x = {{ inside | join(sep=", ") }}$. At $x = {{ xs | join(sep=", ") }}$,
      the values of $f$ are ${{ ys | join(sep=", ") }}$. The greatest is ${{ answer }}$.
    solution.es: |
      Dentro del intervalo, $f'(x) = {{ df }}$ vale cero en $x = {{ inside | join(sep=", ") }}$. En $x = {{ xs | join(sep=", ") }}$,
      los valores de $f$ son ${{ ys | join(sep=", ") }}$. El mayor es ${{ answer }}$.
    mistakes:
      - answer: argmax(xs, ys)
        feedback: That is where it happens. Give the value of $f$ there.
        feedback.es: Ahí es donde ocurre. Da el valor de $f$ en ese punto.
      - when: given in ys
        feedback: |
          Compare all the candidates: both endpoints and each critical number.
        feedback.es: |
          Compara todos los candidatos: los dos extremos y cada número crítico.
  least:
    ask: Minimum
    ask.es: Mínimo
    answer: min(ys)
    check: min(samples)
    solution: The least of ${{ ys | join(sep=", ") }}$ is ${{ answer }}$.
    solution.es: El menor de ${{ ys | join(sep=", ") }}$ es ${{ answer }}$.
    mistakes:
      - answer: argmin(xs, ys)
        feedback: That is where it happens. Give the value of $f$ there.
        feedback.es: Ahí es donde ocurre. Da el valor de $f$ en ese punto.
      - when: given in ys
        feedback: |
          Compare all the candidates: both endpoints and each critical number.
        feedback.es: |
          Compara todos los candidatos: los dos extremos y cada número crítico.

tiers:
  easy:
    params: {a: [-1, 1, 2], v: [-3..-1, 1..3], c: -6..6, p: v - 3..v - 1, q: v + 1..v + 3}
    let: {f: expand(a*x^2 - 2*a*v*x + c), inside: "[v]"}
  medium:
    params: {a: [-1, 1], v: -3..1, gap: [2, 4], c: -6..6, p: [-4, -3, -2, -1, 0], q: 1..4}
    let: {w: v + gap, f: expand(a*x^3 - 3*a*(v + w)/2*x^2 + 3*a*v*w*x + c), inside: "[k for k in [v, w] if p < k < q]"}
    require: len(inside) > 0 and max(abs(k) for k in ys) < 70
  hard:
    params: {shape: 0..1, r: 2..4, c: -5..5, j: 0..1}
    let:
      k: r^2 if shape == 0 else 2 * r
      f: formula(x + k/x + c) if shape == 0 else formula(x - k*sqrt(x) + c)
      inside: "[r if shape == 0 else r^2]"
      p: 1 if shape == 0 else j
      q: r^2 * (j + 2) / 2 if shape == 0 else (r + 1 + j)^2
    require: is_integer(q)
