id: trig-equations
title: Trigonometric equations
title.es: Ecuaciones trigonométricas
skills: [trig-equations]

instruction: Find all exact solutions with $0 \le x < 2\pi$.
instruction.es: Halla todas las soluciones exactas con $0 \le x < 2\pi$.
let:
  of(u): formula(sin(u)) if fn == 'sin' else formula(cos(u)) if fn == 'cos' else formula(tan(u))
  w: of(formula(x))
  angles(v): "[u for u in ([asin(v), pi - asin(v)] if fn == 'sin' else [acos(v), -acos(v)] if fn == 'cos' else [atan(v), atan(v) + pi])]"
  roots(v): "[u + 2 * pi if u < 0 else u for u in angles(v)]"
  grid: "[k * pi / 12 for k in 0..23 if fn != 'tan' or k % 12 != 6]"
ask: ${{ lhs }} = {{ rhs }}$
answer: set(found)
check: set(u for u in grid if subs(lhs, x, u) == rhs)
hint: Find the value of the trigonometric function first, and then every angle that has it.
hint.es: Primero halla el valor de la función trigonométrica y luego todos los ángulos que lo tienen.
mistakes:
  - answer: set([min(found)])
    feedback: That is one solution. Go all the way around the circle to find the rest.
    feedback.es: Esa es una solución. Recorre todo el círculo para hallar las demás.

tiers:
  easy:
    params: {fn: [sin, cos, tan], d: [30, 45, 60], s: [-1, 1], shape: 0..1}
    let:
      v: s * subs(w, x, radians(d))
      m: 2 if fn != 'tan' else 3 if d == 30 else 1
      lhs: formula(m * w + extra)
      extra: 0 if shape == 0 else -m * v
      rhs: m * v + extra
      found: roots(v)
    solution: |
      The equation says ${{ w }} = {{ v }}$. The reference angle is ${{ calc(expr="radians(d)") }}$, and the sign picks
      two quadrants: $x \in {{ answer }}$.
    solution.es: |
      La ecuación equivale a ${{ w }} = {{ v }}$. El ángulo de referencia es ${{ calc(expr="radians(d)") }}$, y el signo
      indica dos cuadrantes: $x \in {{ answer }}$.
    mistakes:
      - answer: set(roots(-v))
        feedback: |
          Check the sign: ${{ w }} = {{ v }}$.
        feedback.es: |
          Revisa el signo: ${{ w }} = {{ v }}$.
  medium:
    params: {fn: [sin, cos], p: [-1/2, 1/2, -1, 1], q: [-2, -1, 0, 1, 2]}
    let:
      factors: formula((denominator(p) * w - numerator(p)) * (w - q))
      A: denominator(p)
      B: -A * (p + q)
      rhs: 0
      D: A * p * q
      lhs: formula(A * w^2 + B * w + D)
      found: roots(p) + (roots(q) if abs(q) <= 1 else [])
    require: p != q and (abs(p) < 1 or q == 0)
    solution: |
      Factor: ${{ factors }} = 0$. So ${{ w }} = {{ p }}$ or ${{ w }} = {{ q }}${% if q > 1 or q < -1 %}, which is
      impossible{% endif %}. This gives $x \in {{ answer }}$.
    solution.es: |
      Factoriza: ${{ factors }} = 0$. Entonces ${{ w }} = {{ p }}$ o ${{ w }} = {{ q }}${% if q > 1 or q < -1 %}, que es
      imposible{% endif %}. Esto da $x \in {{ answer }}$.
    mistakes:
      - answer: set(roots(p))
        feedback: Set each factor equal to zero.
        feedback.es: Iguala a cero cada factor.
      - answer: set(roots(-p) + (roots(-q) if abs(q) <= 1 else []))
        feedback: Check the signs in your factors.
        feedback.es: Revisa los signos de tus factores.
  hard:
    params: {fn: [sin, cos, tan], d: [30, 45, 60], s: [-1, 1], shape: 0..1}
    let:
      v: s * subs(w, x, radians(d))
      m: 2 if fn != 'tan' else 3 if d == 30 else 1
      twice: of(formula(2 * x))
      lhs: formula(m * twice + extra)
      extra: 0 if shape == 0 else -m * v
      rhs: m * v + extra
      doubles: sorted(roots(v) + [u + 2 * pi for u in roots(v)])
      found: "[u / 2 for u in doubles]"
      grid: "[k * pi / 24 for k in 0..47 if k % 6 != 0]"
    solution: |
      Here ${{ twice }} = {{ v }}$, and $2x$ runs from $0$ to $4\pi$. So $2x = {{ doubles | join(sep=", ") }}$. Halve
      each: $x \in {{ answer }}$.
    solution.es: |
      Aquí ${{ twice }} = {{ v }}$, y $2x$ va de $0$ a $4\pi$. Entonces $2x = {{ doubles | join(sep=", ") }}$. Divide
      cada uno entre 2: $x \in {{ answer }}$.
    mistakes:
      - answer: set(u / 2 for u in roots(v))
        feedback: $2x$ goes around the circle twice, so there are more solutions.
        feedback.es: $2x$ da dos vueltas al círculo, así que hay más soluciones.
      - answer: set(roots(v))
        feedback: Those are values of $2x$, not of $x$.
        feedback.es: Esos son valores de $2x$, no de $x$.
