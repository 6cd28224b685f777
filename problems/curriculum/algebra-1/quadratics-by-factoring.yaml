id: quadratics-by-factoring
title: Solving quadratics by factoring
title.es: Resolver ecuaciones cuadráticas por factorización
skills: [quadratics-by-factoring]

instruction: Solve by factoring. Give all solutions.
instruction.es: Resuelve por factorización. Da todas las soluciones.
let: {left: expand((m * x - p) * (x - q)), u: p / m}
require: u != q
answer: set([u, q])
hint: Get 0 on one side and factor. A product is 0 only if one of its factors is 0.
hint.es: Deja 0 en un lado y factoriza. Un producto es 0 solo si uno de sus factores es 0.
solution: |
  With 0 on one side, the equation factors as $({{ m }}x + {{ -p }}){% if q == 0 %}x{% else %}(x + {{ -q }}){% endif %} = 0$.
  Set each factor equal to 0: $x = {{ u }}$ or $x = {{ q }}$.
solution.es: |
  Con 0 en un lado, la ecuación se factoriza como
  $({{ m }}x + {{ -p }}){% if q == 0 %}x{% else %}(x + {{ -q }}){% endif %} = 0$. Iguala cada factor a 0: $x = {{ u }}$ o
  $x = {{ q }}$.
mistakes:
  - answer: set([-u, -q])
    feedback: Set each factor equal to 0 and solve. The signs change.
    feedback.es: Iguala cada factor a 0 y resuelve. Los signos cambian.
  - answer: set([u])
    feedback: Each factor gives a solution, so there are two.
    feedback.es: Cada factor da una solución, así que hay dos.

tiers:
  easy:
    params: {p: [-7..-1, 1..7], q: -6..6}
    let: {m: 1}
    require: q == 0 or abs(p) > abs(q) or (p == -q and p > 0)
    ask: ${{ left }} = 0$
    check: solve(left == 0, x)
  medium:
    params: {p: [-10..-1, 1..10], q: [-9..-1, 1..9], kind: 1..2}
    cases: {first: kind == 1, second: kind == 2}
    let: {m: 1, b: -p - q, c: p * q}
    require: b != 0 and p < q
    ask: |
      {% if kind == 1 %}$x^2 + {{ b }}x = {{ -c }}${% else %}$x^2 = {{ -b }}x + {{ -c }}${% endif %}
    check: solve(x^2 + b * x == -c, x)
  hard:
    params: {m: 2..5, p: [-7..-1, 1..7], q: [-6..-1, 1..6], d: -6..6}
    let: {shown: expand(left + d)}
    require: gcd(m, p) == 1
    ask: ${{ shown }} = {{ d }}$
    check: solve(shown == d, x)
    mistakes:
      - answer: set([p, q])
        feedback: |
          Solve ${{ m }}x + {{ -p }} = 0$ fully: divide by {{ m }}.
        feedback.es: |
          Resuelve ${{ m }}x + {{ -p }} = 0$ hasta el final: divide entre {{ m }}.
