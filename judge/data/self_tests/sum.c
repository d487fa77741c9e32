#include <stdio.h>
#include <stdlib.h>

/* A sum past 9 reads beyond the table, which the sanitizers must notice. */
int main(void) {
    int a, b;
    if (scanf("%d %d", &a, &b) != 2) return 1;
    volatile int *table = (volatile int *)calloc(10, sizeof(int));
    printf("%d\n", a + b + table[a + b]);
    return 0;
}
