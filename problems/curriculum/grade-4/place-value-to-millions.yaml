id: place-value-to-millions
title: Place value and expanded form to millions
title.es: Valor posicional hasta los millones
skills: [place-value-to-millions]

hint: "Each comma ends a group of three places: millions, then thousands, then ones."
hint.es: "Cada coma cierra un grupo de tres lugares: millones, luego miles y luego unidades."

tiers:
  easy:
    instruction: Write the value of the digit.
    instruction.es: Escribe el valor del dígito.
    params: {length: 5..7, ds: {pick: length, from: 1..9}, k: 2..length - 1}
    let:
      n: from_digits(ds)
      d: ds[length - 1 - k]
      size: 10^k
      place: "['hundreds', 'thousands', 'ten thousands', 'hundred thousands', 'millions'][k - 2]"
    ask: The {{ d }} in {{ n | grouped }}
    ask.es: El {{ d }} en {{ n | grouped }}
    answer: d * size
    check: n % (10 * size) - n % size
    solution: |
      The {{ d }} is in the {{ place }} place. Its value is ${{ d }} \times {{ size | grouped }} = {{ answer | grouped }}$.
    solution.es: |
      El {{ d }} está en el lugar de las {{ place }}. Su valor es
      ${{ d }} \times {{ size | grouped }} = {{ answer | grouped }}$.
    mistakes:
      - answer: d
        feedback: That is the digit. Its value depends on its place.
        feedback.es: Ese es el dígito. Su valor depende del lugar que ocupa.
      - when: given in [d * size / 10, d * size * 10]
        feedback: That is one place off. Write a zero for each digit to the right of the {{ d }}.
        feedback.es: Te equivocaste por un lugar. Escribe un cero por cada dígito a la derecha del {{ d }}.
  medium:
    instruction: Write the number in expanded form.
    instruction.es: Escribe el número en forma desarrollada.
    params: {top: 4..6, lower: {pick: 2, from: 0..top - 1}, ds: {pick: 3, from: 1..9}}
    let:
      values: "[d * 10^k for d, k in zip(ds, [top] + reversed(sorted(lower)))]"
      n: sum(values)
    ask: |
      {{ n | grouped }}

      $________________________$
    answer: n
    form: expanded
    check: sum(d * 10^k for k, d in enumerate(reversed(digits(n))))
    solution: |
      Write the value of each digit that is not 0, and add them:
      ${% for v in values %}{{ v | grouped }}{% if not loop.last %} + {% endif %}{% endfor %}$.
    solution.es: |
      Escribe el valor de cada dígito que no sea 0 y súmalos:
      ${% for v in values %}{{ v | grouped }}{% if not loop.last %} + {% endif %}{% endfor %}$.
    mistakes:
      - answer: from_digits(ds)
        feedback: The zeros hold places. Count them when you find the value of each digit.
        feedback.es: Los ceros ocupan lugares. Cuéntalos al hallar el valor de cada dígito.
      - answer: n - 9 * values[0] / 10
        feedback: The value of the first digit is missing a zero.
        feedback.es: Al valor del primer dígito le falta un cero.
  hard:
    instruction: Write the answer in standard form, with digits.
    instruction.es: Escribe la respuesta con cifras.
    params:
      more: [0, 100, 1000, 10000]
      millions: "[0] if more == 0 else 0..9"
      thousands: [2..60, 102..109, 203..209, 310, 420, 500, 650, 700, 840]
      ones: 2..99
    let: {n: 10^6 * millions + 1000 * thousands + ones, change(x): 10 * x if more == 0 else x + more}
    cases: {times: more == 0, plus: more > 0}
    ask: "{% if more == 0 %}10 times as much as{% else %}{{ more | grouped }} more than{% endif %} {{ n | spelled }}"
    ask.es: "{% if more == 0 %}El número que es 10 veces{% else %}{{ more | grouped }} más que{% endif %} {{ n | spelled }}"
    answer: change(n)
    check: from_digits(digits(n) + [0]) if more == 0 else from_digits([millions, thousands, ones], 1000) + more
    solution: |
      In digits, the number is {{ n | grouped }}: zeros fill the empty places. {% if more == 0 %}Ten times as much moves each
      digit one place to the left, to make {{ answer | grouped }}.{% else %}Then
      ${{ n | grouped }} + {{ more | grouped }} = {{ answer | grouped }}$.{% endif %}
    solution.es: |
      Con cifras, el número es {{ n | grouped }}: los lugares vacíos llevan ceros. {% if more == 0 %}Al multiplicar por 10, cada
      dígito pasa un lugar a la izquierda y queda {{ answer | grouped }}.{% else %}Luego,
      ${{ n | grouped }} + {{ more | grouped }} = {{ answer | grouped }}$.{% endif %}
    mistakes:
      - answer: n
        feedback: That is the number in words. Now {% if more == 0 %}multiply it by 10{% else %}add {{ more | grouped }}{% endif %}.
        feedback.es: Ese es el número escrito con letras. Ahora {% if more == 0 %}multiplícalo por 10{% else %}suma {{ more | grouped }}{% endif %}.
      - answer: change(from_digits(digits(millions) + digits(thousands) + digits(ones)))
        feedback: Empty places need zeros. Each group after the first has three digits.
        feedback.es: Los lugares vacíos llevan ceros. Cada grupo después del primero tiene tres cifras.

words.es:
  {hundreds: centenas, thousands: unidades de millar, ten thousands: decenas de millar,
   hundred thousands: centenas de millar, millions: unidades de millón}
