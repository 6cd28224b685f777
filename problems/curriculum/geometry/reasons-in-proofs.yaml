id: reasons-in-proofs
title: Reasons in proofs
title.es: Justificaciones en demostraciones
skills: [reasons-in-proofs]
drill: 14

answer: name
aliases:
  addition: [addition property, addition property of equality, addition POE, APE]
  subtraction: [subtraction property, subtraction property of equality, subtraction POE]
  multiplication: [multiplication property, multiplication property of equality, multiplication POE, MPE]
  division: [division property, division property of equality, division POE, DPE]
  distributive: [distributive property, distribution]
  reflexive: [reflexive property, reflexive property of congruence, reflexive POC]
  symmetric: [symmetric property, symmetric property of congruence, symmetric POC, symmetry]
  transitive: [transitive property, transitive property of congruence, transitive POC, transitivity]

tiers:
  easy:
    instruction: >-
      Name the property that matches what was done: addition, subtraction, multiplication, division or distributive.
    instruction.es: >-
      Nombra la propiedad que corresponde a lo que se hizo: suma, resta, multiplicación, división o distributiva.
    params: {kind: 0..4, a: 2..9, b: 2..12, r: 2..9}
    let:
      name: "['addition', 'subtraction', 'multiplication', 'division', 'distributive'][kind]"
      left: "[formula(a*x - b), formula(a*x + b), formula(x/a), formula(a*x), formula(a*(x + b))][kind]"
      right: "[a*r - b, a*r + b, r, a*r, a*(r + b)][kind]"
      ab: a * b
      new_left: "[formula(a*x), formula(a*x), formula(x), formula(x), formula(a*x + ab)][kind]"
      new_right: "[a*r, a*r, a*r, r, right][kind]"
    require: right > 0
    ask: If ${{ left }} = {{ right }}$, then ${{ new_left }} = {{ new_right }}$.
    ask.es: Si ${{ left }} = {{ right }}$, entonces ${{ new_left }} = {{ new_right }}$.
    check: >-
      first(p[0] for p in [['distributive', left, right], ['addition', left + b, right + b], ['subtraction', left - b, right -
      b], ['multiplication', left * a, right * a], ['division', left / a, right / a]] if equivalent(p[1], new_left) and p[2]
      == new_right)
    hint: What was done to get the second equation from the first?
    hint.es: ¿Qué se hizo para pasar de la primera ecuación a la segunda?
    solution: >-
      {% if kind == 0 %}{{ b }} was added to both sides{% elif kind == 1 %}{{ b }} was subtracted from both sides{% elif kind
      == 2 %}Both sides were multiplied by {{ a }}{% elif kind == 3 %}Both sides were divided by {{ a }}{% else %}Each term in
      the parentheses was multiplied by {{ a }}{% endif %}. This is the {{ name }} property{% if kind < 4 %} of equality{%
      endif %}.
    solution.es: >-
      {% if kind == 0 %}Se sumó {{ b }} en ambos lados{% elif kind == 1 %}Se restó {{ b }} en ambos lados{% elif kind == 2
      %}Se multiplicaron ambos lados por {{ a }}{% elif kind == 3 %}Se dividieron ambos lados entre {{ a }}{% else %}Se
      multiplicó por {{ a }} cada término del paréntesis{% endif %}. Es la propiedad {% if kind < 4 %}de la {% endif %}{{ name
      }}.
    mistakes:
      - answer: >-
          ['subtraction', 'addition', 'division', 'multiplication', 'multiplication'][kind]
        feedback: Name the step that was taken, not the operation in the first equation.
        feedback.es: Nombra el paso que se dio, no la operación de la primera ecuación.
      - answer: >-
          'distributive'
        feedback: That property removes parentheses, and there are none here.
        feedback.es: Esa propiedad quita paréntesis, y aquí no hay.
  medium:
    instruction: >-
      Name the property of congruence: reflexive, symmetric or transitive.
    instruction.es: >-
      Nombra la propiedad de la congruencia: reflexiva, simétrica o transitiva.
    params: {kind: 0..2, start: 0..8, angles: [false, true]}
    let:
      name: "['reflexive', 'symmetric', 'transitive'][kind]"
      L: slice(alphabet, start)
      chain: "[[[0, 0]], [[0, 2], [2, 0]], [[0, 2], [2, 4], [0, 4]]][kind]"
      last: len(chain) - 1
    ask: >-
      {% for p in chain %}{% if last > 0 %}{% if loop.first %}If {% elif loop.last %}, then {% else %} and {% endif %}{% endif
      %}${% for k in p %}{% if angles %}\angle {{ L[k] }}{% else %}\overline{ {{ L[k] }}{{ L[k + 1] }} }{% endif %}{% if
      loop.first %} \cong {% endif %}{% endfor %}${% endfor %}.
    ask.es: >-
      {% for p in chain %}{% if last > 0 %}{% if loop.first %}Si {% elif loop.last %}, entonces {% else %} y {% endif %}{%
      endif %}${% for k in p %}{% if angles %}\angle {{ L[k] }}{% else %}\overline{ {{ L[k] }}{{ L[k + 1] }} }{% endif %}{% if
      loop.first %} \cong {% endif %}{% endfor %}${% endfor %}.
    check: >-
      'reflexive' if chain[-1][0] == chain[-1][1] else 'symmetric' if reversed(chain[-1]) in chain else 'transitive'
    hint: Count the different figures in the statement.
    hint.es: Cuenta las figuras distintas del enunciado.
    solution: >-
      {% if kind == 0 %}A figure is congruent to itself{% elif kind == 1 %}The two sides change places{% else %}The first and
      last figures are linked through the middle one{% endif %}. This is the {{ name }} property of congruence.
    solution.es: >-
      {% if kind == 0 %}Una figura es congruente consigo misma{% elif kind == 1 %}Los dos lados se intercambian{% else %}La
      primera figura y la última se enlazan por medio de otra{% endif %}. Es la propiedad {{ name }} de la congruencia.
    mistakes:
      - answer: >-
          'reflexive'
        feedback: That property says that a figure is congruent to itself.
        feedback.es: Esa propiedad dice que una figura es congruente consigo misma.
      - answer: >-
          'symmetric'
        feedback: That property swaps the two sides of one congruence.
        feedback.es: Esa propiedad intercambia los lados de una congruencia.
      - answer: >-
          'transitive'
        feedback: That property links two congruences.
        feedback.es: Esa propiedad enlaza dos congruencias.
  hard:
    instruction: >-
      Write the letter of the reason for each step. (A) Segment addition postulate. (B) Angle addition postulate.
      (C) Definition of midpoint. (D) Definition of angle bisector. (E) Definition of congruence. (F) Substitution property.
    instruction.es: >-
      Escribe la letra de la razón de cada paso. (A) Postulado de la suma de segmentos. (B) Postulado de la suma de ángulos.
      (C) Definición de punto medio. (D) Definición de bisectriz. (E) Definición de congruencia. (F) Propiedad de sustitución.
    params: {fact: [between, inside, midpoint, bisects, congruent, known], start: 6..10}
    let:
      facts: "['between', 'inside', 'midpoint', 'bisects', 'congruent', 'known']"
      name: first(alphabet[k] for k in 0..5 if facts[k] == fact)
      of_angles: fact in ['inside', 'bisects']
      P: alphabet[start]
      Q: alphabet[start + 1]
      R: alphabet[start + 2]
      S: alphabet[start + 3]
      n: 2 * start - 7
      total: 3 * start
    ask: >-
      {% if fact == 'between' %}${{ Q }}$ is between ${{ P }}$ and ${{ R }}$, so ${{ P }}{{ Q }} + {{ Q }}{{ R }} = {{ P }}{{ R }}$.{%
      elif fact == 'inside' %}${{ S }}$ is inside $\angle {{ P }}{{ Q }}{{ R }}$, so $m\angle {{ P }}{{ Q }}{{ S }} + m\angle {{ S
      }}{{ Q }}{{ R }} = m\angle {{ P }}{{ Q }}{{ R }}$.{% elif fact == 'midpoint' %}${{ Q }}$ is the midpoint of $\overline{ {{ P }}{{
      R }} }$, so ${{ P }}{{ Q }} = {{ Q }}{{ R }}$.{% elif fact == 'bisects' %}Ray ${{ Q }}{{ S }}$ bisects $\angle {{ P }}{{ Q }}{{
      R }}$, so $\angle {{ P }}{{ Q }}{{ S }} \cong \angle {{ S }}{{ Q }}{{ R }}$.{% elif fact == 'congruent' %}$\overline{ {{ P }}{{ Q
      }} } \cong \overline{ {{ R }}{{ S }} }$, so ${{ P }}{{ Q }} = {{ R }}{{ S }}$.{% else %}${{ P }}{{ Q }} + {{ R }}{{ S }}
      = {{ total }}$ and ${{ R }}{{ S }} = {{ n }}$, so ${{ P }}{{ Q }} + {{ n }} = {{ total }}$.{% endif %}
    ask.es: >-
      {% if fact == 'between' %}${{ Q }}$ está entre ${{ P }}$ y ${{ R }}$, así que ${{ P }}{{ Q }} + {{ Q }}{{ R }} = {{ P }}{{ R
      }}$.{% elif fact == 'inside' %}${{ S }}$ está dentro de $\angle {{ P }}{{ Q }}{{ R }}$, así que $m\angle {{ P }}{{ Q }}{{ S }}
      + m\angle {{ S }}{{ Q }}{{ R }} = m\angle {{ P }}{{ Q }}{{ R }}$.{% elif fact == 'midpoint' %}${{ Q }}$ es el punto medio de
      $\overline{ {{ P }}{{ R }} }$, así que ${{ P }}{{ Q }} = {{ Q }}{{ R }}$.{% elif fact == 'bisects' %}El rayo ${{ Q }}{{ S }}$
      biseca $\angle {{ P }}{{ Q }}{{ R }}$, así que $\angle {{ P }}{{ Q }}{{ S }} \cong \angle {{ S }}{{ Q }}{{ R }}$.{% elif
      fact == 'congruent' %}$\overline{ {{ P }}{{ Q }} } \cong \overline{ {{ R }}{{ S }} }$, así que ${{ P }}{{ Q }} = {{ R }}{{ S
      }}$.{% else %}${{ P }}{{ Q }} + {{ R }}{{ S }} = {{ total }}$ y ${{ R }}{{ S }} = {{ n }}$, así que ${{ P }}{{ Q }} + {{
      n }} = {{ total }}$.{% endif %}
    check: >-
      ('B' if of_angles else 'A') if fact in ['between', 'inside'] else ('D' if of_angles else 'C')
      if fact in ['midpoint', 'bisects'] else 'E' if fact == 'congruent' else 'F'
    aliases:
      A: [segment addition, segment addition postulate]
      B: [angle addition, angle addition postulate]
      C: [definition of midpoint]
      D: [definition of angle bisector]
      E: [definition of congruence]
      F: [substitution, substitution property]
    hint: What is given, and what does the conclusion say that is new?
    hint.es: ¿Qué se da, y qué dice de nuevo la conclusión?
    solution: >-
      {% if fact == 'between' %}The two parts of a segment add to the whole{% elif fact == 'inside' %}The two parts of an angle add to the
      whole{% elif fact == 'midpoint' %}A midpoint splits a segment into equal parts{% elif fact == 'bisects' %}A bisector splits an angle into
      congruent angles{% elif fact == 'congruent' %}Congruent segments have equal lengths{% else %}A length is replaced by its value, {{
      n }}{% endif %}. The reason is {{ name }}.
    solution.es: >-
      {% if fact == 'between' %}Las dos partes de un segmento suman el total{% elif fact == 'inside' %}Las dos partes de un ángulo suman el
      total{% elif fact == 'midpoint' %}El punto medio divide un segmento en partes iguales{% elif fact == 'bisects' %}La bisectriz divide un
      ángulo en ángulos congruentes{% elif fact == 'congruent' %}Los segmentos congruentes tienen igual longitud{% else %}Se reemplaza
      una longitud por su valor, {{ n }}{% endif %}. La razón es {{ name }}.
    mistakes:
      - when: given in ['A', 'B']
        feedback: >-
          An addition postulate says that two parts add to their whole. Check the step, and whether it has segments or angles.
        feedback.es: >-
          Un postulado de la suma dice que dos partes suman el total. Revisa el paso, y si trata de segmentos o de ángulos.
      - when: given in ['C', 'D', 'E']
        feedback: A definition applies only when the given fact names that idea.
        feedback.es: Una definición solo se aplica si el dato menciona esa idea.
let:
  alphabet: "['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K', 'L', 'M', 'N', 'P']"

words.es:
  addition: [suma, adición, propiedad de la suma]
  subtraction: [resta, sustracción, propiedad de la resta]
  multiplication: [multiplicación, propiedad de la multiplicación]
  division: [división, propiedad de la división]
  distributive: [distributiva, propiedad distributiva]
  reflexive: [reflexiva, propiedad reflexiva]
  symmetric: [simétrica, propiedad simétrica]
  transitive: [transitiva, propiedad transitiva]
