id: one-digit-divisors
title: Long division with one-digit divisors
title.es: División larga con divisores de una cifra
skills: [one-digit-divisors]
drill: 12

instruction: Divide. If there is a remainder, write it after an R.
instruction.es: Divide. Si hay residuo, escríbelo después de una R.
let: {n: q * d + r}
ask: "{{ [n, d] | long_division }}"
space: 2.6cm
answer: with_remainder(q, r)
check: with_remainder(n // d, n % d)
hint: Divide, multiply, subtract, and bring down the next digit. Then repeat.
hint.es: Divide, multiplica, resta y baja la cifra siguiente. Luego repite.
solution: |
  Divide one place at a time, from the left.

  {{ [n, d] | long_division(worked=true) }}

  Check: ${{ q }} \times {{ d }}{% if r > 0 %} + {{ r }}{% endif %} = {{ n }}$.
solution.es: |
  Divide lugar por lugar, desde la izquierda.

  {{ [n, d] | long_division(worked=true) }}

  Comprueba: ${{ q }} \times {{ d }}{% if r > 0 %} + {{ r }}{% endif %} = {{ n }}$.

tiers:
  easy:
    params: {d: 2..6, q: 12..99 // d}
    let: {r: 0}
    answer: q
    aliases: ["{{ q }} R 0", "{{ q }} R0", "{{ q }}R0"]
    check: n / d
    mistakes:
      - answer: from_digits([x // d for x in digits(n)])
        feedback: Trade the tens that are left over for ones, and divide those too.
        feedback.es: Cambia las decenas que sobran por unidades y divídelas también.
      - when: abs(given - q) == 1
        feedback: Check the ones digit. Multiply your answer by {{ d }} to see.
        feedback.es: Revisa las unidades. Multiplica tu respuesta por {{ d }} para comprobar.
  medium:
    params: {d: 3..8, q: 36..990 // d, r: 1..d - 1}
    require: 0 not in digits(q)
    mistakes:
      - answer: with_remainder(q - 1, r + d)
        feedback: The remainder must be less than {{ d }}. One more group fits.
        feedback.es: El residuo debe ser menor que {{ d }}. Cabe un grupo más.
      - answer: with_remainder(q, 0)
        feedback: Something is left after the last subtraction. That is the remainder.
        feedback.es: Después de la última resta sobra algo. Ese es el residuo.
  hard:
    params: {d: 4..9, h: 3..98 // d, t: [0, 0, 0, 0, 1..9], u: 1..9, r: 1..d - 1}
    let: {q: 100 * h + 10 * t + u}
    mistakes:
      - answer: with_remainder(from_digits([x for x in digits(q) if x > 0]), r)
        feedback: When {{ d }} does not go into a place, write 0 in the quotient.
        feedback.es: Cuando {{ d }} no cabe en un lugar, escribe 0 en el cociente.
      - answer: with_remainder(q - 1, r + d)
        feedback: The remainder must be less than {{ d }}. One more group fits.
        feedback.es: El residuo debe ser menor que {{ d }}. Cabe un grupo más.
      - answer: with_remainder(q, 0)
        feedback: Something is left after the last subtraction. That is the remainder.
        feedback.es: Después de la última resta sobra algo. Ese es el residuo.
