id: circle-equations
title: Equations of circles
title.es: Ecuaciones de la circunferencia
skills: [circle-equations]

params: {h: [-9..-1, 1..9], k: [-9..-1, 1..9]}
require: abs(h) != abs(k)
let: {p: -h, q: -k}

tiers:
  easy:
    instruction: Write the equation of the circle in standard form.
    instruction.es: Escribe la ecuación de la circunferencia en forma ordinaria (centro-radio).
    params: {r: 2..12}
    let: {rr: r^2}
    ask: Center $({{ h }}, {{ k }})$, radius {{ r }}
    ask.es: Centro $({{ h }}, {{ k }})$, radio {{ r }}
    key: (x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}
    form: standard
    check: formula(x^2 + y^2 - 2 * h * x - 2 * k * y + h^2 + k^2 == r * r)
    hint: Use $(x - h)^2 + (y - k)^2 = r^2$.
    hint.es: Usa $(x - h)^2 + (y - k)^2 = r^2$.
    solution: |
      Put $h = {{ h }}$, $k = {{ k }}$ and $r = {{ r }}$ into $(x - h)^2 + (y - k)^2 = r^2$. That gives
      $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$.
    solution.es: |
      Sustituye $h = {{ h }}$, $k = {{ k }}$ y $r = {{ r }}$ en $(x - h)^2 + (y - k)^2 = r^2$. Se obtiene
      $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$.
    mistakes:
      - key: (x + {{ h }})^2 + (y + {{ k }})^2 = {{ rr }}
        feedback: Subtract the coordinates of the center.
        feedback.es: Resta las coordenadas del centro.
      - key: (x + {{ p }})^2 + (y + {{ q }})^2 = {{ r }}
        feedback: The right side is the square of the radius.
        feedback.es: El lado derecho es el cuadrado del radio.
  medium:
    instruction: Find the center and the exact radius of the circle.
    instruction.es: Halla el centro y el radio exacto de la circunferencia.
    params: {rr: [4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 5, 7, 10, 13]}
    statement: $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$
    parts:
      center:
        ask: Center
        ask.es: Centro
        answer: "[h, k]"
        type: list
        aliases: ["C({{ h }}, {{ k }})", "C({{ h }},{{ k }})"]
        check: "[first(t for t in -9..9 if t + p == 0), first(t for t in -9..9 if t + q == 0)]"
        hint: Which values make each square zero?
        hint.es: ¿Qué valores hacen cero cada cuadrado?
        solution: |
          $x + {{ p }}$ is zero at $x = {{ h }}$, and $y + {{ q }}$ is zero at $y = {{ k }}$. The center is
          $({{ h }}, {{ k }})$.
        solution.es: |
          $x + {{ p }}$ es cero en $x = {{ h }}$ y $y + {{ q }}$ es cero en $y = {{ k }}$. El centro es $({{ h }}, {{ k }})$.
        mistakes:
          - answer: "[p, q]"
            feedback: The equation subtracts the center's coordinates, so their signs are the opposite.
            feedback.es: La ecuación resta las coordenadas del centro, así que sus signos son los opuestos.
      radius:
        ask: Radius
        ask.es: Radio
        answer: sqrt(rr)
        check: max(solve(t^2 == rr, t))
        solution: $r^2 = {{ rr }}$, so $r = {{ answer }}$.
        solution.es: $r^2 = {{ rr }}$, así que $r = {{ answer }}$.
        mistakes:
          - answer: rr
            feedback: That is $r^2$. Take the square root.
            feedback.es: Eso es $r^2$. Saca la raíz cuadrada.
          - answer: rr / 2
            feedback: Take the square root, and not half.
            feedback.es: Saca la raíz cuadrada, y no la mitad.
  hard:
    instruction: Complete the squares to write the equation in standard form.
    instruction.es: Completa los cuadrados para escribir la ecuación en forma ordinaria (centro-radio).
    params: {r: 2..9}
    let: {rr: r^2, D: 2 * p, E: 2 * q, F: h^2 + k^2 - rr}
    require: F != 0
    ask: $x^2 + y^2 + {{ D }}x + {{ E }}y + {{ F }} = 0$
    key: (x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}
    form: standard
    check: formula(x^2 + y^2 + D * x + E * y + F == 0)
    hint: Halve each linear coefficient and square it. Add the results to both sides.
    hint.es: Divide entre 2 cada coeficiente lineal y elévalo al cuadrado. Suma los resultados en ambos lados.
    solution: |
      Move the constant, and add {{ h * h }} and {{ k * k }} to both sides:
      $(x^2 + {{ D }}x + {{ h * h }}) + (y^2 + {{ E }}y + {{ k * k }}) = {{ -F }} + {{ h * h }} + {{ k * k }}$. So
      $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$.
    solution.es: |
      Pasa la constante y suma {{ h * h }} y {{ k * k }} en ambos lados:
      $(x^2 + {{ D }}x + {{ h * h }}) + (y^2 + {{ E }}y + {{ k * k }}) = {{ -F }} + {{ h * h }} + {{ k * k }}$. Así,
      $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$.
    mistakes:
      - key: (x + {{ p }})^2 + (y + {{ q }})^2 = {{ -F }}
        feedback: Add the two new squares to the right side too.
        feedback.es: Suma también los dos cuadrados nuevos en el lado derecho.
      - key: (x + {{ h }})^2 + (y + {{ k }})^2 = {{ rr }}
        feedback: Each half keeps the sign of its coefficient.
        feedback.es: Cada mitad conserva el signo de su coeficiente.
