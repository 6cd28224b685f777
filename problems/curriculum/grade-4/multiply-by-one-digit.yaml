id: multiply-by-one-digit
title: Multiplying by a one-digit number
title.es: Multiplicar por un número de una cifra
skills: [multiply-by-one-digit]

instruction: Multiply.
instruction.es: Multiplica.
let:
  values: reversed([d * 10^k for k, d in enumerate(reversed(digits(a))) if d > 0])
  partials: "[v * b for v in values]"
require: a % 10 > 1 and any(d * b > 9 for d in slice(digits(a), 1))
ask: '{{ [a, b] | column(sign="*") }}'
answer: a * b
check: sum(partials)
hint: Multiply the value of each digit by {{ b }}, and add the results.
hint.es: Multiplica el valor de cada dígito por {{ b }} y suma los resultados.
solution: |
  Multiply each place: {% for v in values %}${{ v }} \times {{ b }} = {{ v * b }}${% if not loop.last %},
  {% endif %}{% endfor %}. Add the partial products: ${{ partials | join(sep=" + ") }} = {{ answer }}$.
solution.es: |
  Multiplica cada lugar: {% for v in values %}${{ v }} \times {{ b }} = {{ v * b }}${% if not loop.last %},
  {% endif %}{% endfor %}. Suma los productos parciales: ${{ partials | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: from_digits([digits(a)[0] * b] + [d * b % 10 for d in slice(digits(a), 1)])
    feedback: Add what you carry to the product in the next place.
    feedback.es: Suma lo que llevas al producto del lugar siguiente.
  - answer: from_digits(flatten([digits(d * b) for d in digits(a)]))
    feedback: Each place holds one digit. Carry the tens to the next place.
    feedback.es: En cada lugar cabe un dígito. Lleva las decenas al lugar siguiente.

tiers:
  easy:
    params: {a: 12..69, b: 2..5}
  medium:
    params: {a: 112..989, b: 3..8}
  hard:
    params: {a: 1012..9899, b: 6..9}
    cases: {zero: 0 in digits(a), plain: 0 not in digits(a)}
