id: wrong-arguments
answer: binomial(5)
