format: 1
id: self-power-residues
title: A prime and a tall power
topics: [number-theory, orders, primitive-roots, three-digit, coded, short]
level: 5.5
minutes: 20

params:
  r: [2, 3, 4, 6, 8]
  p: "[q for q in primes(181) if q >= 31]"

let:
  m: p - 1
  limit: p * m
  h: m // r
  targets: totient(r)
  rows: "[[d, totient(m // d), d * totient(m // d)] for d in divisors(h)]"
  terms: "[row[2] for row in rows]"
  each: sum(terms)
  total: targets * each
  half: r // 2
  polynomial(x): x^2 + x + 1 if r == 3 else x^2 - x + 1 if r == 6 else x^half + 1
  roots: set(x for x in 0..m if polynomial(x) % p == 0)

require:
  - m % r == 0
  - 3 <= len(divisors(h)) <= 10

ask: |
  Let $N$ be the number of integers $n$ with $1 \le n \le {{ p }} \cdot {{ m }}$ for which
  {% if r == 2 %}
  $n^n + 1$
  {% elif r == 3 %}
  $n^{2n} + n^n + 1$
  {% elif r == 6 %}
  $n^{2n} - n^n + 1$
  {% else %}
  $n^{ {{ half }}n } + 1$
  {% endif %}
  is divisible by the prime {{ p }}. Find the remainder when $N$ is divided by 1000.
answer: total % 1000
check: sum(1 for n in 1..limit if powmod(n, n, p) in roots) % 1000
plausible: is_integer(given) and 0 <= given < 1000
type: integer
space: 5cm
hint: The base matters modulo {{ p }} and the exponent modulo {{ m }}. Are they related?
insight: Base and exponent vary independently, and a primitive root turns the power into a product.

solution: |
  Work modulo {{ p }}, and put $x = n^n$. A multiple of {{ p }} never works.
  {% if r == 2 %}
  The condition $x \equiv -1$ says that $x$ has order 2.
  {% elif r == 3 %}
  The condition $x^2 + x + 1 \equiv 0$ says that $x^3 \equiv 1$ and $x \not\equiv 1$, that is, $x$
  has order 3.
  {% elif r == 6 %}
  The condition $x^2 - x + 1 \equiv 0$ says that $x^3 \equiv -1$ and $x \not\equiv -1$, that is, $x$
  has order 6.
  {% else %}
  The condition $x^{{ half }} \equiv -1$ says that the order of $x$ divides {{ r }} but not
  {{ half }}, that is, $x$ has order {{ r }}.
  {% endif %}

  By Fermat's little theorem, $n^n$ depends only on $n$ modulo {{ p }}, for the base, and $n$ modulo
  {{ m }}, for the exponent. By the Chinese remainder theorem, each pair of these residues occurs
  exactly once in the range. Take a primitive root $g$, write the base as $g^u$, and call the
  exponent $v$. We must count the pairs $(u, v)$ modulo {{ m }} for which $g^{uv}$ has order
  {{ r }}. That means $uv \equiv t \pmod{ {{ m }} }$ for a residue $t$ with
  $\gcd(t, {{ m }}) = {{ m }}/{{ r }} = {{ h }}$. The number of such $t$ is
  $\varphi({{ r }}) = {{ targets }}$, where $\varphi$ is Euler's function.

  Fix $t$, and let $d = \gcd(u, {{ m }})$. The congruence has $d$ solutions $v$ if $d$ divides $t$,
  and none otherwise. So $d$ must divide {{ h }}, and each such $d$ comes from $\varphi({{ m }}/d)$
  values of $u$:
  {{ rows | table(head=["$d$", "Values of $u$", "Pairs"], across=true) }}
  These add up to {{ each }} pairs for each $t$. So
  $N = {% if targets > 1 %}{{ targets }} \cdot {{ each }} = {% endif %}{{ total }}$, and the
  remainder is {{ answer }}.

mistakes:
  - answer: targets * m % 1000
    feedback: The values of $n^n$ are not spread evenly. Count by the order of the base.
  - answer: targets * totient(m) % 1000
    feedback: That counts only bases that are primitive roots. Bases of smaller order can work too.
  - answer: targets * sum(row[1] for row in rows) % 1000
    feedback: A base whose order is less than {{ m }} reaches a residue with several exponents.
  - answer: sum(gcd(u, m) * gcd(r, m // gcd(u, m)) for u in 1..m) % 1000
    feedback: That counts every $n$ for which the order of $n^n$ divides {{ r }}. It must equal it.
  - answer: each % 1000
    feedback: That counts one residue of order {{ r }}, and there are {{ targets }} of them.
