id: higher-order-derivatives
title: Higher-order derivatives
title.es: Derivadas de orden superior
skills: [higher-order-derivatives]

instruction: Find $f''(x)$.
instruction.es: Halla $f''(x)$.
let: {one: "diff(f, x)", two: "diff(f, x, 2)"}
ask: $f(x) = {{ f }}$
check: diff(f, x, 2)
hint: Differentiate, simplify, and then differentiate the result.
hint.es: Deriva, simplifica y luego deriva el resultado.
solution: >-
  The first derivative is $f'(x) = {{ one }}$. Differentiate again: $f''(x) = {{ answer }}$.
solution.es: >-
  La primera derivada es $f'(x) = {{ one }}$. Deriva otra vez: $f''(x) = {{ answer }}$.
mistakes:
  - answer: one
    feedback: That is only the first derivative.
    feedback.es: Esa es solo la primera derivada.

tiers:
  easy:
    params: {a: [-3..-1, 1..4], n: 3..5, b: [-6..-1, 1..6], c: [-9..-1, 1..9]}
    let: {f: expand(a * x^n + b * x^2 + c * x)}
    answer: expand(a * n * (n - 1) * x^(n - 2) + 2 * b)
    mistakes:
      - answer: expand(a * (n - 1) * x^(n - 2) + b)
        feedback: Keep the factors that came from the first derivative.
        feedback.es: Conserva los factores que salieron de la primera derivada.
  medium:
    params: {shape: 0..2, a: [-3..-1, 1..4], k: 2..4}
    let:
      g: "[formula(sin(k * x)), formula(cos(k * x)), formula(e^(k * x))][shape]"
      f: simplify(a * g)
      third: "[formula(-cos(k * x)), formula(sin(k * x)), g][shape]"
    instruction: Find $f'''(x)$.
    instruction.es: Halla $f'''(x)$.
    answer: simplify(a * k^3 * third)
    check: diff(f, x, 3)
    solution: >-
      Each derivative brings out a factor of {{ k }}: $f'(x) = {{ one }}$ and $f''(x) = {{ two }}$. So $f'''(x) = {{ answer
      }}$.
    solution.es: >-
      Cada derivada saca un factor {{ k }}: $f'(x) = {{ one }}$ y $f''(x) = {{ two }}$. Así, $f'''(x) = {{ answer }}$.
    mistakes:
      - answer: simplify(a * k * third)
        feedback: The chain rule gives a factor of {{ k }} every time.
        feedback.es: La regla de la cadena da un factor {{ k }} cada vez.
      - answer: two
        feedback: That is the second derivative. Differentiate once more.
        feedback.es: Esa es la segunda derivada. Deriva una vez más.
  hard:
    params: {shape: 0..3, k: "[-4, -3, -2, 2, 3, 4] if shape % 2 == 0 else 2..7"}
    let:
      f: "[formula(x * e^(k * x)), formula(x * sin(k * x)), formula(e^(k * x^2)), formula(ln(x^2 + k))][shape]"
      top: expand(2 * k - 2 * x^2)
      kept: >-
        [formula(k^2 * x * e^(k * x)), formula(-k^2 * x * sin(k * x)), formula(4 * k^2 * x^2 * e^(k * x^2)), formula(2 / (x^2
        + k))][shape]
    cases: {product: shape == 0, sine: shape == 1, chain: shape == 2, quotient: shape == 3}
    answer: formula(top / (x^2 + k)^2) if shape == 3 else expand(kept + 2 * k * [e^(k * x), cos(k * x), e^(k * x^2)][shape])
    mistakes:
      - answer: kept
        feedback: The first derivative has a product or a quotient in it. Use the rule for that.
        feedback.es: La primera derivada contiene un producto o un cociente. Usa la regla que corresponde.
