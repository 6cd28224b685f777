id: place-value-to-thousands
title: Place value to thousands
title.es: Valor posicional hasta los millares
skills: [place-value-to-thousands]

hint: From the right, the places are ones, tens, hundreds and thousands.
hint.es: Desde la derecha, los lugares son unidades, decenas, centenas y millares.

tiers:
  easy:
    instruction: Write the value of the digit.
    instruction.es: Escribe el valor del dígito.
    params: {ds: {pick: 3, from: 1..9}, k: [0, 1, 1, 2, 2]}
    let: {n: from_digits(ds), d: "ds[2 - k]", size: 10^k, place: "['ones', 'tens', 'hundreds'][k]"}
    ask: The {{ d }} in {{ n }}
    ask.es: El {{ d }} en {{ n }}
    answer: d * size
    aliases: ["{{ d }} {{ place }}"]
    check: n % (10 * size) - n % size
    solution: The {{ d }} is in the {{ place }} place. Its value is ${{ d }} \times {{ size }} = {{ answer }}$.
    solution.es: El {{ d }} está en el lugar de las {{ place }}. Su valor es ${{ d }} \times {{ size }} = {{ answer }}$.
    mistakes:
      - answer: d
        feedback: That is the digit. Its value depends on its place.
        feedback.es: Ese es el dígito. Su valor depende del lugar que ocupa.
      - answer: d * 10^(2 - k)
        feedback: Count the places from the right, starting with the ones.
        feedback.es: Cuenta los lugares desde la derecha, empezando por las unidades.
      - answer: size
        feedback: That is the place. Multiply it by the digit.
        feedback.es: Ese es el lugar. Multiplícalo por el dígito.
  medium:
    instruction: Write the number in expanded form.
    instruction.es: Escribe el número en forma desarrollada.
    params: {ds: {pick: 4, from: 0..9}}
    let: {n: from_digits(ds), values: "[ds[k] * 10^(3 - k) for k in 0..3 if ds[k] > 0]"}
    require: ds[0] > 0
    ask: "{{ n | grouped }} as a sum:"
    ask.es: "{{ n | grouped }} como suma:"
    answer: n
    form: expanded
    check: sum(values)
    solution: |
      Thousands: {{ ds[0] }}. Hundreds: {{ ds[1] }}. Tens: {{ ds[2] }}. Ones: {{ ds[3] }}. Write their values as a sum:
      ${{ values | join(sep=" + ") }}$.
    solution.es: |
      Millares: {{ ds[0] }}. Centenas: {{ ds[1] }}. Decenas: {{ ds[2] }}. Unidades: {{ ds[3] }}. Escribe sus valores como una
      suma: ${{ values | join(sep=" + ") }}$.
    mistakes:
      - answer: sum(ds)
        feedback: Add the values of the digits, not the digits themselves.
        feedback.es: Suma los valores de los dígitos, no los dígitos solos.
      - answer: n - 900 * ds[0]
        feedback: The first digit is in the thousands place, so its value has three zeros.
        feedback.es: El primer dígito está en los millares, así que su valor lleva tres ceros.
  hard:
    instruction: Write the number. Regroup where you need to.
    instruction.es: Escribe el número. Reagrupa cuando haga falta.
    params: {k: 0..1, a: 2..8, b: [2..8, 11..18], c: [2..9, 11..19]}
    let:
      places: "[['hundreds', 'tens', 'ones'], ['thousands', 'hundreds', 'tens']][k]"
      values: "[100 * a * 10^k, 10 * b * 10^k, c * 10^k]"
    require: (b > 9) != (c > 9)
    ask: "{{ a }} {{ places[0] }}, {{ b }} {{ places[1] }}, {{ c }} {{ places[2] }}"
    ask.es: "{{ a }} {{ places[0] }}, {{ b }} {{ places[1] }}, {{ c }} {{ places[2] }}"
    answer: sum(values)
    check: from_digits([a + b // 10, b % 10 + c // 10, c % 10] + repeat(0, k))
    solution: 'Find the value of each part. Then add: ${{ values | join(sep=" + ") }} = {{ answer }}$.'
    solution.es: 'Halla el valor de cada parte. Luego suma: ${{ values | join(sep=" + ") }} = {{ answer }}$.'
    mistakes:
      - answer: from_digits([a] + digits(b) + digits(c)) * 10^k
        feedback: A place holds only one digit. Trade ten for 1 of the next place.
        feedback.es: En cada lugar cabe un solo dígito. Cambia diez por 1 del lugar siguiente.
      - answer: from_digits([a, b % 10, c % 10]) * 10^k
        feedback: When you trade ten, add 1 to the next place.
        feedback.es: Cuando cambies diez, suma 1 al lugar siguiente.

words.es: {ones: [unidades, unidad], tens: [decenas, decena], hundreds: [centenas, centena], thousands: millares}
