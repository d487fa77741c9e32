languages:
  cpp: {flags: -O2 -std=c++17}
  rust:
    extensions: rs
    build: rustc -O {source} -o {binary}
    run: "{binary}"
    install: see rustup.rs
  node: {extensions: js, run: "node {source}", memory_allowance: 40MB}
sites:
  nowcoder: {python: "3.9", libraries: [numpy]}
  club: {python: "3.8", lacks: [sortedcontainers], source_limit: 1KB, java_class: Main}
