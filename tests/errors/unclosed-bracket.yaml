id: unclosed-bracket
answer: (1 + 2
