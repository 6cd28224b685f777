id: inverse-functions
title: Inverse functions
title.es: Funciones inversas
skills: [inverse-functions]

instruction: Find the inverse function, $f^{-1}(x)$.
instruction.es: Halla la función inversa, $f^{-1}(x)$.
ask: $f(x) = {{ f }}$
answer: g
hint: Swap $x$ and $y$, and solve for $y$.
hint.es: Intercambia $x$ e $y$, y despeja $y$.
mistakes:
  - answer: 1 / f
    feedback: The inverse undoes the function. It is not the reciprocal.
    feedback.es: La inversa deshace la función. No es el recíproco.

tiers:
  easy:
    params: {a: [2..7, -2, -3, 1/2, 1/3, 1/4], b: [-9..-1, 1..9]}
    let:
      f: formula(a * x + b)
      g: (formula((x - b) / a) if a > 0 else formula((b - x) / (-a))) if is_integer(a) else expand((x - b) / a)
    check: (formula(x) - subs(f, x, 0)) / diff(f, x)
    solution: |
      Swap the variables: $x = {{ a }}y + {{ b }}$. Then $x - {{ b }} = {{ a }}y$, so $f^{-1}(x) = {{ g }}$.
    solution.es: |
      Intercambia las variables: $x = {{ a }}y + {{ b }}$. Luego $x - {{ b }} = {{ a }}y$, así que $f^{-1}(x) = {{ g }}$.
    mistakes:
      - answer: formula(x / a - b)
        feedback: |
          Undo the steps in reverse order: the adding or subtracting comes first.
        feedback.es: |
          Deshaz los pasos en orden inverso: primero la suma o la resta.
  medium:
    params: {h: [-6..-1, 1..6], k: [-8..-1, 1..8], cube: [true, false]}
    cases: {cube: cube, root: not cube}
    let:
      f: formula((x - h)^3 + k) if cube else formula(root(x - h, 3) + k)
      inner: formula(root(x - k, 3)) if cube else formula((x - k)^3)
      g: formula(inner + h)
    check: formula(root(x - subs(f, x, h), 3) + h) if cube else expand((x - subs(f, x, h))^3 + h)
    solution: |
      Swap the variables and move the constant:
      $x - {{ k }} = {% if cube %}(y - {{ h }})^3{% else %}\sqrt[3]{y - {{ h }} }{% endif %}$. Then
      $y - {{ h }} = {{ inner }}$, so $f^{-1}(x) = {{ g }}$.
    solution.es: |
      Intercambia las variables y pasa la constante:
      $x - {{ k }} = {% if cube %}(y - {{ h }})^3{% else %}\sqrt[3]{y - {{ h }} }{% endif %}$. Luego
      $y - {{ h }} = {{ inner }}$, así que $f^{-1}(x) = {{ g }}$.
    mistakes:
      - answer: formula(root(x + h, 3) - k) if cube else formula((x + h)^3 - k)
        feedback: Undo the steps in reverse order, starting with the last.
        feedback.es: Deshaz los pasos en orden inverso, empezando por el último.
  hard:
    params: {a: 1..5, b: [-7..-1, 1..7], d: [-6..-1, 1..6]}
    let:
      f: formula((a * x + b) / (x + d))
      top: formula(-d * x + b) if d < 0 else formula(b - d * x)
      g: formula(top / (x - a))
    require: a * d != b and a != -d
    check: cancel((b - a * d) / (x - a) - d)
    solution: |
      Swap the variables and clear the fraction: $x(y + {{ d }}) = {{ a }}y + {{ b }}$. Collect the $y$-terms:
      $y(x - {{ a }}) = {{ top }}$. So $f^{-1}(x) = {{ g }}$.
    solution.es: |
      Intercambia las variables y quita la fracción: $x(y + {{ d }}) = {{ a }}y + {{ b }}$. Agrupa los términos con $y$:
      $y(x - {{ a }}) = {{ top }}$. Así, $f^{-1}(x) = {{ g }}$.
    mistakes:
      - answer: formula((b + d * x) / (x + a))
        feedback: A term changes its sign when it moves to the other side.
        feedback.es: Un término cambia de signo al pasar al otro lado.
