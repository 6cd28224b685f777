format: 1
id: two-frequencies-solutions
title: Two frequencies
topics: [algebra, trigonometry, precalculus, three-digit, short]
level: 3.7
minutes: 7

params:
  kind: 1..3
  g: 2..7
  u: 3..11
  v: 1..9

let:
  m: g * u
  n: g * v
  plus: m + n
  minus: m - n
  h: gcd(plus, minus)
  A: plus / h
  D: minus / h
  listed: 2 * minus if kind == 3 else 2 * m
  lost: >-
    [h if D % 2 == 0 else 0, h if (A - D) % 4 == 0 else 0, 2 * g if (u + v) % 2 == 0 else 0][kind - 1]
  # Solutions as fractions of a full turn.
  turns(k, shift): "[(j + shift) / k for j in 0..k - 1]"
  found: >-
    turns(minus, 0) + turns(plus, 1/2) if kind == 1
    else turns(minus, 1/4) + turns(plus, 1/4) if kind == 2
    else [t for t in turns(2 * minus, 0) if (4 * m * t) % 2 != 1 and (4 * n * t) % 2 != 1]

require:
  - u > v and gcd(u, v) == 1 and lost > 0 and listed - lost >= 12

ask: |
  How many real numbers $x$ with $0 \le x < 2\pi$ satisfy
  {% if kind == 1 %}$\sin {{ m }}x = \sin {{ n }}x${% elif kind == 2 %}$\sin {{ m }}x = \cos {{ n }}x${% else %}$\tan {{ m }}x = \tan {{ n }}x${% endif %}?
answer: listed - lost
check: len(set(found))
plausible: given > 0
type: integer
space: 5cm
hint: List the general solution. Is every number on your list a solution, and is each listed once?
insight: The general solution is easy to count, but a common factor makes that count too large.
solution: |
  {% if kind == 3 %}
  Two tangents that exist are equal exactly when the angles differ by a multiple of $\pi$. So
  ${{ minus }}x$ is a multiple of $\pi$, which gives {{ listed }} candidates.

  A candidate fails when ${{ m }}x$ and ${{ n }}x$ are odd multiples of $\frac{\pi}{2}$, where the
  tangents do not exist. With $y = {{ g }}x$ these angles are ${{ u }}y$ and ${{ v }}y$. The
  multipliers are odd and relatively prime, so this happens exactly when $y$ is an odd multiple of
  $\frac{\pi}{2}$. That removes {{ lost }} candidates.
  {% else %}
  {% if kind == 1 %}
  Two sines are equal when the angles are equal or supplementary. So, up to multiples of $2\pi$,
  either ${{ minus }}x = 0$ or ${{ plus }}x = \pi$.
  {% else %}
  Write $\cos {{ n }}x = \sin\left(\frac{\pi}{2} + {{ n }}x\right)$. Two sines are equal when the
  angles are equal or supplementary. So, up to multiples of $2\pi$, either
  ${{ minus }}x = \frac{\pi}{2}$ or ${{ plus }}x = \frac{\pi}{2}$.
  {% endif %}
  These give {{ minus }} and {{ plus }} values of $x$, or {{ listed }} in all.

  Some values are on both lists. With $y = {{ h }}x$ the two left sides are ${{ D }}y$ and
  ${{ A }}y$. The multipliers are relatively prime, so at most one $y$ in a full turn meets both
  conditions, and $y = {% if kind == 1 %}\pi{% elif A % 4 == 1 %}\frac{\pi}{2}{% else %}\frac{3\pi}{2}{% endif %}$
  does. It gives {{ lost }} values of $x$ that were counted twice.
  {% endif %}
  The count is ${{ listed }} - {{ lost }} = {{ answer }}$.
mistakes:
  - answer: listed
    feedback: >-
      {% if kind == 3 %}Some numbers in the general solution make both tangents undefined.{% else
      %}Some numbers are in both parts of the general solution.{% endif %}
  - answer: listed - 2 * lost
    feedback: That removes twice as many values as it should.
  - answer: (listed - lost) // 2
    feedback: That covers only half of the interval.
  - answer: listed - lost + 1
    feedback: >-
      {% if kind == 2 %}That is one too many. Neither end of the interval is a solution.{% else %}The
      interval does not include $2\pi$.{% endif %}
