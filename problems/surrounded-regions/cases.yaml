- name: sample
  why: The statement's example.
  input:
    board: |
      XXXX
      XOOX
      XXOX
      XOXX
  output: |
    XXXX
    XXXX
    XXXX
    XOXX

- name: lone-x
  why: The smallest board.
  input:
    board: |
      X
  output: |
    X

- name: lone-o
  why: A single cell is on the border.
  input:
    board: |
      O
  output: |
    O

- name: one-row
  why: Every cell of one row is on the border.
  input:
    board: |
      XOXOO
  output: |
    XOXOO

- name: one-column
  why: Every cell of one column is on the border.
  input:
    board: |
      O
      X
      O
      X
  output: |
    O
    X
    O
    X

- name: captured-centre
  why: The smallest board on which anything changes.
  input:
    board: |
      XXX
      XOX
      XXX
  output: |
    XXX
    XXX
    XXX

- name: diagonal
  why: Touching at a corner is no way out.
  input:
    board: |
      OXO
      XOX
      OXO
  output: |
    OXO
    XXX
    OXO

- name: four-exits
  why: Each side of the border frees a region; the middle has no exit.
  input:
    board: |
      XXXOXXX
      XXXOXXX
      XXXXXXX
      OOXOXOO
      XXXXXXX
      XXXOXXX
      XXXOXXX
  output: |
    XXXOXXX
    XXXOXXX
    XXXXXXX
    OOXXXOO
    XXXXXXX
    XXXOXXX
    XXXOXXX

- name: winding
  why: The way in turns in all four directions.
  input:
    board: |
      XOXXXXX
      XOXOOOX
      XOXOXOX
      XOXXXOX
      XOOOOOX
      XXXXXXX
  output: |
    XOXXXXX
    XOXOOOX
    XOXOXOX
    XOXXXOX
    XOOOOOX
    XXXXXXX

- name: moat
  why: A region inside a free ring is still captured.
  input:
    board: |
      OOOOO
      OXXXO
      OXOXO
      OXXXO
      OOOOO
  output: |
    OOOOO
    OXXXO
    OXXXO
    OXXXO
    OOOOO

- name: wide
  why: More columns than rows.
  input:
    board: |
      XXXXXXX
      XOOXOOO
      XXXXXXX
  output: |
    XXXXXXX
    XXXXOOO
    XXXXXXX

- name: tall
  why: More rows than columns.
  input:
    board: |
      XXX
      XOX
      XXX
      XOX
      XOX
      XOX
  output: |
    XXX
    XXX
    XXX
    XOX
    XOX
    XOX
