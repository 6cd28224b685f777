id: no-answer
ask: What is 1 + 1?
