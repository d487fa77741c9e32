#include <cstdio>
#include <vector>
int main() {
    int a, b; scanf("%d %d", &a, &b);
    std::vector<int>().at(a);
    printf("%d\n", a + b);
}
