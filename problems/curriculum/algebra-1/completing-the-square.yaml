id: completing-the-square
title: Completing the square
title.es: Completar el cuadrado
skills: [completing-the-square]

instruction: Solve by completing the square. Give exact answers, with any radicals simplified.
instruction.es: Resuelve completando el cuadrado. Da respuestas exactas, con los radicales simplificados.
hint: Take half of the coefficient of $x$, and square it.
hint.es: Toma la mitad del coeficiente de $x$ y elévala al cuadrado.

tiers:
  easy:
    instruction: Find the number $c$ that makes a perfect square trinomial.
    instruction.es: Halla el número $c$ que forma un trinomio cuadrado perfecto.
    params: {h: [-13..-1, 1..13]}
    ask: $x^2 + {{ 2 * h }}x + c$
    answer: h^2
    check: first(c for c in 0..170 if (2 * h)^2 - 4 * c == 0)
    solution: Half of ${{ 2 * h }}$ is ${{ h }}$, so $c = {{ h }}^2 = {{ answer }}$. The trinomial is then $(x + {{ h }})^2$.
    solution.es: |
      La mitad de ${{ 2 * h }}$ es ${{ h }}$, así que $c = {{ h }}^2 = {{ answer }}$. El trinomio es entonces
      $(x + {{ h }})^2$.
    mistakes:
      - answer: h
        feedback: That is half of the coefficient. Now square it.
        feedback.es: Esa es la mitad del coeficiente. Ahora elévala al cuadrado.
      - answer: 4 * h^2
        feedback: Halve the coefficient before you square it.
        feedback.es: Divide el coeficiente entre 2 antes de elevarlo al cuadrado.
  medium:
    params: {h: [-7..-1, 1..7], k: 1..9}
    let: {d: k^2 - h^2}
    require: d != 0
    ask: $x^2 + {{ 2 * h }}x = {{ d }}$
    answer: set([-h - k, -h + k])
    check: solve(x^2 + 2 * h * x == d, x)
    solution: |
      Add ${{ h }}^2 = {{ h * h }}$ to both sides: $(x + {{ h }})^2 = {{ k * k }}$. Then $x + {{ h }} = \pm {{ k }}$, so
      $x = {{ k - h }}$ or $x = {{ -k - h }}$.
    solution.es: |
      Suma ${{ h }}^2 = {{ h * h }}$ en ambos lados: $(x + {{ h }})^2 = {{ k * k }}$. Entonces $x + {{ h }} = \pm {{ k }}$,
      así que $x = {{ k - h }}$ o $x = {{ -k - h }}$.
    mistakes:
      - answer: set([k - h])
        feedback: There is also a negative square root.
        feedback.es: También hay una raíz cuadrada negativa.
      - answer: set([h - k, h + k])
        feedback: Use the opposite operation to get $x$ alone.
        feedback.es: Usa la operación opuesta para despejar $x$.
  hard:
    params: {h: [-6..-1, 1..6], n: [2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 18, 20], a: 1..3}
    let: {c: h^2 - n, w: sqrt(n)}
    ask: ${{ a }}x^2 + {{ 2 * a * h }}x + {{ a * c }} = 0$
    answer: set([-h - w, -h + w])
    form: simplified-radical
    check: solve(a * x^2 + 2 * a * h * x + a * c == 0, x)
    solution: |
      {% if a > 1 %}Divide by {{ a }}, and move{% else %}Move{% endif %} the constant: $x^2 + {{ 2 * h }}x = {{ -c }}$. Add
      {{ h * h }} to both sides: $(x + {{ h }})^2 = {{ n }}$. So $x = {{ -h }} \pm {{ w }}$.
    solution.es: |
      {% if a > 1 %}Divide entre {{ a }} y pasa{% else %}Pasa{% endif %} la constante al otro lado:
      $x^2 + {{ 2 * h }}x = {{ -c }}$. Suma {{ h * h }} en ambos lados: $(x + {{ h }})^2 = {{ n }}$. Así,
      $x = {{ -h }} \pm {{ w }}$.
    mistakes:
      - answer: set([-h - sqrt(abs(c)), -h + sqrt(abs(c))])
        feedback: Add {{ h * h }} to the right side too.
        feedback.es: Suma {{ h * h }} también en el lado derecho.
      - answer: set([h - w, h + w])
        feedback: Use the opposite operation to get $x$ alone.
        feedback.es: Usa la operación opuesta para despejar $x$.
