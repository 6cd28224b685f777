format: 1
id: page-number-digits
title: Digits in the page numbers
topics: [counting, digits, short]
level: 1.4
minutes: 2

params:
  kind: 0..2
  last: 104..190
  start: [1, 47, 68, 85]
cases: {digits: kind == 0, pages: kind == 1, chapter: kind == 2}
let:
  short: 100 - max(start, 10)
  early: 2 * short + (9 if start == 1 else 0)
  total: early + 3 * (last - 99)
require:
  - (start > 1) == (kind == 2)

ask: |
  {% if kind == 0 %}
  The pages of a book are numbered 1 through {{ last }}. How many digits are printed in all the page
  numbers together?
  {% elif kind == 1 %}
  Numbering the pages of a book 1, 2, 3, and so on takes {{ total }} digits in all. How many pages
  does the book have?
  {% else %}
  A chapter begins on page {{ start }}. Its page numbers, one on every page, use {{ total }} digits
  in all. On what page does it end?
  {% endif %}
answer: total if kind == 0 else last
check: >-
  len(flatten([digits(j) for j in 1..last])) if kind == 0 else first(m for m in 100..200 if
  sum(max(0, m - max(start, t) + 1) for t in [1, 10, 100]) == total)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Treat page numbers of different lengths separately.
insight: Page numbers come in blocks of one, two and three digits.
solution: |
  {% if kind == 2 %}Pages {{ start }} to 99 use $2 \cdot {{ short }} = {{ early }}$
  digits.{% else %}Pages 1 to 9 use 9 digits and pages 10 to 99 use 180, making 189.{% endif %}
  {% if kind == 0 %}The {{ calc(expr="last - 99") }} pages from 100 to {{ last }} use
  {{ calc(expr="total - early") }} more, for a total of {{ answer }}.{% else %}The other
  {{ calc(expr="total - early") }} digits number {{ calc(expr="last - 99") }} three-digit pages, so
  the last page is $99 + {{ calc(expr="last - 99") }} = {{ answer }}$.{% endif %}
mistakes:
  - answer: total - 3 if kind == 0 else last + 1
    feedback: Page 100 is itself one of the three-digit pages.
  - answer: 3 * last if kind == 0 else total // 3 if kind == 1 else start + total // 3
    feedback: Not every page number has three digits.
  - answer: total + 9 if kind == 0 else last - 3 if kind == 1 else last - start + 1
    feedback: |
      {% if kind != 2 %}
      Pages 1 to 9 use one digit each.
      {% else %}
      That is the number of pages in the chapter.
      {% endif %}
