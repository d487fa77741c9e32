function:
  name: digest
  params:
    a: int[]
    b: long[]
    word: string
    letters: char[]
    board: char[][]
    lines: string[]
    cells: int[][]
    head: ListNode
    root: TreeNode
    search: TreeNode
    edges: int[][]
    ratio: double
  returns: string
constraints:
  n: 2..9
  a: {list: -9..9, length: n}
  b: {list: 0..10^12, length: n}
  word: {string: a-z, length: 0..10}
  letters: {string: xyz, length: 1..5}
  board: {grid: XO, rows: 1..7, cols: 1..7}
  lines: {grid: "#.", rows: 1..3, cols: 1..4}
  cells: {grid: "01", rows: 1..3, cols: 1..3}
  head: {linked_list: 0..9, length: 0..8}
  root: {binary_tree: -100..100, nodes: 0..12}
  search: {binary_tree: 1..50, nodes: 1..10, search: true, distinct: true}
  edges: {tree: 0..n-1}
  ratio: 0..1
