id: square-cube-roots
title: Square roots and cube roots
title.es: Raíces cuadradas y raíces cúbicas
skills: [square-cube-roots]

instruction: Evaluate each root.
instruction.es: Calcula cada raíz.
hint: A square root undoes squaring, and a cube root undoes cubing.
hint.es: La raíz cuadrada deshace el cuadrado, y la raíz cúbica deshace el cubo.

tiers:
  easy:
    params: {n: [2..20, 25, 30]}
    let: {N: n^2}
    ask: $\sqrt{ {{ N }} }$
    answer: n
    check: isqrt(N)
    solution: Look for a positive number whose square is {{ N }}. Since ${{ n }} \cdot {{ n }} = {{ N }}$, the root is {{ n }}.
    solution.es: Busca un número positivo cuyo cuadrado sea {{ N }}. Como ${{ n }} \cdot {{ n }} = {{ N }}$, la raíz es {{ n }}.
    mistakes:
      - answer: N / 2
        feedback: A square root is not a half. Which number times itself is {{ N }}?
        feedback.es: La raíz cuadrada no es la mitad. ¿Qué número por sí mismo da {{ N }}?
      - answer: -n
        feedback: The radical sign means the positive root.
        feedback.es: El signo radical indica la raíz positiva.
  medium:
    params: {p: [2, 3], a: [-10..-2, 2..10], b: "2..12 if p == 2 else [1]"}
    require: p == 3 or (0 < a < b and gcd(a, b) == 1)
    cases: {cube: p == 3, fraction: p == 2}
    let: {n: a if p == 3 else a / b, N: n^p}
    ask: '{% if p == 3 %}$\sqrt[3]{ {{ N }} }${% else %}$\sqrt{ {{ N }} }${% endif %}'
    answer: n
    check: sign(N) * root(abs(N), p)
    solution: >-
      Look for a number whose {% if p == 3 %}cube{% else %}square{% endif %} is ${{ N }}$. Since ${{ n }}^{{ p }} =
      {{ N }}$, the root is ${{ n }}$.
    solution.es: >-
      Busca un número cuyo {% if p == 3 %}cubo{% else %}cuadrado{% endif %} sea ${{ N }}$. Como ${{ n }}^{{ p }} = {{ N }}$,
      la raíz es ${{ n }}$.
    mistakes:
      - answer: N / p
        feedback: Taking a root is not dividing by {{ p }}. Look for {{ p }} equal factors.
        feedback.es: Sacar la raíz no es dividir entre {{ p }}. Busca {{ p }} factores iguales.
      - answer: -n
        feedback: The root has the same sign as the number under the radical.
        feedback.es: La raíz tiene el mismo signo que el número bajo el radical.
  hard:
    instruction: Find all real solutions.
    instruction.es: Halla todas las soluciones reales.
    params: {p: [2, 3], n: [-6..-2, 2..12], c: [-20..-1, 1..20]}
    let: {N: n^p, total: N + c}
    require: n > 0 if p == 2 else n <= 6
    cases: {square: p == 2, cube: p == 3}
    ask: $x^{{ p }} + {{ c }} = {{ total }}$
    answer: set([-n, n] if p == 2 else [n])
    check: set([x for x in -12..12 if x^p + c == total])
    hint: Get the power alone first. Then try both a positive and a negative number.
    hint.es: Primero despeja la potencia. Luego prueba con un número positivo y con uno negativo.
    solution: >-
      Get the power alone: $x^{{ p }} = {{ N }}$. {% if p == 2 %}Both {{ n }} and $-{{ n }}$ have that square, so $x = \pm
      {{ n }}$.{% else %}Only ${{ n }}$ has that cube, so $x = {{ n }}$.{% endif %}
    solution.es: >-
      Despeja la potencia: $x^{{ p }} = {{ N }}$. {% if p == 2 %}Tanto {{ n }} como $-{{ n }}$ tienen ese cuadrado, así que
      $x = \pm {{ n }}$.{% else %}Solo ${{ n }}$ tiene ese cubo, así que $x = {{ n }}$.{% endif %}
    mistakes:
      - answer: set([n] if p == 2 else [-n, n])
        feedback: Opposite numbers have the same square, but different cubes.
        feedback.es: Los números opuestos tienen el mismo cuadrado, pero distinto cubo.
      - answer: set([N])
        feedback: That is the value of $x^{{ p }}$. Now take the root.
        feedback.es: Ese es el valor de $x^{{ p }}$. Ahora saca la raíz.
