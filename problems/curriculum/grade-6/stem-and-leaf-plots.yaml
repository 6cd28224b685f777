id: stem-and-leaf-plots
title: Stem-and-leaf plots
title.es: Diagramas de tallo y hojas
skills: [stem-and-leaf-plots]
drill: 9

instruction: Use each stem-and-leaf plot to answer the question.
instruction.es: Usa cada diagrama de tallo y hojas para responder.
params:
  base: 1..6
  size: 9..12
  spread: {pick: size - 1, from: 0..39}
let:
  raw: sorted(10 * base + k for k in spread + [spread[0]])
  rows: "[[s, [v % 10 for v in raw if v // 10 == s]] for s in base..base + 3]"
  data: "[v * scale for v in raw]"
  scale: 1
  leaf: raw[1] % 10
  stem: raw[1] // 10
  example: data[1]
  least: data[0]
  greatest: data[-1]
require: ["all(1 <= len(r[1]) <= 5 for r in rows)", leaf != 0, leaf != stem]
figure:
  alt: >-
    A stem-and-leaf plot. {% for r in rows %}Stem {{ r[0] }}, leaves {{ r[1] | join }}. {% endfor %}Key: {{ stem }} | {{ leaf
    }} means {{ example }}.
  alt.es: >-
    Un diagrama de tallo y hojas. {% for r in rows %}Tallo {{ r[0] }}, hojas {{ r[1] | join }}. {% endfor %}Clave: {{ stem }}
    | {{ leaf }} significa {{ example }}.
  width: 3.6cm
  draw:
    - {line: [[0, 1], [0, -4.2]]}
    - {line: [[-3, 0], [5, 0]]}
    - {text: Stem, text.es: Tallo, at: [-1.5, 0.6]}
    - {text: Leaves, text.es: Hojas, at: [2, 0.6]}
    - {text: "{{ rows[r][0] }}", at: [-0.8, -0.6 - r], for: {r: 0..3}}
    - {text: "{{ rows[r][1][k] }}", at: [0.8 + 0.9 * k, -0.6 - r], for: {r: 0..3, k: "0..len(rows[r][1]) - 1"}}
    - text: "Key: {{ stem }} | {{ leaf }} = {{ example }}"
      text.es: "Clave: {{ stem }} | {{ leaf }} = {{ example }}"
      at: [1, -5]
hint: Each leaf is one value. Read it together with its stem, as the key shows.
hint.es: Cada hoja es un dato. Léela junto con su tallo, como indica la clave.

tiers:
  easy:
    params: {cut: 10 * base + 8..10 * base + 30}
    let: {above: "[v for v in data if v > cut]"}
    require: len(above) > 1
    ask: How many values are greater than {{ cut }}?
    ask.es: ¿Cuántos datos son mayores que {{ cut }}?
    answer: len(above)
    check: size - sum(1 for r in rows for v in r[1] if 10 * r[0] + v <= cut)
    solution: The values greater than {{ cut }} are {{ above | list }}. There are {{ answer }}.
    solution.es: Los datos mayores que {{ cut }} son {{ above | list }}. Hay {{ answer }}.
    mistakes:
      - answer: len([v for v in data if v >= cut])
        feedback: Do not count {{ cut }} itself.
        feedback.es: No cuentes el {{ cut }}.
      - answer: len(unique(above))
        feedback: A repeated leaf counts each time.
        feedback.es: Una hoja repetida cuenta cada vez.
      - answer: size - len(above)
        feedback: Count the values after {{ cut }}, not before it.
        feedback.es: Cuenta los datos que van después de {{ cut }}, no antes.
  medium:
    ask: Find the range.
    ask.es: Halla el rango.
    answer: greatest - least
    check: max(spread) - min(spread)
    solution: >-
      The greatest value is {{ greatest }} and the least is {{ least }}. The range is ${{ greatest }} - {{ least }} = {{
      answer }}$.
    solution.es: >-
      El mayor dato es {{ greatest }} y el menor es {{ least }}. El rango es ${{ greatest }} - {{ least }} = {{ answer }}$.
    mistakes:
      - answer: greatest
        feedback: That is the greatest value. Subtract the least.
        feedback.es: Ese es el mayor dato. Réstale el menor.
      - answer: 10 * (base + 3) + rows[3][1][0] - least
        feedback: The greatest value is the last leaf of the last row.
        feedback.es: El mayor dato es la última hoja de la última fila.
  hard:
    let: {scale: 0.1, left: "data[(size - 1) // 2]", right: "data[size // 2]"}
    ask: Find the median.
    ask.es: Halla la mediana.
    answer: 0.5 * (left + right)
    check: base + median(spread + [spread[0]]) / 10
    solution: >-
      The key shows that the leaves are tenths. There are {{ size }} values in order. {% if size % 2 == 1 %}The middle one is
      {{ left }}.{% else %}The middle two are {{ left }} and {{ right }}, and their mean is {{ answer | decimal }}.{% endif %}
    solution.es: >-
      La clave indica que las hojas son décimas. Hay {{ size }} datos en orden. {% if size % 2 == 1 %}El del medio es {{ left
      }}.{% else %}Los dos del medio son {{ left }} y {{ right }}, y su media es {{ answer | decimal }}.{% endif %}
    mistakes:
      - answer: median(raw)
        feedback: Read the key again. The leaves are tenths.
        feedback.es: Vuelve a leer la clave. Las hojas son décimas.
      - when: given in [left, right]
        feedback: With two middle values, take their mean.
        feedback.es: Si hay dos datos en el medio, halla su media.
