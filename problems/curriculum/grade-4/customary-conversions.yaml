id: customary-conversions
title: Converting customary units
title.es: Convertir unidades del sistema usual
skills: [customary-conversions]

instruction: Write the missing number.
instruction.es: Escribe el número que falta.
params: {k: 0..9, n: 2..9}
let:
  big: "['feet', 'yards', 'yards', 'pounds', 'pints', 'quarts', 'gallons', 'gallons', 'hours', 'minutes'][k]"
  small: "['inches', 'feet', 'inches', 'ounces', 'cups', 'pints', 'quarts', 'pints', 'minutes', 'seconds'][k]"
  rate: "[12, 3, 36, 16, 2, 2, 4, 8, 60, 60][k]"
  total: n * rate
unit: "{{ small }}"
hint: How many of the smaller unit make one of the larger?
hint.es: ¿Cuántas veces cabe la unidad menor en la mayor?

tiers:
  easy:
    ask: "{{ n }} {{ big }} = ___ {{ small }}"
    answer: total
    check: amount(quantity(n, big), small)
    solution: 'Each of the {{ n }} {{ big }} is {{ rate }} {{ small }}. So multiply: ${{ n }} \times {{ rate }} = {{ total }}$.'
    solution.es: |
      Cada unidad mayor equivale a {{ rate }} {{ small }}. Así que multiplica: ${{ n }} \times {{ rate }} = {{ total }}$.
    mistakes:
      - answer: n / rate
        feedback: A smaller unit needs a greater number. Multiply.
        feedback.es: Con una unidad menor, el número es mayor. Multiplica.
      - answer: n * 10
        feedback: These units do not go by tens. Each larger unit is {{ rate }} {{ small }}.
        feedback.es: Estas unidades no van de diez en diez. Cada unidad mayor equivale a {{ rate }} {{ small }}.
  medium:
    params: {n: 2..12}
    ask: "{{ total }} {{ small }} = ___ {{ big }}"
    answer: n
    unit: "{{ big }}"
    check: amount(quantity(total, small), big)
    solution: |
      It takes {{ rate }} {{ small }} to make one of the larger unit. So divide: ${{ total }} \div {{ rate }} = {{ n }}$.
    solution.es: |
      Se necesitan {{ rate }} {{ small }} para formar una unidad mayor. Así que divide:
      ${{ total }} \div {{ rate }} = {{ n }}$.
    mistakes:
      - answer: total * rate
        feedback: A larger unit needs a smaller number. Divide.
        feedback.es: Con una unidad mayor, el número es menor. Divide.
      - answer: total / 10
        feedback: These units do not go by tens. Each larger unit is {{ rate }} {{ small }}.
        feedback.es: Estas unidades no van de diez en diez. Cada unidad mayor equivale a {{ rate }} {{ small }}.
  hard:
    params: {k: [0, 1, 2, 3, 6, 7, 8, 9], part: [0, 1/2, 1/4, 3/4], rest: "2..rate - 1 if part == 0 else [part * rate]"}
    let: {fraction: part > 0}
    require: is_integer(rest)
    cases: {two_units: part == 0, mixed_number: part > 0}
    ask: |
      {% if fraction %}{{ calc(expr="n + part") | mixed }} {{ big }}{% else %}{{ n }} {{ big }} {{ rest }}
      {{ small }}{% endif %} = ___ {{ small }}
    answer: total + rest
    check: amount(quantity(n + rest / rate, big), small)
    solution: |
      First, {{ n }} {{ big }} make ${{ n }} \times {{ rate }} = {{ total }}$ {{ small }}. {% if fraction %}Also, ${{ part }}$
      of {{ rate }} is {{ rest }}. {% endif %}Then ${{ total }} + {{ rest }} = {{ answer }}$.
    solution.es: |
      Primero, {{ n }} {{ big }} son ${{ n }} \times {{ rate }} = {{ total }}$ {{ small }}. {% if fraction %}Además,
      ${{ part }}$ de {{ rate }} es {{ rest }}. {% endif %}Luego, ${{ total }} + {{ rest }} = {{ answer }}$.
    mistakes:
      - answer: total
        feedback: That is only the {{ n }} whole {{ big }}. Add the rest.
        feedback.es: Eso solo equivale a {{ n }} {{ big }}. Suma lo que falta.
      - answer: 10 * n + rest
        feedback: These units do not go by tens. Each larger unit is {{ rate }} {{ small }}.
        feedback.es: Estas unidades no van de diez en diez. Cada unidad mayor equivale a {{ rate }} {{ small }}.

words.es: {quarts: [cuartos, cuarto, cuartos de galón]}
