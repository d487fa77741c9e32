#include <cstdio>
#include <numeric>

int main() { std::printf("%d\n", std::gcd(6, 9)); }
