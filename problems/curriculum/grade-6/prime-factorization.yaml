id: prime-factorization
title: Prime factorization
title.es: Descomposición en factores primos
skills: [prime-factorization]

instruction: Write each number as a product of primes. You may use exponents.
instruction.es: Escribe cada número como producto de primos. Puedes usar exponentes.
let:
  fs: flatten([repeat(p, k) for p, k in factorize(n)])
  ladder: "[[product(slice(fs, k)), fs[k]] for k in 0..len(fs) - 2]"
ask: ${{ n }}$
answer: n
check: product(fs)
form: factored
hint: Make a factor tree, or keep dividing by the smallest prime that fits.
hint.es: Haz un árbol de factores o divide una y otra vez entre el menor primo posible.
solution: |
  Divide by primes until a prime is left:
  {% for r in ladder %}${{ r[0] }} \div {{ r[1] }} = {{ r[0] // r[1] }}${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
  So ${{ n }} = {{ fs | join(sep=" × ") }}$.
solution.es: |
  Divide entre primos hasta que quede un primo:
  {% for r in ladder %}${{ r[0] }} \div {{ r[1] }} = {{ r[0] // r[1] }}${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
  Así, ${{ n }} = {{ fs | join(sep=" × ") }}$.
mistakes:
  - answer: product(unique(fs))
    feedback: Write a prime once for each time that it divides the number.
    feedback.es: Escribe cada primo tantas veces como divide al número.
  - answer: n / fs[-1]
    feedback: A factor is missing. Multiply your primes to check.
    feedback.es: Falta un factor. Multiplica tus primos para comprobar.

tiers:
  easy:
    params: {n: 6..50}
    require: len(fs) in 2..3 and max(fs) < 14
  medium:
    params: {n: 24..200}
    require: len(fs) > 3 and max(fs) < 12
  hard:
    params: {a: [1, 2, 4, 8], b: [1, 3, 9, 27], c: [1, 5, 25], d: [7, 11, 13, 49]}
    let: {n: a * b * c * d}
    require: n in 201..1200
