id: yes-answer
answer: yes
