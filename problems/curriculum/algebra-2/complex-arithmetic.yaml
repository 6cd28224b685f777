id: complex-arithmetic
title: Operations with complex numbers
title.es: Operaciones con números complejos
skills: [complex-arithmetic]

instruction: Simplify. Write each answer in the form $a + bi$.
instruction.es: Simplifica. Escribe cada respuesta en la forma $a + bi$.
params: {a: [-7..-1, 1..8], b: [-6..-1, 1..6], c: [-6..-1, 1..7], d: [-6..-1, 1..6]}
let: {z: a + b * i, w: c + d * i}

tiers:
  easy:
    params: {s: [1, -1]}
    require: a + s * c != 0 and b + s * d != 0
    ask: $({{ z }}) {% if s > 0 %}+{% else %}-{% endif %} ({{ w }})$
    answer: a + s * c + (b + s * d) * i
    check: z + s * w
    hint: Combine the real parts, and then the imaginary parts.
    hint.es: Combina las partes reales, y luego las imaginarias.
    solution: |
      The real part is ${{ a }} + {{ calc(expr="s*c") }} = {{ calc(expr="a + s*c") }}$. The imaginary part is
      ${{ b }} + {{ calc(expr="s*d") }} = {{ calc(expr="b + s*d") }}$. The result is ${{ answer }}$.
    solution.es: |
      La parte real es ${{ a }} + {{ calc(expr="s*c") }} = {{ calc(expr="a + s*c") }}$. La parte imaginaria es
      ${{ b }} + {{ calc(expr="s*d") }} = {{ calc(expr="b + s*d") }}$. El resultado es ${{ answer }}$.
    mistakes:
      - answer: z + s * conj(w)
        feedback: The sign before the parentheses applies to both parts inside.
        feedback.es: El signo delante del paréntesis afecta a las dos partes.
      - answer: a + b + s * (c + d)
        feedback: Real and imaginary parts are not like terms.
        feedback.es: Las partes reales e imaginarias no son términos semejantes.
  medium:
    require: a * c != b * d and a * d != -b * c
    ask: $({{ z }})({{ w }})$
    answer: a * c - b * d + (a * d + b * c) * i
    check: z * w
    hint: Multiply as with binomials, and then use $i^2 = -1$.
    hint.es: Multiplica como con binomios, y luego usa $i^2 = -1$.
    solution: |
      Multiply out: ${{ calc(expr="a*c") }} + {{ calc(expr="a*d") }}i + {{ calc(expr="b*c") }}i + {{ calc(expr="b*d") }}i^2$.
      Since $i^2 = -1$, this is ${{ answer }}$.
    solution.es: |
      Desarrolla: ${{ calc(expr="a*c") }} + {{ calc(expr="a*d") }}i + {{ calc(expr="b*c") }}i + {{ calc(expr="b*d") }}i^2$.
      Como $i^2 = -1$, resulta ${{ answer }}$.
    mistakes:
      - answer: z * w + 2 * b * d
        feedback: Remember that $i^2$ is $-1$, not 1.
        feedback.es: Recuerda que $i^2$ es $-1$, no 1.
      - answer: a * c - b * d
        feedback: Multiply each term of one factor by each term of the other.
        feedback.es: Multiplica cada término de un factor por cada término del otro.
  hard:
    params: {a: [-4..-1, 1..5], b: [-4..-1, 1..4], n: 5..47}
    require: n % 4 != 0 and abs(a) != abs(b)
    ask: $i^{ {{ n }} }({{ z }})^2$
    answer: "[1, i, -1, -i][n % 4] * (a^2 - b^2 + 2 * a * b * i)"
    check: i^n * z * z
    hint: The powers of $i$ repeat every four. Square the binomial separately.
    hint.es: Las potencias de $i$ se repiten cada cuatro. Eleva el binomio al cuadrado por separado.
    solution: |
      Dividing {{ n }} by 4 leaves {{ calc(expr="n % 4") }}, so $i^{ {{ n }} } = {{ calc(expr="i^n") }}$. Also,
      $({{ z }})^2 = {{ calc(expr="a^2") }} + {{ calc(expr="2*a*b") }}i + {{ calc(expr="b^2") }}i^2 = {{ calc(expr="z^2") }}$.
      Their product is ${{ answer }}$.
    solution.es: |
      Al dividir {{ n }} entre 4 el residuo es {{ calc(expr="n % 4") }}, así que $i^{ {{ n }} } = {{ calc(expr="i^n") }}$.
      Además,
      $({{ z }})^2 = {{ calc(expr="a^2") }} + {{ calc(expr="2*a*b") }}i + {{ calc(expr="b^2") }}i^2 = {{ calc(expr="z^2") }}$.
      Su producto es ${{ answer }}$.
    mistakes:
      - answer: i^n * (a^2 - b^2)
        feedback: The square of a binomial has a middle term.
        feedback.es: El cuadrado de un binomio tiene un término central.
      - answer: -(i^n) * z^2
        feedback: |
          Check the power of $i$: the cycle is $i, -1, -i, 1$.
        feedback.es: |
          Revisa la potencia de $i$: el ciclo es $i, -1, -i, 1$.
