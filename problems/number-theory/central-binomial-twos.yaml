format: 1
id: central-binomial-twos
title: The middle of Pascal's triangle
topics: [number-theory, factorials, bases, three-digit, short]
level: 4.3
minutes: 12

params:
  limit: range(300, 1500, 50)
  k: 3..5

let:
  power: 2^k
  twice: 2 * power
  beyond: limit + 1
  bits: digits(beyond, 2)
  binary: from_digits(bits, 10)
  places: "[len(bits) - 1 - i for i, bit in enumerate(bits) if bit == 1]"
  rows: >-
    [[j, k - i, binomial(j, k - i) if k - i <= j else 0] for i, j in enumerate(places) if i <= k]
  counts: "[row[2] for row in rows]"
  twos(n): 0 if n < 2 else n // 2 + twos(n // 2)

require:
  - sum(counts) != binomial(len(bits), k)

ask: |
  For how many integers $n$ with $1 \le n \le {{ limit }}$ is the binomial coefficient
  $\binom{2n}{n}$ divisible by {{ power }} but not by {{ twice }}?
answer: sum(counts)
check: len([n for n in 1..limit if twos(2 * n) - 2 * twos(n) == k])
plausible: is_integer(given) and 0 < given <= limit
type: integer
space: 5cm
hint: Find the exponent of 2 in $n!$ in terms of the binary digits of $n$.
insight: The exponent of 2 in $\binom{2n}{n}$ is the number of ones in $n$ written in binary.

solution: |
  The exponent of 2 in $n!$ is $\lfloor n/2 \rfloor + \lfloor n/4 \rfloor + \cdots$. A binary digit
  1 worth $2^j$ in $n$ adds $2^{j-1} + \cdots + 2 + 1 = 2^j - 1$ to this sum. So the exponent is
  $n - s$, where $s$ is the number of ones in the binary form of $n$. The number $2n$ also has $s$
  ones, so the exponent of 2 in $\binom{2n}{n} = \frac{(2n)!}{n! \, n!}$ is
  $(2n - s) - 2(n - s) = s$.

  We must therefore count the numbers below ${{ beyond }} = {{ binary }}_2$ that have exactly
  {{ k | words }} ones. Such a number agrees with {{ beyond }} from the left until some place $2^j$,
  where it has a 0 instead of a 1. If it then needs $r$ more ones, it can put them in the $j$ lower
  places in $\binom{j}{r}$ ways. Take the ones of {{ beyond }} in turn, as long as $r \ge 0$:
  {{ rows | table(head=["$j$", "$r$", "Ways"], across=true) }}
  The total is ${{ counts | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: binomial(len(bits), k)
    feedback: That allows every binary numeral of this length, but some of them exceed {{ limit }}.
  - answer: counts[0]
    feedback: That stops at the last power of 2 below {{ limit }}. Count the numbers after it too.
  - answer: len([n for n in 1..limit if n - twos(n) == k + 1])
    feedback: That counts an exponent of {{ k + 1 }}, but ${{ power }} = 2^{{ k }}$.
  - answer: limit // power - limit // twice
    feedback: That tests $n$ itself. The power of 2 in $\binom{2n}{n}$ follows a different rule.
