choices: 12
problems: [token-game]
