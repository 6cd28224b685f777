id: prime-and-composite
title: Prime and composite numbers
title.es: Números primos y compuestos
skills: [prime-and-composite]

instruction: Write prime or composite.
instruction.es: Escribe primo o compuesto.
let: {prime: is_prime(n), least: "divisors(n)[1]", other: n / least}
ask: "{{ n }}"
answer: "'prime' if prime else 'composite'"
aliases: {prime: [prime number], composite: [composite number]}
check: "'composite' if any(n % k == 0 for k in 2..isqrt(n)) else 'prime'"
hint: A prime has exactly two factors. Try dividing by 2, 3, 5 and 7.
hint.es: Un primo tiene exactamente dos factores. Prueba dividir entre 2, 3, 5 y 7.
solution: |
  {% if prime %}The only factors of {{ n }} are 1 and {{ n }}, so it is prime.
  {% else %}Since ${{ least }} \times {{ other }} = {{ n }}$, it has more than two factors. It is composite.{% endif %}
solution.es: |
  {% if prime %}Los únicos factores de {{ n }} son 1 y {{ n }}, así que es primo.
  {% else %}Como ${{ least }} \times {{ other }} = {{ n }}$, tiene más de dos factores. Es compuesto.{% endif %}
mistakes:
  - answer: "'prime'"
    feedback: Try dividing {{ n }} by {{ least }}.
    feedback.es: Prueba dividir {{ n }} entre {{ least }}.
  - answer: "'composite'"
    feedback: A composite number has a factor besides 1 and itself. Can you find one?
    feedback.es: Un número compuesto tiene algún factor además de 1 y de sí mismo. ¿Puedes hallar uno?

tiers:
  easy:
    params: {n: 2..30}
    cases: {low_prime: prime and n < 12, high_prime: prime and n > 12, even: least == 2 and n > 2, odd: least > 2 and not prime}
  medium:
    params: {n: "range(31, 99, 2)"}
    cases: {low_prime: prime and n < 60, high_prime: prime and n > 60, thirds: least == 3, other: least > 3 and not prime}
  hard:
    instruction: Find the first prime number that is greater than the number given.
    instruction.es: Halla el primer número primo mayor que el número dado.
    params: {n: 20..95}
    let:
      found: first(p for p in primes(100) if p > n)
      skipped: "[[k, divisors(k)[1], k / divisors(k)[1]] for k in n + 1..found - 1 if k % 2 == 1]"
    require: len(skipped) > 0
    ask: "After {{ n }}:"
    ask.es: "Después de {{ n }}:"
    answer: found
    aliases:
    check: first(k for k in n + 1..100 if len(divisors(k)) == 2)
    solution: |
      Skip the even numbers. Also skip
      {% for s in skipped %}${{ s[0] }} = {{ s[1] }} \times {{ s[2] }}${% if not loop.last %}, {% endif %}{% endfor %}. Then
      {{ found }} has no factors but 1 and itself, so it is prime.
    solution.es: |
      Salta los pares. Salta también {% for s in skipped %}${{ s[0] }} = {{ s[1] }} \times {{ s[2] }}${% if not loop.last %},
      {% endif %}{% endfor %}. Luego, {{ found }} solo tiene como factores a 1 y a sí mismo, así que es primo.
    mistakes:
      - answer: skipped[0][0]
        feedback: Not every odd number is prime. Divide it by {{ skipped[0][1] }}.
        feedback.es: No todos los impares son primos. Divídelo entre {{ skipped[0][1] }}.
      - when: given > found
        feedback: You passed a prime. Test each odd number in turn.
        feedback.es: Te saltaste un primo. Prueba los impares uno por uno.

words.es: {prime: [primo, número primo, es primo], composite: [compuesto, número compuesto, es compuesto]}
