id: proportion-intervals
title: Confidence intervals for a proportion
title.es: Intervalos de confianza para una proporción
skills: [proportion-intervals]
drill: 12

instruction: Samples are random. Use $z^* = 1.645$, 1.96 or 2.576 for 90%, 95% or 99% confidence.
instruction.es: Las muestras son aleatorias. Usa $z^* = 1.645$, 1.96 o 2.576 para una confianza del 90%, 95% o 99%.
params: {trait: [own a bike, have a pet, work from home, drink coffee, use the library], j: 0..2}
let:
  level: "[90, 95, 99][j]"
  z: "[1.645, 1.96, 2.576][j]"
  p: percent * 0.01
  q: 1 - p
  se: sqrt(p * q / n)
  margin: z * se
hint: The margin of error is $z^* \sqrt{\hat{p}(1 - \hat{p})/n}$. Round only at the end.
hint.es: El margen de error es $z^* \sqrt{\hat{p}(1 - \hat{p})/n}$. Redondea solo al final.

tiers:
  easy:
    params: {percent: "range(20, 80, 5)", n: [100, 200, 400, 500, 600, 800]}
    ask: Of {{ n }} adults, {{ percent }}% {{ trait }}. Find the {{ level }}% margin of error, as a decimal to three places.
    ask.es: >-
      De {{ n }} adultos, el {{ percent }}% dice {{ trait }}. Halla el margen de error al {{ level }}%, con tres decimales.
    key: "{{ margin | places(n=3) }}"
    tolerance: 0.001
    aliases: ["±{{ margin | places(n=3) }}", "+-{{ margin | places(n=3) }}"]
    check: round(round(normal_inv(0.5 + level / 200), 3) * sqrt(percent * (100 - percent) * n) / (100 * n), 3)
    solution: >-
      The standard error is $\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx {{ se | places(n=5) }}$. Multiply by {{ z }}
      to get about {{ margin | places(n=3) }}.
    solution.es: >-
      El error estándar es $\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx {{ se | places(n=5) }}$. Al multiplicar por
      {{ z }} se obtiene cerca de {{ margin | places(n=3) }}.
    mistakes:
      - answer: round(se, 3)
        feedback: That is the standard error. Multiply by $z^*$.
        feedback.es: Ese es el error estándar. Multiplica por $z^*$.
      - answer: round(2 * margin, 3)
        feedback: That is the whole width. The margin is half of it.
        feedback.es: Ese es el ancho total. El margen es la mitad.
  medium:
    params: {percent: "range(16, 84, 2)", n: [100, 150, 200, 250, 300, 400, 500]}
    let: {hits: n * percent / 100, low: "round(p - margin, 3)", high: "round(p + margin, 3)"}
    ask: >-
      Of {{ n }} adults, {{ hits }} {{ trait }}. Find the {{ level }}% interval for $p$. Write it as (low, high), to three
      decimal places.
    ask.es: >-
      De {{ n }} adultos, {{ hits }} dicen {{ trait }}. Halla el intervalo al {{ level }}% para $p$. Escríbelo como (mínimo,
      máximo), con tres decimales.
    key: ({{ low | places(n=3) }}, {{ high | places(n=3) }})
    type: list
    tolerance: 0.001
    check: "[round((hits + s * z * sqrt(hits * (n - hits) / n)) / n, 3) for s in [-1, 1]]"
    solution: >-
      Here $\hat{p} = {{ hits }}/{{ n }} = {{ p }}$. The margin is ${{ z }}\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx
      {{ margin | places(n=4) }}$. The interval is $({{ low | places(n=3) }}, {{ high | places(n=3) }})$.
    solution.es: >-
      Aquí $\hat{p} = {{ hits }}/{{ n }} = {{ p }}$. El margen es ${{ z }}\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx
      {{ margin | places(n=4) }}$. El intervalo es $({{ low | places(n=3) }}, {{ high | places(n=3) }})$.
    mistakes:
      - answer: "[round(p - se, 3), round(p + se, 3)]"
        feedback: Multiply the standard error by $z^*$.
        feedback.es: Multiplica el error estándar por $z^*$.
      - answer: "[round(p - margin / 2, 3), round(p + margin / 2, 3)]"
        feedback: Go a whole margin of error to each side.
        feedback.es: Avanza un margen de error completo hacia cada lado.
  hard:
    params: {percent: [20, 25, 30, 40, 50, 50, 65, 70], aim: [0.02, 0.025, 0.03, 0.04, 0.05]}
    let: {least: z^2 * p * q / aim^2, n: ceil(least)}
    require: 0.05 < n - least < 0.95 and n == ceil(normal_inv(0.5 + level / 200)^2 * p * q / aim^2)
    ask: >-
      A poll will estimate the share of adults who {{ trait }}, {% if percent == 50 %}with no earlier
      estimate{% else %}thought to be near {{ p }}{% endif %}. Find the least sample size for a {{ level }}% margin of error
      of at most {{ aim }}.
    ask.es: >-
      Se estimará la proporción de adultos que dicen {{ trait }}, {% if percent == 50 %}sin estimación previa{% else %}que
      se cree cercana a {{ p }}{% endif %}. Halla el menor tamaño de muestra para un margen de error al {{ level }}% de a lo
      sumo {{ aim }}.
    answer: n
    check: first(v for v in n - 3..n + 3 if z * sqrt(p * q / v) <= aim)
    solution: >-
      {% if percent == 50 %}With no estimate, use 0.5, which gives the largest margin. {% endif %}Solve the margin for $n$:
      $n \ge \left(\frac{ {{ z }} }{ {{ aim }} }\right)^2 \cdot {{ p }} \cdot {{ q }} \approx {{ least | places(n=2) }}$.
      Round up to {{ n }}.
    solution.es: >-
      {% if percent == 50 %}Sin estimación, usa 0.5, que da el mayor margen. {% endif %}Despeja $n$ del margen: $n \ge
      \left(\frac{ {{ z }} }{ {{ aim }} }\right)^2 \cdot {{ p }} \cdot {{ q }} \approx {{ least | places(n=2) }}$. Redondea
      hacia arriba a {{ n }}.
    mistakes:
      - answer: n - 1
        feedback: Always round a sample size up, or the margin will be too large.
        feedback.es: Redondea siempre hacia arriba el tamaño de muestra, o el margen será demasiado grande.
      - answer: ceil(least / z)
        feedback: Square $z^*$ too.
        feedback.es: Eleva también $z^*$ al cuadrado.

words.es:
  own a bike: tener bicicleta
  have a pet: tener mascota
  work from home: trabajar en casa
  drink coffee: tomar café
  use the library: usar la biblioteca
