constraints:
  n: 2..12
  m: n-1..20
  plain_tree: {tree: 1..n}
  weighted_tree: {tree: 0..n-1, weights: 1..9}
  loose: {graph: 1..n, edges: m}
  joined: {graph: 1..n, edges: m, connected: true, weights: 1..9}
  arrows: {graph: 1..n, edges: m, directed: true}
  ordered: {graph: 1..n, edges: m, directed: true, acyclic: true}
  forest: {graph: 1..n, edges: 0..5, acyclic: true}
