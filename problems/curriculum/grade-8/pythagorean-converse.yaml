id: pythagorean-converse
title: Converse of the Pythagorean theorem
title.es: El recíproco del teorema de Pitágoras
skills: [pythagorean-converse]

instruction: Do these side lengths make a right triangle? Write *yes* or *no*.
instruction.es: ¿Forman estos lados un triángulo rectángulo? Escribe *sí* o *no*.
params:
  triple: [[3, 4, 5], [6, 8, 10], [9, 12, 15], [12, 16, 20], [15, 20, 25], [5, 12, 13], [8, 15, 17], [7, 24, 25], [10, 24, 26], [20, 21, 29], [18, 24, 30], [9, 40, 41]]
  right: [true, false]
  j: "[0] if right else 0..2"
  nudge: "[0] if right else [-1, 1]"
let:
  whole: sorted(replace(triple, j, triple[j] + nudge))
  sides: whole
  a: sides[0]
  b: sides[1]
  c: sides[2]
  legs: a^2 + b^2
  long: c^2
require: a < b < c < a + b
cases:
  small-right: right and triple[0] < 9
  large-right: right and triple[0] >= 9
  shortened: nudge < 0
  lengthened: nudge > 0
answer: right
check: (c - b) * (c + b) == a * a
hint: Compare the square of the longest side with the sum of the squares of the other two.
hint.es: Compara el cuadrado del lado mayor con la suma de los cuadrados de los otros dos.
solution: >-
  The shorter sides give ${{ a }}^2 + {{ b }}^2 = {{ legs }}$, and the longest gives ${{ c }}^2 = {{ long }}$.
  {% if right %}These are equal, so it is{% else %}These differ, so it is not{% endif %} a right triangle.
solution.es: >-
  Los lados menores dan ${{ a }}^2 + {{ b }}^2 = {{ legs }}$, y el mayor da ${{ c }}^2 = {{ long }}$. {% if right %}Son
  iguales, así que es{% else %}Son distintos, así que no es{% endif %} un triángulo rectángulo.

tiers:
  easy:
    ask: ${{ a }},\quad {{ b }},\quad {{ c }}$
    mistakes:
      - answer: not right
        feedback: Compare ${{ a }}^2 + {{ b }}^2$ with ${{ c }}^2$. They must be exactly equal.
        feedback.es: Compara ${{ a }}^2 + {{ b }}^2$ con ${{ c }}^2$. Deben ser exactamente iguales.
  medium:
    params: {order: [[2, 0, 1], [0, 2, 1], [1, 2, 0], [2, 1, 0]], scale: [0.1, 0.5]}
    let: {sides: "[s * scale for s in whole]", shown: "[sides[k] for k in order]"}
    require: c < 11
    ask: ${{ shown[0] }},\quad {{ shown[1] }},\quad {{ shown[2] }}$
    mistakes:
      - answer: not right
        feedback: The longest side is {{ c }}. Compare its square with the sum of the other two squares.
        feedback.es: El lado mayor es {{ c }}. Compara su cuadrado con la suma de los otros dos cuadrados.
  hard:
    instruction: Is the triangle with these sides *acute*, *right* or *obtuse*?
    instruction.es: ¿El triángulo con estos lados es *acutángulo*, *rectángulo* u *obtusángulo*?
    cases: {acute: legs > long, right: legs == long, obtuse: legs < long}
    ask: ${{ b }},\quad {{ c }},\quad {{ a }}$
    answer: "'right' if legs == long else 'acute' if legs > long else 'obtuse'"
    check: "['obtuse', 'right', 'acute'][1 + (-nudge if j == 2 else nudge)]"
    aliases:
      acute: [acute triangle, triángulo acutángulo]
      right: [right triangle, triángulo rectángulo]
      obtuse: [obtuse triangle, triángulo obtusángulo]
    solution: >-
      The shorter sides give ${{ a }}^2 + {{ b }}^2 = {{ legs }}$, and the longest gives ${{ c }}^2 = {{ long }}$. The
      square of the longest side is {% if legs == long %}the same{% elif legs > long %}less{% else %}greater{% endif %}, so
      the triangle is {{ answer }}.
    solution.es: >-
      Los lados menores dan ${{ a }}^2 + {{ b }}^2 = {{ legs }}$, y el mayor da ${{ c }}^2 = {{ long }}$. El cuadrado del
      lado mayor es {% if legs == long %}igual{% elif legs > long %}menor{% else %}mayor{% endif %}, así que el triángulo es
      {{ answer }}.
    mistakes:
      - answer: "'right'"
        feedback: For a right triangle, ${{ a }}^2 + {{ b }}^2$ must equal ${{ c }}^2$ exactly.
        feedback.es: Para que sea rectángulo, ${{ a }}^2 + {{ b }}^2$ debe ser exactamente ${{ c }}^2$.
      - when: given != 'right'
        feedback: Use the longest side as $c$. If $c^2 > a^2 + b^2$ it is obtuse, and if $c^2 < a^2 + b^2$ it is acute.
        feedback.es: Usa el lado mayor como $c$. Si $c^2 > a^2 + b^2$, es obtusángulo, y si $c^2 < a^2 + b^2$, acutángulo.

words.es: {acute: [acutángulo, agudo], right: [rectángulo, recto], obtuse: [obtusángulo, obtuso]}
