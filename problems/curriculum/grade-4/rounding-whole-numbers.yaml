id: rounding-whole-numbers
title: Rounding whole numbers to any place
title.es: Redondear números naturales a cualquier lugar
skills: [rounding-whole-numbers]

instruction: Round to the place that is named.
instruction.es: Redondea al lugar que se indica.
let:
  size: 10^k
  place: "['hundred', 'thousand', 'ten thousand', 'hundred thousand'][k - 2]"
  next: n // (size / 10) % 10
  low: n // size * size
  high: low + size
require: n % size != 0
ask: "{{ n | grouped }} to the nearest {% if k == 4 %}ten&nbsp;thousand{% elif k == 5 %}hundred&nbsp;thousand{% else %}{{ place }}{% endif %}"
ask.es: "{{ n | grouped }} a la {{ place }}"
answer: high if next >= 5 else low
check: round(n / size) * size
hint: Find the place, and look at the digit just to its right.
hint.es: Busca el lugar y mira el dígito que está justo a su derecha.
solution: |
  {{ n | grouped }} is between {{ low | grouped }} and {{ high | grouped }}. The digit to the right of the {{ place }}s place
  is {{ next }}, so round {% if next >= 5 %}up{% else %}down{% endif %} to {{ answer | grouped }}.
solution.es: |
  {{ n | grouped }} está entre {{ low | grouped }} y {{ high | grouped }}. El dígito a la derecha de la {{ place }} es
  {{ next }}, así que redondea hacia {% if next >= 5 %}arriba{% else %}abajo{% endif %}, a {{ answer | grouped }}.
mistakes:
  - answer: low
    feedback: The next digit is 5 or more, so round up.
    feedback.es: El dígito siguiente es 5 o más, así que redondea hacia arriba.
  - answer: high
    feedback: The next digit is less than 5, so round down.
    feedback.es: El dígito siguiente es menor que 5, así que redondea hacia abajo.
  - when: given in [round(n / size * 10) * size / 10, round(n / size / 10) * size * 10]
    feedback: You rounded to a different place.
    feedback.es: Redondeaste a otro lugar.

tiers:
  easy:
    params: {k: 3..4, n: "range(10^k + 13, 9 * 10^k, 7 if k == 3 else 131)"}
  medium:
    params: {k: 2..5, thousands: 101..949, ones: 1..999}
    let: {n: 1000 * thousands + ones}
    cases: {hundreds: k == 2, thousands: k == 3, ten_thousands: k == 4, hundred_thousands: k == 5}
  hard:
    instruction: Round each number to the nearest thousand. Then add or subtract to estimate.
    instruction.es: Redondea cada número a la unidad de millar. Luego suma o resta para estimar.
    params: {p: 21..68, q: 3..19, r: [-480..-20, 20..480], s: [-480..-20, 20..480], way: [-1, 1]}
    let: {k: 3, n: 1000 * p + r, m: 1000 * q + s, x: 1000 * p, y: 1000 * q, op: "'+' if way > 0 else '-'"}
    ask: ${{ n | grouped }} {{ op }} {{ m | grouped }}$ is about
    ask.es: ${{ n | grouped }} {{ op }} {{ m | grouped }}$ da aproximadamente
    answer: x + way * y
    check: 1000 * (round(n / 1000) + way * round(m / 1000))
    solution: |
      {{ n | grouped }} rounds to {{ x | grouped }}, and {{ m | grouped }} rounds to {{ y | grouped }}. The estimate is
      ${{ x | grouped }} {{ op }} {{ y | grouped }} = {{ answer | grouped }}$.
    solution.es: |
      {{ n | grouped }} se redondea a {{ x | grouped }} y {{ m | grouped }}, a {{ y | grouped }}. La estimación es
      ${{ x | grouped }} {{ op }} {{ y | grouped }} = {{ answer | grouped }}$.
    mistakes:
      - answer: n + way * m
        feedback: That is the exact answer. Round both numbers first.
        feedback.es: Ese es el resultado exacto. Primero redondea los dos números.
      - when: abs(given - x - way * y) in [1000, 2000]
        feedback: Round each number first. A hundreds digit of 5 or more rounds up.
        feedback.es: Primero redondea cada número. Si las centenas son 5 o más, se redondea hacia arriba.

words.es: {hundred: centena, thousand: unidad de millar, ten thousand: decena de millar, hundred thousand: centena de millar}
