#include <cstdio>
inline int total(const char* path) {
    int a, b;
    return std::fscanf(std::fopen(path, "r"), "%d %d", &a, &b) == 2 ? a + b : -1;
}
