# The secretary problem: pass over the first r, and then take the first who is the best so far.
id: secretary
params:
  n: 2..40
models:
  search:
    state: [seen, leads]
    end: seen >= n and not leads
    chance: not leads
    moves:
      hire: {when: leads, set: {seen: n, leads: false}, cost: seen / n}
      pass: {when: leads, set: {leads: false}, cost: 0}
      better: {when: not leads, set: {seen: seen + 1, leads: true}, cost: 0}
      worse: {when: not leads, set: {seen: seen + 1}, weight: seen, cost: 0}
answer: max_expected(search(0, false))
check: max(r / n * sum(1 / k for k in r..n - 1) for r in 1..n - 1)
