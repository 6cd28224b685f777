format: 1
id: squared-tangent-sum
title: A sum of squared tangents
topics: [algebra, trigonometry, polynomials, precalculus, three-digit, short]
level: 4.6
minutes: 14

params:
  m: [3, 4, 6]
  n: 6..30
  kind: 1..4

let:
  N: m * n
  last: (N - 1) // 2
  square: (cot(n * pi / 2 - pi / m) if kind <= 2 else cot(pi / m))^2
  pairs: n * (n - 1) / 2
  first_square: n^2 * square
  plain: first_square + 2 * pairs
  value: plain + (n if kind % 2 == 0 else 0)
  f(U): round((U[1] / U[0] if kind == 1 else 1 / U[0] if kind == 2 else U[0] / U[1] if kind == 3 else 1 / U[1])^2, 4)

require:
  - is_integer(value) and value <= 999

ask: |
  What is the sum of the numbers
  ${% if kind == 1 %}\tan{% elif kind == 2 %}\sec{% elif kind == 3 %}\cot{% else %}\csc{% endif %}^2 \dfrac{k\pi}{{N}}$
  over all integers $k$ with $1 \le k \le {{ last }}$ that are
  {% if m == 3 %}not divisible by 3{% elif m == 4 %}odd{% else %}divisible by neither 2 nor 3{% endif %}?
answer: value
check: round(sum(f(polar(1, 180 * k / N)) for k in 1..last if gcd(k, m) == 1), 1)
plausible: given > 0
type: integer
space: 7cm
hint: Replace some of the angles by their supplements to get {{ n }} equally spaced angles.
insight: The cotangents of $n$ equally spaced angles are the roots of one polynomial of degree $n$.
solution: |
  Each $k$ is 1 more or 1 less than a multiple of {{ m }}. Replace those that are 1 less by
  ${{ N }} - k$, which changes no square. The angles become
  $\theta = \frac{\pi}{{N}} + \frac{j\pi}{{n}}$ for $0 \le j < {{ n }}$.
  {% if kind <= 2 %}
  Let $\varphi = \frac{\pi}{2} - \theta$ and $x = \cot\varphi = \tan\theta$.
  {% else %}
  Let $\varphi = \theta$ and $x = \cot\varphi$.
  {% endif %}
  All {{ n }} angles give the same value $c = \cot {{ n }}\varphi$, and $c^2 = {{ square }}$.

  The number $x + i$ is a real multiple of $\cos\varphi + i\sin\varphi$, so the real part of
  $(x + i)^{{n}}$ is $c$ times its imaginary part. By the binomial theorem, the {{ n }} different
  values of $x$ are the roots of
  $$x^{{n}} - {{ n }}c\,x^{ {{ n - 1 }} } - {{ pairs }}x^{ {{ n - 2 }} } + \dots = 0.$$
  The sum of their squares is $({{ n }}c)^2 + 2 \cdot {{ pairs }} = {{ plain }}$.
  {% if kind % 2 == 0 %}
  Each term of our sum is $1 + x^2$, so the sum is ${{ plain }} + {{ n }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: plain if kind % 2 == 0 else plain + n
    feedback: Remember that $\sec^2\theta = 1 + \tan^2\theta$ and $\csc^2\theta = 1 + \cot^2\theta$.
  - answer: value - pairs
    feedback: The sum of the squares uses twice the sum of the products in pairs.
  - answer: value - first_square
    feedback: The sum of the roots is not 0, so its square counts too.
  - answer: value + 2 * n
    feedback: The third coefficient comes from $\binom{n}{2} = n(n - 1)/2$.
