contest:
  scoring: [{questions: 1..10, right: 3}]
problems: [{id: p, answer: 1}]
