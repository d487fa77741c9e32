- name: mapping
  input: {board: [[X, X], [X, O]]}
  output: [[X, O], [X, X]]
- name: assignment
  input: board = [["O","X"],["X","X"]]
  output: [["X","X"],["O","X"]]
- name: json-lines
  input: |
    [["X","O"],["X","X"]]
  output: [XX, XO]
- name: picture
  input:
    board: |
      O O
      X O
  output: |
    XO
    OO
