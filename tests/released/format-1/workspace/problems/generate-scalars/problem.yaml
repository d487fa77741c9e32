constraints:
  n: 1..10^5
  below: -n..n/2
  huge: {int: 0..10^30}
  share: 0.0..1.0
  price: {float: 0..100, digits: 2}
  flag: bool
  verb: [add, remove]
  coin: {one_of: [1, 5, 10]}
