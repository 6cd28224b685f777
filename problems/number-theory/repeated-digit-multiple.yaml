format: 1
id: repeated-digit-multiple
title: One digit, over and over
topics: [number-theory, orders, digits, short]
level: 3.6
minutes: 8

params:
  digit: [2, 3, 4, 5, 6, 8]
  p: [7, 11, 13, 17, 31, 37, 41]
  q: [13, 37, 41, 53, 73, 101, 239]

let:
  m: 9 * p * q
  need: 9 // gcd(9, digit)
  order(r): min(k for k in 1..r if powmod(10, k, r) == 1)
  p_order: order(p)
  q_order: order(q)
  p_cycle: "[powmod(10, k, p) for k in 1..p_order]"
  q_cycle: "[powmod(10, k, q) for k in 1..q_order]"
  remainder(n): digit * (powmod(10, n, 9 * m) - 1) / 9 % m

require:
  - p < q and m < 25000
  - lcm(need, p_order, q_order) > lcm(p_order, q_order)

ask: |
  Every digit of the positive integer $N$ is {{ digit }}, and $N$ is a multiple of {{ m }}. What is
  the least number of digits that $N$ can have?
answer: lcm(need, p_order, q_order)
check: first(n for n in 1..m if remainder(n) == 0)
plausible: is_integer(given) and given > 0
unit: digits
space: 4cm
hint: Factor {{ m }}. For each factor, which lengths make $N$ a multiple of it?
insight: Each factor needs the length of $N$ to be a multiple of some number; take their lcm.

solution: |
  Factor ${{ m }} = 9 \cdot {{ p }} \cdot {{ q }}$. These factors are pairwise relatively prime,
  so it is enough that each divides $N$. Let $N$ have $n$ digits. Its digit sum is
  ${{ digit }}n$, so 9 divides $N$ exactly when $n$ is a multiple of {{ need }}.

  Also $9N = {{ digit }}(10^n - 1)$. The primes {{ p }} and {{ q }} divide neither 9 nor
  {{ digit }}, so each divides $N$ exactly when $10^n$ leaves remainder 1 on division by it.

  - Modulo {{ p }}, the powers $10, 10^2, \ldots$ leave {{ p_cycle | join }} and then repeat. So $n$
    must be a multiple of {{ p_order }}.
  - Modulo {{ q }}, they leave {{ q_cycle | join }} and then repeat. So $n$ must be a multiple of
    {{ q_order }}.

  The least $n$ that meets all three conditions is
  $\operatorname{lcm}({{ need }}, {{ p_order }}, {{ q_order }}) = {{ answer }}$.

mistakes:
  - answer: lcm(p_order, q_order)
    feedback: That makes $N$ a multiple of {{ p }} and {{ q }}. Check its digit sum for 9 as well.
  - answer: need * p_order * q_order
    feedback: The product of the three lengths works, but their least common multiple is smaller.
  - answer: lcm(need, p - 1, q - 1)
    feedback: Modulo a prime $p$, the powers of 10 can return to 1 in fewer than $p - 1$ steps.
  - answer: lcm(9, p_order, q_order)
    feedback: The digit {{ digit }} already supplies a factor of 3, so fewer digits will do.
  - answer: need + p_order + q_order
    feedback: The length must be a multiple of each of the three lengths, so do not add them.
