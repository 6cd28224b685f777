id: particle-motion
title: Velocity and acceleration word problems
title.es: Problemas de velocidad y aceleración
skills: [particle-motion]
drill: 14

instruction: Each object moves along a line. Its position is $s(t)$ meters after $t$ seconds, for $t \ge 0$.
instruction.es: Cada objeto se mueve en línea recta. Su posición es $s(t)$ metros a los $t$ segundos, con $t \ge 0$.
params: {thing: [particle, cart, robot, drone], c: 0..9}
let: {v: "diff(s, t)", acc: "diff(s, t, 2)"}
hint: Velocity is the derivative of position, and acceleration is the derivative of velocity.
hint.es: La velocidad es la derivada de la posición, y la aceleración es la derivada de la velocidad.

tiers:
  easy:
    params: {a: [-2, -1, 1, 2, 3], b: [-8..-1, 1..9], p: 1..5}
    let: {s: formula(a*t^2 + b*t + c)}
    ask: A {{ thing }} has position $s(t) = {{ s }}$. Find its velocity at $t = {{ p }}$.
    ask.es: Para {{ thing }}, $s(t) = {{ s }}$. Halla su velocidad en $t = {{ p }}$.
    answer: 2 * a * p + b
    check: subs(v, t, p)
    unit: m/s
    solution: $v(t) = s'(t) = {{ v }}$, so $v({{ p }}) = {{ answer }}$.
    solution.es: $v(t) = s'(t) = {{ v }}$, así que $v({{ p }}) = {{ answer }}$.
    mistakes:
      - answer: subs(s, t, p)
        feedback: That is the position. Differentiate first.
        feedback.es: Esa es la posición. Primero deriva.
      - answer: a * p + b
        feedback: That is the average velocity since $t = 0$.
        feedback.es: Esa es la velocidad media desde $t = 0$.
  medium:
    params: {a: [-1, 1, 2], b: [-6..-1, 1..6], k: -6..8, p: 1..4}
    let: {s: formula(a*t^3 + b*t^2 + k*t + c)}
    ask: A {{ thing }} has position $s(t) = {{ s }}$. Find its acceleration at $t = {{ p }}$.
    ask.es: Para {{ thing }}, $s(t) = {{ s }}$. Halla su aceleración en $t = {{ p }}$.
    answer: 6 * a * p + 2 * b
    check: subs(acc, t, p)
    unit: m/s²
    solution: $v(t) = {{ v }}$ and $a(t) = {{ acc }}$, so $a({{ p }}) = {{ answer }}$.
    solution.es: $v(t) = {{ v }}$ y $a(t) = {{ acc }}$, así que $a({{ p }}) = {{ answer }}$.
    mistakes:
      - answer: subs(v, t, p)
        feedback: That is the velocity. Differentiate once more.
        feedback.es: Esa es la velocidad. Deriva una vez más.
      - answer: subs(s, t, p)
        feedback: That is the position. Differentiate twice.
        feedback.es: Esa es la posición. Deriva dos veces.
  hard:
    params: {p: 1..3, q: p + 1..5, end: q + 1..6}
    let:
      a: 1 if (p + q) % 2 == 0 else 2
      s: expand(a*t^3 - 3*a*(p + q)/2*t^2 + 3*a*p*q*t + c)
      stops: "[subs(s, t, k) for k in [0, p, q, end]]"
      legs: "[abs(stops[k + 1] - stops[k]) for k in 0..2]"
    ask: A {{ thing }} has position $s(t) = {{ s }}$. Find the total distance it travels in the first {{ end }} seconds.
    ask.es: Para {{ thing }}, $s(t) = {{ s }}$. Halla la distancia total que recorre en los primeros {{ end }} segundos.
    answer: sum(legs)
    check: sum(abs(integrate(v, t, k - 1, k)) for k in 1..end)
    unit: m
    hint: Find when the velocity changes sign, and measure each leg of the trip.
    hint.es: Halla cuándo cambia de signo la velocidad y mide cada tramo del recorrido.
    solution: |
      $v(t) = {{ calc(expr="factor(v)") }}$ changes sign at $t = {{ p }}$ and $t = {{ q }}$. At $t = 0, {{ p }}, {{ q }}, {{ end }}$
      the positions are ${{ stops | join(sep=", ") }}$. The distance is ${{ legs | join(sep=" + ") }} = {{ answer }}$.
    solution.es: |
      $v(t) = {{ calc(expr="factor(v)") }}$ cambia de signo en $t = {{ p }}$ y $t = {{ q }}$. En $t = 0, {{ p }}, {{ q }}, {{ end }}$
      las posiciones son ${{ stops | join(sep=", ") }}$. La distancia es ${{ legs | join(sep=" + ") }} = {{ answer }}$.
    mistakes:
      - answer: stops[3] - stops[0]
        feedback: That is the displacement. The object turns around twice.
        feedback.es: Ese es el desplazamiento. El objeto cambia de sentido dos veces.
      - answer: legs[0] + legs[2]
        feedback: Count the leg in which it moves backward too.
        feedback.es: Cuenta también el tramo en que retrocede.
words.es: {particle: una partícula, cart: un carrito, robot: un robot, drone: un dron}
