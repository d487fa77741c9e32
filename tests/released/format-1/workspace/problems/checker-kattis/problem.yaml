title: Two Shares
site: kattis
limits:
  time: 2s
  memory: 512MB
reference: one.py
checker: validator/validate.py
checker_protocol: kattis
checker_arguments: parts 2
