# The coupon collector needs n times the nth harmonic number of draws on average.
id: coupon-collector
params:
  n: 2..60
models:
  album:
    state: [have]
    end: have == n
    moves:
      fresh: {set: {have: have + 1}, weight: n - have}
      duplicate: {weight: have}
ask: Each box holds one of {{ n }} equally likely coupons. On average, how many boxes give a full set?
answer: expected_cost(album(0))
check: n * sum(1 / k for k in 1..n)
