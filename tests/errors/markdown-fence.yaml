```yaml
id: p
answer: 1
```
