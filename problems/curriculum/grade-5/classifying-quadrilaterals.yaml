id: classifying-quadrilaterals
title: Classifying quadrilaterals
title.es: Clasificar cuadriláteros
skills: [classifying-quadrilaterals]
drill: 12

instruction: "Give the most exact name: square, rectangle, rhombus, parallelogram or trapezoid."
instruction.es: "Da el nombre más preciso: cuadrado, rectángulo, rombo, paralelogramo o trapecio."
params: {k: 1..5, b: 4..9, more: "[0] if k in [1, 3] else 2..4", u: [cm, m]}
let: {kind: "['square', 'rectangle', 'rhombus', 'parallelogram', 'trapezoid'][k - 1]", a: b + more}
answer: kind
hint: Look for parallel sides, equal sides and right angles.
hint.es: Busca lados paralelos, lados iguales y ángulos rectos.
solution: |
  It has {% if k == 1 %}four equal sides and four right angles{% elif k == 2 %}four right angles, but its sides are not all
  equal{% elif k == 3 %}four equal sides, but no right angles{% elif k == 4 %}two pairs of parallel sides, but no right
  angles, and its sides are not all equal{% else %}just one pair of parallel sides{% endif %}. So it is a {{ kind }}.
solution.es: |
  Tiene {% if k == 1 %}cuatro lados iguales y cuatro ángulos rectos{% elif k == 2 %}cuatro ángulos rectos, pero no todos sus
  lados son iguales{% elif k == 3 %}cuatro lados iguales, pero ningún ángulo recto{% elif k == 4 %}dos pares de lados
  paralelos, pero ningún ángulo recto, y no todos sus lados son iguales{% else %}un solo par de lados paralelos{% endif %}.
  Así que es un {{ kind }}.

tiers:
  easy:
    params: {tilt: "[60, 65, 70, 112, 120] if k in [3, 4] else [90] if k < 3 else [65, 70, 76]"}
    let:
      D: polar(b, tilt)
      A: "[0, 0]"
      B: "[a + (2 if k == 5 else 0), 0]"
      C: "[D[0] + a if k < 5 else B[0] - D[0], D[1]]"
      near(x, y): abs(x - y) < 0.01
      equal: near(distance(A, B), distance(A, D))
    cases: {square: k == 1, rectangle: k == 2, rhombus: k == 3, parallelogram: k == 4, trapezoid: k == 5}
    aliases:
      square: [a square]
      rectangle: [a rectangle]
      rhombus: [a rhombus]
      parallelogram: [a parallelogram]
      trapezoid: [a trapezoid, trapezium, isosceles trapezoid]
    figure:
      alt: |
        A quadrilateral with {% if k == 5 %}one pair{% else %}two pairs{% endif %} of parallel sides and
        {% if k < 3 %}four{% else %}no{% endif %} right angles.{% if k < 5 %} Its sides are {{ a }}, {{ b }}, {{ a }} and
        {{ b }} {{ u }}.{% endif %}
      alt.es: |
        Un cuadrilátero con {% if k == 5 %}un par{% else %}dos pares{% endif %} de lados paralelos y {% if k < 3 %}cuatro
        ángulos rectos{% else %}ningún ángulo recto{% endif %}.{% if k < 5 %} Sus lados miden {{ a }}, {{ b }}, {{ a }} y
        {{ b }} {{ u }}.{% endif %}
      width: 2.9cm
      draw:
        - {polygon: [A, B, C, D], sides: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ a }} {{ u }}", "{{ b }} {{ u }}"], when: k < 5}
        - {polygon: [A, B, C, D], sides: ["", "{{ b }} {{ u }}", "", "{{ b }} {{ u }}"], when: k == 5}
        - {angle: corner, for: {corner: "[[D, A, B], [A, B, C], [B, C, D], [C, D, A]]"}, when: k < 3}
    check: |
      'trapezoid' if not near(C[0] - D[0], B[0])
      else ('square' if equal else 'rectangle') if D[0] == 0 else 'rhombus' if equal else 'parallelogram'
    mistakes:
      - answer: "'parallelogram'"
        feedback: |
          {% if k == 5 %}A parallelogram has two pairs of parallel sides.{% else %}It is a parallelogram, but it has a more
          exact name.{% endif %}
        feedback.es: |
          {% if k == 5 %}Un paralelogramo tiene dos pares de lados paralelos.{% else %}Es un paralelogramo, pero tiene un
          nombre más preciso.{% endif %}
      - answer: "'rectangle'"
        feedback: |
          {% if k == 1 %}It is a rectangle, but it has a more exact name.{% else %}A rectangle has four right
          angles.{% endif %}
        feedback.es: |
          {% if k == 1 %}Es un rectángulo, pero tiene un nombre más preciso.{% else %}Un rectángulo tiene cuatro ángulos
          rectos.{% endif %}
      - answer: "'rhombus'"
        feedback: |
          {% if k == 1 %}It is a rhombus, but it has a more exact name.{% else %}A rhombus has four equal sides.{% endif %}
        feedback.es: |
          {% if k == 1 %}Es un rombo, pero tiene un nombre más preciso.{% else %}Un rombo tiene cuatro lados
          iguales.{% endif %}
      - answer: "'square'"
        feedback: A square has both four equal sides and four right angles.
        feedback.es: Un cuadrado tiene cuatro lados iguales y también cuatro ángulos rectos.
  medium:
    cases: {square: k == 1, rectangle: k == 2, rhombus: k == 3, parallelogram: k == 4, trapezoid: k == 5}
    aliases:
      square: [a square]
      rectangle: [a rectangle]
      rhombus: [a rhombus]
      parallelogram: [a parallelogram]
      trapezoid: [a trapezoid, trapezium, isosceles trapezoid]
    ask: |
      {% if k == 1 %}A rhombus with a right angle and sides of {{ a }} {{ u }}{% elif k == 2 %}A parallelogram with a right
      angle and sides of {{ a }} {{ u }} and {{ b }} {{ u }}{% elif k == 3 %}Four sides of {{ a }} {{ u }}, and no right
      angles{% elif k == 4 %}Sides of {{ a }}, {{ b }}, {{ a }} and {{ b }} {{ u }} in that order, and no right
      angles{% else %}Four sides: those of {{ a }} {{ u }} and {{ b }} {{ u }} are parallel, but the other two are
      not{% endif %}
    ask.es: |
      {% if k == 1 %}Un rombo con un ángulo recto y lados de {{ a }} {{ u }}{% elif k == 2 %}Un paralelogramo con un ángulo
      recto y lados de {{ a }} {{ u }} y {{ b }} {{ u }}{% elif k == 3 %}Cuatro lados de {{ a }} {{ u }} y ningún ángulo
      recto{% elif k == 4 %}Lados de {{ a }}, {{ b }}, {{ a }} y {{ b }} {{ u }}, en ese orden, y ningún ángulo
      recto{% else %}Cuatro lados: los de {{ a }} {{ u }} y {{ b }} {{ u }} son paralelos, pero los otros dos no{% endif %}
    check: "'trapezoid' if k == 5 else ['parallelogram', 'rhombus', 'rectangle', 'square'][(1 if a == b else 0) + (2 if k < 3 else 0)]"
    mistakes:
      - answer: "'parallelogram'"
        feedback: |
          {% if k == 5 %}A parallelogram has two pairs of parallel sides.{% else %}It is a parallelogram, but it has a more
          exact name.{% endif %}
        feedback.es: |
          {% if k == 5 %}Un paralelogramo tiene dos pares de lados paralelos.{% else %}Es un paralelogramo, pero tiene un
          nombre más preciso.{% endif %}
      - answer: "'rectangle'"
        feedback: |
          {% if k == 1 %}It is a rectangle, but it has a more exact name.{% else %}A rectangle has four right
          angles.{% endif %}
        feedback.es: |
          {% if k == 1 %}Es un rectángulo, pero tiene un nombre más preciso.{% else %}Un rectángulo tiene cuatro ángulos
          rectos.{% endif %}
      - answer: "'rhombus'"
        feedback: |
          {% if k == 1 %}It is a rhombus, but it has a more exact name.{% else %}A rhombus has four equal sides.{% endif %}
        feedback.es: |
          {% if k == 1 %}Es un rombo, pero tiene un nombre más preciso.{% else %}Un rombo tiene cuatro lados
          iguales.{% endif %}
      - answer: "'square'"
        feedback: A square has both four equal sides and four right angles.
        feedback.es: Un cuadrado tiene cuatro lados iguales y también cuatro ángulos rectos.
  hard:
    instruction: Write always, sometimes or never.
    instruction.es: Escribe siempre, a veces o nunca.
    params: {k: 1..4, b: [4], more: [2], u: [cm], fact: 1..9}
    let:
      # The kinds of parallelogram: 1 square, 2 only right angles, 3 only equal sides, 4 neither.
      members: "[[1], [1, 2], [1, 3], [1, 2, 3, 4]][k - 1]"
      fits: "[[1], [1, 2], [1, 3], [1, 2, 3, 4], [1, 2], [1, 3], [3, 4], [], []][fact - 1]"
      shared: len([m for m in members if m in fits])
      word: "'never' if shared == 0 else 'always' if shared == len(members) else 'sometimes'"
    require: fact != k
    cases: {always: word == 'always', sometimes: word == 'sometimes', never: word == 'never'}
    ask: |
      A {{ kind }} {% if fact < 5 %}is _________ a{% else %}_________ has{% endif %}
      {% if fact == 1 %}square{% elif fact == 2 %}rectangle{% elif fact == 3 %}rhombus{% elif fact == 4 %}parallelogram{% elif fact == 5 %}four
      right angles{% elif fact == 6 %}four equal sides{% elif fact == 7 %}an obtuse angle{% elif fact == 8 %}exactly one right
      angle{% else %}exactly one pair of parallel sides{% endif %}.
    ask.es: |
      Un {{ kind }} _________ {% if fact < 5 %}es un{% else %}tiene{% endif %}
      {% if fact == 1 %}cuadrado{% elif fact == 2 %}rectángulo{% elif fact == 3 %}rombo{% elif fact == 4 %}paralelogramo{% elif fact == 5 %}cuatro
      ángulos rectos{% elif fact == 6 %}cuatro lados iguales{% elif fact == 7 %}un ángulo
      obtuso{% elif fact == 8 %}exactamente un ángulo recto{% else %}exactamente un par de lados paralelos{% endif %}.
    answer: word
    check: |
      ['never', 'sometimes', 'always'][[
        [2, 2, 2, 2, 2, 2, 0, 0, 0], [1, 2, 1, 2, 2, 1, 0, 0, 0], [1, 1, 2, 2, 1, 2, 1, 0, 0], [1, 1, 1, 2, 1, 1, 1, 0, 0]
      ][k - 1][fact - 1]]
    hint: Try to draw one that fits and one that does not.
    hint.es: Intenta dibujar uno que lo cumpla y otro que no.
    solution: |
      A {{ kind }} has two pairs of parallel sides{% if k == 1 %}, four equal sides and four right angles{% elif k == 2 %} and
      four right angles{% elif k == 3 %} and four equal sides{% else %}{% endif %}. {% if word == "always" %}So this is true
      of every {{ kind }}.{% else %}{% if word == "sometimes" %}This is true of {% if fact == 7 %}one with no right
      angles{% else %}a square{% endif %}, but not of every {{ kind }}.{% else %}{% if fact == 8 %}If one angle is right, all
      four are. {% endif %}So this is never true.{% endif %}{% endif %}
    solution.es: |
      Un {{ kind }} tiene dos pares de lados paralelos{% if k == 1 %}, cuatro lados iguales y cuatro ángulos
      rectos{% elif k == 2 %} y cuatro ángulos rectos{% elif k == 3 %} y cuatro lados iguales{% else %}{% endif %}.
      {% if word == "always" %}Así que esto se cumple en todo {{ kind }}.{% else %}{% if word == "sometimes" %}Esto se cumple
      en {% if fact == 7 %}uno sin ángulos rectos{% else %}un cuadrado{% endif %}, pero no en todo
      {{ kind }}.{% else %}{% if fact == 8 %}Si un ángulo es recto, los cuatro lo son. {% endif %}Así que esto nunca se
      cumple.{% endif %}{% endif %}
    mistakes:
      - answer: "'always'"
        feedback: Try to draw a {{ kind }} for which this is false.
        feedback.es: Intenta dibujar un {{ kind }} en el que esto sea falso.
      - answer: "'never'"
        feedback: Try to draw one that fits. A shape can have more than one name.
        feedback.es: Intenta dibujar uno que lo cumpla. Una figura puede tener más de un nombre.
      - answer: "'sometimes'"
        feedback: That needs one example that fits and one that does not. Can you draw both?
        feedback.es: Para eso hace falta un ejemplo que lo cumpla y otro que no. ¿Puedes dibujar ambos?

words.es:
  square: [cuadrado, un cuadrado]
  rectangle: [rectángulo, un rectángulo]
  rhombus: [rombo, un rombo]
  parallelogram: [paralelogramo, un paralelogramo, romboide]
  trapezoid: [trapecio, un trapecio, trapecio isósceles]
  always: siempre
  sometimes: [a veces, algunas veces]
  never: nunca
