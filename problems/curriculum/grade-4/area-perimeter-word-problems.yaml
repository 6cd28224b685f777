id: area-perimeter-word-problems
title: Area and perimeter word problems
title.es: Problemas de área y perímetro
skills: [area-perimeter-word-problems]
drill: 12

instruction: Solve each problem. A sketch may help.
instruction.es: Resuelve cada problema. Un dibujo puede ayudarte.
params: {place: [garden, patio, playground, lot, sandbox, chicken pen], w: 3..9, l: w + 1..15, story: 1..2}
let:
  area: l * w
  around: 2 * (l + w)
  u: "'meters' if place in ['garden', 'playground', 'lot'] else 'feet'"
  square: "'square ' + u"
cases: {area: story == 1, perimeter: story == 2}
unit: "{{ u }}"
hint: Area covers the inside, and is length times width. Perimeter goes around all four sides.
hint.es: El área cubre el interior y es el largo por el ancho. El perímetro recorre los cuatro lados.

tiers:
  easy:
    let: {measure: square if story == 1 else u}
    require: area != around
    ask: |
      A rectangular {{ place }} is {{ l }} {{ u }} long and {{ w }} {{ u }} wide. {% if story == 1 %}What is its
      area?{% else %}How much fence goes around it?{% endif %}
    ask.es: |
      Un {{ place }} rectangular mide {{ l }} {{ u }} de largo y {{ w }} {{ u }} de ancho. {% if story == 1 %}¿Cuál es su
      área?{% else %}¿Cuánto mide una cerca que lo rodea por completo?{% endif %}
    answer: area if story == 1 else around
    check: sum(repeat(l, w)) if story == 1 else l + w + l + w
    unit: "{{ measure }}"
    solution: |
      {% if story == 1 %}The area is length times width: ${{ l }} \times {{ w }} = {{ area }}$ {{ square }}.{% else %}Add all
      four sides: ${{ l }} + {{ w }} + {{ l }} + {{ w }} = {{ around }}$ {{ u }}.{% endif %}
    solution.es: |
      {% if story == 1 %}El área es el largo por el ancho: ${{ l }} \times {{ w }} = {{ area }}$ {{ square }}.{% else %}Suma
      los cuatro lados: ${{ l }} + {{ w }} + {{ l }} + {{ w }} = {{ around }}$ {{ u }}.{% endif %}
    mistakes:
      - answer: around if story == 1 else area
        feedback: Area covers the inside. Perimeter is the distance around.
        feedback.es: El área cubre el interior. El perímetro es la distancia alrededor.
      - answer: l + w
        feedback: That is the length of just two sides.
        feedback.es: Esa es la longitud de solo dos lados.
  medium:
    ask: |
      A rectangular {{ place }} is {{ l }} {{ u }} long. Its {% if story == 1 %}area is {{ area }}
      {{ square }}{% else %}perimeter is {{ around }} {{ u }}{% endif %}. How wide is it?
    ask.es: |
      Un {{ place }} rectangular mide {{ l }} {{ u }} de largo. Su {% if story == 1 %}área es de {{ area }}
      {{ square }}{% else %}perímetro es de {{ around }} {{ u }}{% endif %}. ¿Cuánto mide de ancho?
    answer: w
    check: area / l if story == 1 else (around - 2 * l) / 2
    solution: |
      {% if story == 1 %}Length times width is {{ area }}, so the width is ${{ area }} \div {{ l }} = {{ w }}$
      {{ u }}.{% else %}The two long sides take {{ 2 * l }} {{ u }}, which leaves ${{ around }} - {{ 2 * l }} = {{ 2 * w }}$.
      Each short side is half of that, or {{ w }} {{ u }}.{% endif %}
    solution.es: |
      {% if story == 1 %}El largo por el ancho es {{ area }}, así que el ancho es ${{ area }} \div {{ l }} = {{ w }}$
      {{ u }}.{% else %}Los dos lados largos suman {{ 2 * l }} {{ u }} y quedan ${{ around }} - {{ 2 * l }} = {{ 2 * w }}$.
      Cada lado corto mide la mitad: {{ w }} {{ u }}.{% endif %}
    mistakes:
      - answer: area - l if story == 1 else around - l
        feedback: |
          {% if story == 1 %}Area is a product, so divide by the length.{% else %}The perimeter has two lengths and two
          widths.{% endif %}
        feedback.es: |
          {% if story == 1 %}El área es un producto: divide entre el largo.{% else %}El perímetro tiene dos largos y dos
          anchos.{% endif %}
      - answer: area / 2 - l if story == 1 else 2 * w
        feedback: |
          {% if story == 1 %}The question gives the area, not the perimeter.{% else %}That is two widths together.{% endif %}
        feedback.es: |
          {% if story == 1 %}El problema da el área, no el perímetro.{% else %}Esos son los dos anchos juntos.{% endif %}
  hard:
    let: {measure: u if story == 1 else square}
    require: area != around
    ask: |
      A rectangular {{ place }} is {{ w }} {{ u }} wide. Its {% if story == 1 %}area is {{ area }} {{ square }}. What is its
      perimeter?{% else %}perimeter is {{ around }} {{ u }}. What is its area?{% endif %}
    ask.es: |
      Un {{ place }} rectangular mide {{ w }} {{ u }} de ancho. Su {% if story == 1 %}área es de {{ area }} {{ square }}.
      ¿Cuál es su perímetro?{% else %}perímetro es de {{ around }} {{ u }}. ¿Cuál es su área?{% endif %}
    answer: around if story == 1 else area
    check: 2 * w + 2 * area / w if story == 1 else w * (around / 2 - w)
    unit: "{{ measure }}"
    solution: |
      {% if story == 1 %}The length is ${{ area }} \div {{ w }} = {{ l }}$ {{ u }}. So the perimeter is
      $2 \times ({{ l }} + {{ w }}) = {{ around }}$ {{ u }}.{% else %}Half the perimeter is {{ l + w }}, so the length is
      ${{ l + w }} - {{ w }} = {{ l }}$ {{ u }}. The area is ${{ l }} \times {{ w }} = {{ area }}$ {{ square }}.{% endif %}
    solution.es: |
      {% if story == 1 %}El largo es ${{ area }} \div {{ w }} = {{ l }}$ {{ u }}. Así, el perímetro es
      $2 \times ({{ l }} + {{ w }}) = {{ around }}$ {{ u }}.{% else %}La mitad del perímetro es {{ l + w }}, así que el largo
      es ${{ l + w }} - {{ w }} = {{ l }}$ {{ u }}. El área es ${{ l }} \times {{ w }} = {{ area }}$ {{ square }}.{% endif %}
    mistakes:
      - answer: l
        feedback: That is the length. Use it to finish the problem.
        feedback.es: Ese es el largo. Úsalo para terminar el problema.
      - answer: l + w if story == 1 else 2 * area
        feedback: A perimeter has two lengths and two widths.
        feedback.es: Un perímetro tiene dos largos y dos anchos.

words.es: {garden: jardín, patio: patio, playground: parque, lot: terreno, sandbox: arenero, chicken pen: gallinero}
