format: 1
id: letter-die-word
title: Waiting for a word
topics: [counting, probability, expected-value, three-digit, short]
level: 4.4
minutes: 14

params:
  size: 5..6
  word: tuples(0..2, size)

require:
  - len(set(word)) >= 2 and any(2 <= k < size for k in overlaps)
  - wait <= 999

models:
  progress:
    state: [n]
    end: n == size
    moves:
      roll:
        for:
          d: 0..2
        weight: 3 - d
        set:
          n: matched(slice(word, 0, n) + [d])

let:
  letters: "['X', 'Y', 'Z']"
  spell(w): "'' if len(w) == 0 else letters[w[0]] + spell(slice(w, 1))"
  odds(w): product(6 / (3 - d) for d in w)
  matched(w): max(k for k in 0..len(w) if slice(w, len(w) - k) == slice(word, 0, k))
  overlaps: "[k for k in 1..size if slice(word, 0, k) == slice(word, size - k)]"
  target: spell(word)
  pieces: "[spell(slice(word, 0, k)) for k in overlaps]"
  terms: "[odds(slice(word, 0, k)) for k in overlaps]"
  wait: sum(terms)

ask: |
  A fair six-sided die has X on three faces, Y on two faces and Z on one face. It is rolled until
  {{ size | words }} rolls in a row spell {{ target }}, in that order. What is the expected total
  number of rolls?
answer: wait
check: expected_cost(progress(0))
plausible: given > size
type: integer
space: 5cm

hint: A wrong roll does not always send you back to the start. How does the word overlap itself?
insight: Each beginning of the word that is also an ending adds 1 over its probability to the wait.
solution: |
  Let $T$ be the number of rolls, and write $P(w)$ for the probability that given rolls spell $w$.
  Imagine that the rolling never stops. For $n \ge 0$, consider the event that $T > n$ and rolls
  $n + 1$ to $n + {{ size }}$ spell the word $W$, which is {{ target }}. This event has probability
  $P(T > n) \cdot P(W)$.

  In this event $T = n + k$ for some $k$ from 1 to {{ size }}. The first $k$ letters of $W$ then
  finish a copy of $W$, so they are also its last $k$ letters. Call such a beginning $W_k$ an
  *overlap*. For each overlap, the event happens with $T = n + k$ exactly when $T = n + k$ and the
  next rolls supply the rest of $W$. So
  $$P(T > n) \cdot P(W) = \sum_{\text{overlaps}} P(T = n + k) \cdot \frac{P(W)}{P(W_k)}.$$
  Divide by $P(W)$ and add over all $n \ge 0$. The left side adds up to the expected value of $T$.
  On the right, for each $k$ the terms $P(T = n + k)$ add up to 1, since the word is sure to appear
  and $T \ge k$. So the expected value is the sum of $\frac{1}{P(W_k)}$ over the overlaps.

  Here the overlaps are {{ pieces | list }}. Each X gives a factor of 2, each Y a factor of 3 and
  each Z a factor of 6, so the expected number of rolls is
  ${{ terms | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: odds(word)
    feedback: That is 1 over the chance of the word. A word that overlaps itself takes longer.
  - answer: odds(word) + size - 1
    feedback: Tries that share rolls are not independent. Track how much of the word is matched.
  - answer: sum(odds(slice(word, 0, k)) for k in 1..size)
    feedback: That starts over after every wrong roll, but the latest rolls may begin the word.
