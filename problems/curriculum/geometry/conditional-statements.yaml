id: conditional-statements
title: Conditional statements
title.es: Proposiciones condicionales
skills: [conditional-statements]
drill: 9

params:
  fact:
    - [a figure, a square, a rectangle]
    - [a figure, a rhombus, a parallelogram]
    - [a figure, a hexagon, a polygon]
    - [a figure, a trapezoid, a quadrilateral]
    - [a triangle, equilateral, equiangular]
    - [a number, a multiple of ten, even]
    - [a number, an integer, rational]
    - [an angle, obtuse, larger than a right angle]
    - [an animal, a whale, a mammal]
    - [an animal, a penguin, a bird]
    - [an animal, an ant, an insect]
    - [a tree, a pine, a conifer]
let: {it: "fact[0]", p: "fact[1]", q: "fact[2]"}

tiers:
  easy:
    instruction: Which part of the conditional statement is in bold?
    instruction.es: ¿Qué parte de la proposición condicional está en negrita?
    params: {turned: [true, false], bold: 0..1}
    let: {clauses: "[q, p] if turned else [p, q]", given_part: turned == (bold == 1)}
    cases: {hypothesis: given_part, conclusion: not given_part}
    ask: |
      {% if turned and given_part %}{{ it | capitalize }} is {{ q }} if **it is
      {{ p }}**.{% elif turned %}**{{ it | capitalize }} is {{ q }}** if it is {{ p }}.{% elif given_part %}If **{{ it }} is
      {{ p }}**, then it is {{ q }}.{% else %}If {{ it }} is {{ p }}, then **it is {{ q }}**.{% endif %}
    ask.es: |
      {% if turned and given_part %}{{ it | capitalize }} es {{ q }} si **es
      {{ p }}**.{% elif turned %}**{{ it | capitalize }} es {{ q }}** si es {{ p }}.{% elif given_part %}Si **{{ it }} es
      {{ p }}**, entonces es {{ q }}.{% else %}Si {{ it }} es {{ p }}, entonces **es {{ q }}**.{% endif %}
    choices: [hypothesis, conclusion]
    choices.es: [hipótesis, conclusión]
    answer: "'A' if given_part else 'B'"
    check: "'A' if clauses[bold] == p else 'B'"
    hint: Look for the word "if".
    hint.es: Busca la palabra «si».
    solution: |
      The hypothesis follows "if", wherever that stands: {{ it }} is {{ p }}. The conclusion is that it is {{ q }}.
    solution.es: "La hipótesis va después de «si», esté donde esté: {{ it }} es {{ p }}. La conclusión es que es {{ q }}."
    mistakes:
      - answer: "'B' if given_part else 'A'"
        feedback: The hypothesis is the part after "if", even when it comes last.
        feedback.es: La hipótesis es la parte que sigue a «si», aunque vaya al final.
  medium:
    instruction: How is the second statement related to the first?
    instruction.es: ¿Qué relación tiene la segunda proposición con la primera?
    params: {k: 0..3}
    let:
      # Whether the second statement holds when the first one's hypothesis is h and its conclusion is c.
      holds(h, c): "[h or not c, h or not c, c or not h, h == c][k]"
      negated: k in [1, 2]
    cases: {converse: k == 0, inverse: k == 1, contrapositive: k == 2, biconditional: k == 3}
    ask: |
      If {{ it }} is {{ p }}, then it is {{ q }}.

      {% if k == 0 %}If {{ it }} is {{ q }}, then it is {{ p }}.{% elif k == 1 %}If {{ it }} is not {{ p }}, then it is not {{ q }}.{% elif k == 2 %}If
      {{ it }} is not {{ q }}, then it is not {{ p }}.{% else %}{{ it | capitalize }} is {{ p }} if and only if it is {{ q }}.{% endif %}
    ask.es: |
      Si {{ it }} es {{ p }}, entonces es {{ q }}.

      {% if k == 0 %}Si {{ it }} es {{ q }}, entonces es {{ p }}.{% elif k == 1 %}Si {{ it }} no es {{ p }}, entonces no es {{ q }}.{% elif k == 2 %}Si
      {{ it }} no es {{ q }}, entonces no es {{ p }}.{% else %}{{ it | capitalize }} es {{ p }} si y solo si es {{ q }}.{% endif %}
    choices: [converse, inverse, contrapositive, biconditional]
    choices.es: [recíproca, inversa, contrarrecíproca, bicondicional]
    answer: "['A', 'B', 'C', 'D'][k]"
    check: "'C' if holds(false, true) else 'D' if not holds(true, false) else 'B' if negated else 'A'"
    hint: Have the two parts changed places? Have they been negated?
    hint.es: ¿Cambiaron de lugar las dos partes? ¿Se negaron?
    solution: |
      {% if k == 0 %}The parts change places and are not negated, so it is the converse.{% elif k == 1 %}Both parts are
      negated and keep their places, so it is the inverse.{% elif k == 2 %}The parts change places and are both negated, so
      it is the contrapositive.{% else %}"If and only if" claims both directions, so it is the biconditional.{% endif %}
    solution.es: |
      {% if k == 0 %}Las partes cambian de lugar y no se niegan: es la recíproca.{% elif k == 1 %}Las dos partes se niegan y
      no cambian de lugar: es la inversa.{% elif k == 2 %}Las partes cambian de lugar y se niegan: es la
      contrarrecíproca.{% else %}«Si y solo si» afirma las dos direcciones: es la bicondicional.{% endif %}
    mistakes:
      - answer: "'A'"
        feedback: The converse only swaps the two parts.
        feedback.es: La recíproca solo intercambia las dos partes.
      - answer: "'B'"
        feedback: The inverse negates both parts and keeps their order.
        feedback.es: La inversa niega las dos partes y conserva su orden.
      - answer: "'C'"
        feedback: The contrapositive both swaps and negates the parts.
        feedback.es: La contrarrecíproca intercambia las partes y también las niega.
  hard:
    instruction: Each statement is true, and is about a whole number $n$.
    instruction.es: Cada proposición es verdadera y trata de un número entero $n$.
    params: {fact: [0], a: 2..9, times: 2..5, inverse: [true, false]}
    let: {b: a * times}
    statement: If $n$ is a multiple of {{ b }}, then $n$ is a multiple of {{ a }}.
    statement.es: Si $n$ es múltiplo de {{ b }}, entonces $n$ es múltiplo de {{ a }}.
    parts:
      write:
        ask: Write the {% if inverse %}inverse{% else %}converse{% endif %}.
        ask.es: Escribe la {% if inverse %}inversa{% else %}recíproca{% endif %}.
        space: 1.2cm
        rubric: |
          {% if inverse %}If $n$ is not a multiple of {{ b }}, then $n$ is not a multiple of {{ a }}.{% else %}If $n$ is a
          multiple of {{ a }}, then $n$ is a multiple of {{ b }}.{% endif %}
        rubric.es: |
          {% if inverse %}Si $n$ no es múltiplo de {{ b }}, entonces $n$ no es múltiplo de {{ a }}.{% else %}Si $n$ es
          múltiplo de {{ a }}, entonces $n$ es múltiplo de {{ b }}.{% endif %}
      counterexample:
        ask: Give a value of $n$ that makes the new statement false.
        ask.es: Da un valor de $n$ que haga falsa la nueva proposición.
        answer: a * (times + 1)
        accept: given % a == 0 and given % b != 0
        hint: A counterexample makes the hypothesis true and the conclusion false.
        hint.es: Un contraejemplo hace verdadera la hipótesis y falsa la conclusión.
        solution: |
          Any multiple of {{ a }} that is not a multiple of {{ b }} makes the new hypothesis true and the new conclusion
          false. One is {{ answer }}.
        solution.es: |
          Todo múltiplo de {{ a }} que no sea múltiplo de {{ b }} hace verdadera la nueva hipótesis y falsa la nueva
          conclusión. Uno es {{ answer }}.
        mistakes:
          - when: given % b == 0
            feedback: That is a multiple of both numbers, so it does not contradict the statement.
            feedback.es: Es múltiplo de ambos números, así que no contradice la proposición.
          - when: given % a != 0
            feedback: That is a multiple of neither number, so it does not contradict the statement.
            feedback.es: No es múltiplo de ninguno de los dos números, así que no contradice la proposición.

words.es:
  {a figure: una figura, a square: un cuadrado, a rectangle: un rectángulo, a rhombus: un rombo, a hexagon: un hexágono,
  a parallelogram: un paralelogramo, a polygon: un polígono, a trapezoid: un trapecio, a quadrilateral: un cuadrilátero,
  a triangle: un triángulo, equilateral: equilátero, equiangular: equiángulo, a number: un número, even: par,
  a multiple of ten: múltiplo de diez, an integer: entero, rational: racional, an angle: un ángulo, obtuse: obtuso,
  larger than a right angle: mayor que un ángulo recto, an animal: un animal, a whale: una ballena, a mammal: un mamífero,
  a penguin: un pingüino, a bird: un ave, an ant: una hormiga, an insect: un insecto, a tree: un árbol, a pine: un pino,
  a conifer: una conífera}
