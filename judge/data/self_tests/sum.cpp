#include <cstdio>
#include <vector>

// A sum past 9 reads beyond the table, which the sanitizers must notice.
int main() {
    int a, b;
    if (std::scanf("%d %d", &a, &b) != 2) return 1;
    std::vector<int> zeros(10);
    volatile int *table = zeros.data();
    std::printf("%d\n", a + b + table[a + b]);
}
