#include <cstdio>
static_assert(__cplusplus == 201703L, "judge.yaml asks for C++17");
int main() {
    int a, b;
    if (std::scanf("%d %d", &a, &b) == 2) std::printf("%d\n", a + b);
}
