id: nested-loops
let:
  xs: 1..999
ask: '{% for a in xs %}{% for b in xs %}{% for c in xs %}x{% endfor %}{% endfor %}{% endfor %}'
answer: 1
