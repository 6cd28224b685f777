id: wrong-kind
answer: 1 + 'a'
