id: polygon-angles
title: Interior and exterior angles of polygons
title.es: Ángulos interiores y exteriores de polígonos
skills: [polygon-angles]
drill: 12

hint: |
  The interior angles of a polygon with $n$ sides add up to $(n - 2) \cdot 180^\circ$, and its exterior angles to
  $360^\circ$.
hint.es: Los ángulos interiores de un polígono de $n$ lados suman $(n - 2) \cdot 180^\circ$, y los exteriores suman $360^\circ$.
instruction: All the polygons are convex.
instruction.es: Todos los polígonos son convexos.
let: {total: (n - 2) * 180, outer: 360 / n, inner: 180 - outer}

tiers:
  easy:
    params: {n: [5..16, 18, 20, 24, 30], k: 0..2}
    require: k == 0 or is_integer(outer)
    cases: {sum: k == 0, interior: k == 1, exterior: k == 2}
    ask: |
      Find {% if k == 0 %}the sum of the interior angles of a{% elif k == 1 %}one interior angle of a regular{% else %}one
      exterior angle of a regular{% endif %} polygon with {{ n }} sides.
    ask.es: |
      Halla {% if k == 0 %}la suma de los ángulos interiores de un polígono{% elif k == 1 %}un ángulo interior de un polígono
      regular{% else %}un ángulo exterior de un polígono regular{% endif %} de {{ n }} lados.
    answer: "[total, inner, outer][k]"
    unit: °
    check: "[180 * n - 360, total / n, 180 - total / n][k]"
    solution: |
      {% if k == 2 %}The exterior angles add up to $360^\circ${% else %}The interior angles add up to
      $({{ n }} - 2) \cdot 180^\circ = {{ total }}^\circ${% endif %}.{% if k > 0 %} They are all equal, so divide by {{ n }}
      to get ${{ answer }}^\circ$.{% endif %}
    solution.es: |
      {% if k == 2 %}Los ángulos exteriores suman $360^\circ${% else %}Los ángulos interiores suman
      $({{ n }} - 2) \cdot 180^\circ = {{ total }}^\circ${% endif %}.{% if k > 0 %} Todos son iguales, así que divide entre
      {{ n }} para obtener ${{ answer }}^\circ$.{% endif %}
    mistakes:
      - answer: "[180 * n, outer, inner][k]"
        feedback: |
          {% if k == 0 %}Diagonals from one corner make only {{ n - 2 }} triangles.{% else %}That mixes up the interior and
          the exterior angle.{% endif %}
        feedback.es: |
          {% if k == 0 %}Las diagonales desde un vértice forman solo {{ n - 2 }} triángulos.{% else %}Confundiste el ángulo
          interior con el exterior.{% endif %}
      - answer: "[360, total, 360][k]"
        feedback: |
          {% if k == 0 %}That is the sum of the exterior angles.{% else %}That is the sum. Find just one angle.{% endif %}
        feedback.es: |
          {% if k == 0 %}Esa es la suma de los ángulos exteriores.{% else %}Esa es la suma. Halla un solo ángulo.{% endif %}
  medium:
    params: {n: 4..6, changes: {pick: 5, from: -14..14}}
    let:
      known: "[inner + changes[j] for j in 0..n - 2]"
      angles: known + [inner - sum(slice(changes, 0, n - 1))]
      turns: "[180 - t for t in angles]"
      corners: "[polar(round(1 / cos(radians(turns[j] / 2)), 4), sum(slice(turns, 0, j)) + turns[j] / 2 - 90) for j in 0..n - 1]"
      rest: sum(known)
    require: abs(angles[n - 1] - inner) <= 20 and 90 not in angles
    ask: Find $x$.
    ask.es: Halla $x$.
    figure:
      alt: A polygon with {{ n }} sides. Its angles are {{ known | join }} and x degrees.
      alt.es: Un polígono de {{ n }} lados. Sus ángulos miden {{ known | join }} y x grados.
      width: 3.5cm
      draw:
        - {polygon: corners}
        - angle: ["corners[(j + n - 1) % n]", "corners[j]", "corners[(j + 1) % n]"]
          for: {j: 0..n - 1, t: "[angles[j]]"}
          label: '${% if j == n - 1 %}x{% else %}{{ t }}{% endif %}^\circ$'
    answer: angles[n - 1]
    check: 180 - (360 - sum(180 - t for t in known))
    solution: |
      With {{ n }} sides, the angles add up to $({{ n }} - 2) \cdot 180^\circ = {{ total }}^\circ$. The known ones add up to
      ${{ rest }}^\circ$, so $x = {{ total }} - {{ rest }} = {{ answer }}$.
    solution.es: |
      Con {{ n }} lados, los ángulos suman $({{ n }} - 2) \cdot 180^\circ = {{ total }}^\circ$. Los conocidos suman
      ${{ rest }}^\circ$, así que $x = {{ total }} - {{ rest }} = {{ answer }}$.
    mistakes:
      - answer: inner
        feedback: The angles are not all equal. Subtract the known ones from the sum.
        feedback.es: Los ángulos no son todos iguales. Resta de la suma los conocidos.
      - answer: 180 * n - rest
        feedback: Multiply $180^\circ$ by two less than the number of sides.
        feedback.es: Multiplica $180^\circ$ por el número de lados menos dos.
  hard:
    params: {n: [5..18, 20, 24, 30, 36, 40, 45], k: 0..2}
    require: k == 0 or is_integer(outer)
    cases: {sum: k == 0, interior: k == 1, exterior: k == 2}
    ask: |
      {% if k == 0 %}A polygon's interior angles add up to ${{ total }}^\circ${% elif k == 1 %}A regular polygon has interior
      angles of ${{ inner }}^\circ${% else %}A regular polygon has exterior angles of ${{ outer }}^\circ${% endif %}. How
      many sides does it have?
    ask.es: |
      {% if k == 0 %}Los ángulos interiores de un polígono suman ${{ total }}^\circ${% elif k == 1 %}Un polígono regular
      tiene ángulos interiores de ${{ inner }}^\circ${% else %}Un polígono regular tiene ángulos exteriores de
      ${{ outer }}^\circ${% endif %}. ¿Cuántos lados tiene?
    answer: n
    unit: sides
    check: first(m for m in 3..60 if [(m - 2) * 180 == total, (m - 2) * 180 == m * inner, m * outer == 360][k])
    solution: |
      {% if k == 0 %}$(n - 2) \cdot 180 = {{ total }}$, so $n - 2 = {{ n - 2 }}$ and
      $n = {{ n }}$.{% else %}{% if k == 1 %}Each exterior angle is $180^\circ - {{ inner }}^\circ = {{ outer }}^\circ$.
      {% endif %}The exterior angles add up to $360^\circ$, so there are $360 \div {{ outer }} = {{ n }}$ sides.{% endif %}
    solution.es: |
      {% if k == 0 %}$(n - 2) \cdot 180 = {{ total }}$, así que $n - 2 = {{ n - 2 }}$ y
      $n = {{ n }}$.{% else %}{% if k == 1 %}Cada ángulo exterior mide $180^\circ - {{ inner }}^\circ = {{ outer }}^\circ$.
      {% endif %}Los ángulos exteriores suman $360^\circ$, así que hay $360 \div {{ outer }} = {{ n }}$ lados.{% endif %}
    mistakes:
      - answer: n - 2 if k == 0 else n / 2
        feedback: |
          {% if k == 0 %}That is $n - 2$. Add 2.{% else %}The exterior angles add up to $360^\circ$.{% endif %}
        feedback.es: |
          {% if k == 0 %}Eso es $n - 2$. Suma 2.{% else %}Los ángulos exteriores suman $360^\circ$.{% endif %}
      - answer: "[n - 4, outer, inner][k]"
        feedback: |
          {% if k == 0 %}Add 2 after dividing. Do not subtract it.{% else %}That is an angle. Divide $360^\circ$ by the
          exterior angle.{% endif %}
        feedback.es: |
          {% if k == 0 %}Después de dividir, suma 2. No lo restes.{% else %}Eso es un ángulo. Divide $360^\circ$ entre el
          ángulo exterior.{% endif %}

words.es: {sides: [lados, lado]}
