id: inverse-trig-functions
title: Inverse trigonometric functions
title.es: Funciones trigonométricas inversas
skills: [inverse-trig-functions]

instruction: Find the exact value. Give angles in radians.
instruction.es: Halla el valor exacto. Da los ángulos en radianes.
hint: Inverse sine and tangent give angles from $-\frac{\pi}{2}$ to $\frac{\pi}{2}$; inverse cosine, from $0$ to $\pi$.
hint.es: El seno y la tangente inversos dan ángulos de $-\frac{\pi}{2}$ a $\frac{\pi}{2}$; el coseno inverso, de $0$ a $\pi$.
params: {fn: [sin, cos, tan]}
cases: {sine: fn == 'sin', cosine: fn == 'cos', tangent: fn == 'tan'}
let:
  forward(k, u): sin(u) if k == 'sin' else cos(u) if k == 'cos' else tan(u)
  back(u): asin(u) if fn == 'sin' else acos(u) if fn == 'cos' else atan(u)
  low: 0 if fn == 'cos' else -pi/2
  high: low + pi
answer: back(v)

tiers:
  easy:
    params: {d: "[0, 30, 45, 60, 90, 120, 135, 150, 180] if fn == 'cos' else [-90, -60, -45, -30, 0, 30, 45, 60, 90]"}
    let: {t: radians(d), v: "forward(fn, t)"}
    require: fn != 'tan' or abs(d) != 90
    ask: ${{ fn }}^{-1}\left({{ v }}\right)$
    check: t
    solution: |
      Look for an angle from ${{ low }}$ to ${{ high }}$. Since ${{ fn }}\left({{ t }}\right) = {{ v }}$, it is
      ${{ answer }}$.
    solution.es: Busca un ángulo de ${{ low }}$ a ${{ high }}$. Como ${{ fn }}\left({{ t }}\right) = {{ v }}$, es ${{ answer }}$.
    mistakes:
      - answer: pi / 2 - t
        feedback: That angle has the sine and the cosine swapped.
        feedback.es: Ese ángulo tiene el seno y el coseno intercambiados.
      - answer: -t if fn == 'cos' else t + 2 * pi
        feedback: The angle must be from ${{ low }}$ to ${{ high }}$.
        feedback.es: El ángulo debe estar entre ${{ low }}$ y ${{ high }}$.
  medium:
    params: {d: [-135, -120, -60, -45, 120, 135, 150, 210, 225, 240, 300, 315, 330]}
    let: {t: radians(d), v: "forward(fn, t)"}
    require: t < low or t > high
    ask: ${{ fn }}^{-1}\left({{ fn }}\left({{ t }}\right)\right)$
    check: first(u for u in [low + k * pi / 12 for k in 1..11] if forward(fn, u) == v)
    solution: |
      First, ${{ fn }}\left({{ t }}\right) = {{ v }}$. The angle from ${{ low }}$ to ${{ high }}$ with that value is
      ${{ answer }}$.
    solution.es: |
      Primero, ${{ fn }}\left({{ t }}\right) = {{ v }}$. El ángulo de ${{ low }}$ a ${{ high }}$ con ese valor es
      ${{ answer }}$.
    mistakes:
      - answer: t
        feedback: That angle is outside the range, which is from ${{ low }}$ to ${{ high }}$.
        feedback.es: Ese ángulo está fuera del rango, que va de ${{ low }}$ a ${{ high }}$.
      - answer: v
        feedback: That is the inner value. Now apply the inverse function.
        feedback.es: Ese es el valor interior. Ahora aplica la función inversa.
  hard:
    params: {outer: [sin, cos, tan], legs: [[3, 4], [4, 3], [5, 12], [12, 5], [8, 15], [15, 8], [7, 24]], s: [-1, 1]}
    let:
      px: legs[0] * (s if fn == 'cos' else 1)
      py: legs[1] * (1 if fn == 'cos' else s)
      r: norm(legs)
      side(k): py / r if k == 'sin' else px / r if k == 'cos' else py / px
      v: side(fn)
    require: outer != fn
    ask: ${{ outer }}\left({{ fn }}^{-1}\left({{ v }}\right)\right)$
    answer: side(outer)
    check: forward(outer, back(v))
    solution: |
      The inner angle $\theta$ is from ${{ low }}$ to ${{ high }}$, so its terminal side passes through $({{ px }}, {{ py }})$,
      at distance ${{ r }}$ from the origin. Then ${{ outer }}\,\theta = {{ answer }}$.
    solution.es: |
      El ángulo interior $\theta$ está entre ${{ low }}$ y ${{ high }}$, así que su lado terminal pasa por $({{ px }}, {{ py }})$,
      a distancia ${{ r }}$ del origen. Entonces ${{ outer }}\,\theta = {{ answer }}$.
    mistakes:
      - answer: -side(outer)
        feedback: The inner angle is from ${{ low }}$ to ${{ high }}$. Check the sign there.
        feedback.es: El ángulo interior está entre ${{ low }}$ y ${{ high }}$. Revisa el signo allí.
      - answer: 1 / side(outer)
        feedback: That ratio is upside down.
        feedback.es: Esa razón está invertida.
