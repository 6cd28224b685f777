id: unsupported-maths
ask: What is $\mathscr{A}$?
answer: 1
