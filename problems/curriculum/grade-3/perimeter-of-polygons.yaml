id: perimeter-of-polygons
title: Perimeter of polygons
title.es: Perímetro de polígonos
skills: [perimeter-of-polygons]
drill: 12

instruction: Find the perimeter. If the perimeter is given, find the missing side.
instruction.es: Halla el perímetro. Si se da el perímetro, halla el lado que falta.
params: {u: [cm, m, in, ft]}
let: {total: sum(lengths)}
answer: total
unit: "{{ u }}"
hint: The perimeter is the distance all the way around.
hint.es: El perímetro es la medida de todo el contorno.
solution: 'Add the lengths of all the sides: ${{ lengths | join(sep=" + ") }} = {{ total }}$ {{ u }}.'
solution.es: 'Suma las longitudes de todos los lados: ${{ lengths | join(sep=" + ") }} = {{ total }}$ {{ u }}.'

tiers:
  easy:
    params: {a: 6..10, b: 4..a, c: 4..a}
    let: {lengths: "[a, b, c]", x: (a^2 + c^2 - b^2) / (2 * a), top: "[x, sqrt(c^2 - x^2)]"}
    require: b + c > a + 2
    figure:
      alt: A triangle with sides of {{ lengths | list }} {{ u }}.
      alt.es: Un triángulo con lados de {{ lengths | list }} {{ u }}.
      draw: [{polygon: [[0, 0], [a, 0], top], sides: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ c }} {{ u }}"]}]
    check: a + distance([a, 0], top) + distance(top, [0, 0])
    mistakes:
      - when: total - given in lengths
        feedback: One side is missing from your sum.
        feedback.es: A tu suma le falta un lado.
      - answer: a * b * c
        feedback: Add the side lengths. Do not multiply them.
        feedback.es: Suma los lados, no los multipliques.
  medium:
    params: {a: 5..15, b: 3..9}
    let: {lengths: "[a, b, a, b]", corners: "[[0, 0], [a, 0], [a, b], [0, b]]"}
    require: a <= 3 * b and a >= b
    figure:
      alt: A rectangle {{ a }} {{ u }} by {{ b }} {{ u }}.
      alt.es: Un rectángulo de {{ a }} {{ u }} por {{ b }} {{ u }}.
      draw:
        - {polygon: corners, sides: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "", ""]}
        - {angle: ["corners[(k + 3) % 4]", "corners[k]", "corners[(k + 1) % 4]"], for: {k: 0..3}}
    check: 2 * (a + b)
    solution: 'Opposite sides of a rectangle are equal. Add all four: ${{ lengths | join(sep=" + ") }} = {{ total }}$ {{ u }}.'
    solution.es: |
      Los lados opuestos de un rectángulo son iguales. Suma los cuatro: ${{ lengths | join(sep=" + ") }} = {{ total }}$
      {{ u }}.
    mistakes:
      - answer: a + b
        feedback: That is only two sides. A rectangle has four.
        feedback.es: Esos son solo dos lados. Un rectángulo tiene cuatro.
      - answer: a * b
        feedback: That is the area. Add the sides to find the perimeter.
        feedback.es: Esa es el área. Suma los lados para hallar el perímetro.
  hard:
    params: {a: 10..16, c: 5..a - 3, b: 6..10, d: 6..10}
    let:
      lengths: "[a, b, c, d]"
      known: a + c + d
      x: ((a - c)^2 + d^2 - b^2) / (2 * (a - c))
      y: sqrt(d^2 - x^2)
    require: b != d and 0 <= x <= a - c and b + d > a - c + 4
    figure:
      alt: A four-sided figure with sides of {{ a }}, {{ d }} and {{ c }} {{ u }}, and one unknown side.
      alt.es: Un cuadrilátero con lados de {{ a }}, {{ d }} y {{ c }} {{ u }}, y un lado desconocido.
      draw: [{polygon: [[0, 0], [a, 0], [x + c, y], [x, y]], sides: ["{{ a }} {{ u }}", "?", "{{ c }} {{ u }}", "{{ d }} {{ u }}"]}]
    ask: "Perimeter: {{ total }} {{ u }}"
    ask.es: "Perímetro: {{ total }} {{ u }}"
    answer: total - known
    check: distance([a, 0], [x + c, y])
    solution: |
      The known sides add up to ${{ a }} + {{ d }} + {{ c }} = {{ known }}$. Subtract from the perimeter:
      ${{ total }} - {{ known }} = {{ answer }}$ {{ u }}.
    solution.es: |
      Los lados conocidos suman ${{ a }} + {{ d }} + {{ c }} = {{ known }}$. Réstalos del perímetro:
      ${{ total }} - {{ known }} = {{ answer }}$ {{ u }}.
    mistakes:
      - answer: known
        feedback: That is the sum of the known sides. Subtract it from the perimeter.
        feedback.es: Esa es la suma de los lados conocidos. Réstala del perímetro.
      - answer: total + known
        feedback: The perimeter already includes every side, so subtract.
        feedback.es: El perímetro ya incluye todos los lados, así que resta.

words.es: {in: [pulg, pulgadas], ft: [pies, pie]}
