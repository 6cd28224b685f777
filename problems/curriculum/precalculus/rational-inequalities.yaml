id: rational-inequalities
title: Polynomial and rational inequalities
title.es: Inecuaciones polinómicas y racionales
skills: [rational-inequalities]

instruction: Solve. Write each answer in interval notation.
instruction.es: Resuelve. Escribe cada respuesta en notación de intervalos.
params: {less: [true, false], closed: [true, false]}
let:
  compare(u, v): (u <= v if closed else u < v) if less else (u >= v if closed else u > v)
  cuts: sorted(zeros + poles)
  ends: "[-inf] + cuts + [inf]"
  tests: "[cuts[0] - 1] + [t + 1/2 for t in cuts]"
  signs: "['+' if subs(f, x, t) > 0 else '-' for t in tests]"
  pieces(sg): "[interval(ends[j], ends[j + 1], '()') for j in 0..len(cuts) if signs[j] == sg]"
  join(xs): xs[0] if len(xs) == 1 else union(xs[0], xs[1])
  region(low, dots): union(join(pieces('-' if low else '+')), set(dots))
  kept: zeros if closed else []
  zeroed: compare(f, 0)
  shown: zeroed
ask: ${{ shown }}$
answer: region(less, kept)
check: solve(shown, x)
hint: Get 0 on one side. Mark where the other side is zero or undefined, and test each interval.
hint.es: Deja 0 en un lado. Marca dónde el otro lado vale cero o no está definido, y prueba cada intervalo.
solution: |
  The sign of ${{ f }}$ can change only at ${{ cuts | join(sep=", ") }}$. From left to right its signs are
  ${{ signs | join(sep=", ") }}$. So ${{ zeroed }}$ on ${{ answer }}$.
solution.es: |
  El signo de ${{ f }}$ solo puede cambiar en ${{ cuts | join(sep=", ") }}$. De izquierda a derecha, sus signos son
  ${{ signs | join(sep=", ") }}$. Así, ${{ zeroed }}$ en ${{ answer }}$.
mistakes:
  - answer: region(less, cuts)
    feedback: Include a zero only with $\le$ or $\ge$, and never a value that makes a denominator zero.
    feedback.es: Incluye un cero solo con $\le$ o $\ge$, y nunca un valor que anule un denominador.
  - answer: region(less, [])
    feedback: The inequality allows equality, so include the zeros.
    feedback.es: La inecuación admite la igualdad, así que incluye los ceros.
  - answer: region(not less, kept)
    feedback: The sign is the opposite there. Test a point in each interval.
    feedback.es: Ahí el signo es el contrario. Prueba un punto de cada intervalo.

tiers:
  easy:
    params: {R: {pick: 3, from: -5..6}}
    let:
      zeros: sorted(R)
      poles: "[]"
      f: formula((x - zeros[0]) * (x - zeros[1]) * (x - zeros[2])) if 0 not in R else formula(x * product(formula(x) - t for t in zeros if t != 0))
  medium:
    params: {R: {pick: 3, from: [-6..-1, 1..6]}, two: [true, false]}
    let:
      zeros: "[R[0], R[2]] if two else [R[0]]"
      poles: "[R[1]]"
      top: expand((x - R[0]) * (x - R[2])) if two else formula(x - R[0])
      f: formula(top / (x - R[1]))
  hard:
    params: {R: {pick: 2, from: [-5..-1, 1..5]}, k: [-2, -1, 1, 2, 3], m: [1, -1, 2]}
    let:
      zeros: "[R[0]]"
      poles: "[R[1]]"
      top: expand(m * (x - R[0]))
      bottom: formula(x - R[1])
      f: formula(top / bottom)
      shown: compare(formula(expand(top + k * bottom) / bottom), k)
    require: k + m >= 0 and m * R[0] + k * R[1] != 0
    solution: |
      Move ${{ k }}$ to the left and combine: ${{ zeroed }}$. The sign can change only at ${{ cuts | join(sep=", ") }}$, and
      from left to right it is ${{ signs | join(sep=", ") }}$. The solution is ${{ answer }}$.
    solution.es: |
      Pasa ${{ k }}$ a la izquierda y combina: ${{ zeroed }}$. El signo solo puede cambiar en ${{ cuts | join(sep=", ") }}$,
      y de izquierda a derecha es ${{ signs | join(sep=", ") }}$. La solución es ${{ answer }}$.
