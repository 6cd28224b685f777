id: two-digit-divisors
title: Long division with two-digit divisors
title.es: División larga con divisores de dos cifras
skills: [two-digit-divisors]
drill: 16

instruction: Divide. Write any remainder with R, as in 7 R 3.
instruction.es: Divide. Si hay residuo, escríbelo con R, como en 7 R 3.
let: {n: d * q + r}
ask: "{{ [n, d] | long_division }}"
space: 2.6cm
answer: q
check: n / d
hint: Round the divisor to estimate each digit. Then multiply, subtract and bring down.
hint.es: Redondea el divisor para estimar cada cifra. Luego multiplica, resta y baja la cifra siguiente.
solution: |
  {{ [n, d] | long_division(worked=true) }}

  Check: ${{ d }} \times {{ q }}{% if r > 0 %} + {{ r }}{% endif %} = {{ n }}$.
solution.es: |
  {{ [n, d] | long_division(worked=true) }}

  Comprueba: ${{ d }} \times {{ q }}{% if r > 0 %} + {{ r }}{% endif %} = {{ n }}$.

tiers:
  easy:
    params: {d: [11..15, 20, 21, 25, 30, 31, 40], q: 11..32}
    let: {r: 0}
    require: [n < 1000, q != d]
    aliases: ["{{ q }} R 0", "{{ q }} R0", "{{ q }}R0"]
    mistakes:
      - answer: q // 10
        feedback: Bring down the last digit, and divide once more.
        feedback.es: Baja la última cifra y divide una vez más.
      - answer: q - 1
        feedback: The divisor fits one more time. What is left must be less than {{ d }}.
        feedback.es: El divisor cabe una vez más. Lo que sobra debe ser menor que {{ d }}.
  medium:
    params: {d: 16..59, q: 12..48, r: 1..d - 1}
    require: n < 1000
    answer: with_remainder(q, r)
    check: with_remainder(n // d, n % d)
    mistakes:
      - answer: with_remainder(q - 1, r + d)
        feedback: The remainder must be less than {{ d }}. The divisor fits one more time.
        feedback.es: El residuo debe ser menor que {{ d }}. El divisor cabe una vez más.
      - answer: with_remainder(q, d - r)
        feedback: The remainder is what is left after you subtract ${{ d }} \times {{ q }}$.
        feedback.es: El residuo es lo que queda al restar ${{ d }} \times {{ q }}$.
  hard:
    params: {d: 23..89, q: [42..99, 102..109, 113..129, 201..209, 301..309], r: 1..d - 1}
    require: n in 1000..9999
    answer: with_remainder(q, r)
    check: with_remainder(n // d, n % d)
    mistakes:
      - answer: with_remainder(from_digits([x for x in digits(q) if x > 0], 10), r)
        feedback: When the divisor does not fit, write 0 in the quotient.
        feedback.es: Cuando el divisor no cabe, escribe 0 en el cociente.
      - answer: with_remainder(q - 1, r + d)
        feedback: The remainder must be less than {{ d }}. The divisor fits one more time.
        feedback.es: El residuo debe ser menor que {{ d }}. El divisor cabe una vez más.
