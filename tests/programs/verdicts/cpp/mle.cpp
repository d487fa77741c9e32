#include <cstdio>
#include <vector>
int main() {
    int a, b; scanf("%d %d", &a, &b);
    a += std::vector<long>(1L << 44, a)[b];
    printf("%d\n", a + b);
}
