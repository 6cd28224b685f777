id: second-colon
ask: Solve: $x + 1 = 2$
answer: 1
