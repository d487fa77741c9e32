site: club
limits: {time: 200ms, memory: 64MB, output: 1MB}
