id: comparing-decimals
title: Comparing and ordering decimals
title.es: Comparar y ordenar decimales
skills: [comparing-decimals]

instruction: Compare. Write $<$, $>$ or $=$.
instruction.es: Compara. Escribe $<$, $>$ o $=$.
params: {w: 0..9}
let:
  symbol(p, q): "'<' if p < q else '>' if p > q else '='"
ask: ${{ x | places(n=i) }} \; ___ \; {{ y | places(n=j) }}$
answer: symbol(x, y)
check: symbol(a, b)
hint: Line up the decimal points, and compare the digits from the left.
hint.es: Alinea los puntos decimales y compara las cifras desde la izquierda.

tiers:
  easy:
    params: {a: 2..98, b: 2..98}
    let: {x: w + 0.01 * a, y: w + 0.01 * b, i: 2, j: 2}
    require: [a != b, abs(a - b) < 30]
    cases: {less: a < b, greater: a > b}
    solution: |
      The whole numbers are equal. After the point, {{ a }} hundredths is {% if a < b %}less{% else %}more{% endif %} than
      {{ b }} hundredths.
    solution.es: |
      Las partes enteras son iguales. Después del punto, {{ a }} centésimos es {% if a < b %}menos{% else %}más{% endif %} que
      {{ b }} centésimos.
    mistakes:
      - answer: symbol(y, x)
        feedback: Compare the tenths first. The symbol opens toward the greater number.
        feedback.es: Compara primero los décimos. El signo se abre hacia el número mayor.
      - answer: "'='"
        feedback: The whole numbers are equal, but the decimal parts are not.
        feedback.es: Las partes enteras son iguales, pero las partes decimales no.
  medium:
    params: {i: 1..3, j: "[k for k in 1..3 if k != i]", a: "2..10^min(i, j) - 2", off: [-9, -7, -5, -2, 0, 0, 1, 3, 4, 8]}
    let:
      short: "w + a * 0.1^min(i, j)"
      long: "short + off * 0.1^max(i, j)"
      x: short if i < j else long
      y: long if i < j else short
      left: 1000 * (x - w)
      right: 1000 * (y - w)
    check: symbol(left, right)
    solution: |
      The whole numbers are equal. After the point, compare {{ left }} thousandths with {{ right }} thousandths. So
      ${{ x | places(n=i) }} {% if left < right %}< {% else %}{% if left > right %}> 
      {% else %}={% endif %}{% endif %} {{ y | places(n=j) }}$.
    solution.es: |
      Las partes enteras son iguales. Después del punto, compara {{ left }} milésimos con {{ right }} milésimos. Así,
      ${{ x | places(n=i) }} {% if left < right %}< {% else %}{% if left > right %}> 
      {% else %}={% endif %}{% endif %} {{ y | places(n=j) }}$.
    require: a % 10 != 0
    cases: {less: x < y, greater: x > y, equal: x == y}
    mistakes:
      - answer: symbol(i, j)
        feedback: More digits do not always make a greater number. Add zeros so that the lengths match.
        feedback.es: Tener más cifras no siempre hace mayor a un número. Agrega ceros para igualar las longitudes.
      - answer: symbol(j, i)
        feedback: Fewer digits do not always make a greater number. Compare place by place.
        feedback.es: Tener menos cifras no siempre hace mayor a un número. Compara lugar por lugar.
  hard:
    instruction: Write the numbers from least to greatest, with commas between them.
    instruction.es: Escribe los números de menor a mayor, separados por comas.
    params: {ds: {pick: 2, from: 1..9}, ks: {pick: 4, from: 0..6}}
    let:
      a: ds[0]
      b: ds[1]
      pool: "[100 * a, 100 * a + 10 * b, 100 * a + b, 10 * a + b, 100 * b + 10 * a, 110 * a + b, 10 * a]"
      xs: "[w + 0.001 * pool[k] for k in ks]"
      order: sorted(xs)
    require: xs != order
    ask: ${{ xs[0] }},\ \ {{ xs[1] }},\ \ {{ xs[2] }},\ \ {{ xs[3] }}$
    answer:
    key: "{{ order[0] }}, {{ order[1] }}, {{ order[2] }}, {{ order[3] }}"
    type: list
    check: "[w + t / 1000 for t in sorted(pool[k] for k in ks)]"
    solution: |
      With three places each, the numbers are {{ xs[0] | places(n=3) }}, {{ xs[1] | places(n=3) }}, {{ xs[2] | places(n=3) }}
      and {{ xs[3] | places(n=3) }}. Compare from the left:
      ${{ order[0] }} < {{ order[1] }} < {{ order[2] }} < {{ order[3] }}$.
    solution.es: |
      Con tres decimales, los números son {{ xs[0] | places(n=3) }}, {{ xs[1] | places(n=3) }}, {{ xs[2] | places(n=3) }} y
      {{ xs[3] | places(n=3) }}. Compara desde la izquierda:
      ${{ order[0] }} < {{ order[1] }} < {{ order[2] }} < {{ order[3] }}$.
    mistakes:
      - answer: reversed(order)
        feedback: That is greatest to least. Start with the least.
        feedback.es: Ese orden es de mayor a menor. Empieza por el menor.
      - answer: "[p[1] for p in sorted([first(k for k in 1..3 if is_integer(t * 10^k)), t] for t in xs)]"
        feedback: More digits do not always make a greater number.
        feedback.es: Tener más cifras no siempre hace mayor a un número.
