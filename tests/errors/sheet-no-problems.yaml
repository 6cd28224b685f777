title: Empty
problems: []
