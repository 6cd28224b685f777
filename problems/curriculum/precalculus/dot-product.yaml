id: dot-product
title: Dot product and angle between vectors
title.es: Producto escalar y ángulo entre vectores
skills: [dot-product]

params: {a: [-7..-1, 1..7], b: [-7..-1, 1..7], c: [-7..-1, 1..7], d: [-7..-1, 1..7]}
let: {u: "vector([a, b])", v: "vector([c, d])", uv: a * c + b * d}
require: a * d != b * c

tiers:
  easy:
    instruction: Find the dot product.
    instruction.es: Halla el producto escalar.
    ask: ${{ u }} \cdot {{ v }}$
    answer: uv
    check: (norm(u + v)^2 - norm(u - v)^2) / 4
    hint: Multiply matching components, and add the products.
    hint.es: Multiplica las componentes correspondientes y suma los productos.
    solution: "Multiply matching components and add: $({{ a }})({{ c }}) + ({{ b }})({{ d }}) = {{ uv }}$."
    solution.es: "Multiplica las componentes correspondientes y suma: $({{ a }})({{ c }}) + ({{ b }})({{ d }}) = {{ uv }}$."
    mistakes:
      - answer: a * d + b * c
        feedback: Multiply first by first, and second by second.
        feedback.es: Multiplica primera por primera y segunda por segunda.
      - answer: a * c - b * d
        feedback: Add the two products, keeping their signs.
        feedback.es: Suma los dos productos, con sus signos.
  medium:
    instruction: Find the angle between the vectors, to the nearest tenth of a degree.
    instruction.es: Halla el ángulo entre los vectores, a la décima de grado más cercana.
    let: {p: a^2 + b^2, q: c^2 + d^2, ratio: uv / sqrt(p * q), t: degrees(acos(ratio))}
    require: abs(ratio) < 0.95 and round(t - 0.01, 1) == round(t + 0.01, 1)
    ask: $\langle {{ a }}, {{ b }}\rangle$ and $\langle {{ c }}, {{ d }}\rangle$
    ask.es: $\langle {{ a }}, {{ b }}\rangle$ y $\langle {{ c }}, {{ d }}\rangle$
    answer: t
    places: 1
    unit: °
    check: abs(degrees(arg((a + b * i) / (c + d * i))))
    hint: The cosine of the angle is the dot product divided by both magnitudes.
    hint.es: El coseno del ángulo es el producto escalar dividido entre las dos magnitudes.
    solution: |
      The dot product is ${{ uv }}$, and the magnitudes are $\sqrt{ {{ p }} }$ and $\sqrt{ {{ q }} }$. So
      $\cos \theta = \frac{ {{ uv }} }{\sqrt{ {{ p }} }\sqrt{ {{ q }} }}$, and $\theta \approx {{ t | places(n=1) }}^\circ$.
    solution.es: |
      El producto escalar es ${{ uv }}$ y las magnitudes son $\sqrt{ {{ p }} }$ y $\sqrt{ {{ q }} }$. Así,
      $\cos \theta = \frac{ {{ uv }} }{\sqrt{ {{ p }} }\sqrt{ {{ q }} }}$ y $\theta \approx {{ t | places(n=1) }}^\circ$.
    mistakes:
      - answer: 180 - t
        feedback: Check the sign of the dot product. A negative one means an obtuse angle.
        feedback.es: Revisa el signo del producto escalar. Si es negativo, el ángulo es obtuso.
      - answer: degrees(acos(uv / (p * q)))
        feedback: Each magnitude is the square root of a sum of squares.
        feedback.es: Cada magnitud es la raíz cuadrada de una suma de cuadrados.
  hard:
    instruction: Give exact answers.
    instruction.es: Da respuestas exactas.
    params: {c: [-4..-1, 1..4], d: [-4..-1, 1..4], project: [true, false]}
    let: {q: c^2 + d^2, scale: uv / q, root: -a * c / d}
    require: uv != 0 and (denominator(scale) <= 5 and scale != 1 if project else is_integer(root))
    cases: {projection: project, orthogonal: not project}
    ask: |
      {% if project %}Find the vector projection of $\langle {{ a }}, {{ b }}\rangle$ onto
      $\langle {{ c }}, {{ d }}\rangle$.{% else %}Find $k$ so that $\langle {{ a }}, k\rangle$ and
      $\langle {{ c }}, {{ d }}\rangle$ are orthogonal.{% endif %}
    ask.es: |
      {% if project %}Halla el vector proyección de $\langle {{ a }}, {{ b }}\rangle$ sobre
      $\langle {{ c }}, {{ d }}\rangle$.{% else %}Halla $k$ para que $\langle {{ a }}, k\rangle$ y
      $\langle {{ c }}, {{ d }}\rangle$ sean ortogonales.{% endif %}
    answer: scale * v if project else root
    check: vector(intersection([0, 0], [c, d], [a, b], [a - d, b + c])) if project else first(k for k in -28..28
      if dot([a, k], [c, d]) == 0)
    hint: |
      {% if project %}The projection is a multiple of the second vector.{% else %}Orthogonal vectors have a dot product of
      zero.{% endif %}
    hint.es: |
      {% if project %}La proyección es un múltiplo del segundo vector.{% else %}El producto escalar de vectores ortogonales
      es cero.{% endif %}
    solution: |
      {% if project %}The dot product is ${{ uv }}$, and the second vector's magnitude squared is {{ q }}. So the projection
      is ${{ scale }} \cdot {{ v }} = {{ answer }}$.{% else %}The dot product must be zero: ${{ a * c }} + {{ d }}k = 0$. So
      $k = {{ root }}$.{% endif %}
    solution.es: |
      {% if project %}El producto escalar es ${{ uv }}$ y el cuadrado de la magnitud del segundo vector es {{ q }}. Así, la
      proyección es ${{ scale }} \cdot {{ v }} = {{ answer }}$.{% else %}El producto escalar debe ser cero:
      ${{ a * c }} + {{ d }}k = 0$. Así, $k = {{ root }}$.{% endif %}
    mistakes:
      - answer: uv / (a^2 + b^2) * u if project else a * d / c
        feedback: "{% if project %}That projects onto the first vector.{% else %}That makes the vectors parallel.{% endif %}"
        feedback.es: |
          {% if project %}Esa es la proyección sobre el primer vector.{% else %}Con ese valor los vectores son
          paralelos.{% endif %}
      - answer: uv / sqrt(q) * v if project else -root
        feedback: |
          {% if project %}Divide by the square of the magnitude.{% else %}The two products must add up to zero. Check the
          sign.{% endif %}
        feedback.es: |
          {% if project %}Divide entre el cuadrado de la magnitud.{% else %}Los dos productos deben sumar cero. Revisa el
          signo.{% endif %}
