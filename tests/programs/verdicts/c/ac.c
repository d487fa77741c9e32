#include <math.h>
#include <stdio.h>
int main(void) {
    int a, b, new = scanf("%d %d", &a, &b);
    a = (int)cbrt(a * a * a);
    printf("%d\n", a + b + new - 2);
}
