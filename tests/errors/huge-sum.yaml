id: huge-sum
answer: sum(n % 7 for n in 1..10^18)
