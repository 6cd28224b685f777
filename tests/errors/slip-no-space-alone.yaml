id: share
params:
  most:6..10
ask: What is twice {{ most }}?
answer: 2 * most
