id: factors-and-multiples
title: Factors and multiples
title.es: Factores y múltiplos
skills: [factors-and-multiples]

tiers:
  easy:
    instruction: Write yes or no.
    instruction.es: Escribe sí o no.
    params: {d: 2..9, q: 3..9, off: 0..2, side: 0..1}
    let: {n: d * q + off, next: d * (q + 1)}
    require: off < d
    cases:
      multiple: off == 0 and side == 0
      factor: off == 0 and side == 1
      not_multiple: off > 0 and side == 0
      not_factor: off > 0 and side == 1
    ask: "{% if side == 0 %}Is {{ n }} a multiple of {{ d }}?{% else %}Is {{ d }} a factor of {{ n }}?{% endif %}"
    ask.es: "{% if side == 0 %}¿Es {{ n }} múltiplo de {{ d }}?{% else %}¿Es {{ d }} un factor de {{ n }}?{% endif %}"
    answer: off == 0
    check: d in divisors(n)
    hint: Count in steps of {{ d }}. Do you land on {{ n }}?
    hint.es: Cuenta de {{ d }} en {{ d }}. ¿Caes en {{ n }}?
    solution: |
      {% if off == 0 %}Yes: ${{ d }} \times {{ q }} = {{ n }}$, with nothing left over.
      {% else %}No: ${{ d }} \times {{ q }} = {{ d * q }}$ and ${{ d }} \times {{ q + 1 }} = {{ next }}$, so the multiples of
      {{ d }} skip {{ n }}.{% endif %}
    solution.es: |
      {% if off == 0 %}Sí: ${{ d }} \times {{ q }} = {{ n }}$, y no sobra nada.
      {% else %}No: ${{ d }} \times {{ q }} = {{ d * q }}$ y ${{ d }} \times {{ q + 1 }} = {{ next }}$, así que los múltiplos
      de {{ d }} se saltan el {{ n }}.{% endif %}
    mistakes:
      - answer: off != 0
        feedback: Divide {{ n }} by {{ d }}. The answer is yes only if there is no remainder.
        feedback.es: Divide {{ n }} entre {{ d }}. La respuesta es sí solo cuando no hay residuo.
  medium:
    instruction: List the numbers, with commas between them.
    instruction.es: Escribe los números, separados por comas.
    params: {d: 3..9, low: "range(10, 80, 5)"}
    let: {high: low + (10 if d < 5 else 20), found: "[n for n in low + 1..high - 1 if n % d == 0]", start: low // d + 1}
    require: low % d != 0 and high % d != 0
    ask: |
      Multiples of {{ d }} from {{ low }} to {{ high }}

      $________________________$
    ask.es: |
      Múltiplos de {{ d }} entre {{ low }} y {{ high }}

      $________________________$
    answer: set(found)
    check: set(d * k for k in 1..30 if low < d * k < high)
    hint: Find the first multiple after {{ low }}, and keep adding {{ d }}.
    hint.es: Halla el primer múltiplo después de {{ low }} y sigue sumando {{ d }}.
    solution: |
      The first multiple after {{ low }} is ${{ d }} \times {{ start }} = {{ found[0] }}$. Keep adding {{ d }}, and stop
      before {{ high }}: {{ found | join(sep=", ") }}.
    solution.es: |
      El primer múltiplo después de {{ low }} es ${{ d }} \times {{ start }} = {{ found[0] }}$. Sigue sumando {{ d }} sin
      llegar a {{ high }}: {{ found | join(sep=", ") }}.
    mistakes:
      - answer: set(range(low + d, high - 1, d))
        feedback: "{{ low }} is not a multiple of {{ d }}, so do not count on from it."
        feedback.es: "{{ low }} no es múltiplo de {{ d }}, así que no cuentes desde ahí."
      - when: all(n in found for n in given)
        feedback: Some multiples are missing. Go all the way from {{ low }} to {{ high }}.
        feedback.es: Faltan múltiplos. Revisa todo el tramo de {{ low }} a {{ high }}.
  hard:
    instruction: List the numbers, with commas between them.
    instruction.es: Escribe los números, separados por comas.
    params: {n: 12..100}
    let: {small: "[k for k in 1..isqrt(n) if n % k == 0]", pairs: "[[k, n / k] for k in small]", found: divisors(n)}
    require: 5 <= len(found) <= 9
    ask: |
      All the factors of {{ n }}

      $________________________$
    ask.es: |
      Todos los factores de {{ n }}

      $________________________$
    answer: set(found)
    check: set(flatten(pairs))
    hint: Try 1, 2, 3 and so on. Each factor that you find has a partner.
    hint.es: Prueba con 1, 2, 3 y así sucesivamente. Cada factor que halles tiene una pareja.
    solution: |
      The factor pairs are {% for p in pairs %}${{ p[0] }} \times {{ p[1] }}${% if not loop.last %}, {% endif %}{% endfor %}.
      So the factors are {{ found | list }}.
    solution.es: |
      Los pares de factores son {% for p in pairs %}${{ p[0] }} \times {{ p[1] }}${% if not loop.last %},
      {% endif %}{% endfor %}. Los factores son {{ found | list }}.
    mistakes:
      - answer: set(k for k in found if 1 < k < n)
        feedback: 1 and {{ n }} are factors too.
        feedback.es: El 1 y el {{ n }} también son factores.
      - when: all(k in found for k in given)
        feedback: Some factors are missing. Look for them in pairs.
        feedback.es: Faltan factores. Búscalos por pares.
      - when: any(k > n for k in given)
        feedback: A factor divides {{ n }}, so it cannot be greater than {{ n }}.
        feedback.es: Un factor divide a {{ n }}, así que no puede ser mayor que {{ n }}.
