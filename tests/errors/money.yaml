id: money
ask: It costs $5-$10.
answer: 1
