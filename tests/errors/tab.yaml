id: tab
params:
	a: 1..5
answer: a
