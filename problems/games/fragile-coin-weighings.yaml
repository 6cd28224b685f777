format: 1
id: fragile-coin-weighings
title: Fragile coins
topics: [games, weighings, optimization, three-digit, coded]
level: 5.2
minutes: 25

params:
  uses: 2..4
  weighings: 7..28

let:
  terms: "[2^i * binomial(weighings, i) for i in 0..uses]"
  total: sum(terms)
  # The suspects that w weighings can handle if each has r uses left: two pans and the table.
  most(w, r): 1 if w == 0 or r == 0 else 2 * most(w - 1, r - 1) + most(w - 1, r)

ask: |
  A collector has $N$ coins that look alike. Exactly one is fake, and it is known to be lighter than
  the others, which all weigh the same. She has a two-pan balance. In a weighing, she puts equally
  many coins in the two pans, and sees which pan is lighter or that they weigh the same. She may
  make at most {{ weighings }} weighings, and may choose each after seeing the earlier results. The
  coins are fragile, so no coin may be on the balance in more than {{ uses | words }} weighings. Let
  $M$ be the greatest $N$ for which she can be sure to identify the fake. Find the remainder when
  $M$ is divided by 1000.
type: integer
answer: total % 1000
check: most(weighings, uses) % 1000
plausible: is_integer(given) and 0 <= given < 1000
space: 5cm
hint: Write down the list of results. How many times can the balance tip?
insight: The balance tips only when the fake is on it, which limits the possible lists of results.
solution: |
  Record each result as L (left pan lighter), R (right pan lighter) or E (equal). If she stops
  early, fill up the record with E's.

  **The bound.** The balance tips only if the fake is on it, so a record has at most {{ uses }}
  letters other than E. Different fakes must give different records. A record with $i$ tips is fixed
  by choosing their places and a side for each, so
  $$N \le \sum_{i=0}^{{uses}} 2^i \binom{{weighings}}{i} = {{ terms | join(sep=" + ") }}
  = {{ total }}.$$

  **A way to reach it.** Take one coin for each such record, and label it with that record. In
  weighing $j$, put a coin in the left pan if its $j$th letter is L, in the right pan if it is R,
  and aside if it is E. Exchanging L and R in the labels pairs the coins of one pan with those of
  the other, so the pans hold equal numbers. No coin is weighed more than {{ uses | words }} times,
  and the results spell out the label of the fake.

  So $M = {{ total }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: terms[-1] % 1000
    feedback: That has the balance tip exactly {{ uses | words }} times. It may tip less often.
  - answer: (total - 1) % 1000
    feedback: One coin need never be weighed. It is the fake if every weighing balances.
  - answer: sum(binomial(weighings, i) for i in 0..uses) % 1000
    feedback: Each time the balance tips, it also shows which of the two pans holds the fake.
  - answer: powmod(3, weighings, 1000)
    feedback: That is the count for coins that may be weighed any number of times.
