id: dilations
title: Dilations and scale factor
title.es: Homotecias y factor de escala
skills: [dilations]
drill: 12

instruction: Each dilation has its center at the origin.
instruction.es: Cada homotecia tiene su centro en el origen.
let: {px: a * denominator(k), py: b * denominator(k), u: k * px, v: k * py}
ask: Find the image of $({{ px }}, {{ py }})$ with scale factor ${{ k }}$.
ask.es: Halla la imagen de $({{ px }}, {{ py }})$ con factor ${{ k }}$.
key: ({{ u }}, {{ v }})
type: list
check: "[px + (k - 1) * px, py + (k - 1) * py]"
hint: A dilation multiplies every distance from the center by the scale factor.
hint.es: Una homotecia multiplica cada distancia al centro por el factor de escala.
solution: >-
  Multiply each coordinate by ${{ k }}$: ${{ k }} \cdot {{ px }} = {{ u }}$ and ${{ k }} \cdot {{ py }} = {{ v }}$. The
  image is $({{ u }}, {{ v }})$.
solution.es: >-
  Multiplica cada coordenada por ${{ k }}$: ${{ k }} \cdot {{ px }} = {{ u }}$ y ${{ k }} \cdot {{ py }} = {{ v }}$. La
  imagen es $({{ u }}, {{ v }})$.

tiers:
  easy:
    params: {a: [-6..-1, 1..8], b: [-6..-1, 1..8], k: [2, 3, 4, 5, 1/2]}
    mistakes:
      - answer: "[px + k, py + k]"
        feedback: Multiply by the scale factor. Do not add it.
        feedback.es: Multiplica por el factor de escala. No lo sumes.
      - answer: "[u, py]"
        feedback: Multiply both coordinates.
        feedback.es: Multiplica las dos coordenadas.
  medium:
    params:
      k: [2, 3, 1/2, 1/3, 3/2, 2/3]
      shape: [[[1, 1], [3, 1], [1, 3]], [[1, 2], [3, 1], [3, 3]], [[1, 1], [3, 2], [1, 3]], [[2, 1], [3, 3], [1, 3]], [[1, 1], [3, 1], [3, 3]]]
    let:
      a: shape[0][0]
      b: shape[0][1]
      before: "[[denominator(k) * c for c in p] for p in shape]"
      after: "[[k * c for c in p] for p in before]"
    cases: {enlargement: k > 1, reduction: k < 1}
    figure:
      alt: >-
        Two triangles on a grid. A corner of the solid one is at ({{ px }}, {{ py }}), and its image is at ({{ u }},
        {{ v }}).
      alt.es: >-
        Dos triángulos en una cuadrícula. Un vértice del original está en ({{ px }}, {{ py }}) y su imagen, en ({{ u }},
        {{ v }}).
      draw:
        - {axes: [[0, 10], [0, 10]], style: ruled}
        - {polygon: before, style: thick}
        - {polygon: after, style: [dashed, thick]}
    ask: The image is dashed. Find the scale factor.
    ask.es: La imagen está punteada. Halla el factor.
    key: "{{ k }}"
    type: number
    check: distance(after[0], after[1]) / distance(before[0], before[1])
    solution: >-
      The corner $({{ px }}, {{ py }})$ goes to $({{ u }}, {{ v }})$. Divide a new coordinate by the old one: ${{ u }} \div
      {{ px }} = {{ k }}$.
    solution.es: >-
      El vértice $({{ px }}, {{ py }})$ pasa a $({{ u }}, {{ v }})$. Divide una coordenada nueva entre la original: ${{ u }}
      \div {{ px }} = {{ k }}$.
    mistakes:
      - answer: 1 / k
        feedback: Divide the image by the original, and not the other way around.
        feedback.es: Divide la imagen entre el original, no al revés.
      - answer: u - px
        feedback: A scale factor is a quotient, and not a difference.
        feedback.es: El factor de escala es un cociente, no una diferencia.
  hard:
    params: {a: [-4..-1, 1..4], b: [-4..-1, 1..4], k: [2/3, 3/4, 3/2, 5/2, 1/3, 4/3, 3, 4]}
    ask: With scale factor ${{ k }}$, the image of $P$ is $({{ u }}, {{ v }})$. Find $P$.
    ask.es: Con factor ${{ k }}$, la imagen de $P$ es $({{ u }}, {{ v }})$. Halla $P$.
    key: ({{ px }}, {{ py }})
    check: solve([k * x == u, k * y == v], [x, y])
    solution: >-
      Undo the dilation: divide each coordinate by ${{ k }}$. Since ${{ k }} \cdot {{ px }} = {{ u }}$ and ${{ k }} \cdot
      {{ py }} = {{ v }}$, $P$ is $({{ px }}, {{ py }})$.
    solution.es: >-
      Deshaz la homotecia: divide cada coordenada entre ${{ k }}$. Como ${{ k }} \cdot {{ px }} = {{ u }}$ y ${{ k }} \cdot
      {{ py }} = {{ v }}$, $P$ es $({{ px }}, {{ py }})$.
    mistakes:
      - answer: "[k * u, k * v]"
        feedback: The given point is already the image. Work backward.
        feedback.es: El punto dado ya es la imagen. Trabaja hacia atrás.
      - answer: "[u - k, v - k]"
        feedback: A dilation multiplies, so undo it by dividing.
        feedback.es: La homotecia multiplica, así que se deshace dividiendo.
