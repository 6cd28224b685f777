id: complex-polar-form
title: Complex numbers in polar form
title.es: Números complejos en forma polar
skills: [complex-polar-form]
drill: 14

instruction: Write the result in the form $a + bi$, with exact values. Leave out a part that is 0.
instruction.es: Escribe el resultado en la forma $a + bi$, con valores exactos. Omite la parte que valga 0.
let: {cis(u): cos(u) + i * sin(u), t: radians(d), z: r * cis(t)}

tiers:
  easy:
    params: {k: 1..5, d: [30, 45, 60, 120, 135, 150, 210, 225, 240, 300, 315, 330]}
    let: {r: k * sqrt(2) if d % 45 == 0 else 2 * k}
    instruction: Write each number in polar form, with $r > 0$ and $0 \le \theta < 2\pi$. Give exact values.
    instruction.es: Escribe cada número en forma polar, con $r > 0$ y $0 \le \theta < 2\pi$. Da valores exactos.
    space: 2mm
    statement: ${{ z }} = r(\cos\theta + i\sin\theta)$
    parts:
      modulus:
        ask: $r = ___$
        answer: r
        check: abs(z)
        hint: Plot the number, and find its distance from 0.
        hint.es: Ubica el número y halla su distancia al 0.
        solution: $r = \sqrt{a^2 + b^2} = \sqrt{ {{ calc(expr="re(z)^2") }} + {{ calc(expr="im(z)^2") }} } = {{ r }}$.
        mistakes:
          - answer: r^2
            feedback: Take the square root.
            feedback.es: Saca la raíz cuadrada.
      argument:
        ask: $\theta = ___$
        answer: t
        check: arg(z) + (2 * pi if im(z) < 0 else 0)
        solution: |
          $\cos\theta = \frac{a}{r} = {{ calc(expr="cos(t)") }}$ and $\sin\theta = \frac{b}{r} = {{ calc(expr="sin(t)") }}$,
          so $\theta = {{ t }}$.
        solution.es: |
          $\cos\theta = \frac{a}{r} = {{ calc(expr="cos(t)") }}$ y $\sin\theta = \frac{b}{r} = {{ calc(expr="sin(t)") }}$,
          así que $\theta = {{ t }}$.
        mistakes:
          - answer: t + pi if d < 180 else t - pi
            feedback: That angle has the right tangent, but the wrong quadrant.
            feedback.es: Ese ángulo tiene la tangente correcta, pero está en otro cuadrante.
  medium:
    params: {r: [4, 6, 8, 12], r2: 2..4, d: [30, 45, 60, 90, 120, 135, 150, 210, 240], q: "range(10, 80, 5)", s: [-1, 1]}
    let: {r1: r / r2^s, p: d - s * q}
    require: p > 0 and r1 > 1 and is_integer(r1)
    ask: |-
      {% if s > 0 %}${{ r1 }}(\cos {{ p }}^\circ + i\sin {{ p }}^\circ) \cdot {{ r2 }}(\cos {{ q }}^\circ + i\sin {{ q }}^\circ)$
      {% else %}$\dfrac{ {{ r1 }}(\cos {{ p }}^\circ + i\sin {{ p }}^\circ)}{ {{ r2 }}(\cos {{ q }}^\circ + i\sin
      {{ q }}^\circ)}${% endif %}
    answer: z
    check: r1 * r2^s * cis(radians(p + s * q))
    hint: Work with the moduli and the angles separately.
    hint.es: Trabaja por separado con los módulos y con los ángulos.
    solution: |
      {% if s > 0 %}Multiply the moduli and add the angles{% else %}Divide the moduli and subtract the
      angles{% endif %}:
      ${{ r }}(\cos {{ d }}^\circ + i\sin {{ d }}^\circ) = {{ z }}$.
    solution.es: |
      {% if s > 0 %}Multiplica los módulos y suma los ángulos{% else %}Divide los módulos y resta los
      ángulos{% endif %}:
      ${{ r }}(\cos {{ d }}^\circ + i\sin {{ d }}^\circ) = {{ z }}$.
    mistakes:
      - answer: (r1 + s * r2) * cis(t)
        feedback: Only the angles are added or subtracted, not the moduli.
        feedback.es: Solo se suman o se restan los ángulos, no los módulos.
      - answer: r * cis(pi / 2 - t)
        feedback: The cosine gives the real part.
        feedback.es: El coseno da la parte real.
  hard:
    params: {d: [30, 45, 60, 120, 135, 150, 210, 225, 240, 300, 315, 330], n: 3..7}
    let: {r: sqrt(2) if d % 45 == 0 else 2}
    ask: $\left({{ z }}\right)^{{ n }}$
    answer: r^n * cis(n * t)
    check: z^n
    hint: Write the number in polar form, and use De Moivre's theorem.
    hint.es: Escribe el número en forma polar y usa el teorema de De Moivre.
    solution: |
      The modulus is ${{ r }}$ and the angle is ${{ d }}^\circ$. Raise the modulus to the power, and multiply the angle
      by {{ n }}: ${{ calc(expr="r^n") }}(\cos {{ calc(expr="n * d") }}^\circ + i\sin {{ calc(expr="n * d") }}^\circ) = {{ answer }}$.
    solution.es: |
      El módulo es ${{ r }}$ y el ángulo es ${{ d }}^\circ$. Eleva el módulo a la potencia y multiplica el ángulo por
      {{ n }}: ${{ calc(expr="r^n") }}(\cos {{ calc(expr="n * d") }}^\circ + i\sin {{ calc(expr="n * d") }}^\circ) = {{ answer }}$.
    mistakes:
      - answer: n * r * cis(n * t)
        feedback: Raise the modulus to the power; do not multiply it by {{ n }}.
        feedback.es: Eleva el módulo a la potencia; no lo multipliques por {{ n }}.
      - answer: r^n * cis(t)
        feedback: Multiply the angle by {{ n }}.
        feedback.es: Multiplica el ángulo por {{ n }}.
