id: number-patterns
title: Number patterns
title.es: Patrones numéricos
skills: [number-patterns]

instruction: Each pattern adds or subtracts the same number every time. Find the missing number.
instruction.es: Cada patrón suma o resta siempre el mismo número. Halla el número que falta.
let: {terms: "[start + k * step for k in 0..4]", size: abs(step), before: "terms[gap - 1]"}
ask: |
  ${% for t in terms %}{% if loop.index0 == gap %}___{% else %}{{ t }}{% endif %}{% if not loop.last %},\ {% endif %}{% endfor %}$
answer: terms[gap]
check: 2 * terms[3] - terms[2] if gap == 4 else (terms[gap - 1] + terms[gap + 1]) / 2
hint: Look at two numbers that are side by side. How do you get from one to the next?
hint.es: Mira dos números que estén juntos. ¿Cómo pasas de uno al siguiente?
solution: |
  {% if step > 0 %}The rule is to add {{ size }}. So the missing number is ${{ before }} + {{ size }} = {{ answer }}$.
  {% else %}The rule is to subtract {{ size }}. So the missing number is
  ${{ before }} - {{ size }} = {{ answer }}$.{% endif %}
solution.es: |
  {% if step > 0 %}La regla es sumar {{ size }}. El número que falta es ${{ before }} + {{ size }} = {{ answer }}$.
  {% else %}La regla es restar {{ size }}. El número que falta es ${{ before }} - {{ size }} = {{ answer }}$.{% endif %}
mistakes:
  - answer: size
    feedback: That is the size of each step. Use it to find the missing number.
    feedback.es: Ese es el tamaño de cada salto. Úsalo para hallar el número que falta.
  - when: abs(given - terms[gap]) == 1
    feedback: That is off by one. Check that every step is the same size.
    feedback.es: Te equivocaste por uno. Revisa que todos los saltos sean iguales.
  - answer: terms[gap] - 2 * step
    feedback: Check whether the numbers go up or down.
    feedback.es: Revisa si los números aumentan o disminuyen.

tiers:
  easy:
    params: {step: [2, 3, 4, 5, 10], k: 1..6}
    let: {start: k * step, gap: 4}
  medium:
    params: {step: [-9..-3, 6..9], start: 21..70, gap: 2..4}
    require: terms[4] > 0 and start % size != 0
  hard:
    params: {step: [-25, -20, -15, -12, -11, 11, 12, 15, 20, 25], start: 105..480, gap: 0..1}
    let: {after: "terms[gap + 1]"}
    check: 2 * terms[gap + 1] - terms[gap + 2]
    solution: |
      {% if step > 0 %}The rule is to add {{ size }}. Work backward from {{ after }}:
      ${{ after }} - {{ size }} = {{ answer }}$.
      {% else %}The rule is to subtract {{ size }}. Work backward from {{ after }}:
      ${{ after }} + {{ size }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if step > 0 %}La regla es sumar {{ size }}. Retrocede desde {{ after }}: ${{ after }} - {{ size }} = {{ answer }}$.
      {% else %}La regla es restar {{ size }}. Retrocede desde {{ after }}:
      ${{ after }} + {{ size }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: after + step
        feedback: To go backward, do the opposite of the rule.
        feedback.es: Para retroceder, haz lo contrario de la regla.
