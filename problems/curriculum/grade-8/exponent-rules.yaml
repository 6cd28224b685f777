id: exponent-rules
title: Exponent rules
title.es: Leyes de los exponentes
skills: [exponent-rules]

hint: Write a few of the factors out. How many copies of the base are there in the end?
hint.es: Escribe algunos de los factores. ¿Cuántas veces aparece la base al final?

tiers:
  easy:
    instruction: Find the exponent $n$.
    instruction.es: Halla el exponente $n$.
    params: {b: 2..9, p: 2..12, q: 2..9, rule: 1..3}
    let: {n: "[p + q, p - q, p * q][rule - 1]"}
    require: n > 1 and n != q and p * q != p + q and n <= 40
    cases: {product: rule == 1, quotient: rule == 2, power: rule == 3}
    ask: >-
      ${% if rule == 1 %}{{ b }}^{{ p }} \cdot {{ b }}^{{ q }}{% elif rule == 2 %}{{ b }}^{{ p }} \div
      {{ b }}^{{ q }}{% else %}({{ b }}^{{ p }})^{{ q }}{% endif %} = {{ b }}^n$
    answer: n
    check: log([b^p * b^q, b^p / b^q, (b^p)^q][rule - 1], b)
    solution: >-
      Keep the base. {% if rule == 1 %}To multiply powers, add the exponents: $n = {{ p }} + {{ q }} =
      {{ n }}$.{% elif rule == 2 %}To divide powers, subtract the exponents: $n = {{ p }} - {{ q }} = {{ n }}$.{% else %}For
      a power of a power, multiply the exponents: $n = {{ p }} \cdot {{ q }} = {{ n }}$.{% endif %}
    solution.es: >-
      Conserva la base. {% if rule == 1 %}Al multiplicar potencias, suma los exponentes: $n = {{ p }} + {{ q }} =
      {{ n }}$.{% elif rule == 2 %}Al dividir potencias, resta los exponentes: $n = {{ p }} - {{ q }} =
      {{ n }}$.{% else %}En una potencia de potencia, multiplica los exponentes: $n = {{ p }} \cdot {{ q }} =
      {{ n }}$.{% endif %}
    mistakes:
      - answer: p + q
        feedback: Add exponents only when two powers are multiplied.
        feedback.es: Suma los exponentes solo al multiplicar dos potencias.
      - answer: p * q
        feedback: Multiply exponents only for a power of a power.
        feedback.es: Multiplica los exponentes solo en una potencia de potencia.
      - answer: p / q
        feedback: To divide powers, subtract the exponents.
        feedback.es: Para dividir potencias, resta los exponentes.
  medium:
    instruction: Simplify.
    instruction.es: Simplifica.
    params: {p: 2..7, q: 2..5, r: 2..9, rule: 1..3}
    let: {first: p + q if rule == 1 else p * q, n: first + r if rule == 2 else first - r}
    require: n > 1 and p * q != p + q and r != p and n != r and n != p and (rule != 1 or r != q)
    cases: {product: rule == 1, power: rule == 2, quotient: rule == 3}
    ask: >-
      {% if rule == 1 %}$\dfrac{x^{{ p }} \cdot x^{{ q }} }{x^{{ r }} }${% elif rule == 2 %}$(x^{{ p }})^{{ q }} \cdot
      x^{{ r }}${% else %}$\dfrac{(x^{{ p }})^{{ q }} }{x^{{ r }} }${% endif %}
    key: x^{{ n }}
    form: simplified
    check: simplify(x^p * x^q / x^r) if rule == 1 else simplify((x^p)^q * x^r) if rule == 2 else simplify((x^p)^q / x^r)
    solution: >-
      First, ${% if rule == 1 %}x^{{ p }} \cdot x^{{ q }}{% else %}(x^{{ p }})^{{ q }}{% endif %} = x^{{ first }}$. Then
      {% if rule == 2 %}add{% else %}subtract{% endif %} the exponent {{ r }} to get $x^{{ n }}$.
    solution.es: >-
      Primero, ${% if rule == 1 %}x^{{ p }} \cdot x^{{ q }}{% else %}(x^{{ p }})^{{ q }}{% endif %} = x^{{ first }}$. Luego
      {% if rule == 2 %}suma{% else %}resta{% endif %} el exponente {{ r }} y obtienes $x^{{ n }}$.
    mistakes:
      - answer: formula(x^(n + p + q + p * q - 2 * first))
        feedback: Add exponents for a product, and multiply them for a power of a power.
        feedback.es: Suma los exponentes en un producto y multiplícalos en una potencia de potencia.
      - answer: formula(x^(2 * first - n))
        feedback: Multiplying by a power adds its exponent, and dividing subtracts it.
        feedback.es: Multiplicar por una potencia suma su exponente, y dividir lo resta.
  hard:
    instruction: Simplify.
    instruction.es: Simplifica.
    params: {a: 2..4, k: 2..3, p: 2..5, q: 2..4, r: 2..7}
    let: {c: a^k, n: p * k - r, m: q * k}
    require: n > 1 and c != a * k
    cases: {squared: k == 2, cubed: k == 3}
    ask: $\dfrac{({{ a }}x^{{ p }} y^{{ q }})^{{ k }} }{x^{{ r }} }$
    key: "{{ c }}x^{{ n }} y^{{ m }}"
    form: simplified
    check: simplify((a * x^p * y^q)^k / x^r)
    solution: >-
      Raise each factor to the power {{ k }}: ${{ c }}x^{ {{ p * k }} }y^{{ m }}$. Dividing by $x^{{ r }}$ leaves
      ${{ c }}x^{{ n }} y^{{ m }}$.
    solution.es: >-
      Eleva cada factor a la potencia {{ k }}: ${{ c }}x^{ {{ p * k }} }y^{{ m }}$. Al dividir entre $x^{{ r }}$ queda
      ${{ c }}x^{{ n }} y^{{ m }}$.
    mistakes:
      - key: "{{ a }}x^{{ n }} y^{{ m }}"
        feedback: The {{ a }} is inside the parentheses, so raise it to the power too.
        feedback.es: El {{ a }} está dentro del paréntesis, así que también se eleva a la potencia.
      - key: "{{ a * k }}x^{{ n }} y^{{ m }}"
        feedback: ${{ a }}^{{ k }}$ is not ${{ a }} \cdot {{ k }}$.
        feedback.es: ${{ a }}^{{ k }}$ no es ${{ a }} \cdot {{ k }}$.
