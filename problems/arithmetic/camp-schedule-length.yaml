format: 1
id: camp-schedule-length
title: A day at music camp
topics: [arithmetic, time, short]
level: 1.3
minutes: 4

params:
  hour: 8..10
  minute: [15, 20, 30, 40, 45, 50]
  lessons: 4..6
  length: [35, 36, 38, 40, 42, 45, 48, 50, 52, 55]
  pause: [5, 10, 15]

let:
  start: 60 * hour + minute
  span: lessons * length + (lessons - 1) * pause
  finish: start + span
  end_hour: finish // 60 - 12
  end_minute: finish % 60
  morning: 720 - start
  afternoon: finish - 720
  breaks: lessons - 1
  resting: breaks * pause
  working: span - resting

require:
  - end_hour >= 1 and end_minute >= 10 and end_minute != minute

ask: |
  A day at music camp has {{ lessons | words }} lessons of equal length, with a {{ pause }}-minute
  break between each lesson and the next. The first starts at {{ hour }}:{{ minute }} a.m., and the
  last ends at {{ end_hour }}:{{ end_minute }} p.m. How many minutes long is each lesson?
answer: (morning + afternoon - resting) / lessons
check: >-
  min(t for t in 1..120 if start + t + sum(pause + t for i in 2..lessons)
  == 60 * (12 + end_hour) + end_minute)
plausible: 0 < given < span
unit: minutes
space: 3cm

hint: Count the minutes before noon and after noon. Then count the breaks carefully.
insight: Breaks come only between lessons, so there is one break fewer than there are lessons.

solution: |
  The day has {{ morning }} minutes before noon and {{ afternoon }} minutes after noon, which makes
  {{ span }} minutes. No break follows the last lesson, so there are {{ breaks | words }} breaks,
  and they take ${{ breaks }} \times {{ pause }} = {{ resting }}$ minutes. That leaves
  ${{ span }} - {{ resting }} = {{ working }}$ minutes for the lessons, so each lasts
  ${{ working }} \div {{ lessons }} = {{ answer }}$ minutes.

mistakes:
  - answer: round(span / lessons - pause)
    feedback: That counts {{ lessons | words }} breaks, but no break follows the last lesson.
  - answer: round(span / lessons)
    feedback: That shares out the whole day. Take out the time for the breaks first.
  - answer: round((working + 60) / lessons)
    feedback: That makes the day an hour too long. Count the minutes up to noon, and then after it.
