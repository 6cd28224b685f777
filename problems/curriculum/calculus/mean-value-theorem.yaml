id: mean-value-theorem
title: The mean value theorem
title.es: El teorema del valor medio
skills: [mean-value-theorem]

instruction: Find every exact value of $c$ that satisfies the mean value theorem on the interval.
instruction.es: Halla todos los valores exactos de $c$ que cumplen el teorema del valor medio en el intervalo.
let: {fp: "subs(f, x, p)", fq: "subs(f, x, q)", m: (fq - fp) / (q - p), df: "diff(f, x)", dc: "subs(df, x, c)"}
ask: $f(x) = {{ f }}$ on $[{{ p }}, {{ q }}]$
ask.es: $f(x) = {{ f }}$ en $[{{ p }}, {{ q }}]$
answer: set(roots)
check: set(r for r in solve(df == m, x) if p < r < q)
hint: Set $f'(c)$ equal to the slope of the secant line.
hint.es: Iguala $f'(c)$ a la pendiente de la recta secante.
solution: |
  The secant's slope is $\frac{ {{ fq }} - {{ fp }} }{ {{ q }} - {{ p }} } = {{ m }}$. Solve ${{ dc }} = {{ m }}$.
  Inside the open interval, $c = {{ roots | join(sep=", ") }}$.
solution.es: |
  La pendiente de la secante es $\frac{ {{ fq }} - {{ fp }} }{ {{ q }} - {{ p }} } = {{ m }}$. Resuelve ${{ dc }} = {{ m }}$.
  Dentro del intervalo abierto, $c = {{ roots | join(sep=", ") }}$.
mistakes:
  - answer: set([m])
    feedback: That is the secant's slope. Find where $f'$ has that value.
    feedback.es: Esa es la pendiente de la secante. Halla dónde $f'$ toma ese valor.

tiers:
  easy:
    params: {a: [-2, -1, 1, 2, 3], b: [-6..-1, 1..6], k: -5..5, p: -3..2, q: p + 2..p + 5}
    let: {f: formula(a*x^2 + b*x + k), roots: "[(p + q) / 2]"}
    mistakes:
      - answer: set([-b / (2 * a)])
        feedback: Set $f'(c)$ equal to the secant's slope, which is not 0 here.
        feedback.es: Iguala $f'(c)$ a la pendiente de la secante, que aquí no es 0.
  medium:
    params: {a: 1..6, k: -3..3, ends: [[1, 4], [1, 9], [4, 9], [4, 16], [9, 25]], shape: 0..1}
    let:
      p: ends[0]
      q: ends[1]
      f: formula(a*sqrt(x) + k) if shape == 0 else formula(a/x + k)
      roots: "[((sqrt(p) + sqrt(q)) / 2)^2 if shape == 0 else sqrt(p * q)]"
    check: set(r for r in [n / 4 for n in 4 * p + 1..4 * q - 1] if subs(df, x, r) == m)
    mistakes:
      - answer: set([(p + q) / 2])
        feedback: The midpoint works for a parabola, but not for every curve.
        feedback.es: El punto medio sirve para una parábola, pero no para cualquier curva.
  hard:
    params: {b: [-6..-1, 1..5], k: -4..4, p: -3..0, q: 1..4}
    let: {f: formula(x^3 + b*x + k), size: sqrt((p^2 + p * q + q^2) / 3), roots: "[r for r in [-size, size] if p < r < q]"}
    mistakes:
      - answer: set([-size, size])
        feedback: Keep only the values strictly between ${{ p }}$ and ${{ q }}$.
        feedback.es: Conserva solo los valores estrictamente entre ${{ p }}$ y ${{ q }}$.
      - answer: set([size])
        feedback: The equation has a negative root too. Test both roots against the interval.
        feedback.es: La ecuación también tiene una raíz negativa. Comprueba cuáles están en el intervalo.
