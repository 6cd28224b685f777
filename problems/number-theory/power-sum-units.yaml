format: 1
id: power-sum-units
title: The end of a huge number
topics: [number-theory, last-digits, remainders, short]
level: 2.0
minutes: 3

params:
  a: [12, 13, 17, 18]
  b: [22, 23, 27, 28, 33, 37]
  m: [35, 50, 54, 75, 99, 100]
  n: [42, 47, 58, 60, 71, 83]

let:
  ends(x): "[(x % 10)^k % 10 for k in 1..4]"
  first_ends: ends(a)
  second_ends: ends(b)
  u: first_ends[(m - 1) % 4]
  v: second_ends[(n - 1) % 4]
  total: u + v
  late: first_ends[m % 4] + second_ends[n % 4]

require:
  - a % 10 != b % 10
  - m % 4 != n % 4
  # Enough different wrong digits to fill five options.
  - len(set(x % 10 for x in [total, a + b, late, u * v, a * m + b * n, u, v])) >= 5

ask: What is the units digit of ${{ a }}^{{ m }} + {{ b }}^{{ n }}$?
answer: total % 10
check: digits(a^m + b^n)[-1]
plausible: given in 0..9
space: 2cm
hint: Write down the units digits of the first few powers of each base.
insight: The units digits of the powers repeat, so only each exponent's place in the cycle matters.

solution: |
  The units digit of a product depends only on the units digits of its factors. So, starting from
  the first power, the powers of {{ a }} end in {{ first_ends | join }}, and then these four digits
  repeat. The powers of {{ b }} end in {{ second_ends | join }} in the same way. An exponent that is
  a multiple of 4 lands on the last digit of its cycle.

  On division by 4, the exponent {{ m }} leaves remainder {{ m % 4 }}, so ${{ a }}^{{ m }}$ ends in
  {{ u }}. The exponent {{ n }} leaves remainder {{ n % 4 }}, so ${{ b }}^{{ n }}$ ends in {{ v }}.
  Since ${{ u }} + {{ v }} = {{ total }}$, the units digit of the sum is {{ answer }}.

mistakes:
  - answer: (a + b) % 10
    feedback: That adds the units digits of the bases. A power can end in a different digit.
  - answer: late % 10
    feedback: That is one step too far in each cycle. Remainder 1 goes with the first power.
  - answer: u * v % 10
    feedback: The two powers are added, so add their units digits instead of multiplying them.
  - answer: (a * m + b * n) % 10
    feedback: That multiplies each base by its exponent. A power is repeated multiplication.
  - answer: u
    feedback: That is the units digit of ${{ a }}^{{ m }}$ alone. Add that of the other power.
  - answer: v
    feedback: That is the units digit of ${{ b }}^{{ n }}$ alone. Add that of the other power.
