# Taking 1 or 2 stones has Grundy value n mod 3, in a game 400,000 moves deep.
id: deep-subtraction
params:
  stones: [400000]
models:
  pile:
    state: [n]
    moves:
      one: {when: n >= 1, set: {n: n - 1}}
      two: {when: n >= 2, set: {n: n - 2}}
statement: Two players take 1 or 2 stones in turn from a pile of {{ stones }}. The last move wins.
parts:
  first_wins:
    ask: Can the first player force a win?
    answer: wins(pile(stones))
    check: stones % 3 != 0
  value:
    ask: What is the Grundy value?
    answer: grundy(pile(stones))
    check: stones % 3
