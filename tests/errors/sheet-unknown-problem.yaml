problems:
  - token-gam
