id: function-composition
title: Composition of functions
title.es: Composición de funciones
skills: [function-composition]

instruction: Find each composition. Multiply out and simplify.
instruction.es: Halla cada composición. Desarrolla y simplifica.
params: {a: [-3, -2, 2..5], b: [-7..-1, 1..7], c: [-3, -2, 1..4], d: [-6..-1, 1..6]}
let: {g: formula(c * x + d)}
hint: |
  Work from the inside out: the output of the inner function is the input of the outer one.
hint.es: |
  Trabaja de adentro hacia afuera: la salida de la función interior es la entrada de la exterior.

tiers:
  easy:
    params: {t: -2..4, square: [true, false]}
    cases: {square: square, linear: not square}
    let: {f: formula(x^2 + b) if square else formula(a * x + b), v: c * t + d}
    require: abs(v) <= 9 and v != t and (a == 2 or not square)
    ask: |
      $f(x) = {{ f }}$\
      $g(x) = {{ g }}$\
      Find $f(g({{ t }}))$.
    ask.es: |
      $f(x) = {{ f }}$\
      $g(x) = {{ g }}$\
      Halla $f(g({{ t }}))$.
    answer: v^2 + b if square else a * v + b
    check: subs(subs(f, x, g), x, t)
    solution: First, $g({{ t }}) = {{ v }}$. Then $f({{ v }}) = {{ answer }}$.
    solution.es: Primero, $g({{ t }}) = {{ v }}$. Luego, $f({{ v }}) = {{ answer }}$.
    mistakes:
      - answer: c * subs(f, x, t) + d
        feedback: That is $g(f({{ t }}))$. Use $g$ first.
        feedback.es: Eso es $g(f({{ t }}))$. Usa $g$ primero.
      - answer: v * subs(f, x, t)
        feedback: A composition is not a product. Put $g({{ t }})$ into $f$.
        feedback.es: Una composición no es un producto. Sustituye $g({{ t }})$ en $f$.
  medium:
    let: {f: formula(a * x + b)}
    ask: |
      $f(x) = {{ f }}$\
      $g(x) = {{ g }}$\
      Find $f(g(x))$.
    ask.es: |
      $f(x) = {{ f }}$\
      $g(x) = {{ g }}$\
      Halla $f(g(x))$.
    answer: expand(a * c * x + a * d + b)
    check: subs(f, x, g)
    form: expanded
    solution: |
      Replace the $x$ in $f$ with ${{ g }}$: ${{ a }}({{ g }}) + {{ b }} = {{ answer }}$.
    solution.es: |
      Cambia la $x$ de $f$ por ${{ g }}$: ${{ a }}({{ g }}) + {{ b }} = {{ answer }}$.
    mistakes:
      - answer: expand(c * f + d)
        feedback: That is $g(f(x))$. Put $g(x)$ into $f$.
        feedback.es: Eso es $g(f(x))$. Sustituye $g(x)$ en $f$.
      - answer: expand(a * c * x + d + b)
        feedback: Multiply both terms of ${{ g }}$ by ${{ a }}$.
        feedback.es: Multiplica los dos términos de ${{ g }}$ por ${{ a }}$.
  hard:
    params: {c: [-2, 1, 2, 3], d: [-4..-1, 1..4], m: -4..4, swap: [true, false]}
    let: {f: expand(x^2 + m * x + b)}
    ask: |
      $f(x) = {% if swap %}{{ g }}{% else %}{{ f }}{% endif %}$\
      $g(x) = {% if swap %}{{ f }}{% else %}{{ g }}{% endif %}$\
      Find $({% if swap %}g \circ f{% else %}f \circ g{% endif %})(x)$.
    ask.es: |
      $f(x) = {% if swap %}{{ g }}{% else %}{{ f }}{% endif %}$\
      $g(x) = {% if swap %}{{ f }}{% else %}{{ g }}{% endif %}$\
      Halla $({% if swap %}g \circ f{% else %}f \circ g{% endif %})(x)$.
    answer: expand(c^2 * x^2 + (2 * c * d + m * c) * x + d^2 + m * d + b)
    check: subs(f, x, g)
    form: expanded
    solution: |
      Replace each $x$ in ${{ f }}$ with ${{ g }}$: ${{ tidy(expr="g^2 + m*g + b") }}$. The square is
      ${{ calc(expr="expand(g^2)") }}$, so the result is ${{ answer }}$.
    solution.es: |
      Cambia cada $x$ de ${{ f }}$ por ${{ g }}$: ${{ tidy(expr="g^2 + m*g + b") }}$. El cuadrado es
      ${{ calc(expr="expand(g^2)") }}$, así que el resultado es ${{ answer }}$.
    mistakes:
      - answer: expand(c * f + d)
        feedback: The function on the right of the circle acts first.
        feedback.es: La función a la derecha del círculo actúa primero.
      - answer: expand(c^2 * x^2 + d^2 + m * g + b)
        feedback: The square of a binomial has a middle term.
        feedback.es: El cuadrado de un binomio tiene un término central.
