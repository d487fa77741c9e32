class Box {
    long long total;

public:
    Box(int start, int bonus = 10) : total(start + bonus) {}
    Box(string start) : total(start.size()) {}
    long long grow(int by = 1) { return total += by; }
    string kind(double) { return "double"; }
    string kind(string) { return "string"; }
    string kind(int) { return "int"; }
    string kind(vector<int>&) { return "list"; }
    double half() { return total / 2.0; }
};
