# Coins of 1, 3 and 4 pay n >= 3 with ceil(n / 4) coins, and in a product of two Fibonacci numbers of orders.
id: coin-change
params:
  amount: 3..60
models:
  owed:
    state: [n]
    end: n == 0
    moves:
      pay:
        for:
          coin: [1, 3, 4]
        when: coin <= n
        set:
          n: n - coin
let:
  start: owed(amount)
  fibonacci(k): sum(binomial(k - 1 - j, j) for j in 0..(k - 1) // 2)
statement: Coins are worth 1, 3 and 4 cents. You owe {{ amount }} cents.
parts:
  fewest:
    ask: What is the fewest coins that pay it exactly?
    answer: min_cost(start)
    check: ceil(amount / 4)
  paid:
    ask: Along one such way, what do the coins add up to?
    answer: sum(move[1] for move, position, cost in line(start, best_path(start)))
    check: amount
  orders:
    ask: In how many ways can you pay it one coin at a time, if order matters?
    answer: count_paths(start)
    check: fibonacci(amount // 2 + 1) * fibonacci((amount + 1) // 2 + 1)
