id: even-odd-functions
title: Even and odd functions
title.es: Funciones pares e impares
skills: [even-odd-functions]
drill: 18

instruction: Is the function even, odd or neither?
instruction.es: ¿La función es par, impar o ninguna de las dos?
params: {kind: [even, odd, neither]}
let: {mirror: "subs(f, x, -x)"}
cases: {even: kind == 'even', odd: kind == 'odd', neither: kind == 'neither'}
ask: $f(x) = {{ f }}$
answer: kind
check: "'even' if equivalent(mirror, f) else 'odd' if equivalent(mirror, -f) else 'neither'"
hint: Compare $f(-x)$ with $f(x)$ and with $-f(x)$.
hint.es: Compara $f(-x)$ con $f(x)$ y con $-f(x)$.
solution: |
  Replacing $x$ with $-x$ gives $f(-x) = {{ back }}$. That is {% if kind == "even" %}$f(x)$, so $f$ is
  even{% elif kind == "odd" %}$-f(x)$, so $f$ is odd{% else %}neither $f(x)$ nor $-f(x)$, so $f$ is neither even nor
  odd{% endif %}.
solution.es: |
  Al cambiar $x$ por $-x$ queda $f(-x) = {{ back }}$. Eso {% if kind == "even" %}es $f(x)$, así que $f$ es
  par{% elif kind == "odd" %}es $-f(x)$, así que $f$ es impar{% else %}no es $f(x)$ ni $-f(x)$, así que $f$ no es par ni
  impar{% endif %}.
mistakes:
  - answer: "'even'"
    feedback: |
      An even function has $f(-x) = f(x)$: its graph is symmetric about the $y$-axis.
    feedback.es: |
      Una función par cumple $f(-x) = f(x)$: su gráfica es simétrica respecto al eje $y$.
  - answer: "'odd'"
    feedback: |
      An odd function has $f(-x) = -f(x)$: its graph is symmetric about the origin.
    feedback.es: |
      Una función impar cumple $f(-x) = -f(x)$: su gráfica es simétrica respecto al origen.
  - answer: "'neither'"
    feedback: There is a symmetry. Compare the values at $x$ and $-x$ again.
    feedback.es: Sí hay una simetría. Compara otra vez los valores en $x$ y en $-x$.

tiers:
  easy:
    params: {shape: 1..3, s: [1, -1], c: [-3, -2, 2, 3]}
    require: kind != 'odd' or shape == 3 or c > 0
    let:
      h: c if kind == 'neither' else 0
      bowl: "[formula((x - h)^2 - 3), formula(abs(x - h) - 2), formula((x - h)^2 / 2 - 1)][shape - 1]"
      wave: "[formula(x^3 / c^2), formula(x^3 / 4 - abs(c) * x / 2), formula(x / c)][shape - 1]"
      f: s * (wave if kind == 'odd' else bowl + (c + 2) / 2 if kind == 'even' else wave + c if shape == 1 else bowl)
    figure:
      alt: The graph of $y = {{ calc(expr="expand(f)") }}$.
      alt.es: La gráfica de $y = {{ calc(expr="expand(f)") }}$.
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {graph: f, style: thick}
    ask: The graph shows $y = f(x)$.
    ask.es: La gráfica muestra $y = f(x)$.
    hint: Try a reflection across the $y$-axis, and a half turn about the origin.
    hint.es: Prueba una reflexión en el eje $y$ y un medio giro alrededor del origen.
    solution: |
      {% if kind == "even" %}The graph is its own mirror image across the $y$-axis, so $f$ is even.{% elif kind == "odd" %}A
      half turn about the origin leaves the graph unchanged, so $f$ is odd.{% else %}The graph is symmetric neither about the
      $y$-axis nor about the origin, so $f$ is neither.{% endif %}
    solution.es: |
      {% if kind == "even" %}La gráfica es su propio reflejo en el eje $y$, así que $f$ es par.{% elif kind == "odd" %}Un
      medio giro alrededor del origen no cambia la gráfica, así que $f$ es impar.{% else %}La gráfica no es simétrica
      respecto al eje $y$ ni al origen, así que $f$ no es par ni impar.{% endif %}
  medium:
    params: {a: [-3..-1, 1..5], b: [-7..-1, 1..7], n: [3, 5], m: "[0, 1] if kind == 'neither' else [0]",
      c: "[0] if kind == 'odd' else -9..9"}
    require: kind != 'neither' or c != 0
    let:
      f: expand(a * x^(n + 1) + b * x^2 + c if kind == 'even' else a * x^n + b * x if kind == 'odd' else a * x^(n + m) + b * x + c)
      back: expand(mirror)
  hard:
    params: {a: 1..5, shape: 1..3, b: "[0] if shape == 3 else 1..9", n: "[2] if kind == 'even' else [1, 3]",
      c: "[0] if kind == 'odd' else -5..5"}
    require: (kind != 'neither' or c != 0) and (shape != 1 or c != a * b)
    let:
      base: formula(sqrt(x^2 + b)) if shape == 2 else formula(abs(x))
      make(t): formula((t * x^n + c) / (x^2 + b)) if shape == 1 else formula(t * x^n * base + c)
      f: make(a)
      back: make(a * (-1)^n)
aliases: {neither: [neither even nor odd, none], even: [even function], odd: [odd function]}
words.es:
  even: [par, es par, función par]
  odd: [impar, es impar, función impar]
  neither: [ninguna, ninguno, ninguna de las dos, ni par ni impar, no es par ni impar]
