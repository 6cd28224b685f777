id: runaway-recursion
let:
  f(n): f(n + 1) + 1
answer: f(0)
