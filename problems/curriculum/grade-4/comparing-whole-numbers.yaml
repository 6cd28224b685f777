id: comparing-whole-numbers
title: Comparing and ordering whole numbers
title.es: Comparar y ordenar números naturales
skills: [comparing-whole-numbers]

instruction: Write $<$, $>$ or $=$.
instruction.es: Escribe $<$, $>$ o $=$.
hint: Line up the places. Start at the left, and find the first place where the digits differ.
hint.es: Alinea los lugares. Empieza por la izquierda y busca el primer lugar con dígitos distintos.

tiers:
  easy:
    params: {length: 4..5, ds: {pick: length, from: 1..9}, k: 0..length - 2}
    let:
      a: from_digits(ds)
      b: from_digits(replace(replace(ds, k, ds[k + 1]), k + 1, ds[k]))
      x: ds[k]
      y: ds[k + 1]
    ask: ${{ a | grouped }} \ ___ \ {{ b | grouped }}$
    answer: "'<' if a < b else '>'"
    check: "'<' if x < y else '>'"
    solution: |
      From the left, the first digits that differ are {{ x }} and {{ y }}. Since ${{ x }} {{ answer }} {{ y }}$,
      ${{ a | grouped }} {{ answer }} {{ b | grouped }}$.
    solution.es: |
      Desde la izquierda, los primeros dígitos distintos son {{ x }} y {{ y }}. Como ${{ x }} {{ answer }} {{ y }}$,
      ${{ a | grouped }} {{ answer }} {{ b | grouped }}$.
    mistakes:
      - answer: "'>' if a < b else '<'"
        feedback: Compare from the left. The open side of the sign faces the greater number.
        feedback.es: Compara desde la izquierda. El lado abierto del signo mira hacia el número mayor.
      - answer: "'='"
        feedback: The digits are the same, but they are in different places.
        feedback.es: Los dígitos son los mismos, pero están en lugares distintos.
  medium:
    params: {top: 4..5, ds: {pick: 3, from: 1..9}, k: 2..3, shift: -1..1}
    let:
      values: "[ds[0] * 10^top, ds[1] * 10^k, ds[2]]"
      a: sum(values)
      b: values[0] + ds[1] * 10^(k + shift) + ds[2]
    require: k + shift < top
    cases: {less: shift > 0, equal: shift == 0, greater: shift < 0}
    ask: ${{ values[0] | grouped }} + {{ values[1] | grouped }} + {{ values[2] }} \ ___ \ {{ b | grouped }}$
    answer: "'<' if a < b else '>' if a > b else '='"
    check: "['>', '=', '<'][shift + 1]"
    solution: |
      The sum is {{ a | grouped }}. Compare place by place, from the left:
      ${{ a | grouped }} {{ answer }} {{ b | grouped }}$.
    solution.es: |
      La suma es {{ a | grouped }}. Compara lugar por lugar, desde la izquierda:
      ${{ a | grouped }} {{ answer }} {{ b | grouped }}$.
    mistakes:
      - answer: "'='"
        feedback: The {{ ds[1] }} is not in the same place on both sides.
        feedback.es: El {{ ds[1] }} no está en el mismo lugar en los dos lados.
      - when: given in ['<', '>']
        feedback: Write the sum as one number first. Then compare from the left.
        feedback.es: Primero escribe la suma como un solo número. Luego compara desde la izquierda.
  hard:
    instruction: Write the numbers in order from least to greatest.
    instruction.es: Escribe los números en orden de menor a mayor.
    params: {ds: {pick: 4, from: 1..9}, order: {pick: 3, from: 0..2}}
    let:
      short: from_digits([max(ds), ds[1], 0, ds[2], ds[3]])
      one: from_digits([ds[0], ds[1], 0, ds[2], ds[3], 0])
      other: from_digits([ds[0], ds[1], 0, ds[3], ds[2], 0])
      shown: "[[short, one, other][k] for k in order]"
      ordered: sorted(shown)
    require: shown != ordered
    ask: |
      {{ shown[0] | grouped }}; {{ shown[1] | grouped }}; {{ shown[2] | grouped }}

      $________________________$
    key: "{{ ordered[0] | grouped }}; {{ ordered[1] | grouped }}; {{ ordered[2] | grouped }}"
    type: list
    aliases: ["{{ ordered[0] | grouped }} < {{ ordered[1] | grouped }} < {{ ordered[2] | grouped }}"]
    check: "[short, one, other] if ds[2] < ds[3] else [short, other, one]"
    solution: |
      {{ short | grouped }} has the fewest digits, so it is least. The others first differ in the hundreds place. So
      ${{ ordered[0] | grouped }} < {{ ordered[1] | grouped }} < {{ ordered[2] | grouped }}$.
    solution.es: |
      {{ short | grouped }} tiene menos cifras, así que es el menor. Los otros empiezan a diferir en las centenas. Así,
      ${{ ordered[0] | grouped }} < {{ ordered[1] | grouped }} < {{ ordered[2] | grouped }}$.
    mistakes:
      - answer: reversed(ordered)
        feedback: That is from greatest to least. Start with the least.
        feedback.es: Ese orden es de mayor a menor. Empieza por el menor.
      - answer: "[ordered[1], ordered[2], short]"
        feedback: A number with fewer digits is less, whatever its first digit is.
        feedback.es: Un número con menos cifras es menor, sin importar su primer dígito.
      - answer: "[short, ordered[2], ordered[1]]"
        feedback: Compare the hundreds before the tens.
        feedback.es: Compara las centenas antes que las decenas.
