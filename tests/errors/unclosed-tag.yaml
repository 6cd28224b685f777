id: unclosed-tag
ask: Take {% if true %} one.
answer: 1
