#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    oops += 1;
    printf("%d\n", a + b);
}
