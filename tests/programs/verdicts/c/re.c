#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    *(volatile int*)(long)a = b;
    printf("%d\n", a + b);
}
