id: quadratic-inequalities
title: Quadratic inequalities
title.es: Inecuaciones cuadráticas
skills: [quadratic-inequalities]

instruction: Solve. Write each answer in interval notation.
instruction.es: Resuelve. Escribe cada respuesta en notación de intervalos.
params: {less: [true, false], closed: [true, false], p: -8..3, q: p + 1..7}
let:
  compare(u, v): (u <= v if closed else u < v) if less else (u >= v if closed else u > v)
  zeroed: compare(f, 0)
  shown: zeroed
  r: min(p / n, q)
  s: max(p / n, q)
  inner: less == (a > 0)
  pick(inside, shut): interval(r, s, '[]' if shut else '()') if inside else difference(interval(-inf, inf, '()'), interval(r, s, '()' if shut else '[]'))
  f: expand(a * (n * x - p) * (x - q))
require: p != 0 and q != 0 and r != s
ask: ${{ shown }}$
answer: pick(inner, closed)
check: solve(shown, x)
hint: Find where the quadratic is zero. Then test a point in each interval.
hint.es: Halla dónde la cuadrática vale cero. Luego prueba un punto de cada intervalo.
solution: |
  The zeros of ${{ f }}$ are ${{ r }}$ and ${{ s }}$. Its graph opens {% if a > 0 %}up, so it is negative{% else %}down, so
  it is positive{% endif %} only between them. So ${{ zeroed }}$ on ${{ answer }}$.
solution.es: |
  Los ceros de ${{ f }}$ son ${{ r }}$ y ${{ s }}$. Su gráfica abre hacia {% if a > 0 %}arriba, así que es
  negativa{% else %}abajo, así que es positiva{% endif %} solo entre ellos. Así, ${{ zeroed }}$ en ${{ answer }}$.
mistakes:
  - answer: pick(not inner, closed)
    feedback: The sign is the opposite there. Test a point between the zeros.
    feedback.es: Ahí el signo es el contrario. Prueba un punto entre los ceros.
  - answer: pick(inner, not closed)
    feedback: The zeros are included only with $\le$ or $\ge$.
    feedback.es: Los ceros se incluyen solo con $\le$ o $\ge$.

tiers:
  easy:
    let: {a: 1, n: 1, shown: "compare(formula((x - p) * (x - q)), 0)"}
  medium:
    let: {a: 1, n: 1}
  hard:
    params: {a: [1, -1], n: 2..3, q: [-4..-1, 1..4]}
    let: {shown: "compare(expand(f - a * p * q), -a * p * q)"}
    require: gcd(p, n) == 1
