problems:
  - {topic: probabilty}
