#include <cstdio>
int main(int, char** argv) {
    int answer = 0, output = 1;
    fscanf(fopen(argv[2], "r"), "%d", &answer);
    scanf("%d", &output);
    return answer == output ? 42 : 43;
}
