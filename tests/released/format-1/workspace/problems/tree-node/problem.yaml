site: leetcode
limits:
  time: 2s
  memory: 256MB
function:
  name: parent
  params:
    root: TreeNode
    node: TreeNode
  returns: TreeNode
