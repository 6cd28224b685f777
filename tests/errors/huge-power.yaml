id: huge-power
answer: 9^9^9^9
