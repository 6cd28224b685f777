# Doubling modulo m for 10^18 steps agrees with modular powers, also where the loop has a lead-in.
id: far-doubling
params:
  m: 3..100
models:
  dial:
    state: [x]
    moves:
      double: {set: {x: 2 * x % m}}
ask: Start at 1 and double $10^{18}$ times. What is the remainder on dividing by {{ m }}?
answer: after(dial(1), 10 ^ 18).x
check: powmod(2, 10 ^ 18, m)
