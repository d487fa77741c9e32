#include <cstdio>
#include <vector>
int main() {
    int a, b; scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
