# Expect: RE
raise SystemExit(3)
