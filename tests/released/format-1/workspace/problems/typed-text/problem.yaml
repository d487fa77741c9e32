title: Text stays as typed
site: nowcoder
checker: exact
reference: copy_input.py
