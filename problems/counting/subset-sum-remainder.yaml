format: 1
id: subset-sum-remainder
title: Sums of subsets
topics: [counting, subsets, symmetry, three-digit, coded, short]
level: 5.2
minutes: 20

params:
  p: [5, 7]
  n: 16..24
  k: p + 1..10
  r: 0..p - 1

require:
  - 1 <= t < s and k < 2 * p
  - hits > 0 and total != round(every / p)

let:
  q: n // p
  s: n % p
  t: k - p
  every: binomial(n, k)
  fixed: q * binomial(s, t)
  tails: "[set(q * p + x for x in c) for c in combinations(1..s, t) if sum(c) % p == r]"
  hits: len(tails)
  spread: (every - fixed) / p
  total: spread + q * hits
  ways(m, size, rest): >-
    0 if size > m else (1 if rest == 0 else 0) if size == 0 else
    ways(m - 1, size, rest) + ways(m - 1, size - 1, (rest - m) % p)

ask: |
  Let $N$ be the number of {{ k }}-element subsets of $\{1, 2, \ldots, {{ n }}\}$ whose sum
  {% if r == 0 %}is a multiple of{% else %}is {{ r }} more than a multiple of{% endif %} {{ p }}.
  Find the remainder when $N$ is divided by 1000.
answer: total % 1000
check: ways(n, k, r) % 1000
plausible: is_integer(given) and 0 <= given < 1000
type: integer
space: 5cm

hint: Split the numbers into blocks of {{ p }}. What happens to a sum when you rotate one block?
insight: |
  Rotating a partly used block runs a sum through every remainder, so only the subsets made of whole
  blocks and leftovers are spread unevenly.
solution: |
  Split the numbers 1 to {{ q * p }} into {{ q }} blocks of {{ p }} consecutive numbers. The
  {{ s }} numbers from {{ q * p + 1 }} to {{ n }} are *leftovers*.

  Suppose that a subset uses some but not all of a block. Take the first such block, where it uses
  $j$ numbers, and move each of these up by one, with the block's largest number going to its
  smallest. This adds $j$ to the sum modulo {{ p }}. As {{ p }} is prime and $0 < j < {{ p }}$,
  repeating the move gives a cycle of {{ p }} subsets with {{ p }} different remainders. So exactly
  one in {{ p }} of these subsets counts.

  Any other subset consists of whole blocks and leftovers. To have {{ k }} elements it needs one
  block and {{ t | count(of="leftover") }}, so there are
  ${{ q }} \cdot \binom{{ s }}{{ t }} = {{ fixed }}$ such subsets. A block's sum is a multiple of
  {{ p }}, so the leftovers decide the remainder.
  The remainder {{ r }} comes only from {{ tails | list(last="or") }}, with any block, so
  {{ q * hits }} of these subsets count.

  There are $\binom{{ n }}{{ k }} = {{ every }}$ subsets in all, so
  $$N = \frac{ {{ every }} - {{ fixed }} }{{ p }} + {{ q * hits }} = {{ total }}.$$
  The remainder on division by 1000 is {{ answer }}.

mistakes:
  - answer: round(every / p) % 1000
    feedback: The remainders are nearly equally common, but not exactly. Find the exceptions.
  - answer: spread % 1000
    feedback: Some subsets made of a whole block and leftovers have the right sum too.
  - answer: (spread + fixed) % 1000
    feedback: A subset made of a whole block and leftovers counts only if its sum is right.
  - answer: (spread + hits) % 1000
    feedback: The whole block can be any of the {{ q }} blocks.
