format: 1
id: factorial-base-zeros
title: Zeros in another base
topics: [number-theory, factorials, bases, three-digit, short]
level: 3.1
minutes: 5

params:
  n: range(50, 200, 10)
  base: [18, 24, 45, 48, 54, 72, 96, 108, 135]

let:
  powers: factorize(base)
  p: powers[0][0]
  i: powers[0][1]
  q: powers[1][0]
  j: powers[1][1]
  terms(prime): "[n // prime^k for k in 1..8 if prime^k <= n]"
  p_terms: terms(p)
  q_terms: terms(q)
  p_total: sum(p_terms)
  q_total: sum(q_terms)
  p_uses: p_total // i
  q_uses: q_total // j
  zeros(m): 0 if m % base != 0 else 1 + zeros(m // base)

require:
  - min(p_uses, q_uses) != q_total
  - p_uses != q_uses

ask: |
  The number ${{ n }}! = 1 \cdot 2 \cdot 3 \cdots {{ n }}$ is written in base {{ base }}. How many
  zeros are at the end of it? (The numbers in this question, and your answer, are in base ten.)
answer: min(p_uses, q_uses)
check: zeros(factorial(n))
plausible: is_integer(given) and given > 0
type: integer
space: 3cm
hint: Each zero at the end allows one more division by {{ base }}. Which prime runs out first?
insight: Count each prime in the factorial, and see how many copies of the base it can supply.

solution: |
  The number of zeros at the end is the largest $k$ for which ${{ base }}^k$ divides ${{ n }}!$, and
  ${{ base }} = {{ tidy(expr="p^i") }} \cdot {{ tidy(expr="q^j") }}$.

  For a prime $p$, each multiple of $p$ up to {{ n }} gives one factor $p$, each multiple of $p^2$
  gives one more, and so on. So in ${{ n }}!$:

  - The exponent of {{ p }} is ${{ p_terms | join(sep=" + ") }} = {{ p_total }}$. Each copy of
    {{ base }} uses {{ i }} of these, so there are enough for {{ p_uses }}.
  - The exponent of {{ q }} is ${{ q_terms | join(sep=" + ") }} = {{ q_total }}$. Each copy of
    {{ base }} uses {{ j }} of these, so there are enough for {{ q_uses }}.

  Both primes are needed, so the smaller count decides: there are {{ answer }} zeros.

mistakes:
  - answer: q_total
    feedback: That is the exponent of {{ q }}. See how many of each prime one {{ base }} uses.
  - answer: max(p_uses, q_uses)
    feedback: One prime would last that long, but the other runs out sooner.
  - answer: min((n // p) // i, (n // q) // j)
    feedback: Multiples of a prime's square, cube and higher powers give extra factors.
  - answer: sum(terms(5))
    feedback: That is the number of zeros in base ten. Here each zero is a division by {{ base }}.
