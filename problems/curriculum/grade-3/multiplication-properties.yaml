id: multiplication-properties
title: Properties of multiplication
title.es: Propiedades de la multiplicación
skills: [multiplication-properties]

instruction: Use a property of multiplication to find the missing number.
instruction.es: Usa una propiedad de la multiplicación para hallar el número que falta.
params: {side: 0..1}

tiers:
  easy:
    params: {a: 2..10, b: 2..10}
    require: a != b
    ask: ${{ a }} \times {{ b }} = {% if side == 0 %}{{ b }} \times ___{% else %}___ \times {{ a }}{% endif %}$
    let: {shown: b if side == 0 else a}
    answer: a if side == 0 else b
    check: a * b / shown
    hint: Does the order of the factors change the product?
    hint.es: ¿El orden de los factores cambia el producto?
    solution: By the commutative property, the factors can trade places. So ${{ a }} \times {{ b }} = {{ b }} \times {{ a }}$.
    solution.es: |
      Por la propiedad conmutativa, los factores pueden cambiar de orden. Así,
      ${{ a }} \times {{ b }} = {{ b }} \times {{ a }}$.
    mistakes:
      - answer: a * b
        feedback: That is the product. The box is for a factor.
        feedback.es: Ese es el producto. En la casilla va un factor.
      - answer: shown
        feedback: That factor is there already. Both sides need the same two factors.
        feedback.es: Ese factor ya está. Los dos lados necesitan los mismos dos factores.
  medium:
    params: {a: 3..9, b: 2..5, c: 2..5}
    require: b * c <= 12 and b != c and a != b and a != c
    ask: |
      $({{ a }} \times {{ b }}) \times {{ c }} = {{ a }} \times {% if side == 0 %}(___ \times {{ c }}){% else %}___{% endif %}$
    answer: b if side == 0 else b * c
    check: first(n for n in 1..20 if (a * b) * c == a * n * (c if side == 0 else 1))
    hint: You can group three factors in either way.
    hint.es: Puedes agrupar tres factores de cualquiera de las dos maneras.
    solution: |
      By the associative property, $({{ a }} \times {{ b }}) \times {{ c }} = {{ a }} \times ({{ b }} \times {{ c }})$. That
      is ${{ a }} \times {{ b * c }}$. The missing number is {{ answer }}.
    solution.es: |
      Por la propiedad asociativa, $({{ a }} \times {{ b }}) \times {{ c }} = {{ a }} \times ({{ b }} \times {{ c }})$. Eso
      es ${{ a }} \times {{ b * c }}$. El número que falta es {{ answer }}.
    mistakes:
      - answer: a * b * c
        feedback: That is the whole product. The box is for a factor.
        feedback.es: Ese es el producto completo. En la casilla va un factor.
      - answer: a * b
        feedback: The {{ a }} is on the right side already. Do not use it twice.
        feedback.es: El {{ a }} ya está en el lado derecho. No lo uses dos veces.
      - answer: b + c
        feedback: Grouped factors are multiplied, not added.
        feedback.es: Los factores agrupados se multiplican, no se suman.
  hard:
    params: {a: 3..9, b: 3..6, c: 2..6}
    let: {whole: b + c}
    require: a not in [b, c, whole] and b != c and whole > 5
    ask: |
      {% if side == 0 %}${{ a }} \times {{ whole }} = ({{ a }} \times {{ b }}) + ({{ a }} \times ___)$
      {% else %}$({{ a }} \times {{ b }}) + ({{ a }} \times {{ c }}) = {{ a }} \times ___${% endif %}
    answer: c if side == 0 else whole
    check: (a * whole - a * b) / a if side == 0 else (a * b + a * c) / a
    hint: One factor is broken into two parts that add up to it.
    hint.es: Un factor se separa en dos partes que, sumadas, lo forman.
    solution: |
      Use the distributive property with ${{ whole }} = {{ b }} + {{ c }}$. Then
      ${{ a }} \times {{ whole }} = ({{ a }} \times {{ b }}) + ({{ a }} \times {{ c }})$. The missing number is {{ answer }}.
    solution.es: |
      Usa la propiedad distributiva con ${{ whole }} = {{ b }} + {{ c }}$. Así,
      ${{ a }} \times {{ whole }} = ({{ a }} \times {{ b }}) + ({{ a }} \times {{ c }})$. El número que falta es
      {{ answer }}.
    mistakes:
      - answer: a * whole
        feedback: That is the whole product. The box is for a factor.
        feedback.es: Ese es el producto completo. En la casilla va un factor.
      - answer: whole if side == 0 else b * c
        feedback: The two parts must add up to the factor that was broken apart.
        feedback.es: Las dos partes deben sumar el factor que se separó.
