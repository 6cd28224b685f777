id: isosceles-triangles
title: Isosceles and equilateral triangles
title.es: Triángulos isósceles y equiláteros
skills: [isosceles-triangles]
drill: 15

instruction: Find $x$. Matching marks show congruent parts.
instruction.es: Halla $x$. Las marcas iguales indican partes congruentes.
let: {apex: 180 - 2 * base, A: "[-5, 0]", B: "[5, 0]", C: "[0, round(5 * tan(radians(base)), 3)]"}

tiers:
  easy:
    params: {base: [37..44, 46..59, 61..66], top: [true, false]}
    cases: {vertex: top, base: not top}
    figure:
      alt: |
        An isosceles triangle. {% if top %}A base angle is {{ base }} degrees, and the vertex angle is x.{% else %}The vertex
        angle is {{ apex }} degrees, and a base angle is x.{% endif %}
      alt.es: |
        Un triángulo isósceles. {% if top %}Un ángulo de la base mide {{ base }} grados y el del vértice mide x.{% else %}El
        ángulo del vértice mide {{ apex }} grados y uno de la base mide x.{% endif %}
      draw:
        - {polygon: [A, B, C], marks: [0, 1, 1]}
        - {angle: [B, A, C], label: '${% if top %}{{ base }}{% else %}x{% endif %}^\circ$'}
        - {angle: [A, C, B], label: '${% if top %}x{% else %}{{ apex }}{% endif %}^\circ$'}
    answer: apex if top else base
    check: first(x for x in 1..179 if (x + base + base if top else apex + x + x) == 180)
    hint: The angles opposite the equal sides are equal.
    hint.es: Los ángulos opuestos a los lados iguales son iguales.
    solution: |
      The two base angles are equal, and the three angles add up to $180^\circ$. So
      $x = {% if top %}180 - 2({{ base }}){% else %}(180 - {{ apex }}) \div 2{% endif %} = {{ answer }}$.
    solution.es: |
      Los dos ángulos de la base son iguales y los tres ángulos suman $180^\circ$. Así,
      $x = {% if top %}180 - 2({{ base }}){% else %}(180 - {{ apex }}) \div 2{% endif %} = {{ answer }}$.
    mistakes:
      - answer: base if top else apex
        feedback: The equal angles are the two that are opposite the marked sides.
        feedback.es: Los ángulos iguales son los dos opuestos a los lados marcados.
      - answer: 180 - base if top else 180 - apex
        feedback: There are two base angles. Count them both.
        feedback.es: Hay dos ángulos en la base. Cuenta los dos.
  medium:
    params: {base: [40, 50, 60], n: 2..12, a: 2..6, b: [-9..-1, 1..9], c: 1..6}
    let: {length: a * n + b, d: length - c * n, even: base == 60}
    require: a != c and d != 0 and abs(d) <= 25 and length > 3
    cases: {flat: base == 40, tall: base == 50, equilateral: even}
    figure:
      alt: |
        A triangle with {% if even %}three{% else %}two{% endif %} equal angles. Two of them are opposite sides of
        ${{ a }}x + {{ b }}$ and ${{ c }}x + {{ d }}$.
      alt.es: |
        Un triángulo con {% if even %}tres{% else %}dos{% endif %} ángulos iguales. Dos de ellos se oponen a lados de
        ${{ a }}x + {{ b }}$ y ${{ c }}x + {{ d }}$.
      draw:
        - {polygon: [A, B, C], sides: ["", '${{ a }}x + {{ b }}$', '${{ c }}x + {{ d }}$']}
        - {angle: [B, A, C]}
        - {angle: [A, B, C]}
        - {angle: [A, C, B], when: even}
    answer: n
    check: first(x for x in 0..20 if a * x + b == c * x + d)
    hint: The sides opposite equal angles are equal.
    hint.es: Los lados opuestos a ángulos iguales son iguales.
    solution: |
      The sides opposite equal angles are equal, so ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Solving gives $x = {{ n }}$,
      and each of those sides is {{ length }}.
    solution.es: |
      Los lados opuestos a ángulos iguales son iguales, así que ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Al resolver,
      $x = {{ n }}$, y cada uno de esos lados mide {{ length }}.
    mistakes:
      - answer: length
        feedback: That is the length of a side. The question asks for $x$.
        feedback.es: Esa es la longitud de un lado. La pregunta pide $x$.
      - answer: (d + b) / (a - c)
        feedback: To move a term to the other side, do the opposite to both sides.
        feedback.es: Para quitar un término, haz la operación opuesta en ambos lados.
  hard:
    params: {base: [35..44, 46..56], n: 6..20, a: 2..5}
    let: {outer: 180 - base, b: apex - a * n}
    require: b != 0 and abs(b) <= 40
    figure:
      alt: |
        An isosceles triangle with a vertex angle of $({{ a }}x + {{ b }})^\circ$. The exterior angle at its base is
        {{ outer }} degrees.
      alt.es: |
        Un triángulo isósceles con un ángulo del vértice de $({{ a }}x + {{ b }})^\circ$. El ángulo exterior en la base mide
        {{ outer }} grados.
      draw:
        - {polygon: [A, B, C], marks: [0, 1, 1]}
        - {line: [B, [9, 0]]}
        - {angle: [[9, 0], B, C], label: '${{ outer }}^\circ$'}
        - {angle: [A, C, B]}
        - {text: '$({{ a }}x + {{ b }})^\circ$', at: [0, "C[1] + 1"]}
    answer: n
    check: first(x for x in 0..30 if a * x + b + (180 - outer) == outer)
    hint: Use the exterior angle to find the base angles first.
    hint.es: Usa el ángulo exterior para hallar primero los ángulos de la base.
    solution: |
      Each base angle is $180^\circ - {{ outer }}^\circ = {{ base }}^\circ$, so the vertex angle is
      $180^\circ - 2({{ base }}^\circ) = {{ apex }}^\circ$. Then ${{ a }}x + {{ b }} = {{ apex }}$, and $x = {{ n }}$.
    solution.es: |
      Cada ángulo de la base mide $180^\circ - {{ outer }}^\circ = {{ base }}^\circ$, así que el del vértice mide
      $180^\circ - 2({{ base }}^\circ) = {{ apex }}^\circ$. Entonces ${{ a }}x + {{ b }} = {{ apex }}$ y $x = {{ n }}$.
    mistakes:
      - answer: apex
        feedback: That is the vertex angle. Now solve for $x$.
        feedback.es: Ese es el ángulo del vértice. Ahora despeja $x$.
      - answer: (base - b) / a
        feedback: The expression is the vertex angle, and not a base angle.
        feedback.es: La expresión es el ángulo del vértice, y no uno de la base.
