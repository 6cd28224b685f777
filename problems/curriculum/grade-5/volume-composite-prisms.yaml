id: volume-composite-prisms
title: Volume of composite figures
title.es: Volumen de cuerpos compuestos
skills: [volume-composite-prisms]
drill: 6

instruction: Each solid is made of rectangular prisms. Find its volume.
instruction.es: Cada sólido está formado por prismas rectangulares. Halla su volumen.
params: {a: 3..5, b: 3..6, low: 2..4, rise: 3..5, depth: 2..5, u: [cm, m]}
let:
  cubed: "u + '³'"
  high: low + rise
  long: a + b
  left: a * high * depth
  right: b * low * depth
  face: "[[0, 0], [long, 0], [long, low], [a, low], [a, high], [0, high]]"
  back(P): "[P[0] + 0.45 * depth, P[1] + 0.35 * depth]"
  walls: "[[face[k], face[k + 1], back(face[k + 1]), back(face[k])] for k in seen]"
  seen: "[4, 3, 2, 1]"
answer: left + right
check: (long * high - b * rise) * depth
unit: "{{ cubed }}"
hint: Split the solid into prisms that do not overlap, and find the three measures of each.
hint.es: Separa el sólido en prismas que no se superpongan y halla las tres medidas de cada uno.
mistakes:
  - answer: long * high * depth
    feedback: That is a full box around the solid. Leave out the empty space.
    feedback.es: Esa es una caja completa alrededor del sólido. Descuenta el espacio vacío.

tiers:
  easy:
    figure:
      alt: |
        Two prisms side by side, both {{ depth }} {{ u }} deep. One is {{ a }} {{ u }} wide and {{ high }} {{ u }} high, and
        the other {{ b }} {{ u }} wide and {{ low }} {{ u }} high.
      alt.es: |
        Dos prismas juntos de {{ depth }} {{ u }} de fondo. Uno mide {{ a }} {{ u }} de ancho y {{ high }} {{ u }} de alto; el
        otro, {{ b }} {{ u }} de ancho y {{ low }} {{ u }} de alto.
      width: 4.4cm
      draw:
        - {polygon: wall, for: {wall: walls}, style: shaded}
        - {polygon: face, style: white}
        - {line: [[0, 0], [0, high]], label: "{{ high }} {{ u }}", side: left}
        - {line: [[long, 0], "back([long, 0])"], label: "{{ depth }} {{ u }}", side: below-right}
        - {line: ["back([long, 0])", "back([long, low])"], label: "{{ low }} {{ u }}", side: right}
        - {line: [[a, 0], [a, low]], style: dashed}
        - {line: [[0, 0], [a, 0]], label: "{{ a }} {{ u }}", side: below}
        - {line: [[a, 0], [long, 0]], label: "{{ b }} {{ u }}", side: below}
    solution: |
      The tall prism is ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$. The short one is
      ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$. Together they make {{ answer }} {{ cubed }}.
    solution.es: |
      El prisma alto ocupa ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$. El bajo ocupa
      ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$. Juntos suman {{ answer }} {{ cubed }}.
    mistakes:
      - answer: left
        feedback: That is only the tall prism. Add the other.
        feedback.es: Ese es solo el prisma alto. Suma el otro.
  medium:
    figure:
      alt: |
        An L-shaped solid {{ long }} {{ u }} long, {{ high }} {{ u }} high and {{ depth }} {{ u }} deep. Its top is {{ a }}
        {{ u }} wide, and its step is {{ low }} {{ u }} high.
      alt.es: |
        Un sólido en L de {{ long }} {{ u }} de largo, {{ high }} {{ u }} de alto y {{ depth }} {{ u }} de fondo. La parte
        superior mide {{ a }} {{ u }} de ancho y el escalón, {{ low }} {{ u }} de alto.
      width: 4.4cm
      draw:
        - {polygon: wall, for: {wall: walls}, style: shaded}
        - {polygon: face, style: white}
        - {line: [[0, 0], [0, high]], label: "{{ high }} {{ u }}", side: left}
        - {line: [[long, 0], "back([long, 0])"], label: "{{ depth }} {{ u }}", side: below-right}
        - {line: ["back([long, 0])", "back([long, low])"], label: "{{ low }} {{ u }}", side: right}
        - {line: [[0, 0], [long, 0]], label: "{{ long }} {{ u }}", side: below}
        - {line: ["back([0, high])", "back([a, high])"], label: "{{ a }} {{ u }}", side: above}
    solution: |
      The tall prism is ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$. The step is
      ${{ long }} - {{ a }} = {{ b }}$ long, so it is ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$. Together
      they make {{ answer }} {{ cubed }}.
    solution.es: |
      El prisma alto ocupa ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$. El escalón tiene
      ${{ long }} - {{ a }} = {{ b }}$ de largo, así que ocupa ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$.
      Juntos suman {{ answer }} {{ cubed }}.
    mistakes:
      - answer: left + long * low * depth
        feedback: The corner where the prisms meet has been counted twice.
        feedback.es: Contaste dos veces la esquina donde se unen los prismas.
  hard:
    params: {b: 3..5, c: 4..5, depth: 2..4}
    let:
      long: a + b + c
      last: c * high * depth
      seen: "[6, 5, 4, 2, 1]"
      face: "[[0, 0], [long, 0], [long, high], [a + b, high], [a + b, low], [a, low], [a, high], [0, high]]"
    figure:
      alt: |
        A U-shaped solid {{ long }} {{ u }} long, {{ high }} {{ u }} high and {{ depth }} {{ u }} deep. Its towers are {{ a }}
        {{ u }} and {{ c }} {{ u }} wide, and rise {{ rise }} {{ u }} above the middle.
      alt.es: |
        Un sólido en U de {{ long }} {{ u }} de largo, {{ high }} {{ u }} de alto y {{ depth }} {{ u }} de fondo. Sus torres
        miden {{ a }} {{ u }} y {{ c }} {{ u }} de ancho y sobresalen {{ rise }} {{ u }} del centro.
      width: 5.8cm
      draw:
        - {polygon: wall, for: {wall: walls}, style: shaded}
        - {polygon: face, style: white}
        - {line: [[0, 0], [0, high]], label: "{{ high }} {{ u }}", side: left}
        - {line: [[long, 0], "back([long, 0])"], label: "{{ depth }} {{ u }}", side: below-right}
        - {line: [[0, 0], [long, 0]], label: "{{ long }} {{ u }}", side: below}
        - {line: ["back([0, high])", "back([a, high])"], label: "{{ a }} {{ u }}", side: above}
        - {line: ["back([a + b, high])", "back([long, high])"], label: "{{ c }} {{ u }}", side: above}
        - {line: [[a + b, low], [a + b, high]], label: "{{ rise }} {{ u }}", side: right}
    answer: left + right + last
    solution: |
      The towers are ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$ and
      ${{ c }} \times {{ high }} \times {{ depth }} = {{ last }}$. The middle is ${{ long }} - {{ a }} - {{ c }} = {{ b }}$
      long and ${{ high }} - {{ rise }} = {{ low }}$ high, so it is
      ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$. The total is {{ answer }} {{ cubed }}.
    solution.es: |
      Las torres ocupan ${{ a }} \times {{ high }} \times {{ depth }} = {{ left }}$ y
      ${{ c }} \times {{ high }} \times {{ depth }} = {{ last }}$. El centro tiene ${{ long }} - {{ a }} - {{ c }} = {{ b }}$
      de largo y ${{ high }} - {{ rise }} = {{ low }}$ de alto, así que ocupa
      ${{ b }} \times {{ low }} \times {{ depth }} = {{ right }}$. El total es {{ answer }} {{ cubed }}.
    mistakes:
      - answer: left + last
        feedback: Add the part between the towers too.
        feedback.es: Suma también la parte que está entre las torres.
