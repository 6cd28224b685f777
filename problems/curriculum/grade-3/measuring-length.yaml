id: measuring-length
title: Measuring length with a ruler
title.es: Medir longitudes con una regla
skills: [measuring-length]
drill: 12

instruction: Use the inch ruler in the picture. How long is each object?
instruction.es: Usa la regla en pulgadas del dibujo. ¿Cuánto mide cada objeto?
params: {thing: [pencil, ribbon]}
let: {end: start + length, whole: floor(length), marks: (length - whole) * parts}
figure:
  alt: A {{ thing }} above an inch ruler. It reaches from {{ start }} to {{ end | decimal }}.
  alt.es: Un objeto sobre una regla en pulgadas. Va de {{ start }} a {{ end | decimal }}.
  width: 7cm
  draw:
    - {polygon: [[-0.2, 0], [6.2, 0], [6.2, -0.75], [-0.2, -0.75]]}
    - {line: [[x, 0], [x, -0.32 if x % 1 == 0 else -0.22 if x % 0.5 == 0 else -0.13]], for: {x: "range(0, 6, 1 / parts)"}}
    - {text: "{{ x }}", at: [x, -0.53], for: {x: 0..6}}
    - {polygon: [[start, 0.1], [end, 0.1], [end, 0.4], [start, 0.4]], style: shaded, when: thing == 'ribbon'}
    - {polygon: [[start, 0.1], [end - 0.4, 0.1], [end - 0.4, 0.4], [start, 0.4]], style: shaded, when: thing == 'pencil'}
    - {polygon: [[end - 0.4, 0.1], [end, 0.25], [end - 0.4, 0.4]], when: thing == 'pencil'}
    - {line: [[x, 0], [x, 0.25]], for: {x: "[start, end]"}}
key: "{{ length | mixed }}"
unit: inches
check: (len(range(start, end, 1 / parts)) - 1) / parts
hint: Count the whole inches first. Then see how many equal parts make one inch.
hint.es: Cuenta primero las pulgadas enteras. Luego mira cuántas partes iguales forman una pulgada.
solution: |
  The object starts at 0 and {% if marks == 0 %}ends at {{ whole }}.{% else %}goes past {{ whole }} by {{ marks }} of the
  {{ parts }} equal parts of an inch.{% endif %} It is ${{ length | mixed }}$ inches long.
solution.es: |
  El objeto empieza en 0 y {% if marks == 0 %}termina en {{ whole }}.{% else %}pasa del {{ whole }} por {{ marks }} de las
  {{ parts }} partes iguales de una pulgada.{% endif %} Mide ${{ length | mixed }}$ pulgadas.
mistakes:
  - answer: length + 1
    feedback: Count the spaces between the numbers, not the numbers.
    feedback.es: Cuenta los espacios entre los números, no los números.
  - answer: whole
    feedback: Include the part of an inch at the end.
    feedback.es: Incluye la parte de pulgada del final.
  - when: 0 < abs(given - length) <= 1/2
    feedback: Look again at the mark under the end. Each inch has {{ parts }} equal parts.
    feedback.es: Mira otra vez la marca bajo el extremo. Cada pulgada tiene {{ parts }} partes iguales.

tiers:
  easy:
    params: {length: "range(3/2, 6, 1/2)"}
    let: {start: 0, parts: 2}
  medium:
    params: {length: "range(5/4, 23/4, 1/2)"}
    let: {start: 0, parts: 4}
  hard:
    params: {start: 1..3, length: "range(5/4, 6 - start, 1/4)"}
    let: {parts: 4}
    hint: The object does not start at 0. Count the inches from where it starts.
    hint.es: El objeto no empieza en 0. Cuenta las pulgadas desde donde empieza.
    solution: |
      The object starts at {{ start }} and ends at ${{ end | mixed }}$. Subtract:
      ${{ end | mixed }} - {{ start }} = {{ length | mixed }}$ inches.
    solution.es: |
      El objeto empieza en {{ start }} y termina en ${{ end | mixed }}$. Resta:
      ${{ end | mixed }} - {{ start }} = {{ length | mixed }}$ pulgadas.
    mistakes:
      - answer: end
        feedback: That is where it ends, but it does not start at 0.
        feedback.es: Ahí termina, pero no empieza en 0.

words.es: {pencil: lápiz, ribbon: cinta}
