class Solution {
public:
    Branch* mirror(Branch* root) {
        Branch* flipped = new Branch(root->val);
        for (Branch* child : root->children) flipped->children.insert(flipped->children.begin(), mirror(child));
        return flipped;
    }
};
