id: polar-coordinates
title: Polar coordinates
title.es: Coordenadas polares
skills: [polar-coordinates]

tiers:
  easy:
    params: {r: [2, 4, 6, 8, 10], d: [30, 45, 60, 90, 120, 135, 150, 180, 210, 225, 240, 270, 300, 315, 330]}
    let: {t: radians(d), px: r * cos(t), py: r * sin(t)}
    instruction: Convert $(r, \theta)$ to exact rectangular coordinates $(x, y)$.
    instruction.es: Convierte $(r, \theta)$ a coordenadas rectangulares exactas $(x, y)$.
    ask: $\left({{ r }}, {{ t }}\right)$
    answer: "[px, py]"
    check: "[re(r * (cos(t/3) + i*sin(t/3))^3), im(r * (cos(t/3) + i*sin(t/3))^3)]"
    hint: Use $x = r\cos\theta$ and $y = r\sin\theta$.
    hint.es: Usa $x = r\cos\theta$ y $y = r\sin\theta$.
    solution: $x = {{ r }}\cos {{ t }} = {{ px }}$ and $y = {{ r }}\sin {{ t }} = {{ py }}$.
    solution.es: $x = {{ r }}\cos {{ t }} = {{ px }}$ y $y = {{ r }}\sin {{ t }} = {{ py }}$.
    mistakes:
      - answer: "[py, px]"
        feedback: Cosine gives $x$, and sine gives $y$.
        feedback.es: El coseno da $x$ y el seno da $y$.
      - answer: "[cos(t), sin(t)]"
        feedback: Multiply both by $r$.
        feedback.es: Multiplica ambas por $r$.
  medium:
    params: {k: 1..5, d: [30, 45, 60, 120, 135, 150, 210, 225, 240, 300, 315, 330]}
    let: {r: k * sqrt(2) if d % 45 == 0 else 2 * k, t: radians(d), px: r * cos(t), py: r * sin(t)}
    instruction: Convert $(x, y)$ to exact polar coordinates $(r, \theta)$, with $r > 0$ and $0 \le \theta < 2\pi$.
    instruction.es: Convierte $(x, y)$ a coordenadas polares exactas $(r, \theta)$, con $r > 0$ y $0 \le \theta < 2\pi$.
    ask: $\left({{ px }}, {{ py }}\right)$
    answer: "[r, t]"
    check: "[norm([px, py]), arg(px + py * i) + (2 * pi if py < 0 else 0)]"
    hint: Plot the point. Find its distance from the origin, and then its angle.
    hint.es: Ubica el punto. Halla su distancia al origen y luego su ángulo.
    solution: |
      $r = \sqrt{ {{ calc(expr="px^2") }} + {{ calc(expr="py^2") }} } = {{ r }}$ and $\tan\theta = {{ calc(expr="py / px") }}$.
      In the point's quadrant, $\theta = {{ t }}$.
    solution.es: |
      $r = \sqrt{ {{ calc(expr="px^2") }} + {{ calc(expr="py^2") }} } = {{ r }}$ y $\tan\theta = {{ calc(expr="py / px") }}$.
      En el cuadrante del punto, $\theta = {{ t }}$.
    mistakes:
      - answer: "[r, t + pi if d < 180 else t - pi]"
        feedback: That angle has the right tangent, but the wrong quadrant.
        feedback.es: Ese ángulo tiene la tangente correcta, pero está en otro cuadrante.
      - answer: "[r^2, t]"
        feedback: Take the square root to find $r$.
        feedback.es: Saca la raíz cuadrada para hallar $r$.
  hard:
    params: {a: [-8, -6, -4, -2, 0, 2, 4, 6, 10], b: [-6, -4, -2, 0, 2, 4, 8]}
    require: a != 0 or b != 0
    instruction: Write the equation in $x$ and $y$, with no radicals or fractions.
    instruction.es: Escribe la ecuación en $x$ y $y$, sin radicales ni fracciones.
    ask: $r = {{ tidy(expr="a*cos(theta) + b*sin(theta)") }}$
    answer: formula(x^2 + y^2 == a*x + b*y)
    check: formula((x - a/2)^2 + (y - b/2)^2 == (a^2 + b^2) / 4)
    hint: Multiply both sides by $r$.
    hint.es: Multiplica ambos lados por $r$.
    solution: Multiply by $r$. Then $r^2 = x^2 + y^2$, $r\cos\theta = x$ and $r\sin\theta = y$ give ${{ answer }}$.
    solution.es: Multiplica por $r$. Luego $r^2 = x^2 + y^2$, $r\cos\theta = x$ y $r\sin\theta = y$ dan ${{ answer }}$.
    mistakes:
      - answer: formula(x^2 + y^2 == b*x + a*y)
        feedback: $r\cos\theta$ is $x$, and $r\sin\theta$ is $y$.
        feedback.es: $r\cos\theta$ es $x$, y $r\sin\theta$ es $y$.
      - answer: formula(x^2 + y^2 == -a*x - b*y)
        feedback: Check the signs when you move terms.
        feedback.es: Revisa los signos al pasar los términos.
