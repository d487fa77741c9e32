constraints:
  n: 1..20
  word: {string: a-z, length: 1..n}
  letters: {string: A-Z0-9, length: n, sorted: true, distinct: true}
  digits: {list: 0..9, length: n}
  rising: {list: -50..50, length: n, sorted: true}
  unlike: {list: 1..10^20, length: n, distinct: true}
  reals: {list: 0.0..1.0, length: 1..6}
  order: {permutation: 1..n}
  pick: min(digits)..max(digits)+sum(digits)+len(word)
  words: {list: {string: ab, length: 1..9}, length: 1..5, total: 20}
