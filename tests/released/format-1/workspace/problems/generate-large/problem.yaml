constraints:
  text: {string: a-z, length: 1..10^5}
  rows: {list: {string: "01", length: 1..10^5}, length: 1..20}
