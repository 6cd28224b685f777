id: complex-fractions
title: Simplifying complex fractions
title.es: Simplificar fracciones complejas
skills: [complex-fractions]
drill: 12

instruction: Simplify to one fraction in lowest terms. Assume that no denominator is zero.
instruction.es: Simplifica hasta obtener una sola fracción irreducible. Supón que ningún denominador vale cero.
ask: $\dfrac{\displaystyle\; {{ top }} \;}{\displaystyle\; {{ bottom }} \;}$
answer: formula(u / v)
check: cancel(top / bottom)
form: lowest-terms
hint: Multiply the top and the bottom by the least common denominator of all the small fractions.
hint.es: Multiplica arriba y abajo por el mínimo común denominador de todas las fracciones pequeñas.
mistakes:
  - answer: cancel(v / u)
    feedback: This is upside down. The top of the big fraction stays on top.
    feedback.es: Está invertida. El numerador de la fracción grande queda arriba.

tiers:
  easy:
    params: {a: 2..9, b: 2..9, n: 2..4, p: [-5..-1, 1..5]}
    let:
      top: formula((x + p) / x^n)
      bottom: formula(a / (b * x))
      u: expand(b * (x + p))
      v: expand(a * x^(n - 1))
      lcd: formula(b * x^n)
      U: u
      V: v
    require: gcd(a, b) == 1
    solution: >-
      Multiply the top and the bottom by ${{ lcd }}$. The top becomes ${{ U }}$ and the bottom becomes ${{ V }}$. That gives
      ${{ answer }}$.
    solution.es: >-
      Multiplica arriba y abajo por ${{ lcd }}$. Arriba queda ${{ U }}$ y abajo queda ${{ V }}$. El resultado es ${{ answer
      }}$.
    mistakes:
      - answer: cancel(top * bottom)
        feedback: To divide, multiply by the reciprocal of the bottom fraction.
        feedback.es: Para dividir, multiplica por el recíproco de la fracción de abajo.
  medium:
    params: {a: 1..5, b: 1..7, c: 1..5, d: 1..7, s: [-1, 1]}
    let:
      top: formula(a + b / x) if s > 0 else formula(a - b / x)
      bottom: formula(c - d / x) if s > 0 else formula(c + d / x)
      u: expand(a * x + s * b)
      v: expand(c * x - s * d)
    require: gcd([a, b, c, d]) == 1
    solution: >-
      Multiply every term by $x$. The top becomes ${{ u }}$ and the bottom becomes ${{ v }}$. Nothing cancels, so the answer
      is ${{ answer }}$.
    solution.es: >-
      Multiplica cada término por $x$. Arriba queda ${{ u }}$ y abajo queda ${{ v }}$. No hay factores comunes, así que la
      respuesta es ${{ answer }}$.
    mistakes:
      - answer: cancel((a * x + s * b) / (c * x^2 - s * d * x))
        feedback: Multiply the top and the bottom by the same factor, $x$.
        feedback.es: Multiplica arriba y abajo por el mismo factor, $x$.
  hard:
    params: {p: [-6..-1, 1..6], q: [-6..-1, 1..6]}
    let:
      total: p + q
      both: p * q
      square: p^2
      plus(f, k, g): formula(f + k / g) if k > 0 else minus(f, -k, g)
      minus(f, k, g): formula(f - k / g)
      top: plus(plus(1, total, formula(x)), both, formula(x^2))
      bottom: formula(1 - square / x^2)
      U: expand((x + p) * (x + q))
      V: expand(x^2 - square)
      common: expand(x + p)
      u: expand(x + q)
      v: expand(x - p)
    require: abs(p) != abs(q)
    solution: >-
      Multiply every term by $x^2$ to get $\frac{ {{ U }} }{ {{ V }} }$. Factor: $\frac{({{ common }})({{ u }})}{({{ common
      }})({{ v }})}$. Cancel the common factor to get ${{ answer }}$.
    solution.es: >-
      Multiplica cada término por $x^2$ para obtener $\frac{ {{ U }} }{ {{ V }} }$. Factoriza: $\frac{({{ common }})({{ u
      }})}{({{ common }})({{ v }})}$. Cancela el factor común y queda ${{ answer }}$.
    mistakes:
      - answer: formula(u / common)
        feedback: Cancel only the factor that the top and the bottom share.
        feedback.es: Cancela solo el factor que comparten el numerador y el denominador.
